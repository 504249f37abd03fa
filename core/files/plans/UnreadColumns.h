#pragma once

#include "core/files/plans/Headings.h"
#include "core/files/plans/PlanBuilder.h"

namespace railyard::plans {

// Names the columns that hold something and have no bearing on the plan.
void noteUnreadColumns(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping,
                       Dialect dialect);

} // namespace railyard::plans
