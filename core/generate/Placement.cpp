#include "core/generate/Draft.h"

namespace railyard {
namespace {

// Fills racks with nodes from the bottom and with everything else from the top.
class Placer {
public:
    Placer(Draft& draft, const Design& design) : m_draft(draft), m_design(design) {
        for (const RackIndex rack : design.racks.indices()) {
            const int height = design.typeOf(rack).heightU;
            m_racks.emplace(design.racks[rack].id, rack);
            m_space.add({design.policies.firstNodeU, height, height + 1});
        }
        for (const DeviceOverride& entry : design.deviceOverrides)
            m_unused.emplace(entry.device, &entry);
    }

    DeviceIndex add(Device device, const RackId& rack, DeviceNameFields fields) {
        device.rack = m_racks.at(rack);
        device.u = take(m_space[device.rack], device);
        // A device put elsewhere by hand leaves its slot empty, so that nothing else moves.
        if (const auto found = m_unused.find(device.key); found != m_unused.end()) {
            device.name = found->second->name;
            if (const std::optional<Place>& place = found->second->place) {
                device.rack = m_racks.at(place->rack);
                device.u = place->u;
            }
            m_unused.erase(found);
        }
        fields.su = number(device.key.unit);
        fields.plane = device.key.plane;
        fields.rack = m_design.racks[device.rack].id.text;
        fields.u = device.u;
        if (device.name.isEmpty())
            device.name = deviceName(m_design.naming.of(device.role()), fields);
        return m_draft.devices.add(std::move(device));
    }

    void reportOrphans() {
        for (const auto& [key, entry] : m_unused)
            m_draft.orphans.devices.push_back(entry);
    }

private:
    struct Space {
        int bottom; // The free U, both included.
        int top;
        int overflow; // What does not fit is stacked above the rack, where the space rule finds it.
    };

    static int take(Space& space, const Device& device) {
        const int height = device.type->heightU;
        if (space.top - space.bottom + 1 < height)
            return std::exchange(space.overflow, space.overflow + height);
        if (device.role() == Role::Node)
            return std::exchange(space.bottom, space.bottom + height);
        space.top -= height;
        return space.top + 1;
    }

    Draft& m_draft;
    const Design& m_design;
    std::map<RackId, RackIndex> m_racks;
    Table<RackIndex, Space> m_space;
    std::map<DeviceKey, const DeviceOverride*> m_unused;
};

// Item `index` of `count`, spread evenly and in order over `racks`.
const RackId& shareOf(const std::vector<RackId>& racks, int index, int count) {
    return racks[static_cast<std::int64_t>(index) * sizeOf(racks) / count];
}

// A list of racks that is left empty means the racks of the tier below.
const std::vector<RackId>& orElse(const std::vector<RackId>& racks, const std::vector<RackId>& fallback) {
    return racks.empty() ? fallback : racks;
}

const std::vector<RackId>& leafRacksOf(const Unit& unit) {
    return orElse(unit.leafRacks, unit.racks);
}

const std::vector<RackId>& spineRacksOf(const Design& design, const FabricSpec& spec) {
    return orElse(spec.spineRacks, leafRacksOf(design.units.front()));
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
            nodes.push_back(placer.add(node, unit.racks[position / unit.nodesPerRack],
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
        const RackId& rack = shareOf(orElse(spec.coreRacks, spineRacksOf(design, spec)), overall,
                                     perPlane * fabric.sizing.planes);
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
    placer.reportOrphans();
}

} // namespace railyard
