#pragma once

#include "core/files/plans/PlanSheet.h"

namespace railyard::plans {

// Gives a sheet a row for each cable, if it has a row for each end or a column for each cable. A sheet whose
// headings name both ends, and any other, stays as it is. The rows keep the lines that they came from.
void gatherEndsInRows(PlanSheet& sheet);

} // namespace railyard::plans
