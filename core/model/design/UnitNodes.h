#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// Without those that were deleted, which Unit::nodes of a generated SU still counts.
inline int installedNodesIn(const Design& design, const Unit& unit) {
    const auto isGap = [&](const DeviceOverride& entry) {
        return entry.isRemoved && entry.device.role == Role::Node && entry.device.unit == unit.number &&
               entry.device.ordinal <= unit.nodes;
    };
    return unit.nodes - static_cast<int>(std::ranges::count_if(design.deviceOverrides, isGap));
}

} // namespace railyard
