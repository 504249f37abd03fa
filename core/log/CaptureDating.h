#pragma once

#include "core/importers/Captures.h"
#include "core/log/LogAction.h"

#include <QHash>

namespace railyard {

// When the files were taken: as they state it, and otherwise when they were last changed.
CaptureTimes whenTaken(const Capture& capture, const std::vector<CaptureInput>& inputs);

// By a file's digest: when the newest capture that holds the file was taken.
using KeptFileTimes = QHash<QString, QDateTime>;

// A copy of a file has a new time, so output that states no time and that a log holds already, letter for
// letter, may be as old as that. This gives how old. It is invalid when the capture shows anything new.
QDateTime whenSameWasTaken(const Capture& capture, const std::vector<CaptureInput>& inputs,
                           const KeptFileTimes& kept);

} // namespace railyard
