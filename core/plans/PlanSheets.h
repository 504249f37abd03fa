#pragma once

#include "core/base/Progress.h"
#include "core/plans/ImportedPlan.h"
#include "core/plans/PlanSheet.h"

#include <QByteArray>

namespace railyard {

constexpr qint64 mostPlanBytes = qint64{64} << 20;

// The steps that readPlan() takes for a table, for those who choose the columns themselves.

// An XLSX workbook or delimited text.
Result<std::vector<PlanSheet>> readPlanSheets(const QByteArray& bytes, const QString& fileName,
                                              const Progress& progress = {});

// Has a meaning for each column of the sheet's widest row, and is incomplete where guessing failed.
SheetMapping guessMapping(const PlanSheet& sheet);

// One mapping for each sheet. A sheet whose mapping is incomplete is left out, with a remark unless all its
// columns are ignored on purpose, which a header row of -1 says.
Result<ImportedPlan> planFromSheets(const std::vector<PlanSheet>& sheets,
                                    const std::vector<SheetMapping>& mappings, const QString& fileName,
                                    const Progress& progress = {});

} // namespace railyard
