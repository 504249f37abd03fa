#pragma once

#include "core/site/field/Capture.h"
#include "core/site/field/CaptureInput.h"
#include "core/site/log/LogAction.h"

#include <QHash>
#include <QSet>

namespace railyard {

// When the files were taken: as they state it, and otherwise when they were last changed.
CaptureTimes whenTaken(const Capture& capture);

// Whether some of the wiring has no other time than that of its file.
bool isDatedByFiles(const Capture& capture);

// Parts files into those of one collection each, oldest first, so that no file lends its time to another.
// Inventories and name maps go into every part.
std::vector<std::vector<CaptureInput>> partByTime(const Capture& capture,
                                                  const std::vector<CaptureInput>& inputs);

// Those to which a time that the user gives for `inputs` applies.
std::vector<CaptureSource> sourcesOfNewestPart(const Capture& capture,
                                               const std::vector<CaptureInput>& inputs);

// The names of the files that show wiring, which an inventory or a name map does not.
QSet<QString> filesOfWiring(const Capture& capture);

// A copy of a file has a new time. So output that states no time may be as old as an earlier capture that has
// the same text, apart from line ends, spaces and the joining of files.

// Notes digests of such output in the summary of its action.
void noteUndatedTexts(ActionHead& action, const Capture& capture, const std::vector<CaptureInput>& inputs);

// By uid: how old the captures of `history` may be that have nothing new, and whose time nobody has given.
QHash<QString, QDateTime> timesOfCopies(std::vector<ActionHead> history);

// Dates back a capture that is about to be added to `history`, if it may be a copy.
void dateBackIfCopy(ActionHead& capture, std::vector<ActionHead> history);

} // namespace railyard
