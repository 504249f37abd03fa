#pragma once

#include "core/model/design/KeyHistory.h"
#include "core/model/design/Place.h"

#include <map>
#include <set>

namespace railyard {

// A port by its place in the device's list of ports.
struct SeatPort {
    DeviceKey device;
    PortIndex port{};

    auto operator<=>(const SeatPort&) const = default;
};

struct DeviceSeat {
    QString name; // Empty for the name that the pattern gives.
    std::optional<Place> place;
    // It is installed even though what it served is gone.
    bool isInstalled = false;

    bool operator==(const DeviceSeat&) const = default;
};

// One of the appliances that come with a rack, with an SU or with the whole cluster.
struct EquipmentSlot {
    Role role = Role::Storage;
    RackId rack;
    UnitNumber unit = UnitNumber::None;
    int index = 0;

    bool operator==(const EquipmentSlot&) const = default;
    bool operator<(const EquipmentSlot& other) const {
        return std::tie(role, rack, unit, index) < std::tie(other.role, other.rack, other.unit, other.index);
    }
};

struct SpineGroupSeats {
    std::vector<int> spines; // Their ordinals.
    // In the order of their ports on the spines, as keys of the first plane. A free seat is unset.
    std::vector<std::optional<DeviceKey>> leaves;

    bool operator==(const SpineGroupSeats&) const = default;
};

// The switches of one network, and which leaves share which spines. All planes are alike.
struct Seating {
    QString settings; // The shapeDigest() that it was made for. With other settings it is not used.
    int uplinks = 0;  // Of each leaf.
    int cores = 0;
    std::vector<SpineGroupSeats> groups;

    bool operator==(const Seating&) const = default;
};

// The sizes by which one network's pools are divided among its switches.
struct PoolLayout {
    int planes = 1;
    int leavesInUnit = 1;
    int portBits = 0;

    bool operator==(const PoolLayout&) const = default;
};

// All that an address depends on, besides the pools and the keys of its own link.
struct AddressLayout {
    int tiers = 0; // Of the compute fabric.
    int positionBits = 0;
    std::map<NetworkId, PoolLayout> pools;
    // In three tiers, each SU's pod and its place in that pod, both from 0.
    std::map<UnitNumber, std::pair<int, int>> pods;

    bool operator==(const AddressLayout&) const = default;
};

// What was given to generated things and must last, where the rules would now give something else. A new
// design has none, and edits keep the fewest that leave everything else as it was.
struct Seats {
    std::map<DeviceKey, DeviceSeat> devices;
    std::map<SeatPort, SeatPort> links; // From the lower end to the upper.
    std::map<NetworkId, Seating> networks;
    std::map<UnitNumber, int> firstNumbers; // The {number} of an SU's first node.
    std::map<EquipmentSlot, int> equipment; // Ordinals. The slots after one count on from it.
    UnitNumber ufmUnit = UnitNumber::None;
    std::optional<AddressLayout> addresses;

    // The highest that were ever given, where their holders are gone. They are not given again.
    UnitNumber lastUnit = UnitNumber::None;
    int lastNodeNumber = 0;
    std::map<DeviceKey, int> lastOrdinals; // By a key whose ordinal is 0.
    // What imported devices were called before they were deleted or renamed. No new one is named so.
    QStringList retiredNames;

    // How many cables were deleted from the port that gives a label. The next one there is another cable.
    std::map<SeatPort, int> retiredCables;
    KeyHistory history;

    // Only while an edit runs: everything that exists has a seat, so whatever has none is new.
    bool isComplete = false;
    // Only while an edit runs: ports that nothing new may take.
    std::set<SeatPort> reservedPorts;

    bool operator==(const Seats&) const = default;
};

} // namespace railyard
