#include "core/analysis/capacity/Network.h"

#include "core/base/DisjointSets.h"

#include <algorithm>
#include <utility>

namespace railyard {
namespace {

struct HostPlace {
    int firstGpu = -1;
    Half half = Half::Neither;
};

Table<DeviceIndex, HostPlace> addDevices(Network& network) {
    const Fabric& fabric = network.fabric;
    std::vector<DeviceIndex> nodes;
    for (const DeviceIndex index : fabric.devices().indices()) {
        const Device& device = fabric[index];
        if (device.isInstalled && device.role() == Role::Node)
            nodes.push_back(index);
        if (device.isInstalled && isSwitch(device.role()) && device.key.fabric == NetworkId::Compute)
            network.switches.push_back(index);
    }
    const auto keyOf = [&](DeviceIndex device) -> const DeviceKey& { return fabric[device].key; };
    std::ranges::stable_sort(nodes, {}, keyOf);
    std::ranges::stable_sort(network.switches, {}, keyOf);

    Table<DeviceIndex, HostPlace> places(fabric.devices().size());
    network.nodesInHalf = {sizeOf(nodes) / 2, sizeOf(nodes) - (sizeOf(nodes) / 2)};
    for (int position = 0; const DeviceIndex node : nodes) {
        places[node] = {sizeOf(network.nodeOfGpu),
                        position++ < sizeOf(nodes) / 2 ? Half::First : Half::Second};
        for (int gpu = 0; gpu < fabric[node].type->gpus; ++gpu) {
            network.nodeOfGpu.add(node);
            network.plannedOfGpu.add({});
        }
    }
    return places;
}

void addWires(Network& network, const Table<DeviceIndex, HostPlace>& places) {
    const Fabric& fabric = network.fabric;
    // A cable that was plugged into another network's switch carries nothing of this one.
    const auto isElsewhere = [&](End end) {
        return isSwitch(fabric[end.device].role()) && fabric[end.device].key.fabric != NetworkId::Compute;
    };
    const auto gpuAt = [&](End end) {
        const std::optional<int> gpu = fabric.port(end).gpu;
        const int first = places[end.device].firstGpu;
        return gpu && first >= 0 ? GpuIndex{first + *gpu} : GpuIndex::None;
    };
    for (const LinkIndex index : fabric.installedLinks()) {
        if (fabric[index].fabric != NetworkId::Compute)
            continue;
        const FoundLink link = network.found.of(fabric, index);
        Wire& wire = network.wires[index];
        wire.lower = link.a;
        wire.upper = link.b;
        network.linksAt[link.a.device].push_back(index);
        network.linksAt[link.b.device].push_back(index);
        if (const GpuIndex gpu = gpuAt(fabric[index].a);
            gpu != GpuIndex::None && isSwitch(fabric[fabric[index].b.device].role()))
            network.plannedOfGpu[gpu] += fabric.weight(index);
        const Role upper = fabric[link.b.device].role();
        if (!isSwitch(upper) || upper == fabric[link.a.device].role()) {
            ++network.sameTierLinks;
            continue;
        }
        if (isElsewhere(link.a) || isElsewhere(link.b))
            continue;
        wire.weight = link.weight;
        wire.gpu = gpuAt(link.a);
        wire.half = places[link.a.device].half;
    }
}

void addPairs(Network& network) {
    Table<DeviceIndex, PairIndex> latest(network.fabric.devices().size(), PairIndex::None);
    for (const DeviceIndex lower : network.switches) {
        for (const LinkIndex link : network.linksAt[lower]) {
            Wire& wire = network.wires[link];
            if (wire.weight.isZero() || wire.lower.device != lower)
                continue;
            PairIndex& pair = latest[wire.upper.device];
            if (pair == PairIndex::None || network.pairs[pair].lower != lower) {
                pair = network.pairs.add({lower, wire.upper.device});
                network.above[lower].push_back(pair);
                network.below[wire.upper.device].push_back(pair);
            }
            wire.pair = pair;
        }
    }
}

void addIslands(Network& network) {
    const Fabric& fabric = network.fabric;
    DisjointSets joined(sizeOf(fabric.devices()));
    for (const SwitchPair& pair : network.pairs)
        joined.join(number(pair.lower), number(pair.upper));
    for (const auto& [index, found] : network.found.changed) {
        const Link& planned = fabric[index];
        const Role lower = fabric[planned.a.device].role();
        if (isSwitch(lower) && lower < fabric[planned.b.device].role())
            joined.join(number(planned.a.device), number(planned.b.device));
    }
    for (const DeviceIndex device : fabric.devices().indices())
        network.island.add(DeviceIndex{joined.least(number(device))});
}

} // namespace

Network::Network(const Fabric& source, const Cables& sourceCables, Found differences)
    : fabric(source), cables(sourceCables), found(std::move(differences)),
      wires(fabric.installedLinks().size()), linksAt(fabric.devices().size()), above(fabric.devices().size()),
      below(fabric.devices().size()) {
    addWires(*this, addDevices(*this));
    addPairs(*this);
    addIslands(*this);
    addBoundaries(*this);
}

} // namespace railyard
