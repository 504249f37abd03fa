#pragma once

#include "core/files/importers/Captures.h"
#include "core/files/logstore/FieldLog.h"
#include "core/site/field/Verification.h"

namespace railyard {

struct OfferedCapture {
    const Evaluation& plan;
    const Verification& verification; // Of `inputs`, perhaps with other files.
    const std::vector<CaptureInput>& inputs;
    QDateTime taken;              // Of the newest files, where the user gives it.
    bool trustsFileTimes = false; // The user says that no file is a later copy.
};

// A folder gathers files of many days. This gives an action for each collection in it, oldest first, and
// leaves out the files that the log already has unchanged, unless there are no others.
Result<std::vector<LogAction>> captureActions(FieldLog& log, const LogState& state,
                                              const OfferedCapture& offer, const Signature& by,
                                              const Progress& progress = {});

} // namespace railyard
