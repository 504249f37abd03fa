#pragma once

#include "core/site/field/SeenNames.h"
#include "core/site/field/Verification.h"

#include <functional>
#include <set>
#include <utility>

namespace railyard {

// A number for every port of every device.
class PortNumbers {
public:
    explicit PortNumbers(const Fabric& fabric) {
        for (const Device& device : fabric.devices())
            m_first.add(std::exchange(m_count, m_count + sizeOf(device.type->ports)));
    }

    int operator()(End end) const { return m_first[end.device] + number(end.port); }
    [[nodiscard]] int count() const { return m_count; }

private:
    Table<DeviceIndex, int> m_first;
    int m_count = 0;
};

struct Sighting : SeenCable {
    SeenRate rate;
    bool joinsSwitches = false;
    bool isOnePlane = false; // One chip's share of a cable that several chips of a switch drive together.
    bool isManagement = false;
    const SeenLink* source = nullptr;
    Protocol protocol = Protocol::InfiniBand;
};

// A capture in the plan's terms.
struct Matching {
    std::vector<Sighting> sightings;
    Table<DeviceIndex, char> isSeen;
    std::set<std::pair<DeviceIndex, Protocol>> listed; // With all of their ports.
    std::set<End> stalePorts;
    std::set<End> downPorts;
    std::vector<std::pair<End, const PortReading*>> readings;
    Identification identification;
    // Their links to that network are matched by adapter names that nobody has confirmed.
    std::set<std::pair<DeviceIndex, NetworkId>> assumedHosts;
    std::set<DeviceIndex> renamedHosts; // They name their adapters otherwise than their parts do.
    QStringList supposedPorts; // Those that misplaced cables of unidentified adapters are taken to come from.

    [[nodiscard]] bool isListed(DeviceIndex device) const {
        return listed.contains({device, Protocol::InfiniBand}) ||
               listed.contains({device, Protocol::Ethernet});
    }
};

Matching matchCapture(const Fabric& fabric, const Capture& capture);

std::optional<End> plannedFarEnd(const Fabric& fabric, End end);

// The port of a BMC, a PDU or their like, which is up while its device is off and seldom sends LLDP.
bool isControllerPort(const Fabric& fabric, End end);

bool showsDeviceOn(const Fabric& fabric, const FieldPort& spot); // A BMC answers while its server is off.

// Where one switch is in a capture under several guises, keeps what is newest for each of its ports.
void dropSupersededSightings(const Fabric& fabric, const Capture& capture, Matching& matching);

// An assumption, if a list of which nothing is identified is newer than others, which it may outdate.
QStringList unplacedListsText(const Capture& capture, const Matching& matching);

// A stranger, half or more of whose cables are those of a device that is seen nowhere, may be that device
// under another name. So it is unidentified, and not wrong. In a tenant's VRF it stays a stranger, and so a
// breach.
void doubtStrangers(const Fabric& fabric, Matching& matching);

// A host on a switch port that is not meant for it is wrong there, whichever of its ports the cable is in.
// The cable is taken for the host's only one to that switch that is not seen elsewhere. `isNameSure` says
// whether the host is surely the one that it calls itself.
void convictMisplacedHosts(const Fabric& fabric, Matching& matching,
                           const std::function<bool(SeenIndex)>& isNameSure);

// The one adapter of a host that has no name at all is the one port that no other adapter is.
void resolveByElimination(const Fabric& fabric, std::vector<Sighting>& sightings);

} // namespace railyard
