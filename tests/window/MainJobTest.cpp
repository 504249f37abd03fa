#include "core/analysis/checks/Checks.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/User.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QHeaderView>
#include <QMessageBox>
#include <QTableView>
#include <QToolTip>
#include <QTreeWidget>

namespace railyard::test {

class MainJobTest : public QObject {
    Q_OBJECT

    static constexpr const char* superPod = ":/examples/dgx-h100-superpod.yaml";
    static constexpr const char* withFaults = ":/examples/superpod-with-faults.yaml";

    static QString firstCable(const QTableView& table) {
        return table.model()->index(0, 0).data().toString();
    }

private Q_SLOTS:
    void failingASpineShowsEachLeafsNewRatio() {
        User user(superPod);
        QVERIFY(user.textOf("figures").contains("2,044 links"));
        user.click(user.canvas(), user.pixelOf(deviceNamed(user.fabric(), "spine-05")), Qt::RightButton);
        user.chooseInPopup("Fail spine-05");
        QVERIFY(user.textOf("outage").contains("worst working leaf 1.07:1"));
        // Four leaves have 31 links down, since UFM takes only four of the free position's eight ports.
        QCOMPARE(user.canvasLabels().count("1.07"), 28);
        QCOMPARE(user.canvasLabels().count("1.03"), 4);
        QVERIFY(!user.document().isModified());
        user.click("Restore");
        QCOMPARE(user.canvasLabels().count("1.07"), 0);
    }

    void aCableCanBeFailedWhereItIsDrawn() {
        User user(superPod);
        user.wheel(user.canvas(), user.pixelOf(deviceNamed(user.fabric(), "leaf-01-0")), 6);
        user.click(user.canvas(), user.pixelOf(linkAt(user.fabric(), "leaf-01-0", "1/20/1")),
                   Qt::RightButton);
        user.chooseInPopup("Fail C-L01-0-20.1");
        QCOMPARE(user.canvasLabels().count("1.03"), 1);
    }

    void theWheelZoomsAtTheCursorAndDraggingPans() {
        User user(superPod);
        const View fitted = user.canvas().view();
        const QPoint cursor(300, 200);
        user.wheel(user.canvas(), cursor, 3);
        QVERIFY(user.canvas().view().scale > fitted.scale);
        QCOMPARE(user.canvas().view().toWorld(cursor), fitted.toWorld(cursor));
        user.drag(user.canvas(), cursor, {400, 260});
        QCOMPARE(user.canvas().view().toWorld({400, 260}), fitted.toWorld(cursor));
        QVERIFY(user.document().selection().empty());
        user.click("Fit");
        QCOMPARE(user.canvas().view().visible(), fitted.visible());
    }

    void aTooltipShowsANameAsText() {
        const QTemporaryDir folder;
        must(saveDesign(withYaml(designOf("dgx-h100", 31), "overrides: [{device: spine1, name: <b>x</b>}]"),
                        folder.filePath("a.yaml")));
        User user(folder.filePath("a.yaml"));
        const QPoint pixel = user.pixelOf(deviceNamed(user.fabric(), "<b>x</b>"));
        QHelpEvent hover(QEvent::ToolTip, pixel, user.canvas().mapToGlobal(pixel));
        QApplication::sendEvent(&user.canvas(), &hover);
        QVERIFY(QToolTip::text().contains("Spine &lt;b&gt;x&lt;/b&gt;"));
        user.click(user.canvas(), pixel);
        QCOMPARE(user.textOf("title"), "Spine <b>x</b>");
    }

    void aCrossedRailIsMarkedAndAllPanelsShareItsSelection() {
        User user(withFaults);
        QVERIFY(user.canvasLabels().contains("✖ rails 1 ⇄ 2"));
        auto& findings = user.find<QTableView>("findings");
        const QAbstractItemModelTester tester(findings.model());
        user.click(*findings.viewport(), findings.visualRect(findings.model()->index(0, 1)).center());
        QCOMPARE(user.textOf("title"), "Cable C-L02-1-05.2 and 1 more");
        QVERIFY(user.textOf("gist").contains("Service loops 2 m Route"));
        QVERIFY(user.find<QTreeWidget>("designTree").currentItem()->text(0).contains("dgx-042"));
        user.clickTab("Cable schedule");
        QCOMPARE(user.find<QTableView>("schedule").selectionModel()->selectedRows().size(), 2);

        user.clickTab("Findings");
        user.click("Revert");
        QVERIFY(!user.canvasLabels().contains("✖ rails 1 ⇄ 2"));
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.canvasLabels().contains("✖ rails 1 ⇄ 2"));
    }

    void aFindingIsWaivedWithAReason() {
        User user(withFaults);
        user.click("Waive…");
        QTest::keyClicks(QApplication::activeModalWidget()->focusWidget(), "Known");
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        user.settle();
        QVERIFY(!openRules(user.document().evaluation()).contains("rail.misaligned"));
        QCOMPARE(user.document().design()->waivers.front().reason, "Known");
    }

    void aFindingMayGoInTheMiddleOfAClickOnItsButton() {
        User user(withFaults);
        const Waiver clicked = waiverFor(user.fabric(), user.document().evaluation().findings.front(), {});
        QWidget& button = user.find("Waive…");
        const auto clean = std::make_shared<const Snapshot>(evaluated(designOf("dgx-h100", 2)));
        QVERIFY(clean->evaluation->findings.empty());
        // Only a button that loses the focus forgets that it is held down.
        QTest::mousePress(&button, Qt::LeftButton);
        user.document().open(clean, {}, true);
        dynamic_cast<QAbstractButton&>(button).setDown(true);
        QTest::mouseRelease(&button, Qt::LeftButton);
        QTest::keyClicks(QApplication::activeModalWidget()->focusWidget(), "Known");
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        user.settle();
        QCOMPARE(user.document().design()->waivers.at(0).subjects, clicked.subjects);
    }

    void searchFindsAPortAndTheInspectorForcesItsLength() {
        User user(superPod);
        user.press(Qt::Key_F, Qt::ControlModifier);
        user.type("dgx-100 mlx5_3");
        user.press(Qt::Key_Return);
        QCOMPARE(user.textOf("title"), "Cable C-L04-1-02.2");
        user.pick("length", "30");
        QVERIFY(user.textOf("gist").contains("MFP7E10-N030"));
        user.pick("medium", "smf-100m");
        QVERIFY(user.textOf("gist").contains("MFP7E30-N030, 30 m ⚠ unverified"));
    }

    void theScheduleSortsAndFilters() {
        User user(superPod);
        auto& table = user.find<QTableView>("schedule");
        user.enter("scheduleFilter", "rail:3 b_su:2");
        QCOMPARE(table.model()->rowCount(), 32);
        const QAbstractItemModelTester tester(table.model());
        QCOMPARE(firstCable(table), "C-L02-3-01.1");
        QWidget& header = *table.horizontalHeader()->viewport();
        user.click(header, {30, 10});
        user.click(header, {60, 10});
        QCOMPARE(firstCable(table), "C-L02-3-16.2");
        user.click(*table.viewport(), {30, 10});
        QCOMPARE(user.textOf("title"), "Cable C-L02-3-16.2");
    }

    void aRouteTermIsASetting() {
        User user(superPod);
        const Length before = must(user.document().evaluation().cables.front().route).total();
        user.chooseInMenu("Design", "Settings");
        user.clickTab("Cables and routes");
        user.enter("service_loop", "2,5");
        QCOMPARE(must(user.document().evaluation().cables.front().route).total(), before + metres(3));
        user.enter("service_loop", "far");
        QVERIFY(user.textOf("settings").contains("Type a number"));
    }

    void aNewDesignIsSavedExportedAndOpenedAgain() {
        User user;
        user.pick("platform", "DGX H100");
        user.enter("nodes", "31");
        QTRY_VERIFY(user.textOf("counts").contains("248 GPUs"));
        user.click("create");
        user.click(user.canvas(), user.pixelOf(deviceNamed(user.fabric(), "spine-01")));
        user.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(user.textOf("outage").contains("1.33:1"));

        user.willChooseFile(user.file("pod"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.willChooseFile(user.file("pod.csv"));
        user.chooseInMenu("Export", "Cable schedule");
        user.willChooseFile(user.file("pod.svg"));
        user.chooseInMenu("Export", "Topology");
        QCOMPARE(contentsOf(user.file("pod.csv")),
                 exported(evaluated(wholeDesignOf("dgx-h100", 31)), "schedule-csv"));
        QVERIFY(contentsOf(user.file("pod.svg")).contains("spine-01 down"));

        user.willChooseFile(user.file("pod.yaml"));
        user.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(*user.document().design() == wholeDesignOf("dgx-h100", 31));
        QVERIFY(user.document().outage().failures.isEmpty());
    }

    void aBrokenFileLeavesTheOpenDesignAlone() {
        User user(superPod);
        writeFile(user.file("broken.yaml"), "format: 1\nnmae: x\n");
        user.willChooseFile(user.file("broken.yaml"));
        user.press(Qt::Key_O, Qt::ControlModifier);
        const auto* message = user.window().findChild<QMessageBox*>();
        QVERIFY(message != nullptr && message->text().contains("broken.yaml:2:1: Unknown key"));
        QCOMPARE(user.document().snapshot().summary.nodes, 127);
    }

    void closingAsksBeforeChangesAreLost() {
        User user(withFaults);
        user.click("Revert");
        user.willClick("Cancel");
        user.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(user.window().isVisible());
    }
};

RAILYARD_TEST(MainJobTest);

} // namespace railyard::test

#include "MainJobTest.moc"
