#include "app/widgets/ListingView.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Halls.h"
#include "tests/support/User.h"

#include <QListWidget>
#include <QPushButton>

namespace railyard::test {

class HallWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAssistantsFiguresFillAListedHall() {
        User user;
        writeFile(user.file("hall.csv"), ("name,x,y,power kW,room\n" + rackRows("R", 4, 14)).toUtf8());
        user.pick("platform", "DGX H100");
        user.enter("nodes", "20");
        user.enter("plannedNodes", "63");
        user.willChooseFile(user.file("hall.csv"));
        user.click("listedHall");
        QTRY_VERIFY(QApplication::activeModalWidget() != nullptr &&
                    QApplication::activeModalWidget()->objectName() == "fill");
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("fillNote").startsWith("New: 2 SUs with 63 nodes"), 60'000);
        user.click("fillApply");
        const Design& design = *user.document().design();
        QCOMPARE((QList{design.installedNodes(), design.plannedNodes(), sizeOf(design.fabrics)}),
                 (QList{20, 63, 4}));
        QVERIFY(!user.document().evaluation().hasOpenError());

        user.chooseInMenu("Hall", "Fill racks");
        user.enter("fillNodes", "500");
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("fillNote").contains("That does not fit"), 60'000);
        QVERIFY(!user.find<QPushButton>("fillApply").isEnabled());

        // The customer wants another size.
        user.click(user.find<QWidget>("fillReplaces"), {8, 8});
        user.enter("fillNodes", "90");
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("fillNote").startsWith("New: 3 SUs with 90 nodes"), 60'000);
        user.click("fillApply");
        user.applyPreview();
        QCOMPARE(user.document().design()->plannedNodes(), 90);
        QCOMPARE(number(user.document().design()->units.back().number), 3);
        QVERIFY(!user.document().evaluation().hasOpenError());
    }

    void roomsAndPathwaysAreDrawn() {
        User user;
        user.click("blankRoom");
        user.wheel(user.canvas(), {60, 60}, -5);
        user.press(Qt::Key_O);
        for (const QPointF corner : {QPointF(21, 0), {30, 0}, {30, 6}, {27, 6}, {27, 12}, {21, 12}, {21, 0}})
            user.click(user.canvas(), onFloor(user, corner.x(), corner.y()));
        QCOMPARE(sizeOf(user.document().design()->rooms), 2);
        QCOMPARE(sizeOf(user.document().design()->rooms.back().outline), 6);
        user.enter("room_name", "Annex");
        QVERIFY(user.canvasLabels().contains("Annex"));

        user.canvas().setFocus();
        user.press(Qt::Key_T);
        dragOnFloor(user, {15, 3}, {24, 3});
        QCOMPARE(openRules(user.document().evaluation()), QStringList{"tray.obstructed"});
        user.press(Qt::Key_N);
        dragOnFloor(user, {17.7, 3}, {21.3, 3});
        QVERIFY(openRules(user.document().evaluation()).isEmpty());

        user.press(Qt::Key_P);
        dragOnFloor(user, {15, 9}, {24, 9});
        answer(user, "42,5");
        QCOMPARE(must(user.document().design()->trays.back().statedLength), millimetres(42'500));
        QVERIFY(user.canvasLabels().contains("42.5 m"));
    }

    void aDrawingWithoutAUnitAsksForOne() {
        User user;
        user.click("blankRoom");
        QByteArray dxf = "0\nSECTION\n2\nENTITIES\n";
        dxf += "0\nLINE\n8\nWALLS\n10\n0\n20\n0\n11\n2000\n21\n900\n0\nLINE\n8\nSITE\n10\n0\n20\n0\n11\n9000"
               "\n21\n0\n";
        writeFile(user.file("hall.dxf"), dxf + "0\nENDSEC\n0\nEOF\n");
        dropFile(user, user.file("hall.dxf"));
        QVERIFY(!user.find<QPushButton>("dxfPlace").isEnabled());
        user.pick("dxfUnit", "Centimetres");
        auto& layers = user.find<QListWidget>("dxfLayers");
        user.click(*layers.viewport(), layers.visualItemRect(layers.item(0)).center());
        QTest::keyClick(&layers, Qt::Key_Space);
        QVERIFY(user.textOf("dxfNote").contains("20 m wide"));
        user.click("dxfPlace");
        QCOMPARE(must(user.document().design()->underlay).width, metres(20));
        QCOMPARE(must(user.document().design()->underlay).hiddenLayers, QStringList{"SITE"});
    }

    void anOptimisedLayoutIsShownAppliedAndUndone() {
        const QTemporaryDir folder;
        must(saveDesign(designOf("dgx-h100", 63), folder.filePath("a.yaml")));
        User user(folder.filePath("a.yaml"));
        user.document().select({deviceNamed(user.fabric(), "spine-03")});
        user.chooseInMenu("Design", "Pin in place");
        const DesignPtr before = user.document().design();
        const QString pinnedPlace = placeText(user.fabric(), deviceNamed(user.fabric(), "spine-03"));
        user.chooseInMenu("Design", "Optimise");
        user.click("optimiseCopper");
        user.click("optimiseRun");
        user.click("optimiseRun");
        QTRY_COMPARE_WITH_TIMEOUT(user.textOf("optimiseHeadline"), "Cancelled.", 60'000);
        QVERIFY(!user.find<QPushButton>("optimiseApply").isEnabled());

        user.click("optimiseRun");
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QPushButton>("optimiseApply").isEnabled(), 120'000);
        const QStringList modules = user.find<ListingView>("optimiseFigures").listing().rows.front();
        const auto modulesNow = [&] {
            return grouped(sizeOf(fittedModules(user.fabric(), user.document().evaluation().cables)));
        };
        QCOMPARE(modules[1], modulesNow());
        QVERIFY(user.document().design() == before);
        user.screenshot("optimise", "optimise");
        user.click("optimiseApply");
        QCOMPARE(modules[2], modulesNow());
        QVERIFY(modules[3].startsWith("−"));
        QCOMPARE(placeText(user.fabric(), deviceNamed(user.fabric(), "spine-03")), pinnedPlace);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(*user.document().design() == *before);
    }
};

RAILYARD_TEST(HallWindowTest);

} // namespace railyard::test

#include "HallWindowTest.moc"
