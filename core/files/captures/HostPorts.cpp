#include "core/files/captures/HostPorts.h"

#include "core/files/captures/HostNames.h"
#include "core/files/captures/SameCable.h"

#include <algorithm>
#include <set>

namespace railyard::captures {
namespace {

// The surest name that both have decides. A bond's or a representor's interface is not the port's own.
bool isSameHostPort(const HostPort& x, const HostPort& y) {
    if (!x.adapter.name.isEmpty() && !y.adapter.name.isEmpty())
        return x.adapter.name == y.adapter.name && x.number == y.number;
    for (const auto name : {&HostAdapter::interface, &HostAdapter::pciAddress}) {
        if (!(x.adapter.*name).isEmpty() && !(y.adapter.*name).isEmpty())
            return x.adapter.*name == y.adapter.*name &&
                   (name == &HostAdapter::interface || x.number == y.number);
    }
    return x.adapter.guid != Guid::None && x.adapter.guid == y.adapter.guid;
}

void fillHostPort(HostPort& port, const HostPort& other) {
    port.number = port.adapter.name.isEmpty() ? other.number : port.number;
    for (const auto name : {&HostAdapter::name, &HostAdapter::interface, &HostAdapter::pciAddress}) {
        if ((port.adapter.*name).isEmpty())
            port.adapter.*name = other.adapter.*name;
    }
    port.adapter.guid = port.adapter.guid == Guid::None ? other.adapter.guid : port.adapter.guid;
    port.protocol = port.protocol ? port.protocol : other.protocol;
}

void addHostPort(std::vector<HostPort>& known, const HostPort& newer) {
    constexpr int maxPorts = 1024; // Bounds the pairs to compare.
    HostPort joined{newer.adapter, newer.number, newer.protocol};
    // What one entry adds may show that another is of this port too.
    for (bool hasGrown = sizeOf(known) < maxPorts; hasGrown;) {
        const auto same =
            std::ranges::find_if(known, [&](const HostPort& port) { return isSameHostPort(joined, port); });
        hasGrown = same != known.end();
        if (hasGrown) {
            fillHostPort(joined, *same);
            known.erase(same);
        }
    }
    if (sizeOf(known) < maxPorts)
        known.push_back(joined);
}

// The port as a discovery or an LLDP list would have it.
SeenPort mention(Survey& survey, const HostPort& port, std::optional<SeenIndex>& system) {
    const HostAdapter& adapter = port.adapter;
    const QString name = adapter.name.isEmpty() ? adapter.pciAddress : adapter.name;
    SurveyNode node{.isMention = true};
    if (port.protocol.value_or(adapter.name.isEmpty() ? Protocol::Ethernet : Protocol::InfiniBand) ==
        Protocol::Ethernet) {
        node.protocol = Protocol::Ethernet;
        node.description = adapter.host;
        system = system ? system : survey.nodes.add(node);
        return {.node = system.value_or(SeenIndex()),
                .label = adapter.interface.isEmpty() ? name : adapter.interface,
                .description = name,
                .guid = adapter.guid};
    }
    node.kind = SeenKind::Adapter;
    node.description = adapter.host + ' ' + (name.isEmpty() ? adapter.interface : name);
    node.guid = adapter.guid;
    return {.node = survey.nodes.add(node), .number = port.number, .guid = adapter.guid};
}

void addMentions(Survey& survey, const std::vector<HostPort>& known) {
    std::optional<SeenIndex> system;
    for (HostPort port : survey.hostPorts) {
        const auto same =
            std::ranges::find_if(known, [&](const HostPort& one) { return isSameHostPort(port, one); });
        if (same != known.end())
            fillHostPort(port, *same);
        // A capture of names alone must still show a device.
        if (!port.isUp && !port.reading && !survey.nodes.empty())
            continue;
        const SeenPort seen = mention(survey, port, system);
        if (port.isUp == true)
            survey.upPorts.push_back({seen});
        else if (port.isUp)
            survey.downPorts.push_back(seen);
        if (port.reading)
            survey.readings.emplace_back(*port.reading).port = seen;
    }
    survey.hostPorts = {};
}

class MacLinker {
public:
    explicit MacLinker(Capture& capture) : m_capture(capture), m_owners(capture.inventory) {
        for (const HostAdapter& adapter : capture.adapters)
            m_owners.try_emplace(
                adapter.guid,
                AdapterOwner{adapter.host, adapter.interface.isEmpty() ? adapter.name : adapter.interface});
        for (const SeenIndex index : capture.nodes.indices()) {
            if (const SeenNode& node = capture.nodes[index]; node.protocol == Protocol::Ethernet)
                m_systems.try_emplace(hostKey(node.name()), index);
        }
        for (const SeenLink& link : capture.links) {
            m_settled.insert({placeOf(link.a), placeOf(link.b)});
            m_heard.insert(link.b.guid);
        }
        for (const SeenPort& port : capture.downPorts)
            m_settled.insert(placeOf(port));
    }

    void add(const std::vector<LoneMac>& macs) {
        std::map<Guid, std::vector<const LoneMac*>> places;
        for (const LoneMac& lone : macs) {
            if (!m_settled.contains(placeOf(lone.port)) && m_owners.contains(lone.mac) &&
                !m_heard.contains(lone.mac))
                places[lone.mac].push_back(&lone);
        }
        std::set<Place> linked;
        for (const auto& [mac, found] : places) {
            const AdapterOwner& owner = m_owners.at(mac);
            if (found.size() > 1)
                continue;
            const SeenPort far{.node = systemNamed(owner.host), .label = owner.slot, .guid = mac};
            if (m_settled.contains(placeOf(far)) || far.node == found.front()->port.node)
                continue;
            m_capture.links.push_back(
                {.a = found.front()->port, .b = far, .at = found.front()->at, .isFromMacTable = true});
            ++m_capture.sources[found.front()->at.source].links;
            linked.insert({placeOf(found.front()->port), placeOf(far)});
        }
        std::erase_if(m_capture.stalePorts,
                      [&](const SeenPort& port) { return linked.contains(placeOf(port)); });
    }

private:
    using Place = std::pair<SeenIndex, QString>;

    static Place placeOf(const SeenPort& port) { return {port.node, interfaceKey(port.label)}; }

    SeenIndex systemNamed(const QString& host) {
        const auto [place, isNew] = m_systems.try_emplace(hostKey(host));
        if (isNew)
            place->second = m_capture.nodes.add(
                {.kind = SeenKind::Adapter, .protocol = Protocol::Ethernet, .description = host});
        return place->second;
    }

    Capture& m_capture;
    std::map<Guid, AdapterOwner> m_owners;
    std::map<QString, SeenIndex> m_systems;
    std::set<Place> m_settled; // The ports that have a link or are down.
    std::set<Guid> m_heard;
};

} // namespace

std::vector<HostAdapter> resolveHostPorts(std::span<Survey> surveys) {
    std::map<QString, std::vector<HostPort>> byHost;
    for (const Survey& survey : surveys) {
        for (const HostPort& port : survey.hostPorts)
            addHostPort(byHost[hostKey(port.adapter.host)], port);
    }
    for (Survey& survey : surveys) {
        if (!survey.hostPorts.empty())
            addMentions(survey, byHost[hostKey(survey.hostPorts.front().adapter.host)]);
    }
    std::vector<HostAdapter> adapters;
    for (const auto& [host, ports] : byHost) {
        for (const HostPort& port : ports) {
            if (!port.adapter.interface.startsWith("swp"))
                adapters.push_back(port.adapter);
        }
    }
    return adapters;
}

void addMacLinks(Capture& capture, const std::vector<LoneMac>& macs) {
    if (!macs.empty())
        MacLinker(capture).add(macs);
}

} // namespace railyard::captures
