#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// The cables of one network that are pulled together: those between two racks, or within one.
struct Bundle {
    QString name; // "B01-B10", and "B01-B10 storage" outside compute.
    NetworkId fabric = NetworkId::Compute;
    RackIndex from{}; // The rack of the links' lower ends.
    RackIndex to{};
    std::vector<LinkIndex> links; // From the top of `from` down, and on a device in port order.
};

// In pull order: by the rack that they start from, then by network, then by the rack that they go to.
std::vector<Bundle> bundlesOf(const Fabric& fabric, std::vector<LinkIndex> links);

} // namespace railyard
