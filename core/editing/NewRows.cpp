#include "core/editing/NewRows.h"

#include "core/editing/EmptyRacks.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/RackUses.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"
#include "core/planning/cabling/TrayGeometry.h"

namespace railyard {
namespace {

// From the tray over a new row to the nearest corner or junction of the trays that were there.
void joinToNearestTray(Design& design, const TrayGeometry& before, Point from) {
    if (before.points.empty())
        return;
    const Point to =
        std::ranges::min(before.points, {}, [&](Point point) { return gridDistance(point, from); });
    std::vector<Point> path{from, {from.x, to.y}, to};
    path.erase(std::unique(path.begin(), path.end()), path.end());
    if (path.size() > 1)
        design.trays.add({unusedName(design.trays, "tray-"), path, design.recipe.trayHeight});
}

// Where the first of `count` more racks would stand, at the east end of a rack's row. Gaps within a row may
// be aisles, and so is the floor along the wall.
std::optional<Point> freeEndOfRow(const Design& design, const Rack& inRow, const RackType& type, int count) {
    if (!inRow.isPlaced || standsInUprightRow(inRow))
        return std::nullopt;
    Area wanted{inRow.centre - Point{{}, type.depth / 2}, inRow.centre + Point{{}, type.depth / 2}};
    Length limit = boundsOfRooms(design).most.x - design.recipe.aisle;
    const std::optional<RoomIndex> room = roomAt(design, inRow.centre);
    for (const Rack& rack : design.racks) {
        const Area area = footprint(design.catalog(), rack);
        limit = rack.isPlaced ? std::max(limit, area.most.x) : limit;
        if (rack.isPlaced && area.least.y < wanted.most.y && wanted.least.y < area.most.y &&
            roomAt(design, rack.centre) == room)
            wanted.least.x = std::max(wanted.least.x, area.most.x);
    }
    wanted.most.x = wanted.least.x + (type.width * count);
    if (wanted.most.x > limit || isObstructed(design, wanted))
        return std::nullopt;
    return Point{wanted.least.x + (type.width / 2), inRow.centre.y};
}

} // namespace

Point startOfNewRow(const Design& design, const RackType& type) {
    Point start{design.recipe.aisle + (type.width / 2), design.recipe.aisle + (type.depth / 2)};
    std::optional<Length> west;
    for (const Rack& rack : design.racks) {
        if (!rack.isPlaced)
            continue;
        const Area area = footprint(design.catalog(), rack);
        west = std::min(west.value_or(area.least.x), area.least.x);
        start.y = std::max(start.y, area.most.y + design.recipe.aisle + (type.depth / 2));
    }
    start.x = west ? *west + (type.width / 2) : start.x;
    return start;
}

void layTrayOver(Design& design, const std::vector<Rack>& racks) {
    const TrayGeometry before = joinTrays(design);
    if (racks.size() > 1)
        design.trays.add({unusedName(design.trays, "tray-"),
                          {racks.front().centre, racks.back().centre},
                          design.recipe.trayHeight});
    joinToNearestTray(design, before, racks[racks.size() / 2].centre);
}

std::vector<RackId> addRowWithTray(Design& design, std::vector<Rack> racks) {
    // Rooms that were drawn or listed one by one are a building's, and do not grow.
    for (const Rack& rack : racks) {
        const Point corner =
            footprint(design.catalog(), rack).most + Point{design.recipe.aisle, design.recipe.aisle};
        if (Room& room = design.rooms.front(); design.rooms.size() == 1 && room.isRectangle())
            room.outline = cornersOf(room.bounds().united({corner, corner}));
    }
    layTrayOver(design, racks);
    if (racks.front().id.isEmpty())
        return addRow(design, std::move(racks));
    std::vector<RackId> ids;
    for (Rack& rack : racks) {
        ids.push_back(rack.id);
        design.racks.add(std::move(rack));
    }
    return ids;
}

std::vector<RackId> emptyNetworkRacks(const Design& design, int count, const RackId& near, Power least) {
    std::vector<RackIndex> racks = inFillingOrder(design, emptyRackIds(design));
    std::erase_if(racks, [&](RackIndex rack) {
        return design.racks[rack].phase > design.phase || design.racks[rack].powerLimit < least ||
               !design.typeOf(rack).fixtures.empty() ||
               design.usableSpace(rack).size() < design.typeOf(rack).heightU / 4;
    });
    if (const auto own = std::ranges::find(design.racks, near, &Rack::id); own != design.racks.end())
        std::ranges::stable_sort(racks, {}, [&](RackIndex rack) {
            const Point centre = design.racks[rack].centre;
            return std::pair(roomAt(design, centre) != roomAt(design, own->centre),
                             gridDistance(centre, own->centre));
        });
    std::vector<RackId> ids;
    for (const RackIndex rack : std::span(racks).first(std::min(count, sizeOf(racks))))
        ids.push_back(design.racks[rack].id);
    return ids;
}

std::vector<RackId> addNetworkRacks(Design& design, int count, const RackId& near) {
    const RackType& type = design.catalog().racks[design.recipe.rack];
    const auto own = std::ranges::find(design.racks, near, &Rack::id);
    const auto last = std::ranges::max_element(design.racks, {}, [](const Rack& rack) {
        return std::tuple(rack.isPlaced, rack.centre.y, rack.centre.x);
    });
    std::optional<Point> free;
    Facing facing = Facing::South;
    for (const auto rack : {own, last}) {
        if (free || rack == design.racks.end())
            continue;
        free = freeEndOfRow(design, *rack, type, count);
        facing = free ? rack->facing : facing;
    }
    const Point start = free.value_or(startOfNewRow(design, type));
    std::vector<Rack> racks;
    racks.reserve(count);
    for (int i = 0; i < count; ++i) {
        racks.push_back({.type = type.id,
                         .centre = start + Point{type.width * i, {}},
                         .facing = facing,
                         .phase = design.phase});
        supplyNewRack(design, racks.back(), false);
    }
    return addRowWithTray(design, std::move(racks));
}

} // namespace railyard
