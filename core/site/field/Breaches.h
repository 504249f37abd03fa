#pragma once

#include "core/site/field/Matching.h"

namespace railyard {

// Marks the faults that put something into a VRF where it does not belong, and adds one for a breach that is
// certain although its port is not. On InfiniBand the breach is an adapter whose name
// and switch port lead to different GPU networks, unless its GUID was confirmed.
void markBreaches(const Fabric& fabric, const Matching& matching, Verification& verification);

} // namespace railyard
