#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// Adds explicit spines like `spines`, which are all those of one group in two tiers, until they have ports
// for `moreLeaves`. Every leaf then has as many links to each. A cable that moves keeps its leaf's port and
// its id.
Status addExplicitSpines(Design& design, const Fabric& fabric, const std::vector<DeviceIndex>& spines,
                         int moreLeaves);

} // namespace railyard
