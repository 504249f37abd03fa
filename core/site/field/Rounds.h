#pragma once

#include "core/site/field/Capture.h"

#include <span>

namespace railyard {

constexpr int longestRoundSeconds = 600; // Between the files of one collection.
// Files that were copied together get times this close, in any order.
constexpr int sameMomentSeconds = 60;

// By source. A pause of over ten minutes, or a source without a time, begins another round of collecting.
std::vector<int> roundsOf(std::span<const CaptureSource> sources);

} // namespace railyard
