#include "core/analysis/traffic/LinkGraph.h"

#include "core/analysis/capacity/LinkTracer.h"

namespace railyard {

LinkGraph::LinkGraph(const Fabric& fabric, const Found& found, const Failures& failures)
    : m_fabric(fabric), m_switchOf(fabric.devices().size(), SwitchIndex::None),
      m_capacities(fabric.installedLinks().size()), m_heads(2 * m_capacities.size(), SwitchIndex::None),
      m_starts(m_heads.size()), m_fromNodes(fabric.devices().size()) {
    addSwitches();
    const double perWeight = fabric.hasSpeeds() ? 1.0 / 8 : 1;
    const auto capacityOf = [&](Bandwidth weight) { return static_cast<double>(weight.amount) * perWeight; };
    const bool isRouted = knownProtocol(fabric.design(), NetworkId::Compute) == Protocol::Ethernet;
    const std::set<LinkIndex> missing(found.missing.begin(), found.missing.end());
    const LinkTracer trace(fabric, found);
    for (const LinkIndex link : fabric.installedLinks()) {
        const Link& planned = fabric[link];
        if (planned.fabric != NetworkId::Compute)
            continue;
        if (const SwitchIndex lower = m_switchOf[planned.a.device]; lower != SwitchIndex::None)
            m_switches[lower].plannedUp += capacityOf(fabric.weight(link));
        const TracedLink seen = trace(link);
        m_starts[upwards(link)] = seen.a;
        m_starts[downwards(link)] = seen.b;
        if (m_switchOf[seen.b.device] == SwitchIndex::None || seen.way == Way::Astray ||
            missing.contains(link) || failures.links.contains(link) ||
            failures.devices.contains(seen.a.device) || failures.devices.contains(seen.b.device))
            continue;
        if (isRouted && std::minmax(seen.a, seen.b) != std::minmax(planned.a, planned.b)) {
            ++m_misaddressed;
            continue;
        }
        m_capacities[link] = capacityOf(seen.weight);
        if (m_capacities[link] > 0)
            addWorkingLink(link, seen.way == Way::Peer, seen.way == Way::Up);
    }
    for (Switch& one : m_switches) {
        std::ranges::stable_sort(one.up, {}, [this](Arc arc) { return head(arc); });
        std::ranges::sort(one.toGpus, {}, [this](Arc arc) { return startOf(arc); });
    }
}

// The leaves of a rail follow each other, so that static routes are dealt evenly within each rail.
void LinkGraph::addSwitches() {
    std::vector<DeviceIndex> devices;
    for (const DeviceIndex index : m_fabric.devices().indices()) {
        if (const Device& device = m_fabric[index];
            device.isInstalled && isSwitch(device.role()) && device.key.fabric == NetworkId::Compute)
            devices.push_back(index);
    }
    std::ranges::stable_sort(devices, {}, [this](DeviceIndex index) {
        const Device& device = m_fabric[index];
        return std::tuple(device.role(), device.key.plane, device.railGroup, device.key);
    });
    for (const DeviceIndex device : devices)
        m_switchOf[device] = m_switches.add({device});
}

void LinkGraph::addWorkingLink(LinkIndex link, bool isPeer, bool climbs) {
    const Arc up = upwards(link);
    const End lower = m_starts[up];
    m_heads[up] = m_switchOf[m_starts[reversed(up)].device];
    m_heads[reversed(up)] = m_switchOf[lower.device];
    if (!joinsSwitches(up)) {
        if (m_fabric.port(lower).gpu) {
            m_fromNodes[lower.device].push_back(up);
            m_switches[head(up)].toGpus.push_back(reversed(up));
        }
    } else if (isPeer) {
        m_switches[tail(up)].across.push_back(up);
        m_switches[head(up)].across.push_back(reversed(up));
    } else if (climbs) {
        m_switches[tail(up)].up.push_back(up);
        m_switches[tail(up)].workingUp += capacity(up);
    }
}

std::vector<Arc> LinkGraph::uplinksOf(Gpu gpu) const {
    std::vector<Arc> arcs;
    const Table<PortIndex, Port>& ports = m_fabric[gpu.node].type->ports;
    for (const PortIndex port : ports.indices()) {
        if (!ports[port].serves(gpu.number))
            continue;
        const std::vector<Arc>& working = m_fromNodes[gpu.node];
        const auto own = std::ranges::find(working, port, [this](Arc arc) { return startOf(arc).port; });
        arcs.push_back(own == working.end() ? Arc::None : *own);
    }
    return arcs;
}

} // namespace railyard
