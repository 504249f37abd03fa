#pragma once

#include "core/model/design/Keys.h"

#include <map>

namespace railyard {

// Lets a device be told from another that had its key before: Re-plan closes gaps, and a node may be added
// where one was deleted.
struct KeyHistory {
    // What Re-plan has taken off the number of an SU and those after it, and off the ordinal of a device and
    // those of its kind after it.
    std::map<UnitNumber, int> unitShifts;
    std::map<DeviceKey, int> deviceShifts;
    // By lasting key: how often a node was added in the position of a deleted one.
    std::map<DeviceKey, int> refills;
    // By lasting key: the lasting ordinal that a device had while it was unwired, before a cable gave it a
    // role.
    std::map<DeviceKey, int> placedAs;
    int replans = 0; // Each deals anew the keys of the generated switches that belong to no SU.

    // The key that a device would have if no gap had ever been closed.
    [[nodiscard]] DeviceKey lastingKey(DeviceKey key) const;
    [[nodiscard]] int refillsAt(const DeviceKey& key) const;
    // Notes that an SU or a device with `key` has `lasting`. They must be noted in the order of their keys.
    void note(const DeviceKey& key, const DeviceKey& lasting);

    bool operator==(const KeyHistory&) const = default;
};

} // namespace railyard
