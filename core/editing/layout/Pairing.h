#pragma once

#include "core/editing/layout/Pins.h"

namespace railyard::layout {

// Links between switches take each other's ports, so that every switch keeps its links to every other.
using LinkSeats = std::map<SeatPort, SeatPort>; // From the lower end to the upper, where that changes.

using SwitchPairs = std::set<std::pair<DeviceKey, DeviceKey>>; // The lower, then the upper.

// Parallel links get whole cages at both ends, lane to lane, as a copper cable needs them. With `only`, just
// those between these switches do.
LinkSeats pairParallelLinks(const Fabric& fabric, const Pins& pins, const SwitchPairs* only = nullptr);

// The other links share their cages with those of like length, so that one long link does not force its
// dearer module on a short one.
LinkSeats pairLinksOfLikeLength(const Evaluation& evaluation, const Pins& pins);

} // namespace railyard::layout
