#pragma once

#include "core/files/storage/YamlTree.h"
#include "core/model/design/PartSources.h"

namespace railyard {

// A part's entry in a catalogue, taken as YAML, so that every figure of every kind of part is treated alike.
// The entries must have passed the catalogue's reader.

// The entry on one line. Its sources are left out, which halves it and keeps their wording out of diffs.
QString heldTextOf(const YamlNode& entry);

// The order of keys, their letter case and the spelling of numbers make no difference.
std::vector<FigureCorrection> correctionsBetween(const YamlNode& held, const YamlNode& builtIn);

// Whether no design's cables, places, addresses or ordered parts depend on this figure.
bool movesNothing(ShelfKind shelf, const FigureCorrection& correction);

// `held` with those keys of `builtIn` under which every correction moves nothing.
YamlNode withHarmlessCorrections(ShelfKind shelf, const YamlNode& held, const YamlNode& builtIn);

} // namespace railyard
