#pragma once

#include "core/analysis/evaluate/Summary.h"

#include <QByteArray>

namespace railyard {

// What the command line prints. JSON keys are public names: add to them, and never rename one.
QByteArray summaryJson(const Evaluation& evaluation);
QByteArray findingsJson(const Evaluation& evaluation);
QString summaryText(const Evaluation& evaluation);
QString findingText(const Finding& finding);
QString findingsText(const Evaluation& evaluation);

} // namespace railyard
