#pragma once

#include "core/model/design/Edits.h"
#include "core/model/design/References.h"

#include <set>

namespace railyard {

// Helpers of edits that change which racks hold what.
void releaseRacks(Design& design, const std::set<RackId>& racks); // An SU that loses all its racks goes too.
void fitNodesToRacks(Unit& unit);
void appendUnit(Design& design, Unit unit);
void eraseUnits(Design& design, const std::vector<UnitNumber>& units);

Edit removeUnits(std::vector<UnitNumber> units); // Their racks stay.
Edit groupIntoPod(std::vector<UnitNumber> units);
// The ordinal of the first position whose node was deleted, or else of the one after the installed nodes.
std::optional<int> freePositionOf(const Design& design, const Unit& unit);
Edit addNode(UnitNumber unit); // At that position, or in an explicit SU like its other nodes.

} // namespace railyard
