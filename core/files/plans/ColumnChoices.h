#pragma once

#include "core/files/plans/ImportedPlan.h"

#include <set>

namespace railyard::plans {

// Changes a guessed mapping as the options' heading row and columns say. Gives the positions, among those
// columns, of the ones that the sheet has.
std::set<int> applyColumnChoices(const PlanSheet& sheet, const ImportOptions& options, SheetMapping& mapping);

} // namespace railyard::plans
