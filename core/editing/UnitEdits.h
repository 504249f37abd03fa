#pragma once

#include "core/model/design/Edits.h"

#include <set>

namespace railyard {

// Every list of racks in a design, const or not.
template <typename AnyDesign>
auto rackListsOf(AnyDesign& design) {
    std::vector<decltype(&design.fabrics.front().spineRacks)> lists;
    for (auto& unit : design.units)
        lists.insert(lists.end(), {&unit.racks, &unit.leafRacks});
    for (auto& spec : design.fabrics)
        lists.insert(lists.end(), {&spec.spineRacks, &spec.coreRacks});
    lists.push_back(&design.serviceRacks);
    return lists;
}

// Helpers of edits that change which racks hold what.
void releaseRacks(Design& design, const std::set<RackId>& racks); // An SU that loses all its racks goes too.
void fitNodesToRacks(Unit& unit);
void appendUnit(Design& design, Unit unit);
// The middle rack takes the leaves, and the others nodes of the design's default type.
Edit makeUnit(std::set<RackId> racks);

// The racks of a whole SU, centred on `centre`.
std::vector<Rack> unitStamp(const Design& design, Point centre);
Edit stampUnit(Point centre);                    // With a tray over it that joins the nearest one.
Edit addUnit();                                  // Stamped in a new row; the room grows to hold it.
Edit removeUnits(std::vector<UnitNumber> units); // Their racks stay.
Edit groupIntoPod(std::vector<UnitNumber> units);
Edit addNode(UnitNumber unit);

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
