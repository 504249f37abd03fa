#pragma once

#include "core/field/Matching.h"

namespace railyard {

// Marks the faults that put something into a VRF where it does not belong, and adds one for a breach that is
// certain although its port is not. On InfiniBand a partition follows the adapter's GUID, so a miswire there
// breaches nothing.
void markBreaches(const Fabric& fabric, const Matching& matching, Verification& verification);

} // namespace railyard
