#include "core/planning/addressing/AddressLayouts.h"

#include "core/planning/addressing/AddressPlan.h"

namespace railyard {
namespace {

bool isRoutedNetwork(const Design& design, const FabricSpec& spec) {
    return canBeRouted(spec) && design.addresses.of(spec.id).isRouted;
}

// A pod is the SUs whose first leaves share their spines.
std::map<UnitNumber, int> spineGroupsOfUnits(const Fabric& fabric) {
    std::map<UnitNumber, int> groups;
    for (const Device& device : fabric.devices()) {
        if (device.role() == Role::Leaf && device.key.fabric == NetworkId::Compute &&
            device.key.unit != UnitNumber::None)
            groups.try_emplace(device.key.unit, device.spineGroup);
    }
    return groups;
}

std::map<UnitNumber, std::pair<int, int>> podsByRule(const Fabric& fabric) {
    std::map<int, std::pair<int, int>> pods; // Each one's number, and its first SU's.
    std::map<UnitNumber, std::pair<int, int>> places;
    for (const auto& [unit, group] : spineGroupsOfUnits(fabric)) {
        const int firstUnit = pods.empty() ? 1 : number(unit);
        const auto [pod, first] = pods.try_emplace(group, sizeOf(pods), firstUnit).first->second;
        places[unit] = {pod, number(unit) - first};
    }
    return places;
}

// A new SU follows the last one in the pod of its spines, or starts a pod.
std::map<UnitNumber, std::pair<int, int>> podsKeeping(const Fabric& fabric, const AddressLayout& stored) {
    const std::map<UnitNumber, int> groups = spineGroupsOfUnits(fabric);
    std::map<int, int> nextInPod;
    std::map<int, int> podOfGroup;
    std::map<UnitNumber, std::pair<int, int>> places;
    for (const auto& [unit, place] : stored.pods) {
        nextInPod[place.first] = std::max(nextInPod[place.first], place.second + 1);
        if (groups.contains(unit)) {
            podOfGroup.try_emplace(groups.at(unit), place.first);
            places[unit] = place;
        }
    }
    for (const auto& [unit, group] : groups) {
        if (places.contains(unit))
            continue;
        const int pod = podOfGroup.try_emplace(group, nextInPod.empty() ? 0 : nextInPod.rbegin()->first + 1)
                            .first->second;
        places[unit] = {pod, nextInPod[pod]++};
    }
    return places;
}

} // namespace

int tiersOfNetwork(const Fabric& fabric, NetworkId network) {
    int tiers = 1;
    for (const Device& device : fabric.devices()) {
        if (isSwitch(device.role()) && device.key.fabric == network)
            tiers = std::max(tiers, number(device.role()) - number(Role::Leaf) + 1);
    }
    return tiers;
}

AddressLayout layoutByRule(const Fabric& fabric) {
    const Design& design = fabric.design();
    AddressLayout layout;
    for (const FabricSpec& spec : design.fabrics) {
        if (isRoutedNetwork(design, spec))
            layout.pools[spec.id];
    }
    for (const Device& device : fabric.devices()) {
        const auto found = layout.pools.find(device.key.fabric);
        if (!isSwitch(device.role()) || found == layout.pools.end())
            continue;
        PoolLayout& pool = found->second;
        pool.planes = std::max(pool.planes, device.key.plane + 1);
        pool.portBits = std::max(pool.portBits, bitsFor(device.type->dataPorts()));
        if (device.key.unit != UnitNumber::None)
            pool.leavesInUnit = std::max(pool.leavesInUnit, device.key.ordinal + 1);
    }
    if (!layout.pools.contains(NetworkId::Compute))
        return layout;
    layout.tiers = tiersOfNetwork(fabric, NetworkId::Compute);
    for (const Unit& unit : design.units)
        layout.positionBits = std::max(layout.positionBits, bitsFor(unit.size));
    if (layout.tiers == 3)
        layout.pods = podsByRule(fabric);
    return layout;
}

AddressLayout addressLayoutOf(const Fabric& fabric) {
    AddressLayout layout = layoutByRule(fabric);
    const std::optional<AddressLayout>& stored = fabric.design().seats.addresses;
    if (!stored)
        return layout;
    for (auto& [network, pool] : layout.pools) {
        if (const auto kept = stored->pools.find(network); kept != stored->pools.end())
            pool = {std::max(pool.planes, kept->second.planes), kept->second.leavesInUnit,
                    kept->second.portBits};
    }
    if (layout.tiers > 0 && stored->tiers > 0) {
        layout.tiers = stored->tiers;
        layout.positionBits = std::max(layout.positionBits, stored->positionBits);
        layout.pods = layout.tiers == 3 ? podsKeeping(fabric, *stored) : decltype(layout.pods)();
    }
    return layout;
}

} // namespace railyard
