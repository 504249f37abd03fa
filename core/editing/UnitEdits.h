#pragma once

#include "core/model/design/Edits.h"
#include "core/model/design/References.h"

#include <set>

namespace railyard {

// Helpers of edits that change which racks hold what.
void releaseRacks(Design& design, const std::set<RackId>& racks); // An SU that loses all its racks goes too.
void fitNodesToRacks(Unit& unit);
UnitNumber nextUnitNumber(const Design& design); // That no SU has had.
void appendUnit(Design& design, Unit unit);
void eraseUnits(Design& design, const std::vector<UnitNumber>& units);
// The middle rack takes the leaves, and the others nodes of the design's default type.
Edit makeUnit(std::set<RackId> racks);

// The racks of a whole SU, centred on `centre`.
std::vector<Rack> unitStamp(const Design& design, Point centre);
Edit stampUnit(Point centre); // With a tray over it that joins the nearest one.
// In a new row, for which the room grows. A design without rules gets one like those that it has.
Edit addUnit();
Edit removeUnits(std::vector<UnitNumber> units); // Their racks stay.
Edit groupIntoPod(std::vector<UnitNumber> units);
// The ordinal of the first position whose node was deleted, or else of the one after the installed nodes.
std::optional<int> freePositionOf(const Design& design, const Unit& unit);
Edit addNode(UnitNumber unit); // At that position.

// Makes SUs of those of `racks` that are empty and can take `nodesPerRack`, and sets racks aside for the
// switches.
Edit fillRacks(std::set<RackId> racks, int nodesPerRack);

// The design's usual servers per rack, or fewer if most of these racks cannot take so many.
int nodesThatFit(const Design& design, const std::set<RackId>& racks);

// What fillRacks made, which racks it left out and why, and where switches went.
QString fillReport(const Design& before, const Design& after, const std::set<RackId>& racks,
                   int nodesPerRack);

enum class RackUse : std::uint8_t { Nothing, Spines, Cores, Services, Nodes, Leaves };

struct RackRole {
    RackUse use = RackUse::Nothing;
    UnitNumber unit = UnitNumber::None;

    bool operator==(const RackRole&) const = default;
};

RackRole roleOf(const Design& design, const RackId& rack);
void assignRack(Design& design, const RackId& rack, RackRole role);

} // namespace railyard
