#include "core/planning/generate/Placement.h"
#include "core/planning/generate/Services.h"

#include <set>

namespace railyard {

namespace {

// In the order of the SUs, and then of the tiers. A rack is listed once, as a node rack if it is both.
std::vector<std::pair<RackId, Per>> racksWithEquipment(const Design& design) {
    std::vector<std::pair<RackId, Per>> racks;
    std::set<RackId> seen;
    const auto add = [&](std::span<const RackId> ids, Per kind) {
        for (const RackId& id : ids) {
            if (seen.insert(id).second)
                racks.emplace_back(id, kind);
        }
    };
    for (const Unit& unit : design.units) {
        add(std::span(unit.racks)
                .first(std::min(sizeOf(unit.racks), ceilDiv(unit.planned, unit.nodesPerRack))),
            Per::NodeRack);
        add(unit.leafRacks, Per::NetworkRack);
    }
    for (const std::vector<RackId>* ids :
         {&design.fabrics.front().spineRacks, &design.fabrics.front().coreRacks, &design.serviceRacks})
        add(*ids, Per::NetworkRack);
    return racks;
}

} // namespace

const std::vector<RackId>& serviceRacksOf(const Design& design) {
    return design.serviceRacks.empty() ? spineRacksOf(design, design.fabrics.front()) : design.serviceRacks;
}

std::vector<PortIndex> portsFor(const Design& design, const DeviceType& type, FabricKind network) {
    const FabricSpec* storage = design.findFabric(FabricKind::Storage);
    const bool takesArrays =
        storage != nullptr && storage->shares == network && type.deviceClass == DeviceClass::Appliance;
    std::vector<PortIndex> ports;
    for (const PortIndex index : type.ports.indices()) {
        const FabricKind own = type.ports[index].fabric;
        if ((own == network && own != FabricKind::Compute) || (takesArrays && own == FabricKind::Storage))
            ports.push_back(index);
    }
    return ports;
}

void placeEquipment(Draft& draft, const Design& design, Placer& placer) {
    std::map<Role, int> ordinals;
    const auto add = [&](const Equipment& entry, const RackId& rack, int index, bool isInstalled) {
        const int ordinal = ++ordinals[entry.role];
        draft.equipment.push_back(placer.add({.key = {.role = entry.role, .ordinal = ordinal},
                                              .type = &design.catalog().appliances[entry.type],
                                              .isInstalled = isInstalled},
                                             rack, {.number = ordinal, .index = index}));
    };
    std::vector<const Equipment*> entries;
    for (const FabricSpec& spec : design.fabrics) {
        for (const Equipment& entry : spec.equipment)
            entries.push_back(&entry);
    }
    // What every rack has comes first, so that the rest finds the room that is really left.
    for (const auto& [rack, kind] :
         entries.empty() ? std::vector<std::pair<RackId, Per>>() : racksWithEquipment(design)) {
        for (int index = 0; const Equipment* entry : entries) {
            for (int i = 0; entry->per == kind && i < entry->count; ++i)
                add(*entry, rack, ++index, true);
        }
    }
    for (const Equipment* entry : entries) {
        const DeviceType& type = design.catalog().appliances[entry->type];
        for (int i = 0; i < countIn(design, *entry); ++i)
            add(*entry, placer.chooseRack(serviceRacksOf(design), type), i + 1,
                entry->per == Per::Cluster || design.units[UnitIndex{i / entry->count}].nodes > 0);
    }
}

} // namespace railyard
