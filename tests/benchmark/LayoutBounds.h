#pragma once

#include "core/editing/layout/Problem.h"

namespace railyard {

// No placement of the problem's switches, with its ports and media, has less of `measure`. The problem must
// be one without prices.
double lowerBoundOf(const layout::Problem& problem, std::int64_t layout::Cost::* measure);

} // namespace railyard
