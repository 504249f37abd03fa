#include "core/generate/Placement.h"

#include "core/generate/Placer.h"

namespace railyard {
namespace {

// Item `index` of `count`, spread evenly and in order over `racks`.
const RackId& shareOf(const std::vector<RackId>& racks, int index, int count) {
    return racks[static_cast<std::int64_t>(index) * sizeOf(racks) / count];
}

// A list of racks that is left empty means the racks of the tier below.
const std::vector<RackId>& orElse(const std::vector<RackId>& racks, const std::vector<RackId>& fallback) {
    return racks.empty() ? fallback : racks;
}

void placeNodes(Draft& draft, const Design& design, Placer& placer) {
    int earlierPositions = 0;
    for (const Unit& unit : design.units) {
        std::vector<DeviceIndex> nodes;
        const DeviceType* type = &design.catalog().servers[unit.node];
        for (int position = 0; position < unit.planned; ++position) {
            const Device node{.key = {.role = Role::Node, .unit = unit.number, .ordinal = position + 1},
                              .type = type,
                              .isInstalled = position < unit.nodes};
            // Only a node that was placed by hand can be past the last rack.
            const int rack = position / unit.nodesPerRack;
            nodes.push_back(placer.add(node, rack < sizeOf(unit.racks) ? unit.racks[rack] : RackId(),
                                       {.number = earlierPositions + position + 1, .index = position + 1}));
        }
        draft.nodes.add(std::move(nodes));
        earlierPositions += unit.size;
    }
}

void placeLeaves(FabricDraft& fabric, int plane, const Design& design, Placer& placer) {
    const FabricSizing& sizing = fabric.sizing;
    Table<UnitIndex, int> perPlane(design.units.size(), 0);
    for (const LeafPlan& plan : sizing.leaves)
        ++perPlane[plan.unit];
    std::vector<DeviceIndex>& leaves = fabric.planes[plane].leaves;
    for (const LeafPlan& plan : sizing.leaves) {
        const Unit& unit = design.units[plan.unit];
        const int inUnit = (plane * perPlane[plan.unit]) + plan.ordinal;
        const Device leaf{.key = {Role::Leaf, fabric.spec->kind, plane, unit.number, plan.ordinal},
                          .type = plan.type,
                          .railGroup = plan.railGroup,
                          .spineGroup =
                              plan.spineGroup < 0 ? -1 : (plane * sizeOf(sizing.groups)) + plan.spineGroup,
                          .isInstalled = unit.nodes > 0};
        leaves.push_back(placer.add(leaf,
                                    shareOf(leafRacksOf(unit), inUnit, perPlane[plan.unit] * sizing.planes),
                                    {.number = (plane * sizeOf(sizing.leaves)) + sizeOf(leaves) + 1,
                                     .index = inUnit,
                                     .group = leaf.spineGroup + 1}));
    }
}

void placeSpines(FabricDraft& fabric, int plane, const Design& design, Placer& placer) {
    const FabricSizing& sizing = fabric.sizing;
    const int perPlane = sizing.spines();
    int ordinal = 0;
    for (const SpineGroupPlan& group : sizing.groups) {
        const int spineGroup = (plane * sizeOf(sizing.groups)) + sizeOf(fabric.planes[plane].spines);
        const bool isOccupied = std::ranges::any_of(
            group.leaves, [&](int leaf) { return design.units[sizing.leaves[leaf].unit].nodes > 0; });
        std::vector<DeviceIndex>& spines = fabric.planes[plane].spines.emplace_back();
        for (int index = 0; index < group.spines; ++index) {
            const int overall = (plane * perPlane) + ordinal++;
            const Device spine{.key = {Role::Spine, fabric.spec->kind, plane, UnitNumber::None, ordinal},
                               .type = &design.catalog().switches[fabric.spec->spine],
                               .spineGroup = spineGroup,
                               .isInstalled = isOccupied};
            spines.push_back(placer.add(
                spine, shareOf(spineRacksOf(design, *fabric.spec), overall, perPlane * sizing.planes),
                {.number = overall + 1, .index = index + 1, .group = spineGroup + 1}));
        }
    }
}

void placeCores(FabricDraft& fabric, int plane, const Design& design, Placer& placer) {
    const FabricSpec& spec = *fabric.spec;
    const int perPlane = fabric.sizing.cores;
    for (int index = 0; index < perPlane; ++index) {
        const int overall = (plane * perPlane) + index;
        const Device core{.key = {Role::Core, spec.kind, plane, UnitNumber::None, index + 1},
                          .type = &design.catalog().switches[spec.core]};
        const RackId& rack = shareOf(coreRacksOf(design, spec), overall, perPlane * fabric.sizing.planes);
        fabric.planes[plane].cores.push_back(
            placer.add(core, rack, {.number = overall + 1, .index = index + 1}));
    }
}

// The last position is the one that growth needs last.
std::optional<UfmSeat> findUfmSeat(const Design& design) {
    std::optional<UfmSeat> seat;
    for (const UnitIndex index : design.units.indices()) {
        if (const Unit& unit = design.units[index]; unit.nodes > 0 && unit.nodes < unit.size)
            seat = {index, unit.size - 1};
    }
    return seat;
}

void placeUfm(FabricDraft& fabric, const Design& design, Placer& placer) {
    const std::optional<UfmSpec>& spec = fabric.spec->ufm;
    const std::optional<UfmSeat> seat = findUfmSeat(design);
    if (!spec || !seat)
        return;
    fabric.ufmSeat = seat;
    for (int ordinal = 1; ordinal <= spec->count; ++ordinal) {
        const Device ufm{.key = {Role::Ufm, fabric.spec->kind, 0, UnitNumber::None, ordinal},
                         .type = &design.catalog().appliances[spec->appliance]};
        fabric.ufm.push_back(placer.add(ufm, leafRacksOf(design.units[seat->unit]).back(),
                                        {.number = ordinal, .index = ordinal}));
    }
}

} // namespace

const std::vector<RackId>& leafRacksOf(const Unit& unit) {
    return orElse(unit.leafRacks, unit.racks);
}

const std::vector<RackId>& spineRacksOf(const Design& design, const FabricSpec& spec) {
    return orElse(spec.spineRacks, leafRacksOf(design.units.front()));
}

const std::vector<RackId>& coreRacksOf(const Design& design, const FabricSpec& spec) {
    return orElse(spec.coreRacks, spineRacksOf(design, spec));
}

void placeDevices(Draft& draft, const Design& design) {
    Placer placer(draft, design);
    placeNodes(draft, design, placer);
    for (FabricDraft& fabric : draft.fabrics) {
        fabric.planes.resize(fabric.sizing.planes);
        for (int plane = 0; plane < fabric.sizing.planes; ++plane) {
            placeLeaves(fabric, plane, design, placer);
            placeSpines(fabric, plane, design, placer);
            placeCores(fabric, plane, design, placer);
        }
    }
    // UFM moves as the cluster grows, so it goes last and displaces nothing.
    for (FabricDraft& fabric : draft.fabrics)
        placeUfm(fabric, design, placer);
    for (const UnwiredDevice& device : design.unwired)
        placer.addAt({.key = device.key(), .type = &design.catalog().shelfOf(device.type)[device.type]},
                     device.place);
    placer.finish();
}

} // namespace railyard
