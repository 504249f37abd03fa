#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// The corners of a short level and upright way for a tray, from one of `starts` to one of `goals`. It stays
// within `window`, goes round columns and walls, and passes walls only at openings. Empty when there is none.
std::vector<Point> wayRound(const Design& design, const std::vector<Point>& starts,
                            const std::vector<Point>& goals, const Area& window);

// Without the corners at which it goes straight on.
std::vector<Point> straightened(const std::vector<Point>& path);

} // namespace railyard
