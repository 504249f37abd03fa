#pragma once

#include "core/base/Encoding.h"
#include "core/files/plans/PlanSheet.h"

#include <QByteArray>

namespace railyard::plans {

// Without colour codes. An old Excel workbook is refused by name.
Result<QString> decodePlanText(const QByteArray& bytes, const QString& fileName, const Encoding& encoding);

// The one sheet of a text separated by commas, semicolons, tabs or bars.
Result<std::vector<PlanSheet>> readDelimited(const QString& text, const QString& fileName);

} // namespace railyard::plans
