#include "core/files/plans/PlanSheet.h"
#include "core/presentation/drawing/Drawing.h"
#include "tests/support/Archive.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"
#include "tests/support/User.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

namespace railyard::test {

class WiringCheckTest : public QObject {
    Q_OBJECT

    static void addCapture(User& user, const QString& name, const QByteArray& text) {
        writeFile(user.file(name), text);
        user.willChooseFile(user.file(name));
        user.chooseInMenu("Wiring check", "Add captures");
    }

    static void clickRow(User& user, const QString& list, int row, int column = 1) {
        auto& view = user.find<QTreeView>(list);
        const QModelIndex index = view.model()->index(row, column);
        view.scrollTo(index);
        user.click(*view.viewport(), view.visualRect(index).topLeft() + QPoint(10, 9));
    }

    static int dashedCables(User& user) {
        return static_cast<int>(std::ranges::count_if(user.canvas().drawing(), [](const Shape& shape) {
            const auto* curve = std::get_if<Curve>(&shape.form);
            const auto* line = std::get_if<Outline>(&shape.form);
            return (curve != nullptr && curve->paint.isDashed) || (line != nullptr && line->paint.isDashed);
        }));
    }

private Q_SLOTS:
    void aTechChecksRepairsAcceptsAndChecksAgain() {
        User user(":/examples/dgx-h100-superpod.yaml");
        Site site(user.document().snapshot().evaluation);
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        site.cross("leaf-01-0 1/2/1", "leaf-01-0 1/9/2");
        site.off.insert(deviceNamed(site.fabric(), "dgx-100"));
        addCapture(user, "first.txt", site.ibnetdiscover());
        const QAbstractItemModelTester tester(user.find<QTreeView>("repairs").model());
        QCOMPARE(user.textOf("wiringResult"),
                 "✗ The wiring has errors. Matched: 2,032 of 2,044 links · 4 wrong · 8 not observed");
        QVERIFY(user.textOf("repair").contains("dgx-100"));

        clickRow(user, "repairs", 0);
        QVERIFY(user.textOf("repair").contains("dgx-042: swap the two fibres in OSFP3."));
        QCOMPARE(dashedCables(user), 2);
        user.screenshot("wiring-check");
        user.clickTab("Floor plan");
        QCOMPARE(dashedCables(user), 2);

        user.willChooseFile(user.file("repairs.csv"));
        user.click("CSV…");
        QCOMPARE(parseCsv(contentsOf(user.file("repairs.csv"))).size(), 4);
        user.willChooseFile(user.file("repairs.pdf"));
        user.click("PDF…");
        QVERIFY(contentsOf(user.file("repairs.pdf")).startsWith("%PDF"));

        clickRow(user, "repairs", 1);
        user.click("Accept as built");
        QVERIFY(user.textOf("wiringResult").contains("2 wrong"));
        QVERIFY(user.document().isModified());

        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        site.unplug(site.port("dgx-007 OSFP1P1"));
        addCapture(user, "second.txt", site.ibnetdiscover());
        QVERIFY(user.textOf("wiringResult").contains("1 fixed, 1 new"));
        QCOMPARE(user.find<QTreeView>("repairs").model()->index(0, 1).data().toString().mid(2),
                 "Missing link (new)");
    }

    void tickingARackAsPoweredTurnsItsDarkHostIntoAFault() {
        User user(":/examples/dgx-h100-superpod.yaml");
        Site site(user.document().snapshot().evaluation);
        const DeviceIndex dark = deviceNamed(site.fabric(), "dgx-001");
        site.off.insert(dark);
        QGuiApplication::clipboard()->setText(site.ibnetdiscover());
        user.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(user.textOf("wiringResult").startsWith("? No error found, but not everything was judged."));
        user.clickTab("Progress");
        const QAbstractItemModel& model = *user.find<QTreeView>("progress").model();
        const int row =
            model.match(model.index(0, 0), Qt::DisplayRole, site.fabric().rackName(dark)).at(0).row();
        QCOMPARE(model.index(row, 1).data(), "24 of 32");
        clickRow(user, "progress", row, 3);
        QVERIFY(user.textOf("wiringResult").endsWith("8 missing"));
    }

    void theHeadlineIsFineOnlyOnceEveryLinkIsJudged() {
        User user(":/examples/dgx-h100-superpod.yaml");
        Site site(user.document().snapshot().evaluation);
        site.off.insert(deviceNamed(site.fabric(), "dgx-001"));
        site.unnamed = {deviceNamed(site.fabric(), "dgx-002"), deviceNamed(site.fabric(), "dgx-003")};
        addCapture(user, "first.txt", site.ibnetdiscover());
        QVERIFY(user.textOf("wiringResult").startsWith("? No error found"));
        QVERIFY(user.textOf("wiringResult").endsWith("8 not observed · 16 unidentified"));
        user.click("Selection only");
        for (const auto& [unit, outcome] : {std::pair(1, "✓ No error"), std::pair(0, "? No error")}) {
            user.document().select({UnitIndex{unit}});
            QVERIFY(user.textOf("wiringResult").startsWith(outcome));
            QVERIFY(user.textOf("wiringResult").contains(QString("SU %1.").arg(unit + 1)));
        }
        user.click("Selection only");
        user.pick("scopeNetwork", "Compute");
        QVERIFY(user.textOf("wiringResult").contains("Scope: Compute."));
        site.off.clear();
        site.unnamed.clear();
        addCapture(user, "second.txt", site.ibnetdiscover());
        QVERIFY(user.textOf("wiringResult").startsWith("✓ No error, and everything was judged."));
    }

    void aCaptureOpensWithNoDesign() {
        Site site(evaluated(designOf("dgx-h100", 60)));
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        User user;
        writeFile(user.file("capture.txt"), site.ibnetdiscover());
        user.willChooseFile(user.file("capture.txt"));
        user.click("Audit a capture, with no plan…");
        QVERIFY(user.textOf("wiringResult").endsWith("996 links · 1 fault"));
        QVERIFY(user.canvasLabels().contains("SU 2"));
        clickRow(user, "repairs", 0);
        QVERIFY(user.textOf("repair").contains("dgx-042: swap the cable in mlx5_"));
    }

    void theImportDialogSaysWhatItLeavesOutAndTakesItIn() {
        ArchiveParts parts =
            workbookParts({{"Cables", "From,To,Length,Owner\nn1:p1,leaf1:1,3,ops\nn2:p1,leaf1:2,5,ops"}});
        parts["xl/0.xml"].replace("<row><c t='s'><v>8<", "<row hidden='1'><c t='s'><v>8<");
        User user;
        writeFile(user.file("list.xlsx"), zipped(parts));
        user.willChooseFile(user.file("list.xlsx"));
        user.click("Import a cable plan…");
        QTRY_VERIFY(user.textOf("cableCount").startsWith("1 cable."));
        const QPlainTextEdit& remarks = user.find<QPlainTextEdit>("remarks");
        for (const char* omission : {"“Owner”", "hidden", "no unit"})
            QVERIFY2(remarks.toPlainText().contains(omission), omission);
        user.pick("protocol", "Ethernet");
        user.pick("lengthUnit", "In metres");
        user.click(user.find("takesHidden"), {8, 8});
        QTRY_VERIFY(user.textOf("cableCount").startsWith("2 cables"));
        QVERIFY(!remarks.toPlainText().contains("no unit"));
        user.click("Import");
        QCOMPARE(user.fabric().design().compute().protocol, Protocol::Ethernet);
        QCOMPARE(parseCsv(exported(user.document().snapshot().evaluation, "schedule-csv")).at(1)["length_m"],
                 "5");
    }

    void aDeadLeafIsOneRepair() {
        User user(":/examples/dgx-h100-superpod.yaml");
        Site site(user.document().snapshot().evaluation);
        site.off.insert(deviceNamed(site.fabric(), "leaf-02-3"));
        addCapture(user, "capture.txt", site.ibnetdiscover());
        QCOMPARE(user.find<QTreeView>("repairs").model()->rowCount(), 1);
        clickRow(user, "repairs", 0);
        QVERIFY(user.textOf("repair").startsWith("leaf-02-3 is dead"));
    }

    void aSheetWithUnknownHeadingsIsMappedByHandAndSaved() {
        User user;
        writeFile(
            user.file("list.csv"),
            "Hall 2\nwho;where;whom;socket\nn1;mlx5_0;leaf1;1\nn2;mlx5_0;leaf1;2\nn3;mlx5_0;leaf1;2-Jan\n");
        user.willChooseFile(user.file("list.csv"));
        user.click("Import a cable plan…");
        QVERIFY(!user.find<QPushButton>("Import").isEnabled());
        user.enter("headerRow", "2");
        for (int column = 0; const ColumnMeaning meaning : {ColumnMeaning::ADevice, ColumnMeaning::APort,
                                                            ColumnMeaning::BDevice, ColumnMeaning::BPort})
            user.pick(QString("column%1").arg(++column), titleOf(meaning));
        QTRY_VERIFY(user.textOf("cableCount").startsWith("2 cables"));
        QVERIFY(user.find<QPlainTextEdit>("remarks").toPlainText().startsWith("list.csv:5"));
        user.click("Import");
        QVERIFY(user.textOf("figures").startsWith("2 nodes"));
        QVERIFY(user.document().isModified());
        user.willChooseFile(user.file("list.yaml"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        User later(user.file("list.yaml"));
        QCOMPARE(later.fabric().installedLinks().size(), 2);
    }
};

RAILYARD_TEST(WiringCheckTest);

} // namespace railyard::test

#include "WiringCheckTest.moc"
