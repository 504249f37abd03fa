#pragma once

#include "core/design/Design.h"

namespace railyard {

// Says which switches stand in other racks after an edit; empty when none does.
QString switchMoves(const Design& before, const Design& after);

// "A01..A04, A06", cut short when it is long.
QString rackListText(const std::vector<RackId>& racks);

} // namespace railyard
