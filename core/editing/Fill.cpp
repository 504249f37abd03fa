#include "core/editing/Fill.h"

#include "core/base/Text.h"
#include "core/editing/Apply.h"
#include "core/editing/EmptyRacks.h"
#include "core/editing/Housing.h"
#include "core/editing/RackChoice.h"
#include "core/editing/RackUses.h"
#include "core/editing/SideEffects.h"
#include "core/editing/UnitEdits.h"
#include "core/model/design/References.h"
#include "core/model/design/Walls.h"
#include "core/model/fabric/RackLoad.h"
#include "core/planning/cabling/TrayLaying.h"
#include "core/planning/cabling/TrayNetwork.h"
#include "core/planning/generate/Generate.h"
#include "core/planning/generate/Hall.h"
#include "core/planning/generate/TraySizing.h"

namespace railyard {
namespace {

// How many racks the switches start with. They get more until none is overloaded.
enum class Spacing : std::uint8_t { AsInANewHall, OneLeafRack, Fewest };

std::set<RackId> overloadedRacks(const Fabric& fabric) {
    const Design& design = fabric.design();
    std::set<RackId> racks;
    for (const RackIndex index : design.racks.indices()) {
        const Rack& rack = design.racks[index];
        const auto sticksOut = [&](DeviceIndex device) {
            return fabric[device].u > 0 && !design.usableSpace(index).contains(fabric[device].space());
        };
        if ((rack.hasPowerLimit && loadOf(fabric, index).power > rack.powerLimit) ||
            std::ranges::any_of(fabric.devicesIn(index), sticksOut))
            racks.insert(rack.id);
    }
    return racks;
}

// The rules spread a design's first switches over their racks without a look at the power.
Status houseFirstDevices(Design& design) {
    const Result<Fabric> fabric = generateFabric(std::make_shared<const Design>(design));
    if (!fabric)
        return fabric.error();
    if (!overloadedRacks(*fabric).empty())
        houseDevices(design, Fabric(fabric->sharedDesign(), {}, {}, {}, {}), *fabric, false);
    return Done{};
}

// A pathway may have been given its real size.
void sizeUnsizedTrays(Design& design) {
    const Result<Design> sized = withTraysSized(design);
    for (const TrayIndex tray : design.trays.indices()) {
        if (sized && design.trays[tray].width == Tray().width && design.trays[tray].depth == Tray().depth)
            design.trays[tray] = sized->trays[tray];
    }
}

bool areRacksInUseJoined(const Design& design) {
    const std::set<RackId> empty = emptyRackIds(design);
    std::vector<RackIndex> used;
    for (const RackIndex rack : design.racks.indices()) {
        if (!empty.contains(design.racks[rack].id))
            used.push_back(rack);
    }
    return std::ranges::all_of(TrayNetwork(design).distances(used.front(), used),
                               &std::optional<Length>::has_value);
}

// Of those that are new.
QStringList unitsInSeveralRooms(const Design& design, const Design& before) {
    std::map<RackId, const Room*> rooms;
    for (const RackIndex rack : design.racks.indices())
        rooms[design.racks[rack].id] = &roomOf(design, rack);
    QStringList names;
    for (const Unit& unit : design.units) {
        const auto isElsewhere = [&](const RackId& rack) { return rooms[rack] != rooms[unit.racks.front()]; };
        if (!before.findUnit(unit.number) && (std::ranges::any_of(unit.racks, isElsewhere) ||
                                              std::ranges::any_of(unit.leafRacks, isElsewhere)))
            names += Text::tr("SU %1").arg(number(unit.number));
    }
    return names;
}

// As before its first SU was made. The hall, the settings and what was placed by hand stay.
Design withoutGeneratedUnits(Design design) {
    const ExplicitWiring wiring = *design.wiring;
    design.units.removeIf([](const Unit& unit) { return unit.isGenerated(); });
    followReferences(
        design,
        {.device =
             [&](const DeviceKey& key) {
                 return wiring.findDevice(key) != nullptr ? std::optional(key) : std::nullopt;
             },
         .unit =
             [&](UnitNumber unit) { return design.findUnit(unit) ? std::optional(unit) : std::nullopt; }});
    for (std::vector<RackId>* racks : rackListsOf(design))
        racks->clear();
    design.seats = {.retiredNames = design.seats.retiredNames, .history = design.seats.history};
    return design;
}

void giveRacks(Design& design, Table<UnitIndex, Unit> units, const RackChoice& choice) {
    const auto add = [&](std::vector<RackId>& ids, const std::vector<RackIndex>& racks) {
        for (const RackIndex rack : racks)
            ids.push_back(design.racks[rack].id);
    };
    for (auto chosen = choice.units.begin(); Unit & unit : units) {
        add(unit.racks, chosen->nodes);
        add(unit.leafRacks, chosen->leaves);
        for (const RackIndex rack : chosen++->nodes)
            design.racks[rack].type = design.recipe.nodeRack.value_or(design.racks[rack].type);
        appendUnit(design, std::move(unit));
    }
    add(design.compute().spineRacks, choice.spines);
    add(design.compute().coreRacks, choice.cores);
    add(design.serviceRacks, choice.services);
}

class Filler {
public:
    Filler(const Design& design, const FillRequest& request, const Fabric& before, const Progress& progress)
        : m_design(design), m_request(request), m_progress(progress), m_hall(design),
          m_overloaded(overloadedRacks(before)) {
        std::set<RackId> ids = emptyRackIds(design);
        if (!request.racks.empty())
            std::erase_if(ids, [&](const RackId& id) { return !request.racks.contains(id); });
        m_empty = inFillingOrder(design, ids);
        addNetworks(m_hall, request.networks);
        if (lacksTrays(design) && !layTrays().change(m_hall))
            m_hall.trays = design.trays;
    }

    Result<FillPlan> run() {
        Result<std::optional<FillPlan>> plan = tryAllWays(m_request.size);
        if (!plan)
            return plan.error();
        if (std::optional<FillPlan>& found = *plan)
            return std::move(*found);
        QStringList sentences = shortage();
        sentences += mostThatFit();
        return m_progress.stop.stop_requested() ? cancelled() : failure(sentences.join(' '));
    }

private:
    static bool lacksTrays(const Design& design) {
        return std::ranges::all_of(design.trays,
                                   [](const Tray& tray) { return tray.statedLength.has_value(); });
    }

    static void addNetworks(Design& design, const std::vector<FabricSpec>& networks) {
        for (const FabricSpec& spec : networks) {
            if (design.findFabric(spec.id) == nullptr)
                design.fabrics.insert(std::ranges::upper_bound(design.fabrics, spec.id, {}, &FabricSpec::id),
                                      spec);
        }
    }

    // The most first. An NVLink domain is never split.
    [[nodiscard]] std::vector<int> countsPerRack() const {
        if (m_request.nodesPerRack)
            return {*m_request.nodesPerRack};
        std::vector<int> counts{m_design.recipe.nodesPerRack};
        while (counts.back() > m_design.catalog().servers[m_design.recipe.node].domainNodes)
            counts.push_back(counts.back() - 1);
        return counts;
    }

    [[nodiscard]] std::vector<FreeRack> freeRacks(int perRack, std::optional<RoomIndex> only = {}) const {
        const DeviceType& spine = m_design.catalog().switches[m_design.compute().spine];
        std::vector<FreeRack> racks;
        for (const RackIndex index : m_empty) {
            const RoomIndex room = roomAt(m_design, m_design.racks[index].centre).value_or(RoomIndex{0});
            if (room != only.value_or(room))
                continue;
            const bool takesNodes = lackOf(m_design, index, perRack).isEmpty();
            if (takesNodes ||
                (m_design.racks[index].powerLimit >= spine.power && m_design.typeOf(index).fixtures.empty() &&
                 m_design.usableSpace(index).size() >= spine.heightU))
                racks.push_back({index, takesNodes, room, m_design.racks[index].phase <= m_design.phase});
        }
        return racks;
    }

    // As a hall of its own would have it, with racks like the best of this one.
    [[nodiscard]] Result<Design> modelHall(ClusterSize size, int perRack) const {
        Design settings{.parts = m_hall.parts,
                        .naming = m_hall.naming,
                        .policies = m_hall.policies,
                        .fabrics = m_hall.fabrics};
        settings.compute().spineRacks.clear();
        settings.compute().coreRacks.clear();
        HallRecipe recipe = m_hall.recipe;
        recipe.nodesPerRack = perRack;
        recipe.sizesTrays = false;
        for (const RackIndex rack : m_empty)
            recipe.networkRackLimit = std::max(recipe.networkRackLimit, m_design.racks[rack].powerLimit);
        return layOutHall(std::move(settings), recipe, size);
    }

    [[nodiscard]] RackDemand demandOf(const Design& model, Spacing spacing) const {
        const auto count = [&](const std::vector<RackId>& wanted, const std::vector<RackId>& present) {
            return std::max(0, std::min(sizeOf(wanted), spacing == Spacing::Fewest ? 1 : maxRacks) -
                                   sizeOf(present));
        };
        RackDemand demand{.leafRacks =
                              spacing == Spacing::AsInANewHall ? sizeOf(model.units.front().leafRacks) : 1,
                          .spineRacks = count(model.compute().spineRacks, m_design.compute().spineRacks),
                          .coreRacks = count(model.compute().coreRacks, m_design.compute().coreRacks),
                          .serviceRacks = count(model.serviceRacks, m_design.serviceRacks)};
        for (const Unit& unit : model.units)
            demand.units.push_back(
                {ceilDiv(unit.planned, unit.nodesPerRack), ceilDiv(unit.nodes, unit.nodesPerRack)});
        return demand;
    }

    [[nodiscard]] Edit editFor(const Design& model, const RackChoice& choice) const {
        Table<UnitIndex, Unit> units = model.units;
        for (Unit& unit : units)
            unit.racks = unit.leafRacks = {};
        return {
            Text::tr("Fill racks with servers"),
            [units, choice, networks = m_request.networks, trays = m_hall.trays](Design& design) -> Status {
                const bool areFirst = design.firstGeneratedUnit() == nullptr;
                const bool laysTrays = lacksTrays(design);
                addNetworks(design, networks);
                giveRacks(design, units, choice);
                design.trays = trays;
                design.recipe.target = {};
                design.recipe.wantsOtherNetworks = false;
                design.recipe.nodesPerRack =
                    areFirst ? units.front().nodesPerRack : design.recipe.nodesPerRack;
                if (Status housed = areFirst ? houseFirstDevices(design) : Done{}; !housed)
                    return housed;
                if (laysTrays && areFirst)
                    sizeUnsizedTrays(design);

                return Done{};
            }};
    }

    // False when more racks for the switches would not help.
    static bool askForMore(RackDemand& demand, const Design& trial, const std::set<RackId>& overloaded) {
        std::map<RackUse, int> counts;
        for (const RackId& rack : overloaded)
            ++counts[roleOf(trial, rack).use];
        demand.leafRacks += std::min(1, counts[RackUse::Leaves]);
        // Spines without racks of their own stand with the leaves, and cores with the spines.
        (trial.compute().coreRacks.empty() && tiersOfCompute(trial) == 3 ? demand.coreRacks
                                                                         : demand.spineRacks) +=
            ceilDiv(counts[RackUse::Spines], 4);
        demand.coreRacks += ceilDiv(counts[RackUse::Cores], 4);
        demand.serviceRacks += ceilDiv(counts[RackUse::Services], 2);
        return counts[RackUse::Nodes] == 0 && counts[RackUse::Nothing] == 0;
    }

    Result<std::optional<FillPlan>> tryOneWay(ClusterSize size, int perRack, Spacing spacing,
                                              std::optional<RoomIndex> room) {
        if (m_progress.stop.stop_requested())
            return cancelled();
        const std::vector<FreeRack> racks = freeRacks(perRack, room);
        if (std::ranges::count(racks, true, &FreeRack::takesNodes) * perRack < size.plannedNodes)
            return std::optional<FillPlan>();
        const Result<Design> model = modelHall(size, perRack);
        if (!model)
            return model.error();
        RackDemand demand = demandOf(*model, spacing);
        while (const std::optional<RackChoice> choice = chooseRacks(m_hall, racks, demand)) {
            const Edit edit = editFor(*model, *choice);
            Result<EditOutcome> trial = tryEdit(m_design, edit, {m_progress.stop});
            const Result<Fabric> fabric =
                trial ? generateFabric(std::make_shared<const Design>(std::move(trial->design)))
                      : trial.error();
            if (!fabric)
                return fabric.error();
            std::set<RackId> overloaded = overloadedRacks(*fabric);
            std::erase_if(overloaded, [&](const RackId& rack) { return m_overloaded.contains(rack); });
            if (overloaded.empty())
                return std::optional(FillPlan{edit, report(fabric->design(), perRack, spacing)});
            if (!askForMore(demand, fabric->design(), overloaded))
                break;
        }
        m_lastDemands[perRack] = demand;
        return std::optional<FillPlan>();
    }

    // One room is tried before all, since the way between rooms costs more than a few more racks.
    Result<std::optional<FillPlan>> tryAllWays(ClusterSize size) {
        std::vector<std::optional<RoomIndex>> scopes;
        for (const RoomIndex room : m_design.rooms.indices()) {
            if (m_design.rooms.size() > 1 && m_design.units.empty())
                scopes.emplace_back(room);
        }
        scopes.emplace_back();
        for (const Spacing spacing : {Spacing::AsInANewHall, Spacing::OneLeafRack, Spacing::Fewest}) {
            for (const std::optional<RoomIndex> room : scopes) {
                for (const int perRack : countsPerRack()) {
                    if (Result<std::optional<FillPlan>> plan = tryOneWay(size, perRack, spacing, room);
                        !plan || *plan)
                        return plan;
                }
            }
        }
        return std::optional<FillPlan>();
    }

    [[nodiscard]] QStringList skippedRacks(int perRack, const std::set<RackId>& unused) const {
        std::map<QString, std::vector<RackId>> byReason;
        for (const RackIndex rack : m_empty) {
            if (const QString lack = lackOf(m_design, rack, perRack);
                !lack.isEmpty() && unused.contains(m_design.racks[rack].id))
                byReason[lack].push_back(m_design.racks[rack].id);
        }
        QStringList sentences;
        for (const auto& [reason, racks] : byReason)
            sentences += Text::tr("Skipped %1: %2.").arg(rackListText(racks), reason);
        return sentences;
    }

    [[nodiscard]] QString report(const Design& after, int perRack, Spacing spacing) const {
        QStringList sentences{Text::tr("New: %1 with %2, %3 to a rack.")
                                  .arg(unitCount(sizeOf(after.units) - sizeOf(m_design.units)),
                                       nodeCount(after.plannedNodes() - m_design.plannedNodes()),
                                       grouped(perRack))};
        if (const int later = m_request.size.plannedNodes - m_request.size.nodes; later > 0)
            sentences += Text::tr("Planned for a later phase: %1.").arg(nodeCount(later));
        if (const std::vector<RackId>& kept = after.compute().spineRacks; !kept.empty())
            sentences += Text::tr("The spines stand in %1.").arg(rackListText(kept));
        if (spacing != Spacing::AsInANewHall)
            sentences += Text::tr("Racks are short, so switches that back each other up may share one.");
        if (const QStringList split = unitsInSeveralRooms(after, m_design); !split.isEmpty())
            sentences +=
                Text::tr("No room has racks enough, so these stand in several: %1.").arg(shortList(split));
        if (!areRacksInUseJoined(after))
            sentences += Text::tr("No trays join all these racks yet. Draw a pathway between their rooms, "
                                  "and choose Hall > Lay trays over the rows.");
        return (sentences + skippedRacks(perRack, emptyRackIds(after))).join(' ');
    }

    [[nodiscard]] QStringList shortage() const {
        const auto able = [&](int perRack) {
            return static_cast<int>(std::ranges::count(freeRacks(perRack), true, &FreeRack::takesNodes));
        };
        const int perRack =
            std::ranges::max(countsPerRack(), {}, [&](int count) { return able(count) * count; });
        const std::vector<FreeRack> racks = freeRacks(perRack);
        RackDemand demand;
        if (const auto known = m_lastDemands.find(perRack); known != m_lastDemands.end())
            demand = known->second;
        else if (const Result<Design> model = modelHall(m_request.size, perRack))
            demand = demandOf(*model, Spacing::Fewest);
        else
            return {model.error().message};
        return QStringList{Text::tr("That does not fit. At %1 to a rack, the nodes need %2, and the switches "
                                    "at least %3 more; "
                                    "%4 of them all must be built now. There are %5 free, of which %6 can "
                                    "take so many nodes and "
                                    "%7 are built now.")
                               .arg(grouped(perRack), rackCount(demand.nodeRacks(false)),
                                    grouped(demand.switchRacks(false)),
                                    grouped(demand.nodeRacks(true) + demand.switchRacks(true)),
                                    grouped(sizeOf(racks)), grouped(able(perRack)),
                                    grouped(std::ranges::count(racks, true, &FreeRack::isBuilt)))} +
               skippedRacks(perRack, emptyRackIds(m_design));
    }

    // By halving: first the nodes now, and then the growth on top of them.
    QStringList mostThatFit() {
        const auto most = [&](int fits, int fails, const auto& sizeFor) {
            for (int next = fails - 1; fails - fits > 1; next = (fits + fails) / 2) {
                const Result<std::optional<FillPlan>> plan = tryAllWays(sizeFor(next));
                (plan && *plan ? fits : fails) = next;
            }
            return fits;
        };
        const ClusterSize wanted = m_request.size;
        const int now = most(0, wanted.nodes + 1, [](int nodes) { return ClusterSize{nodes, nodes}; });
        if (now == 0)
            return {};
        const int later =
            most(now, wanted.plannedNodes + 1, [&](int nodes) { return ClusterSize{now, nodes}; });
        return {later > now
                    ? Text::tr("What fits is %1 now and %2 later.").arg(nodeCount(now), grouped(later))
                    : Text::tr("What fits is %1.").arg(nodeCount(now))};
    }

    const Design& m_design;
    const FillRequest& m_request;
    const Progress& m_progress;
    Design m_hall;                 // With the networks and the trays that filling adds.
    std::set<RackId> m_overloaded; // Before.
    std::vector<RackIndex> m_empty;
    std::map<int, RackDemand> m_lastDemands; // That could not be met, by the nodes in a rack.
};

} // namespace

Result<FillPlan> planFill(const Design& design, const FillRequest& request, const Progress& progress) {
    if (const Status can = checkHasRules(design); !can)
        return can.error();
    if (const Result<Design> sized =
            withUnits({.parts = design.parts, .fabrics = design.fabrics}, design.recipe, request.size);
        !sized)
        return sized.error();
    const auto hall =
        std::make_shared<const Design>(request.replacesUnits ? withoutGeneratedUnits(design) : design);
    const Result<Fabric> before = generateFabric(hall);
    Result<FillPlan> plan = before ? Filler(*hall, request, *before, progress).run() : before.error();
    if (!plan || !request.replacesUnits)
        return plan;
    const Result<Design> filled = applyEdit(*hall, plan->edit);
    if (!filled)
        return filled.error();
    plan->edit.change = [made = *filled](Design& target) -> Status {
        target = made;
        return Done{};
    };
    return plan;
}

} // namespace railyard
