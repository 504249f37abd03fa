#pragma once

#include "core/base/Progress.h"
#include "core/files/plans/ImportedPlan.h"
#include "core/files/plans/PlanSheet.h"

namespace railyard {

// Each has a meaning for every column of its sheet's widest row, and is incomplete where guessing failed.
std::vector<SheetMapping> guessMappings(const std::vector<PlanSheet>& sheets);

// One mapping for each sheet. A sheet whose mapping is incomplete is left out, with a remark unless all its
// columns are ignored on purpose, which a header row of -1 says. Patch panels are left for mergePlans().
Result<ImportedPlan> planFromSheets(const std::vector<PlanSheet>& sheets,
                                    const std::vector<SheetMapping>& mappings, const QString& fileName,
                                    const Progress& progress = {}, const ImportOptions& options = {});

} // namespace railyard
