#include "core/site/acceptance/RingBound.h"

namespace railyard {
namespace {

ByteRate inBytes(Bandwidth bandwidth) {
    return {bandwidth.amount * 1000 / 8};
}

} // namespace

RingBound::RingBound(const Network& network, const Failures& failures)
    : m_network(network), m_remains(network, failures) {
    for (const DeviceIndex device : network.switches) {
        if (network.fabric[device].role() == Role::Spine)
            m_groups[network.fabric[device].spineGroup] =
                network.boundaryOf(device, BoundaryKind::SpineGroup);
    }
}

RingBound::Path RingBound::pathOf(Gpu gpu, const std::set<Gpu>& running) const {
    Path path;
    for (const LinkIndex link : m_network.linksAt[gpu.node]) {
        const Wire& wire = m_network.wires[link];
        const Port& port = m_network.fabric.port(m_network.fabric[link].a);
        if (!port.serves(gpu.number) || m_remains.works[link] == 0)
            continue;
        const int first = port.gpu.value_or(0);
        const auto users = std::distance(running.lower_bound({gpu.node, first}),
                                         running.lower_bound({gpu.node, first + port.gpuCount}));
        path.own += wire.weight / std::max<std::int64_t>(1, users);
        path.within[0].insert(m_network.boundaryOf(wire.upper.device, BoundaryKind::Leaf));
        if (const auto group = m_groups.find(m_network.fabric[wire.upper.device].spineGroup);
            group != m_groups.end())
            path.within[1].insert(group->second);
    }
    path.within[0].erase(BoundaryIndex::None);
    return path;
}

ByteRate RingBound::of(std::span<const Job> jobs) const {
    std::vector<std::pair<Gpu, Gpu>> hops;
    std::set<Gpu> running;
    for (const Job& job : jobs) {
        for (std::size_t position = 0; position < job.hosts.size(); ++position) {
            const JobHost& from = job.hosts[position];
            const JobHost& to = job.hosts[(position + 1) % job.hosts.size()];
            for (std::size_t rail = 0; rail < from.gpus.size(); ++rail) {
                hops.push_back({{from.node, from.gpus[rail]}, {to.node, to.gpus[rail]}});
                running.insert(hops.back().first);
            }
        }
    }
    std::vector<ByteRate> bounds;
    std::map<std::set<BoundaryIndex>, int> leaving;
    for (const auto& [sender, receiver] : hops) {
        const Path from = pathOf(sender, running);
        const Path to = pathOf(receiver, running);
        bounds.push_back(inBytes(from.own));
        for (std::size_t tier = 0; tier < from.within.size(); ++tier) {
            if (from.within.at(tier) != to.within.at(tier))
                ++leaving[from.within.at(tier)];
        }
    }
    for (const auto& [boundaries, flows] : leaving) {
        Bandwidth up;
        for (const BoundaryIndex boundary : boundaries)
            up += m_remains.loads[boundary].up;
        bounds.push_back(inBytes(up) / flows);
    }
    return bounds.empty() ? ByteRate() : std::ranges::min(bounds);
}

std::optional<DeviceIndex> RingBound::spineAbove(Gpu gpu) const {
    const std::set<BoundaryIndex> groups = pathOf(gpu, {}).within[1];
    const auto spine = std::ranges::find_if(m_network.switches, [&](DeviceIndex device) {
        return m_network.fabric[device].role() == Role::Spine &&
               groups.contains(m_network.boundaryOf(device, BoundaryKind::SpineGroup));
    });
    return spine == m_network.switches.end() ? std::nullopt : std::optional(*spine);
}

} // namespace railyard
