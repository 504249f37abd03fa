#pragma once

#include "core/base/Progress.h"
#include "core/files/plans/Headings.h"
#include "core/files/plans/PlanBuilder.h"

namespace railyard::plans {

// Adds a link for each row below the header, and gives the sheet's dialect. The mapping must be complete.
Result<Dialect> readRows(PlanBuilder& builder, const PlanSheet& sheet, const SheetMapping& mapping,
                         const ImportOptions& options, const Progress& progress);

} // namespace railyard::plans
