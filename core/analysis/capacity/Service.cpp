#include "core/analysis/capacity/Service.h"

#include "core/analysis/capacity/LinkTracer.h"
#include "core/analysis/capacity/ServiceProbe.h"
#include "core/base/Text.h"

#include <algorithm>

namespace railyard {
namespace {

std::vector<Role> goalsOf(Purpose purpose) {
    if (purpose == Purpose::Storage)
        return {Role::Storage};
    return purpose == Purpose::Inband ? std::vector{Role::Server, Role::Border} : std::vector{Role::Server};
}

// Which of the planned links of endpoints count for a service. A capture changes only where they lead.
class EndpointLinks {
public:
    EndpointLinks(const Fabric& fabric, NetworkId carrier, Purpose purpose, const std::set<NetworkId>& hosts)
        : m_fabric(fabric), m_purpose(purpose), m_carrier(carrier), m_goalNetworks{carrier},
          m_bestFit(fabric.devices().size(), 0) {
        for (const LinkIndex link : fabric.installedLinks()) {
            const End end = fabric[link].a;
            if (fabric[link].fabric == carrier)
                m_bestFit[end.device] = std::max(m_bestFit[end.device], fitOf(end));
            // A server's own BMC is no way into it where the traffic can go on to its data ports.
            if (hosts.contains(fabric[link].fabric) && fabric[end.device].role() == Role::Server)
                m_goalNetworks = hosts;
        }
    }

    [[nodiscard]] bool isAccess(End end, NetworkId network) const {
        return network == m_carrier && m_fabric[end.device].role() == Role::Node && fitOf(end) > 0 &&
               fitOf(end) >= m_bestFit[end.device];
    }

    [[nodiscard]] bool isGoal(End end, NetworkId network, Role role) const {
        return m_fabric[end.device].role() == role && m_goalNetworks.contains(network) && fitOf(end) > 0;
    }

private:
    // A device uses the ports that fit best. A GPU's port serves where the node has no other, and so does an
    // adapter's management port where there is no port called BMC.
    [[nodiscard]] int fitOf(End end) const {
        const Port& port = m_fabric.port(end);
        if (m_purpose == Purpose::Oob)
            return m_fabric.cage(end).name.compare("BMC", Qt::CaseInsensitive) == 0 ? 2 : 1;
        if (port.purpose == Purpose::Oob)
            return 0;
        return port.gpu ? 1 : 2;
    }

    const Fabric& m_fabric;
    Purpose m_purpose;
    NetworkId m_carrier;
    std::set<NetworkId> m_goalNetworks;
    Table<DeviceIndex, int> m_bestFit;
};

void findGoals(Service& service, const EndpointLinks& endpoints) {
    const Fabric& fabric = service.network.fabric;
    for (const Role role : goalsOf(service.purpose)) {
        bool isCabled = false;
        for (const LinkIndex link : fabric.installedLinks()) {
            isCabled = isCabled || endpoints.isGoal(fabric[link].a, fabric[link].fabric, role);
            service.hasNodeLinks =
                service.hasNodeLinks || endpoints.isAccess(fabric[link].a, fabric[link].fabric);
        }
        (isCabled ? service.goals : service.missingGoals).push_back(role);
    }
}

ServiceLink useOf(const Service& service, const EndpointLinks& endpoints, const TracedLink& link) {
    const Fabric& fabric = service.network.fabric;
    ServiceLink use{ServiceUse::Other, 0, link.network == service.network.id, link.a.device, link.b.device};
    if (link.way == Way::Astray || !isSwitch(fabric.roleAt(link.b)))
        return use;
    if (isSwitch(fabric.roleAt(link.a)))
        use.use = ServiceUse::Trunk;
    else if (endpoints.isAccess(link.a, link.network))
        use.use = ServiceUse::Access;
    for (int goal = 0; goal < sizeOf(service.goals); ++goal) {
        if (endpoints.isGoal(link.a, link.network, service.goals[goal]))
            use = {ServiceUse::Goal, static_cast<std::uint8_t>(goal), use.isOwn, use.lower, use.upper};
    }
    use.isManagement = service.purpose == Purpose::Oob && use.isOwn && use.use != ServiceUse::Trunk &&
                       fabric[use.lower].role() != Role::Node;
    return use;
}

void addLink(Service& service, LinkIndex index, const ServiceLink& link) {
    service.links[index] = link;
    Wire& wire = service.network.wires[index];
    wire.gpu = GpuIndex::None;
    wire.half = Half::Neither;
    if (link.use == ServiceUse::Goal) {
        wire.half = Half::Second;
        service.goalLinks.push_back(index);
    } else if (link.use != ServiceUse::Other) {
        wire.half = link.use == ServiceUse::Access ? Half::First : Half::Neither;
        auto& lists = link.use == ServiceUse::Access ? service.accessAt : service.trunksAt;
        lists[link.lower].push_back(index);
        lists[link.upper].push_back(index);
    }
    if (link.isManagement) {
        service.managed.insert(link.lower);
        service.accessAt[link.lower].push_back(index);
        service.accessAt[link.upper].push_back(index);
    }
}

Service serviceOf(NetworkId id, Purpose purpose, Network carrier) {
    Service service{id, purpose, std::move(carrier)};
    const Fabric& fabric = service.network.fabric;
    const LinkTracer trace(fabric, service.network.found);
    const std::set<NetworkId> hosts = trace.hostsOf(service.network.id);
    const EndpointLinks endpoints(fabric, service.network.id, purpose, hosts);
    findGoals(service, endpoints);
    service.network.nodeOfGpu = {};
    service.network.plannedOfGpu = {};
    service.links = decltype(service.links)(fabric.installedLinks().size());
    service.trunksAt = service.accessAt = decltype(service.accessAt)(fabric.devices().size());
    for (const LinkIndex index : fabric.installedLinks()) {
        if (const TracedLink link = trace(index);
            link.network == service.network.id || hosts.contains(link.network))
            addLink(service, index, useOf(service, endpoints, link));
    }
    for (const DeviceIndex device : fabric.devices().indices()) {
        if (fabric[device].isInstalled && fabric[device].role() == Role::Node)
            service.nodes.push_back(device);
    }
    return service;
}

// The first network on which a device of `role` has a data port.
std::optional<NetworkId> unstatedCarrier(const Fabric& fabric, Role role, Purpose purpose) {
    for (const LinkIndex link : fabric.installedLinks()) {
        const Purpose own = fabric.port(fabric[link].a).purpose;
        if (fabric[fabric[link].a.device].role() == role && (own == purpose || own == Purpose::Compute))
            return fabric[link].fabric;
    }
    return std::nullopt;
}

bool isHurt(const Service& service, LinkIndex index, const Failures& failures, bool works) {
    const Fabric& fabric = service.network.fabric;
    const ServiceLink& link = service.links[index];
    if (!link.isOwn)
        return false;
    if (!works)
        return link.use == ServiceUse::Trunk || link.use == ServiceUse::Goal ||
               !failures.devices.contains(link.lower);
    return service.network.found.changed.contains(index) &&
           service.network.wires[index].weight < fabric.weight(index);
}

} // namespace

Bandwidth Service::uplinkWeight(LinkIndex link) const {
    const bool isUplink = links[link].isOwn && links[link].use == ServiceUse::Trunk &&
                          network.fabric[links[link].lower].role() == Role::Leaf;
    return isUplink ? network.wires[link].weight : Bandwidth();
}

std::vector<Service> servicesOf(const Fabric& fabric, const Cables& cables, const Found& found) {
    std::vector<Service> services;
    for (const FabricSpec& spec : fabric.design().fabrics) {
        if (spec.purpose != Purpose::Compute)
            services.push_back(serviceOf(spec.id, spec.purpose,
                                         {fabric, cables, found, fabric.design().carrierOf(spec.id)}));
    }
    for (const auto& [purpose, role] :
         {std::pair(Purpose::Storage, Role::Storage), std::pair(Purpose::Inband, Role::Border)}) {
        if (fabric.design().firstFabricFor(purpose) != nullptr)
            continue;
        if (const std::optional<NetworkId> carrier = unstatedCarrier(fabric, role, purpose))
            services.push_back(serviceOf(usualIdFor(purpose), purpose, {fabric, cables, found, *carrier}));
    }
    return services;
}

ServiceState stateOf(const Service& service, const Failures& failures) {
    const Fabric& fabric = service.network.fabric;
    ServiceProbe probe(service, failures, true);
    const Reach& reach = probe.reach();
    ServiceState state{probe.without({}), Table<DeviceIndex, char>(fabric.devices().size(), 0)};
    Table<DeviceIndex, char> isReduced = state.isIsolated;
    for (const LinkIndex index : service.links.indices()) {
        const ServiceLink& link = service.links[index];
        const bool hurts = isHurt(service, index, failures, reach.works(index));
        state.hurtLinks += hurts ? 1 : 0;
        const bool isAstray = link.use == ServiceUse::Other && hurts && reach.works(index);
        if (isAstray || (link.use == ServiceUse::Access && (hurts || !reach.reachesAll(link.upper))))
            isReduced[link.lower] = 1;
    }
    for (const DeviceIndex node : service.nodes) {
        if (service.isJudged() && reach.isIsolated(node))
            state.isIsolated[node] = 1;
        else
            state.reducedNodes += isReduced[node];
    }
    for (const DeviceIndex device : service.managed)
        state.isIsolated[device] = service.isJudged() && reach.isIsolated(device) ? 1 : 0;
    return state;
}

std::optional<std::int64_t> percentLeft(const ServiceOutcome& before, const ServiceOutcome& now) {
    const std::int64_t whole = before.bandwidth().amount;
    return whole > 0 ? std::optional(now.bandwidth().amount * 100 / whole) : std::nullopt;
}

QString deviceCountText(int count) {
    return Text::tr("%Ln device(s)", nullptr, count);
}

} // namespace railyard
