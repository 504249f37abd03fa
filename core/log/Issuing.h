#pragma once

#include "core/log/LogState.h"
#include "core/revisions/Changes.h"

namespace railyard {

// The name that the design prints if that is free; otherwise "A", or the letter or number after the last
// one's.
QString nextRevisionName(const LogState& state, const Design& design);

// The record of the VRFs, VNIs and keys that any revision has given out, which an older design file lacks.
Tenancy issuedIds(const LogState& state);
// This proves that the design's file is older than a revision.
bool lacksIssuedIds(Tenancy tenancy, const LogState& state);

// Cables that the new revision disturbs go back to the last stage that still holds for them.
Result<LogAction> issueAction(const Evaluation& evaluation, const QString& name, const QString& note,
                              const LogState& state, const Signature& by, const Progress& progress = {});

} // namespace railyard
