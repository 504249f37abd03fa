#pragma once

#include "core/base/Progress.h"
#include "core/files/plans/PlanSheet.h"

#include <QByteArray>

namespace railyard::plans {

// Each row of a merged range holds its text. A formula gives its stored result.
Result<std::vector<PlanSheet>> readXlsx(const QByteArray& bytes, const QString& fileName,
                                        const Progress& progress);

} // namespace railyard::plans
