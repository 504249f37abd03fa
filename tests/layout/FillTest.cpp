#include "core/editing/NewUnits.h"
#include "core/editing/RoomEdits.h"
#include "core/model/design/Floor.h"
#include "core/model/design/References.h"
#include "tests/support/Halls.h"
#include "tests/support/RandomDesigns.h"
#include "tests/support/Terminal.h"

namespace railyard::test {

class FillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theColocationHallGetsExactlyItsTarget() {
        const QString list = sharedFile("cases/sheets/colo-racks.csv");
        if (list.isEmpty())
            QSKIP("The shared cases are absent.");
        const Terminal terminal;
        const QString command =
            "new --nodes 64 --planned-nodes 256 -o a.yaml --racks " + list + " --template ";
        const QString told = terminal.ok(command + "dgx-h100").err;
        // Two SUs of eight leaves, under the 32 spines that 64 leaves need.
        QVERIFY2(told.contains("64 nodes") && told.contains("48 switches") &&
                     told.contains("256 nodes, 3 to a rack"),
                 qPrintable(told));
        terminal.ok("check a.yaml");

        // 40 kW take two of these, so 256 need 128 racks.
        const Terminal::Outcome refused =
            terminal.run(QString(command).replace("a.yaml", "b.yaml") + "dgx-b200");
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("At 2 to a rack, the nodes need 128 racks") &&
                     refused.err.contains("What fits is 64 nodes now and"),
                 qPrintable(refused.err));
        QVERIFY(!QFile::exists(terminal.path("b.yaml")));
    }

    void unitsAreCompactAndSpinesCentral() {
        const Design design = filled(hallOf(rackRows("R", 7, 21)), {.size = {127, 127}});
        for (const RackId& spine : design.compute().spineRacks)
            QVERIFY(distance(rackNamed(design, spine.text).centre.x, millimetres(8100)) < metres(2));
        for (const Unit& unit : design.units) {
            for (const RackId& rack : unit.racks)
                QVERIFY(gridDistance(rackNamed(design, rack.text).centre,
                                     rackNamed(design, unit.leafRacks.front().text).centre) < metres(9));
        }
        // No worse than a hall that is laid out for the purpose, give or take.
        const auto metresOf = [](const Design& one) {
            Length sum;
            const EvaluationPtr evaluation = evaluated(one);
            for (const Cable& cable : evaluation->cables)
                sum += cable.length;
            return inMetres(sum);
        };
        QVERIFY(metresOf(design) < 1.15 * metresOf(designOf("dgx-h100", 127)));
    }

    void weakRacksTakeTheSwitches() {
        const Design design =
            filled(hallOf(rackRows("R", 1, 8) +
                          "W1,7,2.4,12,R\nW2,7.6,2.4,12,R\nW3,8.2,2.4,12,R\nW4,8.8,2.4,12,R\n"),
                   {.size = {31, 31}});
        QCOMPARE(design.units.front().nodesPerRack, 4);
        QVERIFY(!evaluated(design)->hasOpenError());
    }

    void oneRoomIsUsedIfItWillDoAndNoUnitStraddlesTwo() {
        const auto roomsOf = [](const Design& design, const std::vector<RackId>& racks) {
            std::set<QChar> rooms;
            for (const RackId& rack : racks)
                rooms.insert(rackNamed(design, rack.text).id.text.front());
            return rooms;
        };
        // The south room's racks are stronger, but too few.
        const Design hall = hallOf(rackRows("N", 3, 12, 33) + rackRows("S", 2, 7));
        const Design small =
            filled(edited(hall, must(pathwayBetweenNamed(hall, "N:S=40"))), {.size = {48, 48}});
        for (const std::vector<RackId>* racks : rackListsOf(small))
            QVERIFY(!roomsOf(small, *racks).contains('S'));
        const Design large =
            filled(edited(hall, must(pathwayBetweenNamed(hall, "N:S=40"))), {.size = {32, 95}});
        for (Unit unit : large.units) {
            unit.racks.insert(unit.racks.end(), unit.leafRacks.begin(), unit.leafRacks.end());
            QCOMPARE(roomsOf(large, unit.racks).size(), 1);
        }
        QCOMPARE(roomsOf(large, large.units.front().racks), roomsOf(large, large.compute().spineRacks));
        QVERIFY(must(planFill(hall, {.size = {32, 95}})).report.contains("Draw a pathway"));
    }

    void theSpinesStandWhereTheFirstPhaseIsBuilt() {
        // The south room is the larger in the end, but only one row of it is built.
        Design hall = hallOf(rackRows("N", 2, 16) + rackRows("S", 5, 8));
        for (Rack& rack : hall.racks)
            rack.phase = rack.id.text.startsWith('S') && !rack.id.text.startsWith("SA") ? 2 : 1;
        const Design design =
            filled(edited(hall, must(pathwayBetweenNamed(hall, "N:S=40"))), {.size = {64, 192}});
        for (const RackId& rack : {design.compute().spineRacks.front(), design.units.front().racks.front()})
            QCOMPARE(rack.text.front(), 'N');
    }

    void growthTakesTheHallsOwnRacksForItsSwitches() {
        Design design = filled(hallOf(rackRows("R", 5, 22)), {.size = {127, 127}});
        for (const RackId& id : design.compute().spineRacks)
            std::ranges::find(design.racks, id, &Rack::id)->powerLimit = {7000};
        const Design grown = edited(design, addUnit());
        QVERIFY(grown.compute().spineRacks.size() > design.compute().spineRacks.size());
        QCOMPARE(grown.racks.size(), design.racks.size());
        QVERIFY(!openRules(*evaluated(grown)).contains("rack.power"));
    }

    void whatIsSaidToFitDoesAndOneMoreDoesNot() {
        const Design hall = hallOf(rackRows("R", 2, 9));
        const QString refusal = planFill(hall, {.size = {100, 100}}).error().message;
        const int most = QRegularExpression("What fits is (\\d+) nodes").match(refusal).captured(1).toInt();
        QVERIFY2(most > 32 && most <= 60, qPrintable(refusal));
        QVERIFY(planFill(hall, {.size = {most, most}}));
        QVERIFY(!planFill(hall, {.size = {most + 1, most + 1}}));
    }

    void anyHallGetsExactlyItsTargetWithoutAnErrorOrIsRefused() {
        int made = 0;
        QVERIFY(forAll(20, [&] {
            const QString id = QStringList{"dgx-h100", "hgx-spectrum-x", "dgx-b200"}[pick(0, 2)];
            Design hall = hallOf(rackRows("R", pick(3, 6), pick(10, 20)), id);
            for (Rack& rack : hall.racks) {
                rack.powerLimit = {std::array{45'000, 45'000, 45'000, 33'000, 15'000}.at(pick(0, 4))};
                rack.phase = rack.centre.y > metres(9) ? 2 : 1;
                rack.free = pick(0, 9) == 0 ? std::optional(USpan{20, 30}) : std::nullopt;
            }
            const int nodes = pick(1, 50);
            const FillRequest request{.size = {nodes, nodes + (pick(0, 1) * pick(0, 60))},
                                      .networks = pick(0, 1) == 1 ? wholeDesignOf(id, 1).fabrics
                                                                  : std::vector<FabricSpec>()};
            const Result<FillPlan> plan = planFill(hall, request);
            require(plan || plan.error().message.startsWith("That does not fit"),
                    plan ? QString() : plan.error().message);
            if (!plan)
                return;
            ++made;
            const EvaluationPtr evaluation = evaluated(edited(hall, plan->edit));
            require(evaluation->design().installedNodes() == nodes &&
                        evaluation->design().plannedNodes() == request.size.plannedNodes,
                    "another size");
            require(!evaluation->hasOpenError(), openRules(*evaluation).join(' '));
        }));
        QVERIFY(made >= 10);
    }
};

RAILYARD_TEST(FillTest);

} // namespace railyard::test

#include "FillTest.moc"
