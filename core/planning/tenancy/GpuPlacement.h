#pragma once

#include "core/planning/tenancy/Occupancy.h"

namespace railyard {

// `count` free GPUs for `holding`: beside those that it has, and otherwise in the fewest SUs, and there on
// the fewest leaves, NVLink domains and nodes. Domains that hold another tenant's GPUs come last, and nodes
// in maintenance are passed over.
Result<std::vector<Gpu>> placeGpus(const Fabric& fabric, const Occupancy& occupancy, const Holding& holding,
                                   int count);

} // namespace railyard
