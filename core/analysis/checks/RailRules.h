#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// Whether `port` is a GPU's, and `upper` is not the leaf of its rail, plane and SU.
bool isOffRail(const Fabric& fabric, End port, DeviceIndex upper);

} // namespace railyard
