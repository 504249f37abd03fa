#pragma once

#include "core/model/design/Edits.h"

#include <set>

namespace railyard {

// The edits that make SUs: in chosen racks, in new ones, or in all that are empty.

// The middle rack takes the leaves, and the others nodes of the design's default type.
Edit makeUnit(std::set<RackId> racks);

// The racks of a whole SU, centred on `centre`.
std::vector<Rack> unitStamp(const Design& design, Point centre);
Edit stampUnit(Point centre); // With a tray over it that joins the nearest one.
// In a new row, for which the room grows. A design without rules gets one like those that it has.
Edit addUnit();

// Makes SUs of those of `racks` that are empty and can take `nodesPerRack`, and sets racks aside for the
// switches.
Edit fillRacks(std::set<RackId> racks, int nodesPerRack);

// The design's usual servers per rack, or fewer if most of these racks cannot take so many.
int nodesThatFit(const Design& design, const std::set<RackId>& racks);

// What fillRacks made, which racks it left out and why, and where switches went.
QString fillReport(const Design& before, const Design& after, const std::set<RackId>& racks,
                   int nodesPerRack);

} // namespace railyard
