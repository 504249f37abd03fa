#pragma once

#include "core/model/design/Design.h"

namespace railyard {

Area footprint(const Catalog& catalog, const Rack& rack);

// From a rack to its neighbour in a row.
Point sideBySide(const RackType& type, Facing facing);

// Its row runs north to south.
inline bool standsInUprightRow(const Rack& rack) {
    return rack.facing == Facing::East || rack.facing == Facing::West;
}

// Every rack that stands on another, in the design's order.
std::vector<RackIndex> overlappingRacks(const Design& design);

// Outside the rooms, or on a wall or an obstacle.
bool isObstructed(const Design& design, const Area& area);

Area boundsOf(const Tray& tray);

// `stem` with the least number after it that no item of `table` has in its name.
template <typename Items>
QString unusedName(const Items& table, const QString& stem) {
    int ordinal = 1;
    while (std::ranges::any_of(
        table, [&](const auto& item) { return item.name == stem + QString::number(ordinal); }))
        ++ordinal;
    return stem + QString::number(ordinal);
}

// Along the rows and across them, as cables run.
inline Length gridDistance(Point a, Point b) {
    return distance(a.x, b.x) + distance(a.y, b.y);
}

} // namespace railyard
