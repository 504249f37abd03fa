#pragma once

#include "core/site/field/Capture.h"

#include <span>

namespace railyard {

// By source. A pause of over ten minutes, or a source without a time, begins another round of collecting.
std::vector<int> roundsOf(std::span<const CaptureSource> sources);

} // namespace railyard
