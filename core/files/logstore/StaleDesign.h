#pragma once

#include "core/files/logstore/DraftRevision.h"
#include "core/files/logstore/FieldLog.h"

namespace railyard {

// Why the design seems to be older than the log's newest revision, or of another site, so that issuing it
// would undo that one. The text is empty for a design that builds on the newest revision.
Result<QString> whyOutOfDate(FieldLog& log, const LogState& state, const DraftRevision& design);

// Refuses such a design if its cables differ, since it would pass over the faults of those that it lacks.
Status checkMayJudgeCaptures(FieldLog& log, const LogState& state, const Evaluation& evaluation,
                             const Progress& progress = {});

} // namespace railyard
