#pragma once

#include "core/base/Listing.h"
#include "core/files/storage/PartUpdate.h"

namespace railyard {

QString partsAreCurrentText();

// One row for each figure in which a held part differs from the built-in one.
Listing correctionsListing(const PartSources& parts);

// A few lines on the cables, the devices and the errors.
QString partUpdateSummary(const PartUpdate& update);

// `parts` are those from before the update. The JSON keys are public names: add to them, and never rename
// one.
QString partUpdateText(const PartSources& parts, const PartUpdate& update);
QByteArray partUpdateJson(const PartSources& parts, const PartUpdate& update, bool isWritten);

} // namespace railyard
