#include "core/site/field/Presence.h"

#include "core/model/catalog/PortNames.h"
#include "core/model/design/CableList.h"
#include "core/model/design/ListedPanel.h"

#include <algorithm>

namespace railyard {

Presence::Presence(const Fabric& fabric, const Capture& capture, const Matching& matching)
    : m_fabric(fabric), m_matching(matching), m_numbers(fabric), m_occupants(m_numbers.count()),
      m_isLinked(fabric.devices().size()),
      m_showsWholeSubnet(capture.sources.size() == 1 &&
                         capture.sources.front().state == CaptureState::Whole &&
                         capture.sources.front().format.startsWith("ibnetdiscover")) {
    const Design& design = fabric.design();
    const std::set<RackId> powered(design.field.poweredRacks.begin(), design.field.poweredRacks.end());
    for (const Rack& rack : design.racks)
        m_isPowered.add(powered.contains(rack.id) ? 1 : 0);
    for (const DeviceKey& key : design.resilience.maintenance) {
        if (const std::optional<DeviceIndex> device = fabric.findDevice(key))
            m_inMaintenance.insert(*device);
    }
    for (const Sighting& sighting : matching.sightings)
        noteSighting(sighting);
    for (const DeviceIndex index : fabric.devices().indices()) {
        const Device& device = fabric[index];
        const bool isSeen = matching.isSeen[index] != 0;
        m_isOn.add(isSeen || m_isPowered[device.rack] != 0 || isOnWithoutName(index) ? 1 : 0);
        if (isSeen && isSwitch(device.role()))
            m_seenNetworks.emplace(device.key.fabric, device.key.plane);
        if (m_isLinked[index] != 0)
            m_linkedGroups.insert(groupOf(index));
    }
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (looksDead(index))
            m_dead.insert(index);
    }
}

void Presence::noteSighting(const Sighting& sighting) {
    if (sighting.a.device && !isSwitch(m_fabric[*sighting.a.device].role()))
        m_hearingHosts.insert(*sighting.a.device);
    for (const auto& [near, far] :
         {std::pair(&sighting.a, &sighting.b), std::pair(&sighting.b, &sighting.a)}) {
        if (!near->device)
            continue;
        const std::optional<End> end = near->end();
        if (end ? isSwitch(m_fabric.roleAt(*end))
                : isSwitch(m_fabric[*near->device].role()) && !sighting.isManagement)
            m_isLinked[*near->device] = 1;
        if (near->known == Known::Nothing && far->known == Known::Nothing && !sighting.isManagement)
            m_onUnknownPorts.emplace(*near->device, far->device);
        if (!end)
            continue;
        m_occupants[m_numbers(*end)] =
            far->known == Known::Nothing ? Occupant::Unidentified : Occupant::Identified;
        if (const std::optional<LinkIndex> link =
                sighting.protocol == Protocol::Ethernet && !sighting.source->isFromMacTable
                    ? m_fabric.linkAt(*end)
                    : std::nullopt)
            m_lldpSenders.insert(kindOfLowerEnd(m_fabric[*link]));
    }
}

Presence::SwitchGroup Presence::groupOf(DeviceIndex device) const {
    const Device& own = m_fabric[device];
    return {own.key.fabric, own.key.plane, own.role(), own.role() == Role::Spine ? own.spineGroup : 0};
}

std::pair<NetworkId, Role> Presence::kindOfLowerEnd(const Link& link) const {
    const Role role = m_fabric[link.a.device].role();
    if (!isSwitch(role))
        return {link.fabric, role};
    // All management ports of switches are of one kind, and their uplinks of another.
    return {link.fabric, isSwitch(m_fabric.roleAt(link.a)) ? Role::Spine : Role::Leaf};
}

bool Presence::isOnWithoutName(DeviceIndex device) const {
    std::map<NetworkId, int> links;
    auto taken = links;
    for (const LinkIndex index : m_fabric.linksOf(device)) {
        const Link& link = m_fabric[index];
        if (isControllerPort(m_fabric, m_fabric.endAt(index, device)))
            continue;
        ++links[link.fabric];
        if (m_occupants[m_numbers(link.farFrom(device))] == Occupant::Unidentified)
            ++taken[link.fabric];
    }
    return std::ranges::any_of(taken,
                               [&](const auto& entry) { return entry.second * 2 >= links.at(entry.first); });
}

// A switch does. Of other devices it is known only when one of their kind was heard on that network.
bool Presence::sendsLldp(const Link& link, End end) const {
    return isSwitch(m_fabric.roleAt(end)) ||
           (!isControllerPort(m_fabric, end) && m_lldpSenders.contains(kindOfLowerEnd(link)));
}

// Whether the capture shows that the planned far end is not on the port `end`.
bool Presence::isKnownEmpty(const Link& link, End end) const {
    if (m_matching.downPorts.contains(end))
        return true;
    const Port& port = m_fabric.port(end);
    // A device's own tools do not see what its management port is plugged into.
    if (m_matching.stalePorts.contains(end) || port.purpose == Purpose::Oob ||
        (!m_fabric[end.device].hasPart() && isManagementPort(port.name)) ||
        m_onUnknownPorts.contains({end.device, std::nullopt}))
        return false;
    // Without a part nothing confirms the protocol, so there the capture decides.
    const auto isListed = [&](Protocol protocol) {
        return m_matching.listed.contains({end.device, protocol}) &&
               (!m_fabric[end.device].hasPart() ||
                m_fabric.design().findFabric(link.fabric)->protocol == protocol);
    };
    // A host hears nothing at all after its LLDP daemon has started, or while its NICs keep LLDP to
    // themselves.
    const bool canHear = isSwitch(m_fabric[end.device].role()) || m_hearingHosts.contains(end.device);
    return isListed(Protocol::InfiniBand) ||
           (isListed(Protocol::Ethernet) && canHear && sendsLldp(link, link.a == end ? link.b : link.a));
}

// Nothing in it was seen, although it holds more of the same network.
bool Presence::isRackOff(DeviceIndex device) const {
    const Device& own = m_fabric[device];
    const std::span<const DeviceIndex> devices = m_fabric.devicesIn(own.rack);
    const auto isOfSameNetwork = [&](DeviceIndex other) {
        return other != device && std::ranges::any_of(m_fabric.linksOf(other), [&](LinkIndex link) {
                   return m_fabric[link].fabric == own.key.fabric;
               });
    };
    return std::ranges::none_of(devices, [&](DeviceIndex other) { return isOn(other); }) &&
           std::ranges::any_of(devices, isOfSameNetwork);
}

bool Presence::looksDead(DeviceIndex device) const {
    const Device& own = m_fabric[device];
    if (!isSwitch(own.role()) || m_isLinked[device] != 0 || m_inMaintenance.contains(device))
        return false;
    bool isLacked = false;
    bool hostsRun = false;
    for (const LinkIndex index : m_fabric.linksOf(device)) {
        const Link& link = m_fabric[index];
        const End far = link.farFrom(device);
        if (!isSwitch(m_fabric.roleAt(m_fabric.endAt(index, device))))
            continue;
        if (m_occupants[m_numbers(far)] == Occupant::Unidentified)
            return false;
        if (m_inMaintenance.contains(far.device))
            continue;
        isLacked = isLacked || isKnownEmpty(link, far);
        hostsRun = hostsRun || (!isSwitch(m_fabric.roleAt(far)) && m_matching.isSeen[far.device] != 0);
    }
    if (!isLacked || m_matching.isSeen[device] != 0)
        return isLacked;
    // Hosts that hear no switch at all may just have LLDP turned off in their NICs.
    const bool isNetworkUp = std::ranges::any_of(m_linkedGroups, [&](const SwitchGroup& group) {
        return std::get<NetworkId>(group) == own.key.fabric;
    });
    const bool shouldRun =
        own.role() == Role::Leaf ? hostsRun && isNetworkUp : m_linkedGroups.contains(groupOf(device));
    return shouldRun && !isRackOff(device);
}

bool Presence::isAbsent(const Link& link) const {
    const DeviceIndex a = link.a.device;
    const DeviceIndex b = link.b.device;
    if (m_inMaintenance.contains(a) || m_inMaintenance.contains(b))
        return false;
    // No capture shows a panel, even in a powered rack.
    if (m_fabric[a].type->id.text == listedPanelModel || m_fabric[b].type->id.text == listedPanelModel)
        return false;
    const auto isCutOff = [&](End dead, DeviceIndex other) {
        return isDead(dead.device) && isSwitch(m_fabric.roleAt(dead)) && isOn(other);
    };
    if (isCutOff(link.a, b) || isCutOff(link.b, a))
        return true;
    // A whole InfiniBand capture shows all that is connected, so powered racks which it lacks are not.
    const bool wouldBeShown = m_showsWholeSubnet && m_isPowered[m_fabric[a].rack] != 0 &&
                              m_isPowered[m_fabric[b].rack] != 0 && !m_seenNetworks.empty() &&
                              isInSeenNetwork(link);
    return isOn(a) && isOn(b) && (isKnownEmpty(link, link.a) || isKnownEmpty(link, link.b) || wouldBeShown);
}

bool Presence::mayBeSeen(const Link& link) const {
    return m_onUnknownPorts.contains({link.a.device, link.b.device});
}

bool Presence::isInSeenNetwork(const Link& link) const {
    return m_seenNetworks.empty() ||
           m_seenNetworks.contains({link.fabric, m_fabric[link.b.device].key.plane});
}

} // namespace railyard
