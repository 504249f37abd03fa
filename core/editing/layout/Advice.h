#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard::layout {

// What cables made to length would save, and which stock lengths the order could do without.
QStringList adviceOnLengths(const Evaluation& evaluation);

} // namespace railyard::layout
