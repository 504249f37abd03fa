#include "core/editing/Apply.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/RoomEdits.h"
#include "core/files/storage/DesignFile.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"
#include "core/planning/cabling/TrayLaying.h"
#include "core/planning/cabling/TrayNetwork.h"
#include "tests/support/Halls.h"
#include "tests/support/RandomDesigns.h"

#include <QPolygonF>

namespace railyard::test {
namespace {

Point at(double x, double y) {
    return {millimetres(std::llround(x * 1000)), millimetres(std::llround(y * 1000))};
}

std::optional<Length> alongTrays(const Design& design, const QString& from, const QString& to) {
    const auto indexOf = [&](const QString& name) {
        return static_cast<RackIndex>(&rackNamed(design, name) - &design.racks.front());
    };
    return TrayNetwork(design).distances(indexOf(from), std::array{indexOf(to)}).front();
}

// Walks along every tray in steps of a centimetre, and asks Qt what it stands in.
bool staysOnFreeFloor(const Design& design) {
    const auto inQt = [](Point point) { return QPointF(inMetres(point.x), inMetres(point.y)); };
    QPolygonF floor;
    for (const Point corner : design.rooms.front().outline)
        floor += inQt(corner);
    for (const Tray& tray : design.trays) {
        for (std::size_t i = 1; i < tray.path.size(); ++i) {
            const QLineF line(inQt(tray.path[i - 1]), inQt(tray.path[i]));
            for (int step = 0; step <= line.length() * 100; ++step) {
                const QPointF here = line.pointAt(step / (line.length() * 100));
                const auto isIn = [&](ObstacleKind kind) {
                    return std::ranges::any_of(design.obstacles, [&](const Obstacle& one) {
                        return one.kind == kind && QRectF(inQt(one.area.least), inQt(one.area.most))
                                                       .adjusted(1e-4, 1e-4, -1e-4, -1e-4)
                                                       .contains(here);
                    });
                };
                if (!floor.containsPoint(here, Qt::OddEvenFill) || isIn(ObstacleKind::Column) ||
                    (isIn(ObstacleKind::Wall) && !isIn(ObstacleKind::Opening)))
                    return false;
            }
        }
    }
    return true;
}

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theColocationListGivesItsRoomSizesAndFeeds() {
        const QString path = sharedFile("cases/sheets/colo-racks.csv");
        if (path.isEmpty())
            QSKIP("The shared cases are absent.");
        const Design design =
            withRackList(blankRoom(templateNamed("dgx-h100")), QString::fromUtf8(contentsOf(path)));
        QCOMPARE(sizeOf(design.racks), 112);
        QCOMPARE(sizeOf(design.rooms), 1);
        QCOMPARE(design.rooms.front().name, "DH2");
        const Rack& rack = rackNamed(design, "DH2-105.03");
        QCOMPARE(rack.feeds, (QStringList{"RPP-A3", "RPP-B3"}));
        QCOMPARE(rack.type.text, "RACK-47U-800x1200");
        QVERIFY(rack.centre == at(4, 14.4) && rack.phase == 2);
    }

    void roomsWithPositionsOfTheirOwnStandApartAndKeepThem() {
        const Design design = hallOf(rackRows("N", 2, 6) + rackRows("S", 2, 6));
        QCOMPARE(sizeOf(design.rooms), 2);
        QVERIFY(!design.rooms.front().bounds().overlaps(design.rooms.back().bounds()));
        QVERIFY(rackNamed(design, "SB03").centre - design.rooms.back().origin == at(3.3, 5.4));
        QCOMPARE(openRules(*evaluated(design)), QStringList{"rack.no-tray"});
        // Sent again, with or without the column, the list moves nothing.
        QVERIFY(withRackList(design, "name,x,y,room\nSB03,3.3,5.4,s\n") == design);
        QVERIFY(withRackList(design, "name,x,y\nSB03,3.3,5.4\n") == design);
        QVERIFY(must(parseDesign(designToYaml(design, {}), "a.yaml")).rooms == design.rooms);
    }

    void roomsOfOneBuildingKeepItsCoordinates() {
        const Design design = hallOf("A1,2,2,40,West\nA2,8,2,40,West\nB1,11,2,40,East\n");
        QVERIFY(rackNamed(design, "B1").centre == at(11, 2));
        QCOMPARE(roomOf(design, RackIndex{1}).name, "West");
        QCOMPARE(roomOf(design, RackIndex{2}).name, "East");
        const auto astray = must(
            parseRackList("name,x,y,room\nA3,11,2.5,West\n", "a.csv", design.recipe, LengthUnit::Metres));
        QVERIFY(applyEdit(design, importRacks(astray.racks))
                    .error()
                    .message.contains("its position lies in East"));
    }

    void aListOfSomeKnownRacksNamesTheirRoomAndMovesNone() {
        const Design design = designOf("dgx-h100", 31);
        const Design listed = withRackList(
            design, QString("name,x,y,room\n%1,%2,%3,DH7\n")
                        .arg(design.racks.front().id.text, decimalText(design.racks.front().centre.x.amount),
                             decimalText(design.racks.front().centre.y.amount)));
        QVERIFY(listed.racks == design.racks);
        QCOMPARE(listed.rooms.back().name, "DH7");
        QCOMPARE(sizeOf(listed.rooms), 1);
    }

    void racksOfOneNameInTwoRoomsAreBothKept() {
        const Design design = hallOf("A01,2,2,40,DH1\nA01,2,2,40,DH2\n");
        QCOMPARE(roomOf(design, RackIndex{1}).name, "DH2");
        QCOMPARE(design.racks.back().id.text, "DH2-A01");
        // One room's list, sent again, finds its racks.
        const Design updated = withRackList(design, "name,x,y,power kW,room\nA01,2,2,17,DH2\n");
        QCOMPARE(sizeOf(updated.racks), 2);
        QCOMPARE(updated.racks.back().powerLimit.amount, 17'000);
        // Each room may come in a list of its own.
        const Design inTurn =
            withRackList(hallOf("A01,2,2,40,DH1\n"), "name,x,y,room\nA01,2,2,DH2\nA02,2.6,2,DH2\n");
        QCOMPARE(sizeOf(inTurn.racks), 3);
        QCOMPARE(roomOf(inTurn, RackIndex{0}).name, "DH1");
        QCOMPARE(inTurn.racks.back().id.text, "DH2-A02");
    }

    void anOperatorsHeadingsAreReadOrLeaveThePowerUnknown() {
        const Design blank = blankRoom(templateNamed("dgx-h100"));
        const Rack rack =
            withRackList(blank, "Cabinet,x,y,Contracted kW,Build phase,Facing\nA,2,2,17,2,N\n").racks.front();
        QVERIFY(rack.powerLimit.amount == 17'000 && rack.phase == 2 && rack.facing == Facing::North);
        RackTable table = must(parseRackTable("name,x,y,kW per contract\nA,2,2,17\n", "a.csv"));
        QVERIFY(!readRackList(table, blank.recipe, LengthUnit::Metres));
        table.isConfirmed = true;
        QVERIFY(!must(readRackList(table, blank.recipe, LengthUnit::Metres)).racks.front().hasPowerLimit);
    }

    void onlyAPathwayJoinsRoomsAndItHasItsStatedLength() {
        const Design apart = edited(hallOf(rackRows("N", 1, 4) + rackRows("S", 1, 4)), layTrays());
        QVERIFY(!alongTrays(apart, "NA01", "SA01"));
        const Point from = rackNamed(apart, "NA04").centre;
        const Point to = rackNamed(apart, "SA01").centre;
        const Design joined = edited(apart, addPathway({from, from + at(0, 9), to}, metres(35)));
        QCOMPARE(must(alongTrays(joined, "NA01", "SA02")), millimetres(1800 + 35'000 + 600));
        QVERIFY(openRules(*evaluated(joined)).isEmpty());

        // From wall to wall, the trays to its ends come on top.
        const Design named = edited(edited(apart, must(pathwayBetweenNamed(apart, "n:S=35"))), layTrays());
        QVERIFY(must(alongTrays(named, "NA04", "SA01")) > metres(38) &&
                must(alongTrays(named, "NA04", "SA01")) < metres(40));
        QVERIFY(openRules(*evaluated(named)).isEmpty());
        QVERIFY(pathwayBetweenNamed(apart, "N:X=3").error().message.contains("N, S"));
    }

    void aTrayThroughAWallIsAnErrorUntilItHasAnOpening() {
        const Design design = designOf("dgx-h100", 31);
        const Area across{{design.racks.front().centre.x + millimetres(250), {}},
                          {design.racks.front().centre.x + millimetres(350), metres(9)}};
        const Design walled = edited(design, addObstacle(ObstacleKind::Wall, across));
        QVERIFY(openRules(*evaluated(walled)).contains("tray.obstructed"));
        QVERIFY(!openRules(*evaluated(edited(walled, addObstacle(ObstacleKind::Opening, across))))
                     .contains("tray.obstructed"));
        QVERIFY(!openRules(*evaluated(edited(design, addObstacle(ObstacleKind::KeepOut, across))))
                     .contains("tray.obstructed"));
    }

    void traysThatMeetAtASharedWallPassThroughIt() {
        Design design =
            edited(blankRoom(templateNamed("dgx-h100")), drawRoom(cornersOf({at(18, 0), at(30, 12)})));
        QCOMPARE(sizeOf(design.rooms), 2);
        QVERIFY(openRules(*evaluated(edited(design, addTray({at(0, 3), at(5, 3), at(5, 0)})))).isEmpty());
        design = edited(edited(design, addTray({at(10, 3), at(18, 3)})), addTray({at(18, 3), at(25, 3)}));
        QCOMPARE(openRules(*evaluated(design)), QStringList{"tray.obstructed"});
        QVERIFY(openRules(*evaluated(edited(
                              design, addObstacle(ObstacleKind::Opening, {at(17.7, 2.7), at(18.3, 3.3)}))))
                    .isEmpty());
    }

    void aRackInTheNotchOfARoomIsOutside() {
        const std::vector notched{at(0, 0), at(12, 0), at(12, 4), at(4.2, 4), at(4.2, 9), at(0, 9)};
        const Design design = edited(hallOf(rackRows("R", 2, 6)), drawRoom(notched));
        const EvaluationPtr evaluation = evaluated(design);
        const auto finding = std::ranges::find_if(evaluation->findings, [](const Finding& one) {
            return qstrcmp(one.rule.id, "rack.obstructed") == 0;
        });
        QVERIFY(finding != evaluation->findings.end() && finding->problem.endsWith("RB05, RB06."));
        QVERIFY(applyEdit(design, drawRoom({at(0, 0), at(5, 5), at(5, 0), at(0, 5)}))
                    .error()
                    .message.contains("cross"));
    }

    void layingTraysGoesRoundWhateverIsInTheWay() {
        QVERIFY(forAll(40, [] {
            // An L, whose upper arm has long rows and whose leg has short ones.
            const int longRows = pick(1, 3);
            const double notch = 0.9 + (3 * longRows);
            const bool hasWall = pick(0, 1) == 1;
            Design design =
                edited(hallOf(rackRows("R", 5, 30)),
                       drawRoom({at(0, 0), at(22, 0), at(22, notch), at(6, notch), at(6, 17), at(0, 17)}));
            for (int column = pick(0, 6); column > 0; --column) {
                const Point corner = at(0.3 * pick(6, 64), 0.3 * pick(4, 50));
                design.obstacles.add(
                    {"c" + QString::number(column), ObstacleKind::Column, {corner, corner + at(0.6, 0.6)}});
            }
            if (hasWall) {
                const double x = 0.6 * pick(12, 28);
                std::ranges::for_each(design.obstacles, [&](Obstacle& one) {
                    assume(distance(one.area.centre().x, at(x, 0).x) > metres(1));
                });
                design.obstacles.add({"w", ObstacleKind::Wall, {at(x - 0.1, -1), at(x + 0.1, notch + 1)}});
                design.obstacles.add({"o", ObstacleKind::Opening, {at(x - 0.3, 0.4), at(x + 0.3, 1.4)}});
            }
            design.racks.removeIf(
                [&](const Rack& rack) { return isObstructed(design, footprint(design.catalog(), rack)); });
            const Design laid = edited(design, layTrays());
            require(staysOnFreeFloor(laid), "a tray runs through something");
            require(openRules(*evaluated(laid)).isEmpty(), openRules(*evaluated(laid)).join(' '));
            for (const Rack& rack : laid.racks)
                require(alongTrays(laid, laid.racks.front().id.text, rack.id.text).has_value(),
                        "no way to " + rack.id.text);
            require(edited(laid, layTrays()) == laid, "laying them again changes something");
        }));
    }

    void aRoomMovesWithAllThatIsInItAndLabelsNameIt() {
        Design design =
            filled(edited(hallOf(rackRows("N", 1, 4) + rackRows("S", 2, 12)), layTrays()), {.size = {8, 8}});
        design.handover.labels.pattern = "tia-606";
        const QByteArray labels = exported(evaluated(design), "labels-csv");
        QVERIFY(labels.contains("S.S") && !labels.contains("N.S"));
        Design moved = design;
        moveRoom(moved, RoomIndex{1}, at(7, 30));
        QCOMPARE(exported(evaluated(moved), "schedule-csv"), exported(evaluated(design), "schedule-csv"));
    }
};

RAILYARD_TEST(RoomsTest);

} // namespace railyard::test

#include "RoomsTest.moc"
