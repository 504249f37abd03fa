#pragma once

#include "core/base/Listing.h"
#include "core/site/log/Receipt.h"

namespace railyard {

// What a capture or a withdrawal does to the log, in the same words before it is recorded and after.

QString captureText(const ActionHead& capture); // When it was taken, and what it shows.
// Describes captures that are added together, the oldest first.
QString capturesText(const std::vector<LogAction>& captures);
QString changeCountText(const Receipt& receipt); // "Newly verified: 3. No longer verified: 0. …"
// The gravest first, with the entries that do not count.
Listing changeListing(const Receipt& receipt, int maxRows = std::numeric_limits<int>::max());
int changeRowCount(const Receipt& receipt); // Of the whole listing.
QString refusalText(const LogConflict& conflict);

// The keys are public names: add to them, and never rename one.
QByteArray receiptJson(const ActionHead& action, const Receipt& receipt, bool isRecorded);

} // namespace railyard
