#pragma once

#include "core/base/Progress.h"
#include "core/files/plans/ImportedPlan.h"

namespace railyard::plans {

// ibdm's topology file, with the classic arrows or NVIDIA's.
bool isTopo(const QString& text);
Result<ImportedPlan> readTopo(const QString& text, const QString& fileName, const Progress& progress);

} // namespace railyard::plans
