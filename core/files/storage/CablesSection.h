#pragma once

#include "core/base/Result.h"
#include "core/model/design/CableList.h"

namespace railyard {

// An imported plan is kept in the design as one block of CSV under “cables”. It is cut out before the YAML is
// parsed, which would take many times the time and the memory.

// Leaves blank lines in its place, so that the rest keeps its line numbers. Null when there is none.
Result<CableListPtr> takeCablesSection(QString& text, const QString& path);

QString cablesSection(const CableList& list);

} // namespace railyard
