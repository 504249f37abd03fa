#pragma once

#include "core/site/field/CaptureInput.h"

#include <vector>

namespace railyard {

// Puts the files that a tar, a zip or a compressed file holds in its place, named as if it were their folder.
// They stay in memory. A workbook is no archive here.
Result<std::vector<CaptureInput>> unpackArchives(std::vector<CaptureInput> inputs);

// Whether unpackArchives() would open the file.
bool isArchive(const QString& path);

} // namespace railyard
