#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// Copies the largest explicit SU: its nodes, its leaves, its racks and its cables, under names that go on
// from the others'. Its uplinks take free ports of the same switches. Where the spines of two tiers have too
// few, more are added, and the fewest uplinks move to them.
Status addUnitLikeTheOthers(Design& design);

} // namespace railyard
