#include "core/editing/layout/RackLoss.h"

namespace railyard::layout {

RackLossGuard::RackLossGuard(const Fabric& fabric, const Network& network, const Positions& start)
    : m_crossings(fabric.devices().size()), m_clients(fabric.devices().size()),
      m_ownClients(fabric.devices().size(), 0), m_isCompute(network.id == NetworkId::Compute),
      m_lost(network.boundaries.size()) {
    Table<DeviceIndex, std::optional<DeviceIndex>> own;
    for (const Device& device : network.fabric.devices())
        own.add(fabric.findDevice(device.key));
    for (const Boundary& boundary : network.boundaries) {
        m_planned.add(boundary.planned);
        m_leafOf.add(boundary.kind == BoundaryKind::Leaf ? own[boundary.switches.front()] : std::nullopt);
        if (m_isCompute || boundary.kind == BoundaryKind::Leaf)
            m_worst.ratio = std::max(m_worst.ratio, boundary.planned.ratio().value_or(0));
    }
    addCrossings(network, own);
    addClients(network, own);
    for (const RackIndex rack : fabric.design().racks.indices()) {
        const Harm harm = harmOf(rack, fabric.devicesIn(rack), start);
        m_worst = {std::max(m_worst.ratio, harm.ratio),
                   std::max(m_worst.cutOffBoundaries, harm.cutOffBoundaries),
                   std::max(m_worst.isolated, harm.isolated),
                   std::max(m_worst.isolatedDevices, harm.isolatedDevices)};
    }
}

void RackLossGuard::addCrossings(const Network& network,
                                 const Table<DeviceIndex, std::optional<DeviceIndex>>& own) {
    std::map<std::tuple<DeviceIndex, DeviceIndex, BoundaryIndex>, BoundaryLoad> sums;
    for (const Wire& wire : network.wires) {
        const std::optional<DeviceIndex> upper = wire.weight.isZero() ? std::nullopt : own[wire.upper.device];
        // A UFM that comes only with a later phase is lost with its leaf.
        if (upper)
            network.forEachCrossing(wire,
                                    [&, ends = std::pair(own[wire.lower.device].value_or(*upper), *upper)](
                                        BoundaryIndex boundary, Bandwidth BoundaryLoad::* side) {
                                        sums[{ends.first, ends.second, boundary}].*side += wire.weight;
                                    });
    }
    for (const auto& [key, sum] : sums) {
        const auto [lower, upper, boundary] = key;
        if (sum.up.isZero() && sum.down.isZero())
            continue;
        m_crossings[lower].push_back({upper, boundary, sum.up, sum.down});
        if (lower != upper)
            m_crossings[upper].push_back({lower, boundary, sum.up, sum.down});
    }
}

void RackLossGuard::addClients(const Network& network,
                               const Table<DeviceIndex, std::optional<DeviceIndex>>& own) {
    std::map<std::pair<DeviceIndex, GpuIndex>, std::set<DeviceIndex>> leaves;
    for (const Wire& wire : network.wires) {
        const std::optional<DeviceIndex> leaf = wire.weight.isZero() ? std::nullopt : own[wire.upper.device];
        if (!leaf || isSwitch(network.fabric.roleAt(wire.lower)))
            continue;
        for (const GpuIndex gpu : wire.gpus())
            leaves[{wire.lower.device, gpu}].insert(*leaf);
        if (!m_isCompute)
            leaves[{wire.lower.device, GpuIndex::None}].insert(*leaf);
    }
    for (const auto& [client, its] : leaves) {
        if (const std::optional<DeviceIndex> device = own[client.first]) {
            const bool isNode = network.fabric[client.first].role() == Role::Node;
            m_clients[*its.begin()].push_back({*device, {its.begin(), its.end()}, isNode});
            m_ownClients[*device] += isNode ? 1 : 0;
        }
    }
}

RackLossGuard::Harm RackLossGuard::harmOf(RackIndex rack, std::span<const DeviceIndex> devices,
                                          const Positions& positions) {
    Harm harm;
    m_touched.clear();
    m_dead.assign(devices.begin(), devices.end());
    for (const DeviceIndex device : devices) {
        harm.isolated += m_ownClients[device];
        for (const Crossing& crossing : m_crossings[device]) {
            // A link within the rack counts once.
            if (crossing.far < device && positions[crossing.far].rack == rack)
                continue;
            BoundaryLoad& lost = m_lost[crossing.boundary];
            if (lost.up.isZero() && lost.down.isZero())
                m_touched.push_back(crossing.boundary);
            lost.up += crossing.up;
            lost.down += crossing.down;
        }
    }
    for (const BoundaryIndex boundary : m_touched) {
        const BoundaryLoad lost = std::exchange(m_lost[boundary], {});
        const BoundaryLoad left{m_planned[boundary].down - lost.down, m_planned[boundary].up - lost.up};
        const std::optional<DeviceIndex>& leaf = m_leafOf[boundary];
        if (m_isCompute || leaf)
            harm.ratio = std::max(harm.ratio, left.ratio().value_or(0));
        if (!left.up.isZero() || lost.up.isZero() || left.down.isZero())
            continue;
        ++harm.cutOffBoundaries;
        if (leaf)
            m_dead.push_back(*leaf);
    }
    const auto isDead = [&](DeviceIndex leaf) { return std::ranges::find(m_dead, leaf) != m_dead.end(); };
    for (const DeviceIndex leaf : m_dead) {
        for (const Client& client : m_clients[leaf]) {
            if (positions[client.device].rack != rack &&
                std::all_of(client.leaves.begin() + 1, client.leaves.end(), isDead))
                ++(client.isNode ? harm.isolated : harm.isolatedDevices);
        }
    }
    return harm;
}

bool RackLossGuard::allows(RackIndex rack, std::span<const DeviceIndex> devices, const Positions& positions) {
    const Harm harm = harmOf(rack, devices, positions);
    return harm.ratio <= m_worst.ratio && harm.cutOffBoundaries <= m_worst.cutOffBoundaries &&
           harm.isolated <= m_worst.isolated && harm.isolatedDevices <= m_worst.isolatedDevices;
}

} // namespace railyard::layout
