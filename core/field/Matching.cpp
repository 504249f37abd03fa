#include "core/field/Matching.h"

#include "core/base/Text.h"
#include "core/catalog/PortNames.h"
#include "core/design/CableList.h"

#include <QHash>

#include <algorithm>
#include <map>

namespace railyard {

namespace {

// Finds the plan's devices by name, whatever the letter case and the domain.
class DeviceFinder {
public:
    explicit DeviceFinder(const Fabric& fabric) : m_aliases(fabric.design().field.deviceAliases) {
        m_byName.reserve(sizeOf(fabric.devices()));
        for (const DeviceIndex index : fabric.devices().indices()) {
            const QString name = fabric[index].name.toLower();
            add(m_byName, name, index);
            if (const QString host = withoutDomain(name); host != name)
                add(m_byHost, host, index);
        }
    }

    [[nodiscard]] std::optional<DeviceIndex> find(const QString& seen) const {
        for (const QString& form : {seen, withoutDomain(seen), seen.section(' ', 0, 0)}) {
            const QString name = aliased(m_aliases, form).toLower();
            if (const auto found = m_byName.constFind(name); found != m_byName.constEnd())
                return *found;
        }
        return seen.contains('.') ? std::nullopt : m_byHost.value(seen.toLower());
    }

private:
    using Names = QHash<QString, std::optional<DeviceIndex>>; // Unset for a name that two devices share.

    static void add(Names& names, const QString& name, DeviceIndex device) {
        const bool isTaken = names.contains(name);
        names[name] = isTaken ? std::nullopt : std::optional(device);
    }

    static QString withoutDomain(const QString& name) {
        const qsizetype dot = name.indexOf('.');
        return dot > 0 && name.back().isLetter() ? name.first(dot) : name;
    }

    const std::vector<Alias>& m_aliases;
    Names m_byName;
    Names m_byHost;
};

struct GuidOwner {
    DeviceIndex device{};
    std::optional<PortIndex> port;
};

class Matcher {
public:
    Matcher(const Fabric& fabric, const Capture& capture)
        : m_fabric(fabric), m_capture(capture), m_names(readNames(capture)), m_devices(capture.nodes.size()),
          m_isDoubted(capture.nodes.size()) {}

    Matching run() {
        const DeviceFinder finder(m_fabric);
        collectGuids(finder);
        for (const SeenIndex node : m_capture.nodes.indices()) {
            const auto owner = m_guids.find(m_capture.nodes[node].guid);
            if (owner != m_guids.end())
                m_devices[node] = owner->second.device;
            else if (!m_names[node].device.isEmpty())
                m_devices[node] = finder.find(m_names[node].device);
        }
        const Identities byName = m_devices;
        doubtOrdinals();
        identifyByNeighbours(
            m_fabric, m_capture, m_names, m_devices,
            [this](const SeenPort& port, DeviceIndex device) { return portOn(port, device); });
        judgeNaming();
        Matching matching{.isSeen = Table<DeviceIndex, char>(m_fabric.devices().size())};
        addSightings(matching);
        addDevices(matching, byName);
        return matching;
    }

private:
    PortFinder& portsOf(DeviceIndex device) {
        const DeviceType* type = m_fabric[device].type;
        return m_finders.try_emplace(type, *type).first->second;
    }

    std::optional<PortIndex> findPort(DeviceIndex device, const QString& spelling) {
        const std::optional<PortIndex> port =
            portsOf(device).find(aliased(m_fabric.design().field.portAliases, spelling));
        return port ? port : portsOf(device).find(spelling);
    }

    void collectGuids(const DeviceFinder& finder) {
        for (const LinkIndex index : m_fabric.installedLinks()) {
            const Link& link = m_fabric[index];
            if (link.listed == nullptr)
                continue;
            for (const auto& [guid, end] : {std::pair(link.listed->a.guid, link.origin),
                                            std::pair(link.listed->b.guid, link.generatedB)}) {
                const auto [owner, isFirst] = m_guids.try_emplace(guid, GuidOwner{end.device, end.port});
                if (!isFirst || isSwitch(m_fabric[end.device].role()))
                    owner->second.port.reset();
            }
        }
        for (const auto& [guid, owner] : m_capture.inventory) {
            if (const std::optional<DeviceIndex> device = finder.find(owner.host))
                m_guids[guid] = {*device, findPort(*device, owner.slot)};
        }
        m_guids.erase(Guid::None);
    }

    [[nodiscard]] const GuidOwner* ownerOf(const SeenPort& port) const {
        auto owner = m_guids.find(port.guid);
        // A chassis MAC address is one port's, but stands for the whole server.
        if (owner == m_guids.end() && m_capture.nodes[port.node].protocol == Protocol::InfiniBand)
            owner = m_guids.find(m_capture.nodes[port.node].guid);
        return owner == m_guids.end() ? nullptr : &owner->second;
    }

    [[nodiscard]] QStringList spellings(const SeenPort& port) const {
        return spellingsOf(m_capture.nodes[port.node], m_names[port.node], port);
    }

    std::optional<PortIndex> portOn(const SeenPort& port, DeviceIndex device) {
        if (const GuidOwner* owner = ownerOf(port);
            owner != nullptr && owner->port && owner->device == device)
            return owner->port;
        for (const QString& spelling : spellings(port)) {
            if (const std::optional<PortIndex> found = findPort(device, spelling))
                return found;
            // A description is free text, and counts only where the port id says nothing.
            if (m_capture.nodes[port.node].protocol == Protocol::Ethernet &&
                portsOf(device).speaksLike(spelling) && spelling.toInt() == 0)
                return std::nullopt;
            if (spelling.startsWith("HCA-", Qt::CaseInsensitive)) {
                m_isDoubted[port.node] = 1;
                return portsOf(device).find("mlx5_" + QString::number(spelling.mid(4).toInt() - 1));
            }
        }
        return std::nullopt;
    }

    // A host that shows several mlx numbers which its type lacks counts its adapters in another way.
    void doubtOrdinals() {
        std::map<DeviceIndex, int> unknown;
        std::vector<SeenIndex> ordinals;
        for (const SeenLink& link : m_capture.links) {
            for (const auto& [port, far] : {std::pair(&link.a, &link.b), std::pair(&link.b, &link.a)}) {
                const std::optional<DeviceIndex> device = m_devices[port->node];
                if (!device || !m_names[port->node].adapter.startsWith("mlx") || ownerOf(*port) != nullptr)
                    continue;
                ordinals.push_back(port->node);
                // Adapters on another network's named switches are no sign of that.
                if (!portOn(*port, *device) && (m_devices[far->node] || m_names[far->node].device.isEmpty()))
                    ++unknown[*device];
            }
        }
        for (const SeenIndex node : ordinals) {
            if (const auto found = unknown.find(m_devices[node].value_or(DeviceIndex{}));
                found != unknown.end() && found->second > 2)
                m_isDoubted[node] = 1;
        }
    }

    // Where most names are unknown to the plan, it is the names that differ, and not the devices.
    void judgeNaming() {
        std::array<int, 2> balance{};
        for (const SeenIndex node : m_capture.nodes.indices()) {
            if (!m_names[node].device.isEmpty() && m_capture.nodes[node].kind != SeenKind::Aggregation)
                balance.at(classOf(node)) += m_devices[node] ? 1 : -1;
        }
        m_trustsNames = {balance[0] >= 0, balance[1] >= 0};
    }

    [[nodiscard]] int classOf(SeenIndex node) const {
        return m_capture.nodes[node].kind == SeenKind::Switch ? 1 : 0;
    }

    Spot resolve(const SeenPort& port) {
        const GuidOwner* owner = ownerOf(port);
        const std::optional<DeviceIndex> device = owner != nullptr ? owner->device : m_devices[port.node];
        if (const std::optional<PortIndex> found = device ? portOn(port, *device) : std::nullopt;
            device && found)
            return spotOf(m_fabric, {*device, *found});
        const SeenNode& node = m_capture.nodes[port.node];
        const QStringList names = spellings(port);
        Spot spot{.device = device, .deviceName = m_names[port.node].device, .portName = names.value(0)};
        if (device) {
            spot.deviceName = m_fabric[*device].name;
            const auto alike = std::ranges::find_if(
                names, [&](const QString& name) { return portsOf(*device).speaksLike(name); });
            if (alike != names.end() && m_isDoubted[port.node] == 0)
                spot = {Known::Device, device, {}, spot.deviceName, *alike};
        } else if (!spot.deviceName.isEmpty() && m_trustsNames.at(classOf(port.node))) {
            spot.known = Known::Stranger;
        } else if (spot.deviceName.isEmpty()) {
            spot.deviceName = node.guid == Guid::None ? Text::tr("a nameless device") : toText(node.guid);
        }
        return spot;
    }

    [[nodiscard]] bool isPlanned(const SeenCable& cable) const {
        const std::optional<End> a = cable.a.end();
        const std::optional<LinkIndex> link = a ? m_fabric.linkAt(*a) : std::nullopt;
        return a && link && m_fabric[*link].farFrom(a->device) == cable.b.end();
    }

    void addSightings(Matching& matching) {
        matching.sightings.reserve(m_capture.links.size());
        for (const SeenLink& link : m_capture.links) {
            if (isInternal(m_capture, m_names, link))
                continue;
            Sighting sighting{{resolve(link.a), resolve(link.b)}, {link.speed, link.couldBe, link.lanes}};
            for (const auto& [spot, port] :
                 {std::pair(&sighting.a, &link.a), std::pair(&sighting.b, &link.b)}) {
                // A doubtful number can confirm the plan, but never convict it.
                if (m_isDoubted[port->node] != 0 && !isPlanned(sighting))
                    *spot = {Known::Nothing, spot->device, {}, spot->deviceName, spellings(*port).value(0)};
                if (spot->device)
                    matching.isSeen[*spot->device] = 1;
                sighting.isOnePlane = sighting.isOnePlane || (m_names[port->node].chip.startsWith('U') &&
                                                              m_names[port->node].chip != "U1");
                sighting.isManagement =
                    sighting.isManagement || (m_capture.nodes[port->node].protocol == Protocol::Ethernet &&
                                              isManagementPort(port->label));
            }
            sighting.source = &link;
            sighting.joinsSwitches = classOf(link.a.node) + classOf(link.b.node) == 2;
            matching.sightings.push_back(std::move(sighting));
        }
        resolveByElimination(matching);
    }

    // The one adapter of a host that has no number is the one port that no other adapter is.
    void resolveByElimination(Matching& matching) const {
        std::map<DeviceIndex, std::vector<Spot*>> open;
        for (Sighting& sighting : matching.sightings) {
            for (Spot* spot : {&sighting.a, &sighting.b}) {
                if (spot->device && spot->known == Known::Nothing &&
                    !isSwitch(m_fabric[*spot->device].role()))
                    open[*spot->device];
            }
        }
        for (Sighting& sighting : matching.sightings) {
            for (Spot* spot : {&sighting.a, &sighting.b}) {
                if (const auto host = spot->device ? open.find(*spot->device) : open.end();
                    host != open.end() && !sighting.isManagement)
                    host->second.push_back(spot);
            }
        }
        for (const auto& [host, spots] : open) {
            const auto unknown = std::ranges::find(spots, Known::Nothing, &Spot::known);
            const bool isAlone = std::ranges::count(spots, Known::Port, &Spot::known) + 1 == sizeOf(spots);
            std::vector<LinkIndex> links;
            std::ranges::copy_if(m_fabric.linksOf(host), std::back_inserter(links), [&](LinkIndex link) {
                return m_fabric[link].fabric == FabricKind::Compute;
            });
            const bool areAllCompute = std::ranges::all_of(spots, [&](const Spot* spot) {
                return !spot->port || m_fabric.port({host, *spot->port}).fabric == FabricKind::Compute;
            });
            if (unknown == spots.end() || !isAlone || !areAllCompute || spots.size() != links.size())
                continue;
            for (const LinkIndex link : links) {
                const End end = m_fabric.endAt(link, host);
                if ((*unknown)->known == Known::Nothing &&
                    std::ranges::none_of(spots, [&](const Spot* spot) { return spot->port == end.port; }))
                    **unknown = spotOf(m_fabric, end);
            }
        }
    }

    void addDevices(Matching& matching, const Identities& byName) {
        for (const SeenIndex index : m_capture.nodes.indices()) {
            const SeenNode& node = m_capture.nodes[index];
            const std::optional<DeviceIndex> device = m_devices[index];
            if (!device)
                continue;
            if (!byName[index])
                matching.identified +=
                    Text::tr("%1 is %2")
                        .arg(m_names[index].device.isEmpty() && node.guid != Guid::None ? toText(node.guid)
                                                                                        : node.name(),
                             m_fabric[*device].name);
            const bool isWholeDevice = node.protocol == Protocol::Ethernet || node.kind == SeenKind::Switch;
            if (node.listsAllPorts && isWholeDevice) {
                matching.listed.emplace(*device, node.protocol);
                matching.isSeen[*device] = 1;
            }
        }
        for (const SeenPort& port : m_capture.downPorts) {
            if (const std::optional<End> end = resolve(port).end())
                matching.downPorts.insert(*end);
        }
        for (const SeenPort& port : m_capture.stalePorts) {
            if (const std::optional<End> end = resolve(port).end())
                matching.stalePorts.insert(*end);
        }
        for (const PortReading& reading : m_capture.readings) {
            if (const std::optional<End> end = resolve(reading.port).end())
                matching.readings.emplace_back(*end, &reading);
        }
    }

    const Fabric& m_fabric;
    const Capture& m_capture;
    SeenNames m_names;
    Identities m_devices;
    Table<SeenIndex, char> m_isDoubted;  // Its adapter number may not be the plan's.
    std::array<bool, 2> m_trustsNames{}; // Of hosts, and of switches.
    std::map<Guid, GuidOwner> m_guids;
    std::map<const DeviceType*, PortFinder> m_finders;
};

} // namespace

Spot spotOf(const Fabric& fabric, End end) {
    return {Known::Port, end.device, end.port, fabric[end.device].name, fabric.port(end).name};
}

Matching matchCapture(const Fabric& fabric, const Capture& capture) {
    return Matcher(fabric, capture).run();
}

} // namespace railyard
