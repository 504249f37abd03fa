#include "core/base/Text.h"
#include "core/files/storage/DesignSections.h"
#include "core/model/design/Walls.h"

namespace railyard {
namespace {

// A rectangle that starts at the room's origin is written as its width and depth.
struct RoomEntry : Room {
    std::optional<Length> width;
    std::optional<Length> depth;
    std::optional<std::vector<Point>> corners;
};

void finishRoom(RoomEntry& room, const YamlFields& fields) {
    if (room.corners && (room.width || room.depth))
        fields["outline"].fail(Text::tr("Give a room either its outline, or its width and depth."));
    if (!room.corners) {
        fields.require("width_m");
        fields.require("depth_m");
    }
    room.outline = room.corners.value_or(cornersOf(
        {room.origin, room.origin + Point{room.width.value_or(Length()), room.depth.value_or(Length())}}));
    fields.whole().check(checkPlace(room.origin));
    fields.whole().check(checkOutline(room.outline));
}

const KeyTable<RoomEntry>& roomKeys() {
    static const KeyTable<RoomEntry> table(
        "room",
        {{"name", "Its name", &Room::name, as::text()},
         {"origin", "Where on the plan its own positions count from", &Room::origin, as::point(),
          UnlessUsual},
         {"width_m", "From its origin to the east", &RoomEntry::width, as::length(millimetres(1))},
         {"depth_m", "From its origin to the south", &RoomEntry::depth, as::length(millimetres(1))},
         {"outline", "Its corners on the plan, in place of width and depth", &RoomEntry::corners,
          as::list(as::point())},
         {"tile_m", "The side of a floor tile", &Room::tile, as::length(millimetres(50))}},
        finishRoom, {R"("anyOf": [{"required": ["outline"]}, {"required": ["width_m", "depth_m"]}])"});
    return table;
}

QString roomPiece(const Room& room, const WriteContext& context) {
    RoomEntry entry{room};
    if (room.isRectangle() && room.bounds().least == room.origin) {
        entry.width = room.bounds().size().x;
        entry.depth = room.bounds().size().y;
    } else {
        entry.corners = room.outline;
    }
    return roomKeys().write(entry, context).flow();
}

void finishUnderlay(Underlay& underlay, const YamlFields& fields) {
    if (!underlay.frame.empty() && (underlay.frame.size() != 3 || underlay.frame.back() <= 0))
        fields["frame"].fail(Text::tr("Give the left, the top and the width, or leave this out."));
    for (const Point place : {underlay.corner, Point{underlay.width, {}}})
        fields.whole().check(checkPlace(place));
}

void finishTray(Tray& tray, const YamlFields& fields) {
    if (tray.path.size() < 2)
        fields["path"].fail(Text::tr("A tray needs at least two points: [[1, 2], [9, 2]]."));
}

const KeyTable<Tray>& trayKeys() {
    static const KeyTable<Tray> table(
        "tray",
        {{"name", "Its name", &Tray::name, as::text()},
         {"height_m", "Above the floor; negative under it", &Tray::height, as::length(metres(-100)),
          Required},
         {"width_m", "Its width", &Tray::width, as::length(millimetres(10))},
         {"depth_m", "Its depth", &Tray::depth, as::length(millimetres(10))},
         {"length_m", "Makes it a pathway of this length, however it is drawn", &Tray::statedLength,
          as::length(millimetres(10))},
         {"path", "Its corners", &Tray::path,
          as::list(as::point())
              .withSchema(R"("type": ["array"], "minItems": 2, "items": {)" + as::point().schema + '}'),
          Required}},
        finishTray);
    return table;
}

const KeyTable<Obstacle>& obstacleKeys() {
    static const KeyTable<Obstacle> table(
        "obstacle",
        {{"name", "Its name", &Obstacle::name, as::text()},
         {"kind", "What it is", &Obstacle::kind, as::choice<ObstacleKind>(), Required},
         {"from", "One corner", nested(&Obstacle::area, &Area::least), as::point(), Required},
         {"to", "The opposite corner", nested(&Obstacle::area, &Area::most), as::point(), Required}},
        [](Obstacle& obstacle, const YamlFields&) {
            obstacle.area = Area::between(obstacle.area.least, obstacle.area.most);
        });
    return table;
}

// An item without a name is called after its kind and its place in the list.
template <typename Items, typename Item>
void addNamed(Items& items, Item item, const QString& kind, const YamlValue& entry) {
    if (item.name.isEmpty())
        item.name = kind + '-' + QString::number(items.size() + 1);
    if (std::ranges::find(items, item.name, &Item::name) != items.end())
        entry.fail(Text::tr("The name “%1” is already taken. Give each its own.").arg(item.name));
    items.add(std::move(item));
}

void readTrays(const YamlValue& list, Design& design, ReadContext& context) {
    for (const YamlValue& entry : list.items()) {
        addNamed(design.trays, trayKeys().read(entry, context), "tray", entry);
        entry.check(checkHallLimits(design));
    }
}

void readObstacles(const YamlValue& list, Design& design, ReadContext& context) {
    for (const YamlValue& entry : list.items()) {
        const Obstacle obstacle = obstacleKeys().read(entry, context);
        addNamed(design.obstacles, obstacle, keyword(obstacle.kind), entry);
        entry.check(checkHallLimits(design));
    }
}

PartId readAnyDevicePart(const YamlValue& value, ReadContext& context) {
    return value.part(context.design.catalog().shelfOf({value.text()})).id;
}

const KeyTable<ExplicitDevice>& unwiredKeys() {
    static const KeyTable<ExplicitDevice> table(
        "unwired",
        {{"number", "Its number", nested(&ExplicitDevice::key, &DeviceKey::ordinal), as::integer(1, 999'999),
          Required},
         {"type", "A device id", &ExplicitDevice::part, as::partId().readBy(readAnyDevicePart), Required},
         {"rack", "Its rack", nested(&ExplicitDevice::place, &Place::rack), as::rack(), Required},
         {"u", "Its lowest U", nested(&ExplicitDevice::place, &Place::u), as::integer(1, 100), Required}});
    return table;
}

} // namespace

ValueForm roomForm() {
    return as::mapForm(roomKeys());
}

void readOnlyRoom(const YamlValue& map, Design& design, ReadContext& context) {
    design.rooms = {roomKeys().read(map, context)};
    if (design.rooms.front().name.isEmpty())
        design.rooms.front().name = firstRoom({}, {}).name;
}

QString onlyRoomPiece(const Design& design, const WriteContext& context) {
    return design.rooms.size() == 1 ? roomPiece(design.rooms.front(), context) : QString();
}

ListSection roomsSection() {
    return {as::rowsForm(roomKeys()),
            [](const YamlValue& list, Design& design, ReadContext& context) {
                Table<RoomIndex, Room> rooms;
                for (const YamlValue& entry : list.items()) {
                    addNamed(rooms, Room(roomKeys().read(entry, context)), "room", entry);
                    design.rooms = rooms;
                    entry.check(checkHallLimits(design));
                }
                if (rooms.empty())
                    list.fail(Text::tr("List at least one room."));
            },
            [](const Design& design, const WriteContext& context) {
                QStringList rows;
                for (const Room& room : design.rooms)
                    rows += roomPiece(room, context);
                return rows.size() > 1 ? rows : QStringList();
            }};
}

ValueKind<Underlay> underlaySection() {
    constexpr std::int64_t maxFrame = 100'000'000'000'000;
    static const KeyTable<Underlay> table(
        "underlay",
        {{"file", "Its path from the design's folder", &Underlay::file, as::path(), Required},
         {"at", "Its top left", &Underlay::corner, as::point(), Required},
         {"width_m", "Its width on the floor", &Underlay::width, as::length(millimetres(1)), Required},
         {"page", "Of a PDF", &Underlay::page, as::integer(1, 9999), UnlessUsual},
         {"hidden_layers", "Of a DXF", &Underlay::hiddenLayers, as::list(as::text()), UnlessUsual},
         {"frame", "The left, top and width of the part of a DXF that is placed, in its units",
          &Underlay::frame, as::list(as::thousandths(-maxFrame, maxFrame)), UnlessUsual}},
        finishUnderlay);
    return as::map(table);
}

ListSection traysSection() {
    return {as::rowsForm(trayKeys()), readTrays, [](const Design& design, const WriteContext& context) {
                return trayKeys().writeEach(design.trays, context);
            }};
}

ListSection obstaclesSection() {
    return {as::rowsForm(obstacleKeys()), readObstacles,
            [](const Design& design, const WriteContext& context) {
                return obstacleKeys().writeEach(design.obstacles, context);
            }};
}

ValueForm unwiredForm() {
    return as::rowsForm(unwiredKeys());
}

void readUnwired(const YamlValue& list, Design& design, ReadContext& context) {
    std::set<int> seen;
    for (const YamlValue& entry : list.items()) {
        ExplicitDevice device = unwiredKeys().read(entry, context);
        device.key.role = Role::Unwired;
        if (!seen.insert(device.key.ordinal).second)
            entry.fail(Text::tr("An earlier unwired device has this number. Give each its own."));
        design.wiring.toChange().devices.push_back(std::move(device));
    }
}

} // namespace railyard
