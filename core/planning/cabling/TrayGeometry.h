#pragma once

#include "core/planning/cabling/TrayNetwork.h"

namespace railyard {

struct TrayEdge {
    std::size_t a = 0;
    std::size_t b = 0;
    Length length;
};

struct TrayDrop {
    std::size_t vertex = 0;
    TrayAccess access;
};

// The drawn trays, cut at every junction and over every rack.
struct TrayGeometry {
    std::vector<Point> points;    // By vertex.
    std::vector<TrayIndex> trays; // By vertex.
    std::vector<TrayEdge> edges;
    Table<RackIndex, std::optional<TrayDrop>> drops;
};

TrayGeometry joinTrays(const Design& design);

// The other edges join two trays, or have no length.
inline bool isAlongATray(const TrayGeometry& geometry, const TrayEdge& edge) {
    return geometry.trays[edge.a] == geometry.trays[edge.b] &&
           geometry.points[edge.a] != geometry.points[edge.b];
}

} // namespace railyard
