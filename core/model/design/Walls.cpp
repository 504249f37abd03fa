#include "core/model/design/Walls.h"

#include "core/base/Text.h"

namespace railyard {
namespace {

// 1 when `point` lies to one side of the line through `from` and `to`, -1 to the other, and 0 on it.
int sideOfLine(Point from, Point to, Point point) {
    const std::int64_t cross = ((to.x - from.x).amount * (point.y - from.y).amount) -
                               ((to.y - from.y).amount * (point.x - from.x).amount);
    return cross == 0 ? 0 : (cross > 0 ? 1 : -1);
}

// A straight piece of a wall or of a tray.
struct Stroke {
    Point from;
    Point to;

    [[nodiscard]] bool has(Point point) const {
        return sideOfLine(from, to, point) == 0 && Area::between(from, to).contains({point, point});
    }

    // Touching is not crossing.
    [[nodiscard]] bool crosses(const Stroke& other) const {
        return sideOfLine(from, to, other.from) * sideOfLine(from, to, other.to) < 0 &&
               sideOfLine(other.from, other.to, from) * sideOfLine(other.from, other.to, to) < 0;
    }

    [[nodiscard]] Point at(double share) const {
        const auto part = [&](Length whole) {
            return millimetres(std::llround(static_cast<double>(whole.amount) * share));
        };
        return from + Point{part(to.x - from.x), part(to.y - from.y)};
    }

    [[nodiscard]] Point crossingWith(const Stroke& other) const {
        const auto cross = [](Point a, Point b) {
            return static_cast<double>((a.x.amount * b.y.amount) - (a.y.amount * b.x.amount));
        };
        return at(cross(other.from - from, other.to - other.from) / cross(to - from, other.to - other.from));
    }

    // The middle of its part that is inside `area`.
    [[nodiscard]] std::optional<Point> middleIn(const Area& area) const {
        double enters = 0;
        double leaves = 1;
        for (const auto axis : {&Point::x, &Point::y}) {
            const Length span = to.*axis - from.*axis;
            if (span.isZero()) {
                if (from.*axis <= area.least.*axis || from.*axis >= area.most.*axis)
                    return std::nullopt;
                continue;
            }
            const double first = (area.least.*axis - from.*axis) / span;
            const double second = (area.most.*axis - from.*axis) / span;
            enters = std::max(enters, std::min(first, second));
            leaves = std::min(leaves, std::max(first, second));
        }
        return enters < leaves ? std::optional(at((enters + leaves) / 2)) : std::nullopt;
    }
};

Stroke sideOf(const std::vector<Point>& outline, std::size_t side) {
    return {outline[side], outline[(side + 1) % outline.size()]};
}

bool isInOpening(const Design& design, Point point) {
    return std::ranges::any_of(design.obstacles, [&](const Obstacle& obstacle) {
        return obstacle.kind == ObstacleKind::Opening && obstacle.area.contains({point, point});
    });
}

// A tray may end at an outer wall or run along it. At a wall between two rooms it could meet one from the
// other side, so there touching counts as crossing.
bool passesWallOf(const Design& design, const Room& room, const Stroke& tray) {
    const auto leadsThrough = [&](Point point) {
        const auto isOtherRoom = [&](const Room& other) { return &other != &room && encloses(other, point); };
        return std::ranges::any_of(design.rooms, isOtherRoom) || !encloses(room, tray.at(0.5));
    };
    for (std::size_t side = 0; side < room.outline.size(); ++side) {
        const Stroke wall = sideOf(room.outline, side);
        if (tray.crosses(wall) && !isInOpening(design, tray.crossingWith(wall)))
            return true;
        for (const Point point : {tray.from, tray.to, wall.from}) {
            if (wall.has(point) && tray.has(point) && leadsThrough(point) && !isInOpening(design, point))
                return true;
        }
    }
    return false;
}

} // namespace

bool encloses(const Room& room, Point point) {
    bool isInside = false;
    for (std::size_t side = 0; side < room.outline.size(); ++side) {
        const Stroke wall = sideOf(room.outline, side);
        if (wall.has(point))
            return true;
        // A ray to the east crosses the outline an odd number of times from inside.
        if ((wall.from.y > point.y) != (wall.to.y > point.y) &&
            (sideOfLine(wall.from, wall.to, point) > 0) == (wall.to.y > wall.from.y))
            isInside = !isInside;
    }
    return isInside;
}

bool hasWallIn(const Room& room, const Area& area) {
    for (std::size_t side = 0; side < room.outline.size(); ++side) {
        if (sideOf(room.outline, side).middleIn(area))
            return true;
    }
    return false;
}

std::optional<RoomIndex> roomAt(const Design& design, Point point) {
    std::optional<RoomIndex> inner;
    for (const RoomIndex room : design.rooms.indices()) {
        if (encloses(design.rooms[room], point) &&
            (!inner || design.rooms[*inner].bounds().contains(design.rooms[room].bounds())))
            inner = room;
    }
    return inner;
}

const Room& roomOf(const Design& design, RackIndex rack) {
    if (design.rooms.size() == 1 || !design.racks[rack].isPlaced)
        return design.rooms.front();
    return design.rooms[roomAt(design, design.racks[rack].centre).value_or(RoomIndex{0})];
}

Area boundsOfRooms(const Design& design) {
    Area all = design.rooms.front().bounds();
    for (const Room& room : design.rooms)
        all = all.united(room.bounds());
    return all;
}

Status checkOutline(const std::vector<Point>& outline) {
    if (outline.size() < 3 || sizeOf(outline) > maxRoomCorners)
        return failure(Text::tr("Give a room from 3 to %1 corners.").arg(maxRoomCorners));
    for (const Point corner : outline) {
        if (Status fits = checkPlace(corner); !fits)
            return fits;
    }
    bool hasFloor = false;
    for (std::size_t side = 0; side < outline.size(); ++side) {
        const Stroke wall = sideOf(outline, side);
        hasFloor = hasFloor || sideOfLine(wall.from, wall.to, outline.front()) != 0;
        for (std::size_t other = 0; other < side; ++other) {
            if (wall.crosses(sideOf(outline, other)))
                return failure(
                    Text::tr("Two walls of the room cross. Give its corners in order, going round."));
        }
    }
    if (!hasFloor)
        return failure(Text::tr("The room's corners lie on one line. Give it a floor."));
    return Done{};
}

bool runsThrough(Point from, Point to, const Area& area) {
    return Stroke{from, to}.middleIn(area).has_value();
}

std::optional<QString> barrierBetween(const Design& design, Point from, Point to) {
    const Stroke tray{from, to};
    for (const Obstacle& obstacle : design.obstacles) {
        if (obstacle.kind != ObstacleKind::Wall && obstacle.kind != ObstacleKind::Column)
            continue;
        if (const std::optional<Point> hit = tray.middleIn(obstacle.area);
            hit && (obstacle.kind == ObstacleKind::Column || !isInOpening(design, *hit)))
            return obstacle.name;
    }
    for (const Room& room : design.rooms) {
        if (passesWallOf(design, room, tray))
            return room.name;
    }
    return std::nullopt;
}

std::optional<QString> barrierOf(const Design& design, const Tray& tray) {
    for (std::size_t i = 1; !tray.statedLength && i < tray.path.size(); ++i) {
        if (std::optional<QString> barrier = barrierBetween(design, tray.path[i - 1], tray.path[i]))
            return barrier;
    }
    return std::nullopt;
}

} // namespace railyard
