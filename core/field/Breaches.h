#pragma once

#include "core/field/Verification.h"

namespace railyard {

// Marks the faults that put something into a VRF where it does not belong. On InfiniBand a partition follows
// the adapter's GUID, so a miswire there breaches nothing.
void markBreaches(const Fabric& fabric, Verification& verification);

} // namespace railyard
