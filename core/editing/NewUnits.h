#pragma once

#include "core/model/design/Edits.h"

#include <set>

namespace railyard {

// The edits that make SUs: in chosen racks, or in new ones.

// The middle rack takes the leaves, and the others nodes of the design's default type.
Edit makeUnit(std::set<RackId> racks);

// The racks of a whole SU, centred on `centre`.
std::vector<Rack> unitStamp(const Design& design, Point centre);
Edit stampUnit(Point centre); // With a tray over it that joins the nearest one.
// In a new row, for which the room grows. A design without rules gets one like those that it has.
Edit addUnit();

} // namespace railyard
