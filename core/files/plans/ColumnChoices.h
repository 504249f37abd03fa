#pragma once

#include "core/files/plans/ImportedPlan.h"

#include <set>

namespace railyard::plans {

// The column with this heading, or the third for "#3". -1 when there is none.
int columnCalled(const QStringList& headings, const QString& name, bool takesLast = false);
QString missingHeadingText(const QString& name, QStringList headings);

// Changes a guessed mapping as the options' heading row and columns say. Gives the positions, among those
// columns, of the ones that the sheet has.
std::set<int> applyColumnChoices(const PlanSheet& sheet, const ImportOptions& options, SheetMapping& mapping);

} // namespace railyard::plans
