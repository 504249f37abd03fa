#include "core/capacity/Capacity.h"

#include "core/base/DisjointSets.h"

namespace railyard {
namespace {

void addLoads(Capacity& capacity, const Fabric& fabric, const Table<LinkIndex, char>& isDown) {
    for (const LinkIndex index : fabric.installedLinks()) {
        const Link& link = fabric[index];
        if (fabric[link.a.device].role() == fabric[link.b.device].role())
            continue;
        SwitchLoad& lower = capacity.loads[link.a.device];
        if (isDown[index] != 0) {
            ++lower.lostUplinks;
            capacity.lostCoreLinks += fabric[link.b.device].role() == Role::Core ? 1 : 0;
            continue;
        }
        ++lower.uplinks;
        lower.up += fabric.weight(index);
        capacity.loads[link.b.device].down += fabric.weight(index);
    }
}

void rankLeaves(Capacity& capacity, const Fabric& fabric, const Failures& failures) {
    double worst = -1;
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (fabric[index].role() != Role::Leaf || !fabric[index].isInstalled)
            continue;
        ++capacity.leaves;
        if (failures.devices.contains(index)) {
            ++capacity.failedLeaves;
            continue;
        }
        const SwitchLoad& load = capacity.loads[index];
        capacity.weakenedLeaves += load.lostUplinks > 0 ? 1 : 0;
        capacity.cutOffLeaves += load.lostUplinks > 0 && load.uplinks == 0 ? 1 : 0;
        if (const std::optional<double> ratio = load.ratio(); ratio && *ratio > worst) {
            worst = *ratio;
            capacity.worstLeaf = index;
        }
    }
}

// A leaf counts as attached when it is in the piece of its healthy network that keeps the most node links.
Table<DeviceIndex, char> attachedSwitches(const Fabric& fabric, const Capacity& capacity,
                                          const Table<LinkIndex, char>& isDown) {
    const int count = sizeOf(fabric.devices());
    DisjointSets healthy(count);
    DisjointSets working(count);
    for (const LinkIndex index : fabric.installedLinks()) {
        const Link& link = fabric[index];
        if (!isSwitch(fabric[link.a.device].role()))
            continue;
        healthy.join(number(link.a.device), number(link.b.device));
        if (isDown[index] == 0)
            working.join(number(link.a.device), number(link.b.device));
    }
    std::vector<Bandwidth> weight(count);
    for (const DeviceIndex index : fabric.devices().indices()) {
        const SwitchLoad& load = capacity.loads[index];
        if (fabric[index].role() == Role::Leaf && (load.uplinks > 0 || load.lostUplinks == 0))
            weight[working.least(number(index))] += load.down;
    }
    std::vector<int> largest(count, -1);
    for (int piece = 0; piece < count; ++piece) {
        int& best = largest[healthy.least(piece)];
        if (weight[piece] > (best < 0 ? Bandwidth() : weight[best]))
            best = piece;
    }
    Table<DeviceIndex, char> attached;
    for (int device = 0; device < count; ++device)
        attached.add(working.least(device) == largest[healthy.least(device)] ? 1 : 0);
    return attached;
}

int countIsolatedGpus(const Fabric& fabric, const Capacity& capacity, const Table<LinkIndex, char>& isDown) {
    const Table<DeviceIndex, char> attached = attachedSwitches(fabric, capacity, isDown);
    int isolated = 0;
    std::vector<char> isReached;
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (!fabric[index].isInstalled || fabric[index].role() != Role::Node)
            continue;
        isReached.assign(fabric[index].type->gpus, 0);
        for (const LinkIndex link : fabric.linksOf(index)) {
            const std::optional<int> gpu = fabric.port(fabric.endAt(link, index)).gpu;
            if (gpu && isDown[link] == 0 && attached[fabric[link].farFrom(index).device] != 0)
                isReached[*gpu] = 1;
        }
        isolated += static_cast<int>(std::ranges::count(isReached, 0));
    }
    return isolated;
}

} // namespace

Capacity capacityUnder(const Fabric& fabric, const Failures& failures) {
    Table<LinkIndex, char> isDown(fabric.plannedLinks().size(), 0);
    for (const LinkIndex link : failures.links)
        isDown[link] = 1;
    for (const DeviceIndex device : failures.devices) {
        for (const LinkIndex link : fabric.linksOf(device))
            isDown[link] = 1;
    }
    Capacity capacity{.loads = Table<DeviceIndex, SwitchLoad>(fabric.devices().size())};
    addLoads(capacity, fabric, isDown);
    rankLeaves(capacity, fabric, failures);
    capacity.isolatedGpus = countIsolatedGpus(fabric, capacity, isDown);
    return capacity;
}

} // namespace railyard
