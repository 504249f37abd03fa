#pragma once

#include "core/files/plans/ImportedPlan.h"

namespace railyard {

// A sheet repeats a device's rack, U, model and SU on each of its rows. This gives all of them what most of
// them say, so that their order decides nothing. A remark names a row that was outvoted.
void settleDeviceFacts(ImportedPlan& plan);

} // namespace railyard
