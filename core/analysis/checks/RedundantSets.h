#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// Installed devices that are there to stand in for one another.
struct RedundantSet {
    QString title;
    std::vector<DeviceIndex> members;
    // The rack of the device that they serve, whose loss takes that device anyway.
    std::optional<RackIndex> servedRack;
};

using RedundantSets = std::vector<RedundantSet>;

// What may take a set at once. The planes of a GPU and the leaves in a device's own rack may share a rack or
// a feed, but never a box.
enum class CommonCause : std::uint8_t { RackOrFeed, Box };

RedundantSets redundantSetsOf(const Fabric& fabric, CommonCause cause);

} // namespace railyard
