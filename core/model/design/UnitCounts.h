#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// Whether `entry` deleted the node in one of the SU's first positions.
inline bool isGapIn(const DeviceOverride& entry, UnitNumber unit, int positions) {
    return entry.isRemoved && entry.device.role == Role::Node && entry.device.unit == unit &&
           entry.device.ordinal <= positions;
}

// Without those that were deleted, which Unit::nodes of a generated SU still counts.
inline int installedNodesIn(const Design& design, const Unit& unit) {
    const auto isGap = [&](const DeviceOverride& entry) { return isGapIn(entry, unit.number, unit.nodes); };
    return unit.nodes - static_cast<int>(std::ranges::count_if(design.deviceOverrides, isGap));
}

// One that no SU has had.
inline UnitNumber nextUnitNumber(const Design& design) {
    const UnitNumber last = design.units.empty() ? UnitNumber::None : design.units.back().number;
    return UnitNumber{number(std::max(design.seats.lastUnit, last)) + 1};
}

} // namespace railyard
