#include "core/model/design/Floor.h"

#include "core/model/design/Walls.h"

namespace railyard {

namespace {

bool isTurned(Facing facing) {
    return facing == Facing::East || facing == Facing::West;
}

} // namespace

Point sideBySide(const RackType& type, Facing facing) {
    return isTurned(facing) ? Point{{}, type.width} : Point{type.width, {}};
}

Area footprint(const Catalog& catalog, const Rack& rack) {
    const RackType& type = catalog.racks[rack.type];
    const Point size = isTurned(rack.facing) ? Point{type.depth, type.width} : Point{type.width, type.depth};
    const Point corner = rack.centre - Point{size.x / 2, size.y / 2};
    return {corner, corner + size};
}

std::vector<RackIndex> overlappingRacks(const Design& design) {
    std::vector<std::pair<Area, RackIndex>> areas;
    for (const RackIndex rack : design.racks.indices()) {
        if (design.racks[rack].isPlaced)
            areas.emplace_back(footprint(design.catalog(), design.racks[rack]), rack);
    }
    std::ranges::sort(areas, {}, [](const auto& entry) { return entry.first.least.x; });
    Table<RackIndex, char> overlaps(design.racks.size(), 0);
    for (auto a = areas.begin(); a != areas.end(); ++a) {
        for (auto b = a + 1; b != areas.end() && b->first.least.x < a->first.most.x; ++b) {
            if (a->first.overlaps(b->first))
                overlaps[a->second] = overlaps[b->second] = 1;
        }
    }
    std::vector<RackIndex> racks;
    for (const RackIndex rack : overlaps.indices()) {
        if (overlaps[rack] != 0)
            racks.push_back(rack);
    }
    return racks;
}

bool isObstructed(const Design& design, const Area& area) {
    const auto isInTheWay = [&](const Obstacle& obstacle) {
        return obstacle.kind != ObstacleKind::Opening && obstacle.area.overlaps(area);
    };
    return !roomAt(design, area.centre()) || std::ranges::any_of(design.obstacles, isInTheWay) ||
           std::ranges::any_of(design.rooms, [&](const Room& room) { return hasWallIn(room, area); });
}

Area boundsOf(const Tray& tray) {
    return Area::around(tray.path);
}

} // namespace railyard
