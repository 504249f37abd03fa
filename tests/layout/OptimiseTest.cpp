#include "core/editing/layout/Optimise.h"

#include "core/analysis/capacity/Sweep.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/NewUnits.h"
#include "core/files/papers/LayoutReport.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/RandomDesigns.h"
#include "tests/support/Sheets.h"
#include "tests/support/Terminal.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace railyard::test {
namespace {

// What an order holds, counted from the cables themselves.
struct Tally {
    int modules = 0;
    Length cable;
    std::int64_t cost = 0; // By testPrices().
    int mostCopper = 0;
};

std::int64_t pricePerMetre(MediumKind kind) {
    return kind == MediumKind::Dac ? 90'000 : (kind == MediumKind::Acc ? 450'000 : 40'000);
}

std::int64_t priceOfModule(MediumKind kind) {
    return kind == MediumKind::Mmf ? 600'000 : 1'500'000;
}

// Active copper costs more here than two modules and a short fibre, so the fewest modules are not the
// cheapest.
PriceList testPrices(const Catalog& catalog) {
    PriceList list{.name = "test"};
    for (const CableType& cable : catalog.cables)
        list.prices[{{cable.productName()}, {}}] = {{pricePerMetre(cable.kind)}, true};
    for (const ModuleType& module : catalog.modules)
        list.prices[{{module.productName()}, {}}] = {{priceOfModule(module.kind)}};
    return list;
}

Tally tallyOf(const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    Tally tally;
    std::set<std::pair<DeviceIndex, int>> cages;
    std::set<LinkIndex> cables;
    std::map<RackIndex, std::set<LinkIndex>> copper;
    for (const LinkIndex link : fabric.plannedLinks()) {
        const Cable& cable = evaluation.cables[link];
        if (!cable.canBeOrdered())
            continue;
        if (cables.insert(cable.assembly).second) {
            tally.cable += cable.length;
            tally.cost += pricePerMetre(cable.type->kind) * cable.length.amount / 1000;
        }
        for (const End end : {fabric[link].a, fabric[link].b}) {
            if (cable.aModule != nullptr && cages.emplace(end.device, fabric.port(end).cage).second) {
                ++tally.modules;
                tally.cost += priceOfModule(cable.type->kind);
            }
            if (cable.type->kind <= MediumKind::Acc)
                copper[fabric[end.device].rack].insert(cable.assembly);
        }
    }
    for (const auto& [rack, own] : copper)
        tally.mostCopper = std::max(tally.mostCopper, sizeOf(own));
    return tally;
}

std::tuple<double, int, int> worstRackFailure(const Evaluation& evaluation) {
    const Network network(evaluation.fabric, evaluation.cables);
    std::tuple<double, int, int> worst;
    auto& [ratio, gpus, cutOff] = worst;
    const Sweep swept = must(sweep(network, {}, {.only = FailureKind::Rack, .wantsHalves = false}));
    for (const CaseGroup& group : swept.groups) {
        ratio = std::max(ratio, group.outcome.worstRatio.value_or(0));
        gpus = std::max(gpus, group.outcome.isolatedGpus);
        cutOff = std::max(cutOff, group.outcome.cutOffBoundaries);
    }
    return worst;
}

bool isNoWorse(const Evaluation& start, const Evaluation& next) {
    const auto [ratio, gpus, cutOff] = worstRackFailure(start);
    const auto [newRatio, newGpus, newCutOff] = worstRackFailure(next);
    const QStringList known = openRules(start);
    return newRatio <= ratio && newGpus <= gpus && newCutOff <= cutOff &&
           std::ranges::all_of(openRules(next), [&](const QString& rule) { return known.contains(rule); });
}

QStringList joinedDevices(const Fabric& fabric) {
    QStringList pairs;
    for (const LinkIndex link : fabric.plannedLinks())
        pairs += fabric[fabric[link].a.device].name + ' ' + fabric[fabric[link].b.device].name;
    pairs.sort();
    return pairs;
}

// Two nodes, two leaves and two spines, with two free units in each of three racks along one tray.
Design tinyHall(const std::array<int, 5>& decimetres, const std::array<int, 3>& lowestU) {
    QString text = R"(format: 2
parts:
  switches:
    - {id: SMALL, protocols: [infiniband], height_u: 1, power_w: 400, cages: 8, plug: {form: OSFP, shell: finned, ports: 2}, port_gbps: 400, port_name: '{number}'}
policies: {service_loop_m: 0.3}
fabrics:
  - {protocol: infiniband, rail_groups: [{rails: [0, 1, 2, 3, 4, 5, 6, 7], leaf: SMALL}], least_spines: 2, media: [dac, acc, mmf], spine_racks: [N1, N3]}
units:
  - {su: 1, node: DGX-H100, size: 1, nodes_per_rack: 1, racks: [C1], leaf_racks: [N1]}
  - {su: 2, node: DGX-H100, size: 1, nodes_per_rack: 1, racks: [C2], leaf_racks: [N2]}
room: {width_m: 40, depth_m: 5}
trays:
  - {height_m: 2.4, path: [[0.5, 2], [39, 2]]}
racks:
)";
    for (int rack = 0; rack < 5; ++rack) {
        const QString place = decimalText(std::int64_t{100} * decimetres.at(rack));
        text += rack < 2
                    ? QString("  - {name: C%1, at: [%2, 2], type: RACK-48U, power_kw: 10.2}\n")
                          .arg(rack + 1)
                          .arg(place)
                    : QString("  - {name: N%1, at: [%2, 2], type: RACK-48U, power_kw: 5, free_u: %3-%4}\n")
                          .arg(rack - 1)
                          .arg(place)
                          .arg(lowestU.at(rack - 2))
                          .arg(lowestU.at(rack - 2) + 1);
    }
    return must(parseDesign(text, "tiny.yaml"));
}

// Every way to put the four switches into the six units that is no worse than the start.
std::vector<Tally> enumerate(const Evaluation& start) {
    std::vector<Place> slots;
    for (const Rack& rack : start.design().racks) {
        if (rack.free)
            slots.insert(slots.end(), {{rack.id, rack.free->first}, {rack.id, rack.free->last}});
    }
    std::vector<int> holders{-1, -1};
    for (const DeviceIndex device : start.fabric.devices().indices()) {
        if (isSwitch(start.fabric[device].role()))
            holders.push_back(number(device));
    }
    require(holders.size() == 6, "not four switches");
    std::vector<Tally> all;
    do {
        Design design = start.design();
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            if (holders[slot] >= 0)
                design.deviceOverrides.push_back(
                    {.device = start.fabric[DeviceIndex{holders[slot]}].key, .place = slots[slot]});
        }
        if (const EvaluationPtr next = evaluated(design); isNoWorse(start, *next))
            all.push_back(tallyOf(*next));
    } while (std::ranges::next_permutation(holders).found);
    return all;
}

} // namespace

class OptimiseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theReportIsOfTheCompleteDesignAndGuessesNoSaving() {
        const EvaluationPtr start = evaluated(must(designFromTemplate(templateNamed("dgx-h100"), {10, 127})));
        OptimisedLayout layout{.before = start, .after = start};
        layout.was = layout.now = must(layoutFiguresOf(*start, {}));
        // A leaf rack holds half the leaves of an SU: four rails of 32 nodes, of which 10 are there now.
        QCOMPARE(
            QJsonDocument::fromJson(layoutJson(layout, {}))["before"]["worst_rack_isolated_gpus"].toInt(),
            128);

        const auto changeOfPower = [&] {
            const Listing figures = layoutFigures(layout, {});
            return std::ranges::find_if(
                       figures.rows,
                       [](const QStringList& row) { return row.front() == "Power of the modules"; })
                ->back();
        };
        layout.was.modulePower.unknown = layout.now.modulePower.unknown = 0;
        layout.was.modulePower.power = Power{2000};
        layout.now.modulePower.power = Power{1000};
        QCOMPARE(changeOfPower(), "−50.0%");
        layout.now.modulePower.unknown = 1;
        QCOMPARE(changeOfPower(), "");
    }

    void threeTiersBeatTheLayoutThatWasPlacedByHand() {
        const QString path = sharedFile("cases/designs/three-tiers.yaml");
        if (path.isEmpty())
            QSKIP("The shared cases are absent.");
        const Terminal terminal;
        const QJsonObject figures =
            terminal.ok("optimize --json -o a.yaml " + path).json()["after"].toObject();
        const EvaluationPtr result = evaluated(must(loadDesign(terminal.path("a.yaml"))));
        const Tally placed =
            tallyOf(*evaluated(must(loadDesign(sharedFile("cases/designs/three-tiers-placed.yaml")))));
        const Tally tally = tallyOf(*result);
        QCOMPARE(placed.modules, 8192);
        QVERIFY2(tally.modules <= placed.modules && tally.cable <= placed.cable,
                 qPrintable(grouped(tally.modules) + ' ' + display(tally.cable)));
        QVERIFY(tally.mostCopper <= 128);
        QCOMPARE(figures["modules"].toInt(), tally.modules);
        QCOMPARE(figures["cable_m"].toDouble(), inMetres(tally.cable));
        QVERIFY(isNoWorse(*evaluated(must(loadDesign(path))), *result));
    }

    void smallHallsGetTheirTrueOptimum() {
        int improved = 0;
        QVERIFY(forAll(6, [&] {
            std::array<int, 5> places{};
            for (int x = 10; int& place : places)
                place = x += std::array{6, 6, 12, 30, 60}.at(pick(0, 4));
            for (int turns = pick(0, 119); turns > 0; --turns)
                std::ranges::next_permutation(places);
            const EvaluationPtr start = evaluated(tinyHall(places, {pick(5, 47), pick(5, 47), pick(5, 47)}));
            assume(openRules(*start).isEmpty());
            const std::vector<Tally> all = enumerate(*start);
            const auto byCount = [](const Tally& one) { return std::pair(one.modules, one.cable); };

            const OptimisedLayout plain = must(optimiseLayout(start, {}));
            require(byCount(tallyOf(*plain.after)) == byCount(std::ranges::min(all, {}, byCount)),
                    "not the fewest modules and the least cable");
            const OptimisedLayout priced =
                must(optimiseLayout(start, {testPrices(start->design().catalog())}));
            require(priced.isByPrice &&
                        tallyOf(*priced.after).cost == std::ranges::min(all, {}, &Tally::cost).cost,
                    "not the least cost");
            improved += plain.isBetter() ? 1 : 0;
        }));
        QVERIFY(improved >= 3);
    }

    void linksFindingsAndPinsStayOnAnyDesign() {
        int improved = 0;
        QVERIFY(forAll(16, [&] {
            RandomDesign random = pick(0, 3) == 0 ? randomlyShapedDesign() : randomDesign();
            random.size.plannedNodes = std::min(random.size.plannedNodes, 2 * random.source.recipe.unitSize);
            random.size.nodes = std::min(random.size.nodes, random.size.plannedNodes);
            Design design = random.make();
            design.materials.limits.rackCopperCables = pick(0, 1) == 0 ? 128 : pick(0, 20);
            const EvaluationPtr plain = evaluated(design);
            std::vector<DeviceIndex> pinned;
            for (const DeviceIndex device : plain->fabric.devices().indices()) {
                if (isSwitch(plain->fabric[device].role()) && pick(0, 4) == 0)
                    pinned.push_back(device);
            }
            assume(!plain->hasOpenError() && plain->fabric.devices().size() < 200);
            const EvaluationPtr start = evaluated(edited(design, pinInPlace(plain->fabric, pinned)));
            const OptimisedLayout layout = must(optimiseLayout(start, {.allowsCopper = pick(0, 2) > 0}));
            const EvaluationPtr result =
                evaluated(must(parseDesign(designToYaml(layout.after->design(), {}), "a.yaml")));
            require(joinedDevices(result->fabric) == joinedDevices(start->fabric), "other links");
            require(isNoWorse(*start, *result), "a new finding, or a worse failure");
            for (const DeviceIndex device : start->fabric.devices().indices()) {
                const bool mayMove =
                    isSwitch(start->fabric[device].role()) && std::ranges::count(pinned, device) == 0;
                require(mayMove || placeText(start->fabric, device) == placeText(result->fabric, device),
                        start->fabric[device].name + " moved");
                require(phaseOf(start->fabric, device) == phaseOf(result->fabric, device), "another phase");
            }
            const Tally was = tallyOf(*start);
            const Tally now = tallyOf(*result);
            require(std::pair(now.modules, now.cable) <= std::pair(was.modules, was.cable) ||
                        was.mostCopper > design.materials.limits.rackCopperCables,
                    "worse than the start");
            require(now.modules == layout.now.modules && now.cable == layout.now.ordered,
                    "other figures than it says");
            require(now.mostCopper <= std::max(was.mostCopper, design.materials.limits.rackCopperCables),
                    "too much copper");
            improved += layout.isBetter() ? 1 : 0;
        }));
        QVERIFY2(improved >= 8, qPrintable(QString::number(improved)));
    }

    void copperNeedsLeaveAndTheSameInputGivesTheSameResult() {
        const EvaluationPtr start = evaluated(wholeDesignOf("dgx-h100", 31));
        const OptimisedLayout optical = must(optimiseLayout(start, {}));
        QCOMPARE(tallyOf(*optical.after).mostCopper, 0);
        QVERIFY(optical.advice.front().contains("copper"));
        const OptimisedLayout copper = must(optimiseLayout(start, {.allowsCopper = true}));
        QVERIFY(copper.now.modules < optical.now.modules);
        QVERIFY(must(optimiseLayout(start, {.allowsCopper = true})).after->design() ==
                copper.after->design());
        // The nodes' links stay on fibre, and the design can still grow.
        for (const LinkIndex link :
             copper.after->fabric.linksOf(deviceNamed(copper.after->fabric, "dgx-001")))
            QVERIFY(!isCopper(copper.after->cables[link].type->kind));
        QVERIFY(!evaluated(edited(copper.after->design(), addUnit()))->hasOpenError());
    }

    void aLowerLimitOnCopperIsMetAfterwards() {
        Design design =
            must(optimiseLayout(evaluated(designOf("dgx-h100", 31)), {.allowsCopper = true})).after->design();
        QVERIFY(tallyOf(*evaluated(design)).mostCopper > 16);
        design.materials.limits.rackCopperCables = 16;
        const int most = tallyOf(*must(optimiseLayout(evaluated(design), {})).after).mostCopper;
        QVERIFY(most > 0 && most <= 16);
    }

    void laterUnitsCanStillBeBuiltOneByOne() {
        Template source = *must(findTemplate("dgx-h100"));
        source.recipe.unitSize = 8;
        source.recipe.nodesPerRack = 2;
        const Design design =
            must(optimiseLayout(evaluated(must(designFromTemplate(source, {7, 31}))), {.allowsCopper = true}))
                .after->design();
        for (const Unit& unit : design.units) {
            for (const int nodes : {1, unit.planned})
                QVERIFY(!evaluated(edited(design, setUnitNodes(unit.number, std::max(nodes, unit.nodes),
                                                               unit.planned)))
                             ->hasOpenError());
        }
    }

    void namesThatSayWhereASwitchStandsStayTrue() {
        Design design = designOf("dgx-h100", 31);
        design.naming.of(Role::Leaf) = design.naming.of(Role::Spine) =
            must(parseDevicePattern("sw-{rack}-{u}"));
        const OptimisedLayout layout = must(optimiseLayout(evaluated(design), {.allowsCopper = true}));
        QVERIFY(!layout.moves.empty());
        for (const Device& device : layout.after->fabric.devices())
            QVERIFY(!isSwitch(device.role()) || device.name == "sw-" + design.racks[device.rack].id.text +
                                                                   '-' + QString::number(device.u));
    }

    void scatteredParallelLinksArePairedForCopper() {
        // Each leaf's links go to the two spines in turn, so every cage has one of each.
        Design design = tinyHall({10, 100, 40, 46, 52}, {47, 47, 47});
        const OptimisedLayout paired = must(optimiseLayout(evaluated(design), {}));
        design = edited(
            design, {{}, [](Design& own) -> Status {
                         for (auto link = own.seats.links.begin(); link != own.seats.links.end(); ++link) {
                             if (const int port = number(link->first.port); port == 9 || port == 11)
                                 std::swap(link->second,
                                           own.seats.links.at({link->first.device, PortIndex{port + 3}}));
                         }
                         own.seats.lastNodeNumber = 99;
                         return Done{};
                     }});
        const EvaluationPtr scattered = evaluated(design);
        QCOMPARE(tallyOf(*scattered).mostCopper, 0);
        const OptimisedLayout layout = must(optimiseLayout(scattered, {}));
        QVERIFY(layout.cablesOnOtherPorts > 0);
        QCOMPARE(layout.now.modules, paired.now.modules);
        QCOMPARE(joinedDevices(layout.after->fabric), joinedDevices(scattered->fabric));
    }

    void whatTheCrewInstalledStays() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 31 --networks compute -o a.yaml");
        terminal.ok("log issue a.yaml A");
        terminal.ok("log mark a.yaml pulled C-L01-0-17.1");
        terminal.ok("log mark a.yaml received C-L01-5-32.2");
        const auto rowsOf = [&](const QString& design) {
            QList<CsvRow> rows =
                parseCsv(terminal.ok("export --format schedule-csv -o - --without-log " + design).out);
            rows.removeIf([](const CsvRow& row) {
                return !QStringList{"C-L01-0-17.1", "C-L01-5-32.2"}.contains(row["cable_id"]);
            });
            return rows;
        };
        const QString told = QString::fromUtf8(terminal.ok("optimise a.yaml --copper -o b.yaml").out);
        QVERIFY2(told.contains("are on site: 4 switches") && told.contains("Revision A is issued"),
                 qPrintable(told));
        const QList<CsvRow> before = rowsOf("a.yaml");
        const QList<CsvRow> after = rowsOf("b.yaml");
        QCOMPARE(before.size(), 2);
        for (const char* column :
             {"a_rack", "a_u", "a_port", "b_rack", "b_u", "b_port", "length_m", "part"}) {
            QVERIFY(!before[0][column].isEmpty());
            QCOMPARE((QStringList{after[0][column], after[1][column]}),
                     (QStringList{before[0][column], before[1][column]}));
        }
        writeFile(terminal.path("a.fieldlog"), "not a log");
        QCOMPARE(terminal.run("optimise a.yaml -o c.yaml").status, 2);
    }

    void importedSwitchesMoveOnlyWhenAsked() {
        const EvaluationPtr start = evaluated(completedSheet(2, 4, 2));
        const OptimisedLayout kept = must(optimiseLayout(start, {}));
        QVERIFY(kept.moves.empty() && kept.remarks.join(' ').contains("imported"));
        const OptimisedLayout moved = must(optimiseLayout(start, {.movesExplicitSwitches = true}));
        QVERIFY(!moved.moves.empty() && moved.now.ordered < moved.was.ordered);
        QCOMPARE(joinedDevices(moved.after->fabric), joinedDevices(start->fabric));
    }

    void aHallWithoutTraysIsRefusedAndWorkCanBeStopped() {
        Design design = designOf("dgx-h100", 31);
        std::stop_source stop;
        const Progress progress{stop.get_token(),
                                [&](int percent) { return percent > 10 && stop.request_stop(); }};
        QCOMPARE(optimiseLayout(evaluated(design), {}, progress).error().message, "Cancelled.");
        const OptimisedLayout hurried =
            must(optimiseLayout(evaluated(design), {.timeLimit = std::chrono::seconds(0)}));
        QVERIFY(hurried.wasCutShort && hurried.now.ordered <= hurried.was.ordered);
        design.trays = {};
        QVERIFY(optimiseLayout(evaluated(design), {}).error().message.contains("Lay trays"));
    }
};

RAILYARD_TEST(OptimiseTest);

} // namespace railyard::test

#include "OptimiseTest.moc"
