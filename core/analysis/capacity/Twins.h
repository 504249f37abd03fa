#pragma once

#include "core/analysis/capacity/SurvivingNetwork.h"

namespace railyard {

// For each switch, the first with the same working bandwidth to the same switches and to each half of the
// nodes. Swapping two such twins maps the flow problem across the halves onto itself.
Table<DeviceIndex, DeviceIndex> firstTwins(const SurvivingNetwork& remains);

} // namespace railyard
