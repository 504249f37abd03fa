#pragma once

#include "core/site/field/Matching.h"

namespace railyard {

// What a capture says of the devices and links that it does not show: whether they are absent, or just not
// observed.
class Presence {
public:
    Presence(const Fabric& fabric, const Capture& capture, const Matching& matching);

    // It was seen, or stands in a powered rack, or is on without a name.
    [[nodiscard]] bool isOn(DeviceIndex device) const { return m_isOn[device] != 0; }

    // Something unidentified is on half or more of the ports that a network has for it.
    [[nodiscard]] bool isOnWithoutName(DeviceIndex device) const;

    // A switch that no link reaches, although its neighbours were captured and nothing says that it is meant
    // to be off.
    [[nodiscard]] bool isDead(DeviceIndex device) const { return m_dead.contains(device); }

    // For a planned link that was not seen.
    [[nodiscard]] bool isAbsent(const Link& link) const;

    // Whether a cable was seen between its two devices, on a port whose name the plan lacks.
    [[nodiscard]] bool mayBeSeen(const Link& link) const;

    // Whether any capture shows a switch of its network and plane, or none shows a switch at all.
    [[nodiscard]] bool isInSeenNetwork(const Link& link) const;

private:
    enum class Occupant : std::uint8_t { None, Identified, Unidentified };
    // The two numbers are the plane and the spine group.
    using SwitchGroup = std::tuple<NetworkId, int, Role, int>;

    void noteSighting(const Sighting& sighting);
    [[nodiscard]] bool isKnownEmpty(const Link& link, End end) const;
    [[nodiscard]] bool sendsLldp(const Link& link, End end) const;
    [[nodiscard]] bool looksDead(DeviceIndex device) const;
    [[nodiscard]] bool isRackOff(DeviceIndex device) const;
    [[nodiscard]] SwitchGroup groupOf(DeviceIndex device) const;
    [[nodiscard]] std::pair<NetworkId, Role> kindOfLowerEnd(const Link& link) const;

    const Fabric& m_fabric;
    const Matching& m_matching;
    PortNumbers m_numbers;
    std::vector<Occupant> m_occupants; // By port number.
    Table<RackIndex, char> m_isPowered;
    Table<DeviceIndex, char> m_isOn;
    Table<DeviceIndex, char> m_isLinked; // A switch with a cable on a data port.
    std::set<DeviceIndex> m_inMaintenance;
    std::set<DeviceIndex> m_dead;
    std::set<DeviceIndex> m_hearingHosts; // Their own LLDP lists are not empty.
    std::set<SwitchGroup> m_linkedGroups;
    // Each is a network and one of its planes.
    std::set<std::pair<NetworkId, int>> m_seenNetworks;
    std::set<std::pair<NetworkId, Role>> m_lldpSenders;
    // A device with a cable on a port that the plan does not know, and the device at its far end if that is
    // known.
    std::set<std::pair<DeviceIndex, std::optional<DeviceIndex>>> m_onUnknownPorts;
    bool m_showsWholeSubnet = false;
};

} // namespace railyard
