#pragma once

#include "core/plans/PlanSheet.h"

#include <QByteArray>

namespace railyard::plans {

// Unicode, or else the Chinese or Western code page in which Excel saves CSV.
Result<QString> decodePlanText(const QByteArray& bytes, const QString& fileName);

// The one sheet of a text separated by commas, semicolons, tabs or bars.
Result<std::vector<PlanSheet>> readDelimited(const QString& text, const QString& fileName);

} // namespace railyard::plans
