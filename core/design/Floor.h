#pragma once

#include "core/design/Design.h"

namespace railyard {

// An upright rectangle on the floor.
struct Area {
    Point least;
    Point most;

    // Sharing an edge is not overlapping.
    [[nodiscard]] bool overlaps(const Area& other) const {
        return least.x < other.most.x && other.least.x < most.x && least.y < other.most.y &&
               other.least.y < most.y;
    }
    bool operator==(const Area&) const = default;
};

Area footprint(const Catalog& catalog, const Rack& rack);

// From a rack to its neighbour in a row.
Point sideBySide(const RackType& type, Facing facing);

// Every rack that stands on another, in the design's order.
std::vector<RackIndex> overlappingRacks(const Design& design);

} // namespace railyard
