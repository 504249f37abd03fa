#include "core/site/field/SeenPorts.h"

#include <algorithm>

namespace railyard {
namespace {

// A chassis MAC address is one port's, but stands for the whole server. So only on InfiniBand does a node's
// GUID say something of a port.
template <typename ByGuid>
auto entryOfPort(const ByGuid& entries, const SeenNode& node, const SeenPort& port) {
    const auto entry = entries.find(port.guid);
    return entry == entries.end() && node.protocol == Protocol::InfiniBand ? entries.find(node.guid) : entry;
}

bool isNumberedHca(const QString& spelling) {
    return spelling.startsWith("HCA-", Qt::CaseInsensitive);
}

} // namespace

SeenPorts::SeenPorts(const Fabric& fabric, const Capture& capture, const SeenNames& names)
    : m_fabric(fabric), m_capture(capture), m_names(names), m_deviceFinder(fabric) {
    addPlannedGuids();
    addHostAdapters();
    for (const ConfirmedSwitch& confirmed : fabric.design().field.switches) {
        if (const std::optional<DeviceIndex> device = fabric.findDevice(confirmed.device))
            m_owners[confirmed.guid] = {*device, {}, KnownBy::Confirmation};
    }
    for (const auto& [guid, owner] : capture.inventory) {
        const std::optional<DeviceIndex> device = m_deviceFinder.find(owner.host);
        const Owner* known = ownerOf(guid);
        // An inventory may be older than the user's correction of it.
        if (device && (known == nullptr || known->knownBy != KnownBy::Confirmation))
            m_owners[guid] = {*device, portNamed(*device, owner.slot), KnownBy::Inventory};
    }
    m_owners.erase(Guid::None);
}

void SeenPorts::addPlannedGuids() {
    for (const LinkIndex index : m_fabric.installedLinks()) {
        const Link& link = m_fabric[index];
        if (link.given == nullptr)
            continue;
        for (const auto& [guid, end] :
             {std::pair(link.given->aGuid, link.origin), std::pair(link.given->bGuid, link.generatedB)}) {
            const auto [owner, isFirst] = m_owners.try_emplace(guid, Owner{end.device, end.port});
            if (!isFirst || isSwitch(m_fabric[end.device].role()))
                owner->second.port.reset();
        }
    }
}

void SeenPorts::addHostAdapters() {
    std::map<DeviceIndex, std::vector<const HostAdapter*>> byHost;
    for (const HostAdapter& adapter : m_capture.adapters) {
        const std::optional<DeviceIndex> host = m_deviceFinder.find(adapter.host);
        if (!host)
            continue;
        byHost[*host].push_back(&adapter);
        if (adapter.guid != Guid::None &&
            m_owners.try_emplace(adapter.guid, Owner{*host}).first->second.device == *host)
            m_adapters[adapter.guid] = &adapter;
    }
    for (const auto& [host, adapters] : byHost)
        meanByPciAddress(host, adapters);
}

// Another board may have a few of the same addresses for other slots. So they count only on a host that has
// an adapter at the address of three quarters of its part's rails.
void SeenPorts::meanByPciAddress(DeviceIndex host, const std::vector<const HostAdapter*>& adapters) {
    const auto& ports = m_fabric[host].type->ports;
    QHash<QString, Meaning> meanings;
    std::set<PortIndex> rails;
    for (const HostAdapter* adapter : adapters) {
        const std::optional<PortIndex> port = finderOf(host).find(adapter->pciAddress);
        if (!port)
            continue;
        if (ports[*port].gpu)
            rails.insert(*port);
        meanings[adapter->name] = meanings[adapter->interface] = {port};
    }
    meanings.remove({});
    const auto planned = std::ranges::count_if(ports, [](const Port& port) { return port.gpu.has_value(); });
    if (!meanings.isEmpty() && std::ssize(rails) * 4 >= planned * 3)
        m_meanings[host] = meanings;
}

PortFinder& SeenPorts::finderOf(DeviceIndex device) {
    const DeviceType* type = m_fabric[device].type;
    return m_finders.try_emplace(type, *type).first->second;
}

const SeenPorts::Owner* SeenPorts::ownerOf(Guid guid) const {
    const auto owner = m_owners.find(guid);
    return owner == m_owners.end() ? nullptr : &owner->second;
}

const SeenPorts::Owner* SeenPorts::ownerOf(const SeenPort& port) const {
    const auto owner = entryOfPort(m_owners, m_capture.nodes[port.node], port);
    return owner == m_owners.end() ? nullptr : &owner->second;
}

std::optional<DeviceIndex> SeenPorts::deviceOf(const SeenPort& port, const Identities& devices) const {
    const Owner* owner = ownerOf(port);
    return owner != nullptr ? owner->device : devices[port.node];
}

bool SeenPorts::isConfirmed(const SeenPort& port) const {
    const Owner* owner = ownerOf(port);
    return owner != nullptr && owner->port;
}

QStringList SeenPorts::spellings(const SeenPort& port) const {
    const SeenNode& node = m_capture.nodes[port.node];
    if (const auto known = entryOfPort(m_adapters, node, port); known != m_adapters.end()) {
        const HostAdapter& adapter = *known->second;
        if (node.protocol == Protocol::Ethernet && !adapter.interface.isEmpty())
            return {adapter.interface};
        if (node.protocol == Protocol::InfiniBand && !adapter.name.isEmpty())
            return spellingsOf(node, {.adapter = adapter.name}, port);
    }
    return spellingsOf(node, m_names[port.node], port);
}

std::optional<PortIndex> SeenPorts::portNamed(DeviceIndex device, const QString& spelling) {
    PortFinder& finder = finderOf(device);
    const std::optional<PortIndex> port = finder.find(aliased(m_fabric.design().field.portAliases, spelling));
    return port ? port : finder.find(spelling);
}

bool SeenPorts::speaksLike(DeviceIndex device, const QString& spelling) {
    return finderOf(device).speaksLike(spelling);
}

const SeenPorts::Meaning* SeenPorts::meaningOf(const SeenPort& port, DeviceIndex host) const {
    const auto own = m_meanings.find(host);
    if (own == m_meanings.end())
        return nullptr;
    const auto meaning = own->second.constFind(spellings(port).value(0));
    return meaning == own->second.constEnd() ? nullptr : &*meaning;
}

std::optional<PortIndex> SeenPorts::portOn(const SeenPort& port, DeviceIndex device) {
    if (const Owner* owner = ownerOf(port); owner != nullptr && owner->port && owner->device == device)
        return owner->port;
    if (const Meaning* meaning = meaningOf(port, device))
        return meaning->port;
    for (const QString& spelling : spellings(port)) {
        if (const std::optional<PortIndex> found = portNamed(device, spelling))
            return found;
        // A description is free text, and counts only where the port id says nothing.
        if (m_capture.nodes[port.node].protocol == Protocol::Ethernet && speaksLike(device, spelling) &&
            spelling.toInt() == 0)
            return std::nullopt;
        if (isNumberedHca(spelling))
            return finderOf(device).find("mlx5_" + QString::number(spelling.mid(4).toInt() - 1));
    }
    return std::nullopt;
}

bool SeenPorts::isGuessed(const SeenPort& port, DeviceIndex device) {
    if (!isNumberedHca(m_names[port.node].adapter) || isConfirmed(port) || meaningOf(port, device) != nullptr)
        return false;
    const QString spelling = spellings(port).value(0);
    return isNumberedHca(spelling) && !portNamed(device, spelling);
}

} // namespace railyard
