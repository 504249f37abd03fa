#include "core/site/field/Matching.h"

#include "core/base/Text.h"
#include "core/model/catalog/PortNames.h"
#include "core/model/design/CableList.h"
#include "core/model/design/ListedPanel.h"
#include "core/site/field/AdapterNaming.h"
#include "core/site/field/Neighbours.h"

#include <algorithm>
#include <map>

namespace railyard {

namespace {

class Matcher {
public:
    Matcher(const Fabric& fabric, const Capture& capture)
        : m_fabric(fabric), m_capture(capture), m_names(readNames(capture)), m_devices(capture.nodes.size()),
          m_ports(fabric, capture, m_names) {}

    Matching run() {
        identifyByNames();
        dropWrongGuesses();
        doubtAdapterNames();
        Matching matching{.isSeen = Table<DeviceIndex, char>(m_fabric.devices().size())};
        identifySwitchesAndAdapters(matching);
        if (!m_renamedHosts.empty() || !matching.identification.switches.empty())
            doubtAdapterNames();
        matching.renamedHosts = m_renamedHosts;
        judgeNaming();
        settleContestedLists();
        addSightings(matching);
        addDevices(matching);
        return matching;
    }

private:
    PortTrust trustInVotes(const SeenPort& port, DeviceIndex device) {
        const SeenPorts::Meaning* meaning = m_ports.meaningOf(port, device);
        // What was learned from the switches cannot vouch for them.
        if (mayLie(port, device) || (meaning != nullptr && meaning->isAssumed))
            return PortTrust::None;
        const bool isUnsure =
            meaning == nullptr && m_unsureHosts.contains(device) && !m_ports.isConfirmed(port);
        return isUnsure || m_ports.isGuessed(port, device) ? PortTrust::Guess : PortTrust::Sure;
    }

    void identifySwitchesAndAdapters(Matching& matching) {
        NeighbourVote vote(m_fabric, m_capture, m_names, m_ports, m_devices,
                           std::bind_front(&Matcher::trustInVotes, this));
        if (!vote.all().empty())
            m_unsureHosts = hostsThatMayBeRenamed(m_fabric, m_capture, m_devices, m_ports);
        vote.settle(vote.all());
        identifyByPlace(vote);
        vote.admitGuesses();
        vote.settle(vote.all());
        AdapterNaming naming = learnAdapterNames(m_fabric, m_capture, m_names, m_devices, m_ports);
        if (naming.isAnyApplied) {
            vote.forgetPorts();
            vote.settle(vote.all());
        }
        vote.admitListsOfOtherRounds();
        matching.identification = {switchIdentitiesOf(vote, m_names, m_ports), std::move(naming.learned)};
        matching.assumedHosts = std::move(naming.assumed);
    }

    void identifyByNames() {
        for (const SeenIndex index : m_capture.nodes.indices()) {
            const SeenNode& node = m_capture.nodes[index];
            if (const SeenPorts::Owner* owner = m_ports.ownerOf(node.guid))
                m_devices[index] = owner->device;
            else if (!m_names[index].device.isEmpty())
                m_devices[index] = m_ports.deviceFinder().find(m_names[index].device);
            else if (node.protocol == Protocol::Ethernet && node.guid != Guid::None)
                m_devices[index] = m_ports.deviceFinder().find(standInName(m_capture, index));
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
                const std::optional<PortIndex> port =
                    neighbour ? m_ports.portOn(*far, *neighbour) : std::nullopt;
                if (!neighbour || !port)
                    continue;
                const std::optional<End> planned = plannedFarEnd(m_fabric, {*neighbour, *port});
                const bool agrees = planned && planned->device == device &&
                                    m_ports.portOn(*near, *device).value_or(planned->port) == planned->port;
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

    // Whether the name of this port may mean another port in the plan than in the field.
    [[nodiscard]] bool mayLie(const SeenPort& port, DeviceIndex device) const {
        if (m_ports.isConfirmed(port))
            return false;
        if (m_names[port.node].kind == NameKind::Shared)
            return true;
        const SeenPorts::Meaning* meaning = m_ports.meaningOf(port, device);
        return meaning != nullptr ? !meaning->isCertain : m_renamedHosts.contains(device);
    }

    // A host names its adapters in another way than its part does when, on the compute fabric, it shows a
    // name that the part lacks, or more names of other networks' ports than a miswire would explain.
    void doubtAdapterNames() {
        constexpr int mostMiswired = 2;
        std::map<DeviceIndex, int> ofOtherNetworks;
        m_renamedHosts.clear();
        for (const SeenLink& link : m_capture.links) {
            for (const auto& [near, far] : {std::pair(&link.a, &link.b), std::pair(&link.b, &link.a)}) {
                const std::optional<DeviceIndex> host = m_ports.deviceOf(*near, m_devices);
                const std::optional<DeviceIndex> leaf = m_devices[far->node];
                const bool mayBeCompute = leaf ? isSwitch(m_fabric[*leaf].role()) &&
                                                     m_fabric[*leaf].key.fabric == NetworkId::Compute
                                               : m_names[far->node].device.isEmpty();
                if (!host || isSwitch(m_fabric[*host].role()) || !mayBeCompute ||
                    m_ports.isConfirmed(*near) || m_ports.meaningOf(*near, *host) != nullptr)
                    continue;
                const std::optional<PortIndex> port = m_ports.portOn(*near, *host);
                if (port ? leaf && m_fabric.port({*host, *port}).purpose != Purpose::Compute &&
                               ++ofOtherNetworks[*host] > mostMiswired
                         : !m_ports.spellings(*near).isEmpty() && !isManagementPort(near->label))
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

    // An LLDP list belongs to a MAC address only through a name. Where that name is another switch's than the
    // confirmed one, the list may be of either, and its cables say which.
    void settleContestedLists() {
        std::map<SeenIndex, std::pair<DeviceIndex, int>> balances; // For the switch of that name.
        for (const SeenIndex index : m_capture.nodes.indices()) {
            const SeenNode& node = m_capture.nodes[index];
            const std::optional<DeviceIndex> named =
                node.protocol == Protocol::Ethernet && m_ports.ownerOf(node.guid) != nullptr
                    ? m_ports.deviceFinder().find(m_names[index].device)
                    : std::nullopt;
            if (named && named != m_devices[index] && isSwitch(m_fabric[*named].role()))
                balances[index] = {*named, 0};
        }
        for (const SeenLink& link : m_capture.links) {
            const auto balance = balances.find(link.a.node);
            const std::optional<End> far =
                balance == balances.end() ? std::nullopt : resolveMention(link.b).end();
            if (const std::optional<End> planned = far ? plannedFarEnd(m_fabric, *far) : std::nullopt) {
                auto& [named, votes] = balance->second;
                votes +=
                    (planned->device == named ? 1 : 0) - (planned->device == m_devices[link.a.node] ? 1 : 0);
            }
        }
        for (const auto& [node, balance] : balances) {
            if (balance.second > 0)
                m_listers[node] = balance.first;
        }
    }

    FieldPort resolveMention(const SeenPort& port) {
        return resolveOn(m_ports.deviceOf(port, m_devices), port);
    }

    // For what a device says of its own port.
    FieldPort resolve(const SeenPort& port) {
        const auto lister = m_listers.find(port.node);
        return lister == m_listers.end() ? resolveMention(port) : resolveOn(lister->second, port);
    }

    FieldPort resolveOn(std::optional<DeviceIndex> device, const SeenPort& port) {
        if (const std::optional<PortIndex> found = device ? m_ports.portOn(port, *device) : std::nullopt;
            device && found) {
            FieldPort spot = spotOf(m_fabric, {*device, *found});
            spot.isConfirmed = m_ports.isConfirmed(port);
            return spot;
        }
        const SeenNode& node = m_capture.nodes[port.node];
        const QStringList names = m_ports.spellings(port);
        FieldPort spot{.device = device, .deviceName = m_names[port.node].device, .portName = names.value(0)};
        if (device) {
            spot.deviceName = m_fabric[*device].name;
            const auto alike = std::ranges::find_if(
                names, [&](const QString& name) { return m_ports.speaksLike(*device, name); });
            if (alike != names.end() && !m_ports.isGuessed(port, *device))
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

    [[nodiscard]] bool isPlannedForSwitch(const FieldPort& spot) const {
        const std::optional<End> end = spot.end();
        const std::optional<End> planned = end ? plannedFarEnd(m_fabric, *end) : std::nullopt;
        return planned && isSwitch(m_fabric.roleAt(*planned));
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
    void dropIfDoubtful(FieldPort& spot, const FieldPort& far, const SeenPort& port) {
        const bool isDoubtful =
            spot.device && (m_ports.isGuessed(port, *spot.device) || mayLie(port, *spot.device));
        if (!spot.isConfirmed && (isDoubtful || mayBePlannedPort(spot, far)))
            spot = {Known::Nothing, spot.device, {}, spot.deviceName, m_ports.spellings(port).value(0)};
    }

    void addSightings(Matching& matching) {
        matching.sightings.reserve(m_capture.links.size());
        for (const SeenLink& link : m_capture.links) {
            if (isInternal(m_capture, m_names, link))
                continue;
            Sighting sighting{{resolve(link.a), resolveMention(link.b)},
                              {link.speed, link.couldBe, link.lanes}};
            // A quiet uplink may have learned just one address, of a host that is further away.
            if (link.isFromMacTable && isPlannedForSwitch(sighting.a))
                continue;
            if (!isPlanned(sighting)) {
                dropIfDoubtful(sighting.a, sighting.b, link.a);
                dropIfDoubtful(sighting.b, sighting.a, link.b);
            }
            for (const SeenPort* port : {&link.a, &link.b}) {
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
        for (const SeenPort& port : m_capture.stalePorts) {
            if (const std::optional<End> end = resolve(port).end())
                matching.stalePorts.insert(*end);
        }
        dropSupersededSightings(m_fabric, m_capture, matching);
        doubtStrangers(m_fabric, matching);
        resolveByElimination(m_fabric, matching.sightings);
        convictMisplacedHosts(m_fabric, matching,
                              [this](SeenIndex node) { return m_names[node].kind == NameKind::Own; });
    }

    void addDevices(Matching& matching) {
        for (const Sighting& sighting : matching.sightings) {
            for (const FieldPort* spot : {&sighting.a, &sighting.b}) {
                if (showsDeviceOn(m_fabric, *spot))
                    matching.isSeen[spot->device.value_or(DeviceIndex{})] = 1;
            }
        }
        for (const SeenIndex index : m_capture.nodes.indices()) {
            const SeenNode& node = m_capture.nodes[index];
            const std::optional<DeviceIndex> device =
                m_listers.contains(index) ? m_listers.at(index) : m_devices[index];
            if (!device)
                continue;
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
        for (const PortReading& reading : m_capture.readings) {
            if (const std::optional<End> end = resolve(reading.port).end())
                matching.readings.emplace_back(*end, &reading);
        }
    }

    const Fabric& m_fabric;
    const Capture& m_capture;
    SeenNames m_names;
    Identities m_devices;
    SeenPorts m_ports;
    std::array<bool, 2> m_trustsNames{}; // Of hosts, and of switches.
    std::map<SeenIndex, DeviceIndex>
        m_listers; // Where a list is not of the switch whose address it is under.
    std::set<DeviceIndex> m_renamedHosts;
    std::set<DeviceIndex> m_unsureHosts; // They vote on a switch only where nothing else does.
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

bool showsDeviceOn(const Fabric& fabric, const FieldPort& spot) {
    const std::optional<End> end = spot.end();
    return spot.device && (!end || !isControllerPort(fabric, *end));
}

Matching matchCapture(const Fabric& fabric, const Capture& capture) {
    return Matcher(fabric, capture).run();
}

} // namespace railyard
