#pragma once

#include "core/fabric/Fabric.h"

#include <set>

namespace railyard {

struct Failures {
    std::set<DeviceIndex> devices;
    std::set<LinkIndex> links;

    [[nodiscard]] bool isEmpty() const { return devices.empty() && links.empty(); }
    [[nodiscard]] bool isDown(const Fabric& fabric, LinkIndex link) const {
        return links.contains(link) || devices.contains(fabric[link].a.device) ||
               devices.contains(fabric[link].b.device);
    }
};

// The working links of one switch, towards the nodes and away from them.
struct SwitchLoad {
    Bandwidth down;
    Bandwidth up;
    int uplinks = 0;
    int lostUplinks = 0;

    // Unset without an uplink: being cut off is a state, not a ratio.
    [[nodiscard]] std::optional<double> ratio() const {
        return up.isZero() ? std::nullopt : std::optional(down / up);
    }
};

struct Capacity {
    Table<DeviceIndex, SwitchLoad> loads;
    std::optional<DeviceIndex> worstLeaf; // Of the working leaves that have an uplink.
    int leaves = 0;
    int failedLeaves = 0;
    int weakenedLeaves = 0; // Working, with fewer uplinks than installed.
    int cutOffLeaves = 0;   // Working, with no uplink left.
    int lostCoreLinks = 0;  // Leaf ratios do not show these.
    int isolatedGpus = 0;   // With no working link, or parted from the largest piece of their network.
};

Capacity capacityUnder(const Fabric& fabric, const Failures& failures);

} // namespace railyard
