#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/Design.h"

#include <functional>

namespace railyard {

// A saved design lists the built-in parts that it uses under “built_in_parts”, one to a line, so that a
// later correction of the catalogue cannot move its cables.

QString heldPartsSection(const Design& design);

// Empties the lines of that section which equal this release's parts, as nearly all do, so that they need
// not be parsed. The rest of the text keeps its line numbers.
void blankUnchangedParts(QString& text);

// The built-in catalogue with the parts under `section` in it. Throws ReadError.
PartSources readHeldParts(const YamlValue& section);

// Gives the design the built-in version of those corrected parts that `isChosen` accepts.
void takeBuiltInParts(PartSources& parts, const std::function<bool(const PartKey&)>& isChosen);

// The parts that `frozen`, a text with that section alone, has after the corrections that move nothing.
// Throws ReadError.
PartSources migrateParts(QString frozen, const QString& fileName);

// The parts of every design of format 1: those of release 0.1, migrated.
const PartSources& format1Parts();

} // namespace railyard
