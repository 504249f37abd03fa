#include "core/base/Text.h"
#include "core/editing/WiringEdits.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Schedules.h"
#include "tests/support/Sheets.h"
#include "tests/support/User.h"

#include <QApplication>
#include <QComboBox>
#include <QPushButton>

namespace railyard::test {

class SheetToDesignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The walk-through of docs/importing.md.
    static void aFourColumnSheetBecomesAPlacedAndBilledDesignThatGrows() {
        User user;
        writeFile(user.file("sheet.csv"), fourColumnSheet(2, 8, 4));
        writeFile(user.file("racks.csv"), racksOfSheet(2, 8));
        writeFile(user.file("places.csv"), placesOfSheet(2, 8, 4));
        user.willChooseFile(user.file("sheet.csv"));
        user.click("Import a cable plan…");
        QTRY_VERIFY(user.find("Import").isEnabled());
        user.click("Import");
        QVERIFY(openRules(user.document().evaluation()).contains("plan.unchecked"));

        user.chooseInMenu("Design", "Assign parts");
        QTRY_VERIFY(user.window().findChild<QComboBox*>("part3") != nullptr);
        user.pick("part1", "DGX-H100");
        user.pick("part2", "QM9700");
        user.pick("part3", "QM9700");
        user.screenshot("assign-parts", "assignParts");
        user.click("Assign");
        user.willChooseFile(user.file("places.csv"));
        user.chooseInMenu("Hall", "Import device places");
        user.willChooseFile(user.file("racks.csv"));
        user.chooseInMenu("Hall", "Import racks");
        user.chooseInMenu("Hall", "Lay trays");
        QVERIFY(!openRules(user.document().evaluation()).contains("plan.unchecked"));
        QVERIFY(!user.document().evaluation().hasOpenError());

        const Design placed = *user.document().design();
        user.chooseInMenu("Design", "Add an SU");
        const ScheduleDifference difference(placed, *user.document().design());
        QCOMPARE(difference.removed + difference.moved + difference.movedDevices, QStringList());
        QCOMPARE(difference.added.size(), (8 * 8) + (8 * 4));
        QVERIFY(!user.document().evaluation().hasOpenError());
        user.clickTab("Floor plan");
        user.screenshot("sheet-grown");

        user.willChooseFile(user.file("bill.csv"));
        user.chooseInMenu("Export", "Bill of materials");
        QMap<QString, int> quantities;
        for (const CsvRow& row : parseCsv(contentsOf(user.file("bill.csv"))))
            quantities[row["part"].left(7)] += row["quantity"].toInt();
        QCOMPARE((QList{quantities["DGX-H10"], quantities["QM9700"], quantities["MFP7E10"]}),
                 (QList{24, 24 + 4, 3 * ((8 * 8) + (8 * 4))}));
    }

    static void aServerThatWasPlacedByHandIsCabledByItsPorts() {
        const QTemporaryDir folder;
        const EvaluationPtr made = evaluated(wholeDesignOf("dgx-h100", 8));
        const RackIndex rack = made->fabric[deviceNamed(made->fabric, "spine-01")].rack;
        must(saveDesign(edited(made->design(), must(placeNewDevice(made->fabric, {"SERVER-100G"}, rack, 3))),
                        folder.filePath("pod.yaml")));
        User user(folder.filePath("pod.yaml"));
        user.document().select({deviceNamed(user.fabric(), "unwired-1")});
        user.chooseInMenu("Design", "Add a cable");
        user.click("Add the cable");
        QVERIFY(user.textOf("cableProblem").contains("two devices"));
        QTest::keyClicks(&user.find("cableTo"), "INBAND-leaf-00-0");
        if (QWidget* completions = QApplication::activePopupWidget())
            QTest::keyClick(completions, Qt::Key_Escape);
        user.click("Add the cable");
        const LinkIndex link =
            user.fabric()
                .linksOf(
                    must(user.fabric().findDevice(user.document().design()->wiring->devices.front().key)))
                .front();
        QCOMPARE(user.fabric()[link].fabric, NetworkId::Inband);
        QVERIFY(user.document().evaluation().addresses.links[link] &&
                user.document().evaluation().cables[link].fit == Fit::Good);
    }

    static void growthThatRewiresShowsItsCountFirst() {
        User user(":/examples/dgx-h100-superpod.yaml");
        const Design before = *user.document().design();
        user.chooseInMenu("Design", "Add an SU");
        QTRY_VERIFY(user.find("Apply").isEnabled());
        const QString headline = user.textOf("previewHeadline");
        user.screenshot("preview", "editPreview");
        user.click("Cancel");
        QVERIFY(*user.document().design() == before);

        user.chooseInMenu("Design", "Add an SU");
        user.applyPreview();
        const ScheduleDifference difference(before, *user.document().design());
        QVERIFY2(headline.contains(grouped(difference.moved.size())), qPrintable(headline));

        user.chooseInMenu("Design", "Re-plan");
        user.applyPreview();
        QVERIFY(user.document().design()->seats.links.empty());
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(*user.document().design() == before);
    }
};

RAILYARD_TEST(SheetToDesignTest);

} // namespace railyard::test

#include "SheetToDesignTest.moc"
