#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// Gives an explicit SU one more node of its usual part, cabled to free ports of the same switches. It stands
// in the first of the SU's racks that has room, or else in the nearest empty one, or else waits for a place.
Status addNodeLikeTheOthers(Design& design, UnitNumber unit);

} // namespace railyard
