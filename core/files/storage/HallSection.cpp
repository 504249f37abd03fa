#include "core/base/Text.h"
#include "core/files/storage/DesignSections.h"

namespace railyard {
namespace {

void finishRoom(Room& room, const YamlFields& fields) {
    if (room.name.isEmpty())
        room.name = "Hall 1";
    fields.whole().check(checkPlace(room.area().most));
}

void finishUnderlay(Underlay& underlay, const YamlFields& fields) {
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

ValueKind<Room> roomSection() {
    static const KeyTable<Room> table(
        "room",
        {{"name", "Its name", &Room::name, as::text()},
         {"width_m", "From west to east", &Room::width, as::length(metres(1)), Required},
         {"depth_m", "From north to south", &Room::depth, as::length(metres(1)), Required},
         {"tile_m", "The side of a floor tile", &Room::tile, as::length(millimetres(50))}},
        finishRoom);
    return as::map(table);
}

ValueKind<Underlay> underlaySection() {
    static const KeyTable<Underlay> table(
        "underlay",
        {{"file", "Its path from the design's folder", &Underlay::file, as::path(), Required},
         {"at", "Its top left", &Underlay::corner, as::point(), Required},
         {"width_m", "Its width on the floor", &Underlay::width, as::length(millimetres(1)), Required}},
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
