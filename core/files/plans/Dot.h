#pragma once

#include "core/base/Progress.h"
#include "core/files/plans/ImportedPlan.h"

namespace railyard::plans {

// Graphviz DOT as Cumulus PTM and NVIDIA Air use it: "host":"port" -- "host":"port".
bool isDot(const QString& text);
Result<ImportedPlan> readDot(const QString& text, const QString& fileName, const Progress& progress);

} // namespace railyard::plans
