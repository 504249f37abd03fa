#include "core/site/field/Matching.h"

#include "core/base/Text.h"
#include "core/model/catalog/PortNames.h"
#include "core/model/design/CableList.h"
#include "core/model/design/ListedPanel.h"
#include "core/site/field/DeviceFinder.h"

#include <algorithm>
#include <map>

namespace railyard {

namespace {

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
        identifyByNames(finder);
        dropWrongGuesses();
        const Identities byName = m_devices;
        doubtAdapterNames();
        const std::vector<SeenIndex> contested = identifyByNeighbours(
            m_fabric, m_capture, m_names, m_devices, [this](const SeenPort& port, DeviceIndex device) {
                return mayLie(port, device) ? std::nullopt : portOn(port, device);
            });
        if (m_devices != byName)
            doubtAdapterNames();
        judgeNaming();
        Matching matching{.isSeen = Table<DeviceIndex, char>(m_fabric.devices().size()),
                          .renamedHosts = m_renamedHosts};
        for (const SeenIndex node : contested)
            matching.contested += m_fabric[m_devices[node].value_or(DeviceIndex{})].name;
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
            if (link.given == nullptr)
                continue;
            for (const auto& [guid, end] :
                 {std::pair(link.given->aGuid, link.origin), std::pair(link.given->bGuid, link.generatedB)}) {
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

    void identifyByNames(const DeviceFinder& finder) {
        for (const SeenIndex index : m_capture.nodes.indices()) {
            const SeenNode& node = m_capture.nodes[index];
            if (const auto owner = m_guids.find(node.guid); owner != m_guids.end())
                m_devices[index] = owner->second.device;
            else if (!m_names[index].device.isEmpty())
                m_devices[index] = finder.find(m_names[index].device);
            else if (node.protocol == Protocol::Ethernet && node.guid != Guid::None)
                m_devices[index] = finder.find(standInName(m_capture, index));
            if (!m_devices[index] && m_names[index].kind != NameKind::Own)
                m_names[index] = {};
        }
    }

    // A file's name stands for its device only when most neighbours are on the ports that this device should
    // have.
    void dropWrongGuesses() {
        std::map<SeenIndex, int> balance;
        for (const SeenLink& link : m_capture.links) {
            for (const auto& [near, far] : {std::pair(&link.a, &link.b), std::pair(&link.b, &link.a)}) {
                const std::optional<DeviceIndex> device = m_devices[near->node];
                if (!device || !m_capture.nodes[near->node].isNameGuessed)
                    continue;
                int& votes = balance[near->node];
                const std::optional<DeviceIndex> neighbour = m_devices[far->node];
                const std::optional<PortIndex> port = neighbour ? portOn(*far, *neighbour) : std::nullopt;
                if (!neighbour || !port)
                    continue;
                const std::optional<End> planned = plannedFarEnd(m_fabric, {*neighbour, *port});
                const bool agrees = planned && planned->device == device &&
                                    portOn(*near, *device).value_or(planned->port) == planned->port;
                votes += agrees ? 1 : -1;
            }
        }
        for (const auto& [node, votes] : balance) {
            if (votes <= 0) {
                m_devices[node].reset();
                m_names[node] = {};
            }
        }
    }

    [[nodiscard]] bool isConfirmed(const SeenPort& port) const {
        const GuidOwner* owner = ownerOf(port);
        return owner != nullptr && owner->port;
    }

    // Whether the name of this port may mean another port in the plan than in the field.
    [[nodiscard]] bool mayLie(const SeenPort& port, DeviceIndex device) const {
        return (m_names[port.node].kind == NameKind::Shared || m_renamedHosts.contains(device)) &&
               !isConfirmed(port);
    }

    // A host names its adapters in another way than its part does when, on the compute fabric, it shows a
    // name that the part lacks, or more names of other networks' ports than a miswire would explain.
    void doubtAdapterNames() {
        constexpr int mostMiswired = 2;
        std::map<DeviceIndex, int> ofOtherNetworks;
        for (const SeenLink& link : m_capture.links) {
            for (const auto& [near, far] : {std::pair(&link.a, &link.b), std::pair(&link.b, &link.a)}) {
                const std::optional<DeviceIndex> host = m_devices[near->node];
                const std::optional<DeviceIndex> leaf = m_devices[far->node];
                const bool mayBeCompute = leaf ? isSwitch(m_fabric[*leaf].role()) &&
                                                     m_fabric[*leaf].key.fabric == NetworkId::Compute
                                               : m_names[far->node].device.isEmpty();
                if (!host || isSwitch(m_fabric[*host].role()) || !mayBeCompute || isConfirmed(*near))
                    continue;
                const std::optional<PortIndex> port = portOn(*near, *host);
                if (port ? leaf && m_fabric.port({*host, *port}).purpose != Purpose::Compute &&
                               ++ofOtherNetworks[*host] > mostMiswired
                         : !spellings(*near).isEmpty() && !isManagementPort(near->label))
                    m_renamedHosts.insert(*host);
            }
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

    FieldPort resolve(const SeenPort& port) {
        const GuidOwner* owner = ownerOf(port);
        const std::optional<DeviceIndex> device = owner != nullptr ? owner->device : m_devices[port.node];
        if (const std::optional<PortIndex> found = device ? portOn(port, *device) : std::nullopt;
            device && found) {
            FieldPort spot = spotOf(m_fabric, {*device, *found});
            spot.isConfirmed = isConfirmed(port);
            return spot;
        }
        const SeenNode& node = m_capture.nodes[port.node];
        const QStringList names = spellings(port);
        FieldPort spot{.device = device, .deviceName = m_names[port.node].device, .portName = names.value(0)};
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
        return a && cable.b.end() && plannedFarEnd(m_fabric, *a) == cable.b.end();
    }

    // Whether `spot` may be the very port that the plan has opposite `far`, under a name that the plan lacks.
    [[nodiscard]] bool mayBePlannedPort(const FieldPort& spot, const FieldPort& far) const {
        const std::optional<End> end = far.end();
        const std::optional<End> planned = end ? plannedFarEnd(m_fabric, *end) : std::nullopt;
        if (!planned || isSwitch(m_fabric[planned->device].role()))
            return false;
        if (m_fabric[planned->device].type->id.text == listedPanelModel)
            return true;
        if (spot.device != planned->device) // A BMC has a host name of its own.
            return spot.known == Known::Stranger && isControllerPort(m_fabric, *planned);
        const Port& port = m_fabric.port(*planned);
        const bool hasNoToolName = port.purpose != Purpose::Compute && port.toolName == port.name;
        return !spot.port ||
               (hasNoToolName && m_fabric.port({planned->device, *spot.port}).purpose == Purpose::Compute);
    }

    // A doubtful name can confirm the plan, but never convict it.
    void dropIfDoubtful(FieldPort& spot, const FieldPort& far, const SeenPort& port) const {
        if (!spot.isConfirmed && (m_isDoubted[port.node] != 0 ||
                                  (spot.device && mayLie(port, *spot.device)) || mayBePlannedPort(spot, far)))
            spot = {Known::Nothing, spot.device, {}, spot.deviceName, spellings(port).value(0)};
    }

    void addSightings(Matching& matching) {
        matching.sightings.reserve(m_capture.links.size());
        for (const SeenLink& link : m_capture.links) {
            if (isInternal(m_capture, m_names, link))
                continue;
            Sighting sighting{{resolve(link.a), resolve(link.b)}, {link.speed, link.couldBe, link.lanes}};
            if (!isPlanned(sighting)) {
                dropIfDoubtful(sighting.a, sighting.b, link.a);
                dropIfDoubtful(sighting.b, sighting.a, link.b);
            }
            for (const auto& [spot, port] :
                 {std::pair(&sighting.a, &link.a), std::pair(&sighting.b, &link.b)}) {
                // A BMC answers while its server is off.
                if (const std::optional<End> end = spot->end();
                    spot->device && (!end || !isControllerPort(m_fabric, *end)))
                    matching.isSeen[*spot->device] = 1;
                sighting.isOnePlane = sighting.isOnePlane || (m_names[port->node].chip.startsWith('U') &&
                                                              m_names[port->node].chip != "U1");
                sighting.isManagement =
                    sighting.isManagement || (m_capture.nodes[port->node].protocol == Protocol::Ethernet &&
                                              isManagementPort(port->label));
            }
            sighting.source = &link;
            sighting.protocol = m_capture.nodes[link.a.node].protocol;
            sighting.joinsSwitches = classOf(link.a.node) + classOf(link.b.node) == 2;
            matching.sightings.push_back(std::move(sighting));
        }
        resolveByElimination(m_fabric, matching.sightings);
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
    std::set<DeviceIndex> m_renamedHosts;
    std::map<Guid, GuidOwner> m_guids;
    std::map<const DeviceType*, PortFinder> m_finders;
};

} // namespace

FieldPort spotOf(const Fabric& fabric, End end) {
    return {Known::Port, end.device, end.port, fabric[end.device].name, fabric.port(end).name};
}

std::optional<End> plannedFarEnd(const Fabric& fabric, End end) {
    const std::optional<LinkIndex> link = fabric.linkAt(end);
    if (!link)
        return std::nullopt;
    return fabric[*link].a == end ? fabric[*link].b : fabric[*link].a;
}

bool isControllerPort(const Fabric& fabric, End end) {
    const Port& port = fabric.port(end);
    return !isSwitch(fabric[end.device].role()) &&
           (port.purpose == Purpose::Oob || isControllerPortName(port.name));
}

Matching matchCapture(const Fabric& fabric, const Capture& capture) {
    return Matcher(fabric, capture).run();
}

} // namespace railyard
