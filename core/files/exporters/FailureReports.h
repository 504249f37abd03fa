#pragma once

#include "core/analysis/capacity/Sweep.h"
#include "core/site/field/Outage.h"

#include <QByteArray>

#include <optional>

namespace railyard {

// JSON keys are public names: add to them, and never rename one.
QByteArray failuresJson(const Outage& outage, const std::optional<Sweep>& swept);
QString failuresText(const Outage& outage, const std::optional<Sweep>& swept);

} // namespace railyard
