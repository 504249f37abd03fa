#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// What an edit did besides: nodes that no longer fit, another number of tiers, switches in other racks.
QString sideEffects(const Design& before, const Design& after);

int tiersOfCompute(const Design& design); // 0 when it cannot be sized.

// "A01..A04, A06", cut short when it is long.
QString rackListText(const std::vector<RackId>& racks);

} // namespace railyard
