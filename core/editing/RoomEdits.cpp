#include "core/editing/RoomEdits.h"

#include "core/base/Text.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"

namespace railyard {
namespace {

std::int64_t sharedFloor(const Area& a, const Area& b) {
    const auto along = [&](Length Point::* axis) {
        return std::max<std::int64_t>(
            0, (std::min(a.most.*axis, b.most.*axis) - std::max(a.least.*axis, b.least.*axis)).amount);
    };
    return along(&Point::x) * along(&Point::y);
}

// Just inside the wall of `room` that one meets on the way from its rack nearest to `other` towards that.
Point doorTowards(const Design& design, RoomIndex room, RoomIndex other) {
    constexpr Length step = millimetres(100);
    const Point goal = design.rooms[other].bounds().centre();
    std::optional<Point> nearest;
    for (const Rack& rack : design.racks) {
        if (rack.isPlaced && roomAt(design, rack.centre) == room &&
            (!nearest || gridDistance(rack.centre, goal) < gridDistance(*nearest, goal)))
            nearest = rack.centre;
    }
    const Point middle = design.rooms[room].bounds().centre();
    const auto axis = distance(goal.x, middle.x) >= distance(goal.y, middle.y) ? &Point::x : &Point::y;
    Point stride;
    stride.*axis = goal.*axis >= middle.*axis ? step : step * -1;
    Point door = nearest.value_or(middle);
    while (roomAt(design, door + stride + stride) == room)
        door = door + stride;
    return door;
}

Result<RoomIndex> roomNamed(const Design& design, const QString& name) {
    if (const std::optional<RoomIndex> room = findRoom(design, name))
        return *room;
    QStringList names;
    for (const Room& room : design.rooms)
        names += room.name;
    return failure(Text::tr("There is no room “%1”. The design has: %2.").arg(name, shortList(names, 8)));
}

} // namespace

std::optional<RoomIndex> findRoom(const Design& design, const QString& name) {
    for (const RoomIndex room : design.rooms.indices()) {
        if (design.rooms[room].name.compare(name, Qt::CaseInsensitive) == 0)
            return room;
    }
    return std::nullopt;
}

Edit drawRoom(std::vector<Point> outline, bool isNew) {
    return {Text::tr("Draw a room"), [outline = std::move(outline), isNew](Design& design) -> Status {
                if (Status valid = checkOutline(outline); !valid)
                    return valid;
                const Area bounds = Room{.outline = outline}.bounds();
                const auto shared = [&](const Room& room) { return sharedFloor(room.bounds(), bounds); };
                if (Room& covered = *std::ranges::max_element(design.rooms, {}, shared);
                    !isNew && shared(covered) > 0)
                    covered.outline = outline;
                else
                    design.rooms.add(
                        {unusedName(design.rooms, "Hall "), outline, bounds.least, design.tile()});
                return Done{};
            }};
}

Edit removeRooms(QStringList names) {
    return {Text::tr("Delete"), [names = std::move(names)](Design& design) -> Status {
                const auto goes = [&](const Room& room) { return names.contains(room.name); };
                if (std::ranges::all_of(design.rooms, goes))
                    return failure(
                        Text::tr("A design needs a room. Draw another before you delete this one."));
                design.rooms.removeIf(goes);
                return Done{};
            }};
}

void moveRoom(Design& design, RoomIndex room, Point by) {
    const auto follow = [&](Point& point) { point = roomAt(design, point) == room ? point + by : point; };
    for (Rack& rack : design.racks) {
        if (rack.isPlaced)
            follow(rack.centre);
    }
    for (Tray& tray : design.trays)
        std::ranges::for_each(tray.path, follow);
    for (Obstacle& obstacle : design.obstacles) {
        if (roomAt(design, obstacle.area.centre()) == room)
            obstacle.area = obstacle.area.moved(by);
    }
    for (Point& corner : design.rooms[room].outline)
        corner = corner + by;
    design.rooms[room].origin = design.rooms[room].origin + by;
}

void growRoom(Design& design, RoomIndex room, const Area& area) {
    const Area old = design.rooms[room].bounds();
    Area grown = old;
    for (const auto axis : {&Point::x, &Point::y}) {
        if (area.least.*axis < old.least.*axis)
            grown.least.*axis = area.least.*axis - design.recipe.aisle;
        if (area.most.*axis > old.most.*axis)
            grown.most.*axis = area.most.*axis + design.recipe.aisle;
    }
    const auto isInTheWay = [&](const Room& other) {
        return sharedFloor(other.bounds(), grown) > 0 && sharedFloor(other.bounds(), old) == 0 &&
               &other != &design.rooms[room];
    };
    if (design.rooms[room].isRectangle() && std::ranges::none_of(design.rooms, isInTheWay))
        design.rooms[room].outline = cornersOf(grown);
}

Edit addPathway(std::vector<Point> path, Length length) {
    return {Text::tr("Draw a pathway"), [path = std::move(path), length](Design& design) -> Status {
                design.trays.add({.name = unusedName(design.trays, "pathway-"),
                                  .path = path,
                                  .height = design.recipe.trayHeight,
                                  .statedLength = length});
                return Done{};
            }};
}

Result<Edit> pathwayBetweenNamed(const Design& design, const QString& assignment) {
    const QStringList names = assignment.section('=', 0, -2).split(':');
    const Length length{fromDecimalText(assignment.section('=', -1).trimmed()).value_or(0)};
    if (names.size() != 2 || length < millimetres(10) || length > metres(10'000))
        return failure(Text::tr("Give a pathway as two rooms and its metres, as in DH1:DH2=35."));
    const Result<RoomIndex> from = roomNamed(design, names[0].trimmed());
    const Result<RoomIndex> to = from ? roomNamed(design, names[1].trimmed()) : from;
    if (!to)
        return to.error();
    if (*from == *to)
        return failure(Text::tr("Give a pathway as two rooms and its metres, as in DH1:DH2=35."));
    return addPathway({doorTowards(design, *from, *to), doorTowards(design, *to, *from)}, length);
}

} // namespace railyard
