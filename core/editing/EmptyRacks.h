#pragma once

#include "core/model/design/Design.h"

#include <set>

namespace railyard {

// Which racks new SUs can have.

Status checkHasRules(const Design& design);

std::set<RackId> idleRackIds(const Design& design);  // The rules put nothing into them.
std::set<RackId> emptyRackIds(const Design& design); // Nor does anything else stand there.

// Those that have a position. Earlier phases first, since nodes are installed in order; then as one walks the
// rows.
std::vector<RackIndex> inFillingOrder(const Design& design, const std::set<RackId>& ids);

// Why an empty rack cannot take so many nodes of the design's default type; empty when it can.
QString lackOf(const Design& design, RackIndex rack, int nodes);

} // namespace railyard
