#pragma once

#include "core/files/logstore/DraftRevision.h"
#include "core/site/log/LogState.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// The name that the design prints if that is free; otherwise "A", or the letter or number after the last
// one's.
QString nextRevisionName(const LogState& state, const Design& design);

// Cables that the new revision disturbs go back to the last stage that still holds for them.
Result<LogAction> issueAction(const DraftRevision& design, const QString& name, const QString& note,
                              const LogState& state, const Signature& by);

} // namespace railyard
