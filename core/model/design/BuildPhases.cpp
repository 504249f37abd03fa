#include "core/model/design/BuildPhases.h"

#include <set>

namespace railyard {

namespace {

std::set<RackId> laterRacks(const Design& design) {
    std::set<RackId> later;
    for (const Rack& rack : design.racks) {
        if (rack.phase > design.phase)
            later.insert(rack.id);
    }
    return later;
}

// Nodes are installed in the order of their racks, so the first of the `later` ones ends them.
int nodesBefore(const std::set<RackId>& later, const Unit& unit) {
    const auto first = std::ranges::find_if(unit.racks, [&](const RackId& id) { return later.contains(id); });
    return first == unit.racks.end()
               ? unit.planned
               : std::min(unit.planned, static_cast<int>(first - unit.racks.begin()) * unit.nodesPerRack);
}

} // namespace

void installUpToPhase(Design& design) {
    const std::set<RackId> later = laterRacks(design);
    for (Unit& unit : design.units)
        unit.nodes = nodesBefore(later, unit);
}

void setRackPhase(Design& design, RackIndex index, int phase) {
    const bool wasBuilt = std::exchange(design.racks[index].phase, phase) <= design.phase;
    if (wasBuilt == (phase <= design.phase))
        return;
    const std::set<RackId> later = laterRacks(design);
    for (Unit& unit : design.units) {
        if (std::ranges::count(unit.racks, design.racks[index].id) > 0)
            unit.nodes = wasBuilt ? std::min(unit.nodes, nodesBefore(later, unit))
                                  : std::max(unit.nodes, nodesBefore(later, unit));
    }
}

} // namespace railyard
