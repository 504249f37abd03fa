#include "core/files/importers/RackList.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Archive.h"
#include "tests/support/Terminal.h"
#include "tests/support/User.h"

#include <QPlainTextEdit>
#include <QPushButton>

namespace railyard::test {

// Rack lists under other people's headings.
class RackColumnsTest : public QObject {
    Q_OBJECT

    static QByteArray oddList() {
        return "Halle 2\nSchrank;Ost (cm);Nord (cm);HE;Strom\nZ1;3000;450;42;20\nZ2;3100;450;;20\n";
    }

    static QString rackText(const Design& design, const QString& name) {
        const auto rack = std::ranges::find(design.racks, RackId{name}, &Rack::id);
        if (rack == design.racks.end())
            return {};
        const RackType& type = design.catalog().racks[rack->type];
        return QString("%1/%2 %3U %4x%5")
            .arg(rack->centre.x.amount)
            .arg(rack->centre.y.amount)
            .arg(type.heightU)
            .arg(type.width.amount)
            .arg(type.depth.amount);
    }

private Q_SLOTS:
    void columnsAreNamedOnTheCommandLine() {
        const Terminal shell;
        must(saveDesign(designOf("dgx-h100", 2), shell.path("pod.yaml")));
        writeFile(shell.path("racks.csv"), oddList());
        const QString command = "edit pod.yaml -o hall.yaml --racks racks.csv ";
        QVERIFY(shell.run(command).err.contains("--column"));
        QVERIFY(shell.run(command + "--column name=Rack").err.contains("“Schrank”"));
        QVERIFY(shell.ok(command + "--column name=schrank --column x=#2 --column y=#3 --column height_u=HE")
                    .err.contains("not read: “Strom”"));
        const Design design = must(loadDesign(shell.path("hall.yaml")));
        QCOMPARE(rackText(design, "Z1"), "30000/4500 42U 600x1200");
        QCOMPARE(rackText(design, "Z2"), "31000/4500 48U 600x1200");
    }

    void columnsAreChosenInTheWindow() {
        User user(":/examples/small-016-gpus.yaml");
        writeFile(user.file("racks.csv"), oddList());
        user.willChooseFile(user.file("racks.csv"));
        user.chooseInMenu("Hall", "Import racks");
        QTRY_COMPARE(user.textOf("rackCount"), "No rack yet.");
        QVERIFY(!user.find<QPushButton>("Import").isEnabled());
        user.pick("column1", "Rack name");
        user.pick("column2", "Centre, x");
        user.pick("column3", "Centre, y");
        QTRY_VERIFY(user.textOf("rackCount").startsWith("2 racks"));
        QVERIFY(user.find<QPlainTextEdit>("remarks").toPlainText().contains("“HE”, “Strom”"));
        user.click("Import");
        QCOMPARE(rackText(*user.document().design(), "Z2"), "31000/4500 48U 600x1200");
    }

    void aWorkbooksHiddenRacksAreLeftOutUntilTheyAreAskedFor() {
        const Terminal shell;
        ArchiveParts parts = workbookParts({{"Racks", "name,x,y\nZ1,1,2\nZ2,3,4"}});
        QByteArray& sheet = parts["xl/0.xml"];
        sheet.replace(sheet.lastIndexOf("<row>"), 5, "<row hidden='1'>");
        writeFile(shell.path("racks.xlsx"), zipped(parts));
        RackTable table = must(loadRackTable(shell.path("racks.xlsx")));
        const RackList shown = must(readRackList(table, {}, LengthUnit::Metres));
        QVERIFY(shown.racks.size() == 1 && shown.remark.contains("left out: 1 (Z2)"));
        table.takesHidden = true;
        QCOMPARE(must(readRackList(table, {}, LengthUnit::Metres)).racks.size(), 2);
    }

    void sizesAreReadInAnyUnitAndRefusedWithoutOne() {
        const auto read = [](const QString& row) {
            return parseRackList("name,x,y,U,width,depth (in)\nZ1,1,2," + row, "racks.csv", {},
                                 LengthUnit::Metres);
        };
        for (const char* row : {"47,800,48", "47U,0.8,48", "47,80 cm,4 ft"})
            QVERIFY(must(read(row)).racks.at(0).size == (RackSize{47, millimetres(800), millimetres(1219)}));
        QVERIFY(read("47,80,48").error().message.contains("with its unit"));
    }

    void theListOfAColocationHallIsRead() {
        const QString path = sharedFile("cases/sheets/colo-racks.csv");
        if (path.isEmpty())
            QSKIP("The shared files are not beside the checkout.");
        const Design before = designOf("dgx-h100", 2);
        const RackList list = must(loadRackList(path, before.recipe, LengthUnit::Metres));
        const QList<CsvRow> rows = parseCsv(contentsOf(path));
        QCOMPARE(list.racks.size(), 112);
        Design design = before;
        must(importRacks(list.racks).change(design));
        for (int row = 0; row < rows.size(); ++row) {
            QCOMPARE(list.racks.at(row).phase, rows[row]["Phase"].toInt());
            QCOMPARE(rackText(design, rows[row]["Cabinet ID"]).section(' ', 1),
                     rows[row]["RU"] + "U " + rows[row]["Width (mm)"] + 'x' + rows[row]["Depth (mm)"]);
        }
    }
};

RAILYARD_TEST(RackColumnsTest);

} // namespace railyard::test

#include "RackColumnsTest.moc"
