#include "core/planning/generate/Hall.h"

#include "core/base/Text.h"
#include "core/planning/generate/Draft.h"
#include "core/planning/generate/HallGrid.h"
#include "core/planning/generate/Placement.h"
#include "core/planning/generate/SpineGroups.h"
#include "core/planning/generate/TraySizing.h"

namespace railyard {
namespace {

// Equipment that goes into network racks.
struct Load {
    int count = 0;
    Power power; // Of the hungriest and the tallest item.
    int heightU = 1;

    void add(const DeviceType& type, int items) {
        count += items;
        power = std::max(power, type.power);
        heightU = std::max(heightU, type.heightU);
    }
};

// SUs that share their spines, and so stand around them.
struct HallZone {
    IndexRange<UnitIndex> units;
    int spines = 0;
    int minRacks = 0; // For its spines.
};

struct NetworkNeeds {
    int leafRacks = 1; // For each SU.
    int serviceRacks = 0;
    std::vector<HallZone> zones;
    Load spine;
    Load core;
    int perSpineRack = 1;
    int perCoreRack = 1;
    int minCoreRacks = 0;
};

int itemsPerRack(const Design& design, const HallRecipe& recipe, const Load& load,
                 const Load& reserved = {}) {
    Power power = recipe.networkRackLimit - (reserved.power * reserved.count);
    int space = design.catalog().racks[recipe.rack].heightU - design.policies.firstNodeU + 1 -
                (reserved.heightU * reserved.count);
    // Any network rack may also get PDUs and an out-of-band leaf.
    const auto keep = [&](const DeviceType& type, int count) {
        power = power - (type.power * count);
        space -= type.heightU * count;
    };
    for (const FabricSpec& spec : design.fabrics) {
        for (const Equipment& entry : spec.equipment)
            keep(design.catalog().appliances[entry.type], entry.per == Per::NetworkRack ? entry.count : 0);
        if (spec.purpose == Purpose::Oob)
            keep(design.catalog().switches[spec.leaf], 1);
    }
    const std::int64_t byPower = load.power.isZero() ? space : power.amount / load.power.amount;
    return static_cast<int>(std::max<std::int64_t>(1, std::min<std::int64_t>(byPower, space / load.heightU)));
}

int racksToSpread(const FabricSpec& spec, int switches) {
    return spec.isSpread && switches > 0 ? ceilDiv(switches, mostInOneRack(spec.id, switches)) : 0;
}

std::vector<HallZone> zonesOf(const Design& design, const FabricSizing& sizing) {
    std::vector<HallZone> zones;
    for (const SpineZone& served : spineZonesOf(sizing)) {
        HallZone& zone = zones.emplace_back(HallZone{served.units});
        for (const int group : served.groups) {
            zone.spines += sizing.groups[group].spines * sizing.planes;
            zone.minRacks =
                std::max(zone.minRacks, racksToSpread(design.compute(), sizing.groups[group].spines));
        }
        // Groups of one spine each still do not all share a rack.
        zone.minRacks = std::max(zone.minRacks, racksToSpread(design.compute(), std::min(zone.spines, 2)));
    }
    if (zones.empty())
        zones.push_back({design.units.indices()});
    return zones;
}

bool spreadsServices(const Design& design) {
    return std::ranges::any_of(design.fabrics, [&](const FabricSpec& spec) {
        return spec.id != NetworkId::Compute && design.findFabric(design.carrierOf(spec.id))->isSpread;
    });
}

// Whether an SU has leaves or appliances that back each other up.
bool needsTwoLeafRacks(const Design& design, const FabricSizing& sizing) {
    const FabricSpec& spec = design.compute();
    return spreadsServices(design) || (spec.isSpread && (spec.ufm || spec.joinsPlanes || sizing.planes > 1 ||
                                                         spec.topology == Topology::Pair));
}

Result<NetworkNeeds> needsOf(const Design& design, const HallRecipe& recipe) {
    const FabricSpec& spec = design.compute();
    const Result<FabricSizing> sizing = sizeFabric(design, spec);
    if (!sizing)
        return sizing.error();
    Load leaves;
    for (const LeafPlan& leaf : sizing->leaves)
        leaves.add(*leaf.type, leaf.unit == UnitIndex{0} && !leaf.isCentral && !spec.hasLeavesAtNodes
                                   ? sizing->planes
                                   : 0);
    Load ufm;
    if (spec.ufm)
        ufm.add(design.catalog().appliances[spec.ufm->appliance], spec.ufm->count);

    NetworkNeeds needs{.leafRacks =
                           std::max(needsTwoLeafRacks(design, *sizing) ? 2 : 1,
                                    ceilDiv(leaves.count, itemsPerRack(design, recipe, leaves, ufm))),
                       .zones = zonesOf(design, *sizing)};
    if (sizing->tiers >= 2)
        needs.spine.add(design.catalog().switches[spec.spine], sizing->spines() * sizing->planes);
    if (sizing->tiers == 3)
        needs.core.add(design.catalog().switches[spec.core], sizing->cores * sizing->planes);
    needs.minCoreRacks = racksToSpread(spec, sizing->cores);
    needs.perSpineRack = itemsPerRack(design, recipe, needs.spine);
    needs.perCoreRack = itemsPerRack(design, recipe, needs.core);
    return needs;
}

// Turns the cells of the grid into racks and trays. A cell is one SU wide.
class HallBuilder {
public:
    HallBuilder(Design& design, const HallRecipe& recipe, int racksPerCell, int middle)
        : m_design(design), m_recipe(recipe), m_type(design.catalog().racks[recipe.rack]),
          m_racksPerCell(racksPerCell), m_middle(middle) {
        const RackType& other = design.catalog().racks[recipe.nodeRack.value_or(recipe.rack)];
        m_type.width = std::max(m_type.width, other.width);
        m_type.depth = std::max(m_type.depth, other.depth);
    }

    [[nodiscard]] Point cellSize() const {
        return {(m_type.width * m_racksPerCell) + m_recipe.aisle, m_type.depth + m_recipe.aisle};
    }

    RackId addRack(Cell cell, int slot, bool holdsNodes) {
        const int position = (cell.column * m_racksPerCell) + slot + 1;
        const RackId id{rowName(cell.row) + QString::number(position).rightJustified(2, '0')};
        // Rows face each other in pairs across a cold aisle.
        m_design.racks.add(
            {id, m_type.id, centreOf(cell, slot), cell.row % 2 == 0 ? Facing::South : Facing::North});
        m_recipe.supply(m_design.racks.back(), holdsNodes);
        m_rows = std::max(m_rows, cell.row + 1);
        m_columns = std::max(m_columns, cell.column + 1);
        return id;
    }

    // The leaves stand in the middle of their SU.
    void addUnit(Unit& unit, Cell cell, int leafRacks) {
        const int firstLeafRack = (m_racksPerCell - leafRacks) / 2;
        for (int slot = 0; slot < m_racksPerCell; ++slot) {
            if (slot >= firstLeafRack && slot < firstLeafRack + leafRacks) {
                unit.leafRacks.push_back(addRack(cell, slot, false));
                continue;
            }
            unit.racks.push_back(addRack(cell, slot, true));
            m_design.racks.back().type = m_recipe.nodeRack.value_or(m_type.id);
        }
    }

    void addNetworkRacks(std::vector<RackId>& ids, const std::vector<Cell>& cells, int racks) {
        for (int index = 0; index < sizeOf(cells); ++index) {
            const int count = (racks * (index + 1) / sizeOf(cells)) - (racks * index / sizeOf(cells));
            for (int i = 0; i < count; ++i)
                ids.push_back(addRack(cells[index], ((m_racksPerCell - count) / 2) + i, false));
        }
    }

    // A tray runs over each row, and one across the rows over each column of leaf racks.
    void finish() {
        std::ranges::sort(m_design.racks, {},
                          [](const Rack& rack) { return std::pair(rack.centre.y, rack.centre.x); });
        for (int row = 0; row < m_rows; ++row) {
            m_design.trays.add({"row-" + rowName(row),
                                {centreOf({row, 0}, 0), centreOf({row, m_columns - 1}, m_racksPerCell - 1)},
                                m_recipe.trayHeight});
        }
        for (int column = 0; column < m_columns && m_rows > 1; ++column) {
            m_design.trays.add({"cross-" + QString::number(column + 1),
                                {centreOf({0, column}, m_middle), centreOf({m_rows - 1, column}, m_middle)},
                                m_recipe.trayHeight});
        }
        m_design.rooms = {
            firstRoom((cellSize().x * m_columns) + m_recipe.aisle, (cellSize().y * m_rows) + m_recipe.aisle)};
    }

private:
    [[nodiscard]] Point centreOf(Cell cell, int slot) const {
        return {m_recipe.aisle + (cellSize().x * cell.column) + (m_type.width * slot) + (m_type.width / 2),
                m_recipe.aisle + (cellSize().y * cell.row) + (m_type.depth / 2)};
    }

    Design& m_design;
    const HallRecipe& m_recipe;
    RackType m_type; // As large as either kind of rack.
    int m_racksPerCell;
    int m_middle;
    int m_rows = 0;
    int m_columns = 0;
};

Design buildHall(Design design, const HallRecipe& recipe, const NetworkNeeds& needs) {
    const int racksPerCell = ceilDiv(recipe.unitSize, recipe.nodesPerRack) + needs.leafRacks;
    const auto spineRacks = [&](const HallZone& zone) {
        return std::max(zone.minRacks, ceilDiv(zone.spines, needs.perSpineRack));
    };
    const int coreRacks = std::max(needs.minCoreRacks, ceilDiv(needs.core.count, needs.perCoreRack));
    std::vector<ZoneDemand> demands;
    demands.reserve(needs.zones.size());
    for (const HallZone& zone : needs.zones)
        demands.push_back({zone.units.size(), ceilDiv(spineRacks(zone), racksPerCell)});

    // The other networks stand at the edge, so that they lengthen no compute cable.
    if (needs.serviceRacks > 0)
        demands.push_back({0, ceilDiv(needs.serviceRacks, racksPerCell)});
    HallBuilder builder(design, recipe, racksPerCell, (racksPerCell - needs.leafRacks) / 2);
    const HallGrid grid = arrangeCells(demands, ceilDiv(coreRacks, racksPerCell), builder.cellSize());
    FabricSpec& spec = design.compute();
    for (int index = 0; index < sizeOf(needs.zones); ++index) {
        const HallZone& zone = needs.zones[index];
        for (const UnitIndex unit : zone.units)
            builder.addUnit(design.units[unit], grid.zones[index].units[number(unit) - zone.units.first],
                            needs.leafRacks);
        builder.addNetworkRacks(spec.spineRacks, grid.zones[index].spines, spineRacks(zone));
    }
    builder.addNetworkRacks(spec.coreRacks, grid.cores, coreRacks);
    if (needs.serviceRacks > 0)
        builder.addNetworkRacks(design.serviceRacks, grid.zones.back().spines, needs.serviceRacks);
    builder.finish();
    return design;
}

// The position that the complete design leaves free is in its last SU. While that SU is still to come, it
// changes places with one of an installed SU, so that UFM has its ports for good.
void keepPositionForUfm(Design& design) {
    const std::optional<UfmSpec>& ufm = design.compute().ufm;
    Unit& last = design.units.back();
    if (!ufm || !ufm->takesSparePorts || last.nodes > 0 || last.planned == last.size ||
        design.catalog().servers[last.node].domainNodes > 1)
        return;
    if (const std::optional<UfmSeat> seat = findUfmSeat(design); seat && !seat->lasts) {
        --design.units[seat->unit].planned;
        ++last.planned;
    }
}

} // namespace

QString rowName(int row) {
    QString name;
    for (int rest = row; rest >= 0; rest = (rest / 26) - 1)
        name.prepend(static_cast<char>('A' + (rest % 26)));
    return name;
}

Result<Design> withUnits(Design settings, const HallRecipe& recipe, ClusterSize size) {
    if (size.nodes < 1)
        return failure(Text::tr("A design needs at least one node."));
    if (size.plannedNodes < size.nodes)
        return failure(
            Text::tr("The planned size of %1 is less than the %2 to install. Raise it or leave it out.")
                .arg(nodeCount(size.plannedNodes), nodeCount(size.nodes)));
    const auto positions = roundUp<std::int64_t>(size.plannedNodes, recipe.unitSize);
    if (const Status fits = checkGpuLimit(positions * settings.catalog().servers[recipe.node].gpus); !fits)
        return fits.error();
    settings.recipe = recipe;
    for (int first = 0; first < size.plannedNodes; first += recipe.unitSize) {
        settings.units.add({.number = UnitNumber{sizeOf(settings.units) + 1},
                            .node = recipe.node,
                            .size = recipe.unitSize,
                            .planned = std::min(recipe.unitSize, size.plannedNodes - first),
                            .nodes = std::clamp(size.nodes - first, 0, recipe.unitSize),
                            .nodesPerRack = recipe.nodesPerRack});
    }
    keepPositionForUfm(settings);
    return settings;
}

Result<Design> layOutHall(Design settings, const HallRecipe& recipe, ClusterSize size) {
    Result<Design> design = withUnits(std::move(settings), recipe, size);
    if (!design)
        return design;
    Result<NetworkNeeds> needs = needsOf(*design, recipe);
    if (!needs)
        return needs.error();

    // What the other networks need depends on the racks themselves, through their PDUs, so it is found by
    // trial.
    constexpr int maxTrials = 12;
    needs->serviceRacks = design->fabrics.size() > 1 ? 1 : 0;
    for (int trial = 1;; ++trial) {
        needs->serviceRacks = roundUp(needs->serviceRacks, spreadsServices(*design) ? 2 : 1);
        Design hall = buildHall(*design, recipe, *needs);
        Draft draft;
        for (const Status& fits :
             {checkHallLimits(hall), hall.fabrics.size() > 1 ? placeDevices(draft, hall) : Done{}}) {
            if (!fits)
                return fits.error();
        }
        const Shortfall& lack = draft.shortfall;
        if ((!lack.isInUnit && lack.heightU == 0) || trial == maxTrials)
            return recipe.sizesTrays ? withTraysSized(std::move(hall)) : hall;
        needs->leafRacks += lack.isInUnit ? 1 : 0;
        needs->serviceRacks += static_cast<int>(std::max<std::int64_t>(
            ceilDiv(lack.power.amount, std::max<std::int64_t>(1, recipe.networkRackLimit.amount)),
            ceilDiv(lack.heightU, design->catalog().racks[recipe.rack].heightU)));
    }
}

} // namespace railyard
