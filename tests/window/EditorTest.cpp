#include "core/files/storage/DesignFile.h"
#include "tests/support/User.h"

#include <QApplication>
#include <QTreeWidget>

namespace railyard::test {
namespace {

QPoint centreOf(User& user, const QString& device) {
    return user.canvas()
        .view()
        .toPixels(user.canvas().areaOf(deviceNamed(user.fabric(), device)).center())
        .toPoint();
}

QStringList rulesIn(User& user) {
    return openRules(user.document().evaluation());
}

void findByName(User& user, const QString& name) {
    user.press(Qt::Key_F, Qt::ControlModifier);
    user.type(name);
    user.press(Qt::Key_Return);
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

    static constexpr const char* superPod = ":/examples/dgx-h100-superpod.yaml";

private Q_SLOTS:
    // The walk-through of docs/first-design.md.
    void twoSusAreBuiltFromABlankRoom() {
        User user;
        user.pick("platform", "DGX H100");
        user.screenshot("start");
        user.click("blankRoom");
        user.click("Rack");
        dragOnFloor(user, {2.1, 2.4}, {6.9, 2.4});
        dragOnFloor(user, {2.1, 8.4}, {6.9, 8.4});
        user.click(user.canvas(), onFloor(user, 4.5, 5.4));
        QCOMPARE(rulesIn(user), QStringList{"rack.no-tray"});
        user.click("Select");
        user.pick("holds", "Spines");
        user.click("Tray");
        dragOnFloor(user, {2.1, 2.4}, {16.5, 2.4});
        dragOnFloor(user, {2.1, 8.4}, {6.9, 8.4});
        dragOnFloor(user, {4.5, 2.4}, {4.5, 8.4});
        user.click("SU");
        dragOnFloor(user, {1.2, 1.2}, {7.8, 3.6});
        dragOnFloor(user, {1.2, 7.2}, {7.8, 9.6});
        user.applyPreview();
        user.click("One node fewer");
        // All spines stand in the one rack that was drawn for them.
        QCOMPARE(rulesIn(user), QStringList{"redundancy.rack"});
        // NVIDIA's published counts for 63 nodes.
        const Summary summary = user.document().snapshot().summary;
        QCOMPARE((QList{summary.leaves, summary.spines, summary.endpointLinks, summary.leafSpineLinks}),
                 (QList{16, 8, 508, 512}));
        user.screenshot("floor");

        user.clickTab("Topology");
        user.click("Rail group");
        user.drag(user.canvas(), centreOf(user, "leaf-01-0"), centreOf(user, "leaf-01-1"));
        QCOMPARE(user.document().design()->compute().railGroups.front().rails, (std::vector{0, 1}));
        user.screenshot("rail-groups");
        user.willChooseFile(user.file("first.csv"));
        user.chooseInMenu("Export", "Cable schedule");

        user.chooseInMenu("Design", "Settings");
        user.clickTab("Cables and routes");
        user.enter("media", "mmf");
        user.click("Close");
        user.clickTab("Floor plan");
        user.click("Room");
        user.wheel(user.canvas(), onFloor(user, 0, 0), -5);
        dragOnFloor(user, {1, 1}, {60, 12});
        user.click("Tray");
        dragOnFloor(user, {16.5, 2.4}, {58, 2.4});
        user.click("Select");
        user.click(user.canvas(), onFloor(user, 30, 8));
        dragOnFloor(user, {2.1, 2.4}, {56.7, 2.4});
        QVERIFY(rulesIn(user).contains("cable.reach"));
        user.screenshot("over-reach");
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rulesIn(user), QStringList{"redundancy.rack"});

        user.willChooseFile(user.file("hall.yaml"));
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.willChooseFile(user.file("hall.yaml"));
        user.press(Qt::Key_O, Qt::ControlModifier);
        user.willChooseFile(user.file("second.csv"));
        user.chooseInMenu("Export", "Cable schedule");
        QCOMPARE(contentsOf(user.file("second.csv")), contentsOf(user.file("first.csv")));
    }

    void anSuIsStampedAndMovedWithTheKeyboardAlone() {
        User user;
        user.click("blankRoom");
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_Up, Qt::Key_Space, Qt::Key_Space, Qt::Key_Escape})
            user.press(key);
        QCOMPARE(user.document().snapshot().summary.nodes, 32);
        const Point before = user.document().design()->racks.front().centre;
        user.press(Qt::Key_Down);
        QCOMPARE(user.document().design()->racks.front().centre, (before + Point{{}, millimetres(600)}));
        user.press(Qt::Key_D, Qt::ControlModifier);
        user.applyPreview();
        QCOMPARE(user.document().snapshot().summary.nodes, 64);
    }

    void racksAreAlignedDistributedAndPastedAtThePointer() {
        User user;
        user.click("blankRoom");
        user.click("Rack");
        for (const QPointF place : {QPointF(2.1, 2.4), QPointF(3.3, 3.6), QPointF(6.9, 4.2)})
            user.click(user.canvas(), onFloor(user, place.x(), place.y()));
        user.click("Select");
        dragOnFloor(user, {1, 1}, {8, 6});
        for (const char* command : {"Top edges", "Distribute evenly"}) {
            user.chooseInMenu("Edit", "Align racks");
            user.chooseInPopup(command);
        }
        const auto centreOfRack = [&](int rack) {
            return user.document().design()->racks[RackIndex{rack}].centre;
        };
        QCOMPARE(centreOfRack(1), (Point{millimetres(4500), millimetres(2400)}));
        user.press(Qt::Key_C, Qt::ControlModifier);
        user.click(user.canvas(), onFloor(user, 10.5, 8.4));
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(sizeOf(user.document().design()->racks), 6);
        QCOMPARE(centreOfRack(4), (Point{millimetres(10'500), millimetres(8400)}));
        user.click(user.canvas(), onFloor(user, 10.5, 6), Qt::RightButton);
        user.chooseInPopup("Paste");
        QCOMPARE(sizeOf(user.document().design()->racks), 9);
        QCOMPARE(centreOfRack(7), (Point{millimetres(10'500), millimetres(6000)}));
    }

    void aTrayIsReshapedByItsHandles() {
        User user;
        user.click("blankRoom");
        user.click("Tray");
        dragOnFloor(user, {3, 3}, {9, 3});
        user.click("Select");
        dragOnFloor(user, {9, 3}, {9, 9});
        dragOnFloor(user, {6, 6}, {9, 3});
        const auto path = [&] { return user.document().design()->trays.front().path; };
        QCOMPARE(path(), (std::vector<Point>{
                             {metres(3), metres(3)}, {metres(9), metres(3)}, {metres(9), metres(9)}}));
        dragOnFloor(user, {9, 9}, {9, 3});
        QCOMPARE(sizeOf(path()), 2);
    }

    void railGroupsAreMergedGivenASwitchAndSplit() {
        User user(superPod);
        auto& catalog = user.find<QTreeWidget>("catalog");
        catalog.scrollToItem(catalog.topLevelItem(1)->child(0));
        user.click(*catalog.viewport(), catalog.visualItemRect(catalog.topLevelItem(1)->child(0)).center(),
                   Qt::RightButton);
        user.chooseInPopup("Copy and change");
        user.click("OK");
        const auto groups = [&] { return user.document().design()->compute().railGroups; };
        user.click(user.canvas(), centreOf(user, "leaf-01-0"));
        user.click(user.canvas(), centreOf(user, "leaf-01-1"), Qt::LeftButton, Qt::ControlModifier);
        user.chooseInMenu("Design", "Merge rail groups");
        QCOMPARE(groups().front().rails, (std::vector{0, 1}));
        user.click(user.canvas(), centreOf(user, "leaf-01-0"));
        user.pick("leaf_switch", "QM9700-COPY");
        QCOMPARE((QList{groups().front().leaf.text, groups().back().leaf.text}),
                 (QStringList{"QM9700-COPY", "QM9700"}));
        user.chooseInMenu("Design", "Split rail groups");
        QCOMPARE(sizeOf(groups()), 8);
    }

    void nodesThatNoLongerFitAreToldAndComeBackWithUndo() {
        User user(superPod);
        user.document().select({UnitIndex{0}});
        user.settle();
        user.enter("nodes_per_rack", "2");
        QVERIFY(user.textOf("refusal").contains("16 nodes no longer fit"));
        user.press(Qt::Key_Z, Qt::ControlModifier); // The field still has the keyboard.
        QCOMPARE(user.document().design()->installedNodes(), 127);
    }

    void aDeletedLinkIsDrawnAgainFromItsFreePort() {
        User user(superPod);
        const int links = user.fabric().installedLinks().size();
        const QRectF port = portRect(user.document().snapshot().topology.layout, user.fabric(),
                                     {deviceNamed(user.fabric(), "dgx-042"), PortIndex{1}});
        const auto chip = [&] { return user.canvas().view().toPixels(port.center()).toPoint(); };
        user.click("Cable");
        user.click(user.canvas(), chip());
        user.press(Qt::Key_Delete);
        QCOMPARE(user.fabric().installedLinks().size(), links - 1);
        user.drag(user.canvas(), chip(), centreOf(user, "leaf-02-1"));
        QCOMPARE(user.fabric().installedLinks().size(), links);
        QCOMPARE(rulesIn(user), QStringList());
    }

    void deletingALeafRackSaysWhereItsLeavesWent() {
        User user;
        user.pick("platform", "DGX H100");
        user.click("blankRoom");
        user.chooseInMenu("Design", "Add an SU");
        user.click(user.canvas(), user.pixelOf(RackIndex{4}));
        QVERIFY(user.canvasLabels().contains("leaf") && user.canvasLabels().contains("spine"));
        user.press(Qt::Key_Delete);
        QVERIFY(user.textOf("refusal").startsWith(
            "The leaves of SU 1 now stand with its nodes, in A01..A04, A06..A09."));
    }

    void aMistypedColumnInTheScheduleFilterGetsAHint() {
        User user(superPod);
        user.enter("scheduleFilter", "rall:3");
        QCOMPARE(user.textOf("scheduleCount"), "No column “rall”. Did you mean rail?");
    }

    void aCableDraggedToTheWrongRailLightsUpAndCanBeDraggedBack() {
        User user(superPod);
        const auto chip = [&] {
            const QRectF rect = portRect(user.document().snapshot().topology.layout, user.fabric(),
                                         {deviceNamed(user.fabric(), "dgx-042"), PortIndex{1}});
            return user.canvas().view().toPixels(rect.center()).toPoint();
        };
        user.click("Cable");
        user.drag(user.canvas(), chip(), centreOf(user, "leaf-02-2"));
        QVERIFY(user.canvasLabels().contains("✖ rails 1 ⇄ 2") && user.canvasLabels().contains("✎"));
        user.click("Select");
        user.click(user.canvas(), user.pixelOf(deviceNamed(user.fabric(), "spine-05")), Qt::RightButton);
        user.chooseInPopup("Fail spine-05");
        user.clickTab("Findings");
        user.click(user.find("findings"), {300, 45});
        user.screenshot("window");
        user.click("Cable");
        user.drag(user.canvas(), chip(), centreOf(user, "leaf-02-1"));
        QVERIFY(user.document().design()->linkOverrides.empty());
    }

    void devicesAreDraggedBetweenRacksAndInFromTheCatalogue() {
        User user(superPod);
        user.clickTab("Racks");
        findByName(user, "A02");
        const QPoint lift(0, static_cast<int>(-350 * user.canvas().view().scale));
        user.drag(user.canvas(), centreOf(user, "dgx-005") - QPoint(50, 0), centreOf(user, "dgx-009") + lift);
        QVERIFY(placeText(user.fabric(), deviceNamed(user.fabric(), "dgx-005")).startsWith("A03 U3"));
        QCOMPARE(placeText(user.fabric(), deviceNamed(user.fabric(), "dgx-006")), "A02 U11");
        QCOMPARE(rulesIn(user), QStringList{"rack.power"});

        auto& catalog = user.find<QTreeWidget>("catalog");
        catalog.scrollToItem(catalog.topLevelItem(1)->child(0));
        const QPoint target =
            catalog.viewport()->mapFromGlobal(user.canvas().mapToGlobal(centreOf(user, "dgx-001") + lift));
        user.drag(*catalog.viewport(), catalog.visualItemRect(catalog.topLevelItem(1)->child(0)).center(),
                  target);
        QCOMPARE(user.fabric().rackName(deviceNamed(user.fabric(), "unwired-1")), "A01");
        user.screenshot("racks");
    }

    void anExistingHallIsImportedAndFilled() {
        User user;
        user.pick("platform", "DGX H100");
        user.click("blankRoom");
        QString csv = "Rack;X (m);Y (m);Free U;Power kW;Phase\r\n";
        for (int i = 0; i < 19; ++i)
            csv += QString("R%1;%2;%3;40;45;%4\r\n")
                       .arg(i + 1)
                       .arg(QString::number(1.5 + (0.6 * (i % 10))).replace('.', ','))
                       .arg(i < 10 ? 2 : 5)
                       .arg(i < 10 ? 1 : 2);
        writeFile(user.file("hall.csv"), csv.toUtf8());
        dropFile(user, user.file("hall.csv"));
        user.chooseInMenu("Hall", "Fill racks");
        user.enter("fillNodes", "32");
        user.enter("fillPlanned", "64");
        user.click("fillNetworks");
        QTRY_VERIFY_WITH_TIMEOUT(user.textOf("fillNote").startsWith("New: 2 SUs with 64 nodes"), 60'000);
        user.click("fillApply");
        QVERIFY(user.textOf("refusal").startsWith("New: 2 SUs with 64 nodes"));
        user.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        answer(user, "lay trays");
        QCOMPARE(
            (QList{user.document().design()->installedNodes(), user.document().design()->plannedNodes()}),
            (QList{32, 64}));
        QVERIFY(!user.document().evaluation().hasOpenError());
        QVERIFY(user.document().snapshot().floor.racks.back().isGhost);
        user.pick("overlay", "Rack power");
        QCOMPARE(user.canvasLabels().count("41kW"), 16);
    }

    void aPictureOfTheHallIsCalibratedByTwoPoints() {
        User user;
        user.click("blankRoom");
        QImage picture(400, 200, QImage::Format_RGB32);
        picture.fill(Qt::gray);
        QVERIFY(picture.save(user.file("hall.jpg")));
        dropFile(user, user.file("hall.jpg"));
        dragOnFloor(user, {0, 3}, {9, 3});
        answer(user, "4,5 m");
        QVERIFY(distance(must(user.document().design()->underlay).width, metres(9)) < millimetres(50));
        user.drag(user.canvas(), onFloor(user, 1, 1), onFloor(user, 4, 1), Qt::ControlModifier);
        QVERIFY(distance(must(user.document().design()->underlay).corner.x, metres(3)) < millimetres(50));
    }

    void aCopiedServerTravelsInsideTheDesign() {
        User user(superPod);
        auto& catalog = user.find<QTreeWidget>("catalog");
        user.click(*catalog.viewport(), catalog.visualItemRect(catalog.topLevelItem(0)->child(0)).center(),
                   Qt::RightButton);
        user.chooseInPopup("Copy and change");
        user.enter("part.power_w", "12000");
        findByName(user, "SU 1");
        user.pick("node", "DGX-H100-COPY");
        QCOMPARE(rulesIn(user), QStringList{"rack.power"});
        const Design reopened = must(parseDesign(designToYaml(*user.document().design(), {}), "a.yaml"));
        QCOMPARE(reopened.catalog().servers[{"DGX-H100-COPY"}].unverifiedFigures(),
                 (QStringList{"numa", "power_w"}));
    }
};

RAILYARD_TEST(EditorTest);

} // namespace railyard::test

#include "EditorTest.moc"
