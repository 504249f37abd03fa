#include "core/editing/FloorEdits.h"

#include "core/base/NameRanges.h"
#include "core/base/Text.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/RackUses.h"
#include "core/editing/UnitEdits.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"
#include "core/planning/generate/Hall.h"

#include <cmath>
#include <functional>

namespace railyard {
namespace {

template <typename Change>
Edit floorEdit(QString name, Change change) {
    return {std::move(name), [change = std::move(change)](Design& design) -> Status {
                change(design);
                return Done{};
            }};
}

template <typename Map>
void mapItems(Design& design, const FloorItems& items, Map map) {
    const Length south = boundsOfRooms(design).most.y;
    for (Rack& rack : design.racks) {
        if (!items.racks.contains(rack.id))
            continue;
        rack.centre = map(rack.centre);
        // One that is still south of the room goes back among those that wait.
        rack.isPlaced = rack.isPlaced || rack.centre.y < south;
    }
    for (Tray& tray : design.trays) {
        if (items.trays.contains(tray.name))
            std::ranges::transform(tray.path, tray.path.begin(), map);
    }
    for (Obstacle& obstacle : design.obstacles) {
        if (items.obstacles.contains(obstacle.name))
            obstacle.area = Area::between(map(obstacle.area.least), map(obstacle.area.most));
    }
}

std::vector<Rack*> racksAmong(Design& design, const FloorItems& items) {
    std::vector<Rack*> racks;
    for (Rack& rack : design.racks) {
        if (items.racks.contains(rack.id))
            racks.push_back(&rack);
    }
    return racks;
}

bool standInLine(const Design& design, const Rack& a, const Rack& b) {
    return sideBySide(design.catalog().racks[a.type], a.facing).y.isZero() ? a.centre.y == b.centre.y
                                                                           : a.centre.x == b.centre.x;
}

QString nameForNewRack(const Design& design, const Rack& rack) {
    QString last;
    std::set<QString> rows;
    for (const Rack& other : design.racks) {
        rows.insert(QString(other.id.text).removeIf([](QChar letter) { return letter.isDigit(); }).toUpper());
        if (other.isPlaced && standInLine(design, rack, other) && !nextName(other.id.text).isEmpty() &&
            naturalLess(last, other.id.text) &&
            roomAt(design, other.centre).value_or(RoomIndex{0}) ==
                roomAt(design, rack.centre).value_or(RoomIndex{0}))
            last = other.id.text;
    }
    int row = 0;
    while (rows.contains(rowName(row)))
        ++row;
    return last.isEmpty() ? rowName(row) + "01" : nextName(last);
}

// The nodes go with their racks. What the rules can put elsewhere is given another place afterwards.
void deleteContents(Design& design, const std::set<RackId>& racks) {
    const auto isInside = [&](const std::optional<Place>& place) {
        return place && racks.contains(place->rack);
    };
    std::vector<DeviceKey> nodes;
    for (const auto& [key, seat] : design.seats.devices) {
        if (key.role == Role::Node && isInside(seat.place) &&
            (design.findOverride(key) == nullptr || !design.findOverride(key)->place))
            nodes.push_back(key);
    }
    for (const DeviceOverride& entry : design.deviceOverrides) {
        if (entry.device.role == Role::Node && isInside(entry.place))
            nodes.push_back(entry.device);
    }
    eraseDevices(design, nodes);
    eraseExplicitDevices(design,
                         [&](const ExplicitDevice& device) { return racks.contains(device.place.rack); });
}

template <typename Name>
std::function<std::optional<Name>(const Name&)> deleting(const std::set<Name>& names) {
    return [&names](const Name& name) { return names.contains(name) ? std::nullopt : std::optional(name); };
}

std::map<RackId, RackId> pasteRacks(Design& design, const Design& source, const FloorItems& items, Point by) {
    std::map<RackId, RackId> copies;
    for (Rack rack : source.racks) {
        if (!items.racks.contains(rack.id) || !rack.isPlaced)
            continue;
        rack.centre = rack.centre + by;
        rack.type = design.catalog().racks.find(rack.type) != nullptr ? rack.type : design.recipe.rack;
        copies[rack.id] = addRow(design, {rack}).front();
    }
    return copies;
}

} // namespace

FloorItems::FloorItems(const Design& design, std::span<const ObjectRef> objects) {
    for (const RackIndex rack : allOf<RackIndex>(objects))
        racks.insert(design.racks[rack].id);

    for (const UnitIndex unit : allOf<UnitIndex>(objects)) {
        racks.insert(design.units[unit].racks.begin(), design.units[unit].racks.end());
        racks.insert(design.units[unit].leafRacks.begin(), design.units[unit].leafRacks.end());
        for (const ExplicitDevice& device : design.wiring->devices) {
            if (!design.units[unit].isGenerated() && device.key.unit == design.units[unit].number)
                racks.insert(device.place.rack);
        }
    }
    racks.erase(RackId()); // It only stands for the devices that have no rack.
    for (const TrayIndex tray : allOf<TrayIndex>(objects))
        trays.insert(design.trays[tray].name);
    for (const ObstacleIndex obstacle : allOf<ObstacleIndex>(objects))
        obstacles.insert(design.obstacles[obstacle].name);
}

std::optional<Area> boundsOf(const Design& design, const FloorItems& items) {
    std::optional<Area> bounds;
    const auto add = [&](const Area& area) { bounds = bounds.value_or(area).united(area); };
    for (const Rack& rack : design.racks) {
        if (items.racks.contains(rack.id))
            add(footprint(design.catalog(), rack));
    }
    for (const Tray& tray : design.trays) {
        if (items.trays.contains(tray.name))
            add(boundsOf(tray));
    }
    for (const Obstacle& obstacle : design.obstacles) {
        if (items.obstacles.contains(obstacle.name))
            add(obstacle.area);
    }
    return bounds;
}

Length snapped(Length value, Length step) {
    return step * std::llround(value / step);
}
Point snapped(Point point, Length step) {
    return {snapped(point.x, step), snapped(point.y, step)};
}

std::vector<Rack> rowBetween(const Design& design, Point from, Point to) {
    constexpr std::int64_t longestRow = 500;
    const bool isUpright = distance(from.y, to.y) > distance(from.x, to.x) + design.tile();
    Rack rack{.type = design.recipe.rack,
              .centre = from,
              .facing = isUpright ? Facing::East : Facing::South,
              .phase = design.phase,
              .hasPowerLimit = !design.recipe.computeRackLimit.isZero()};
    supplyNewRack(design, rack, true);
    const Point corner = footprint(design.catalog(), rack).least;
    rack.centre = from + (snapped(corner, design.tile()) - corner);
    const RackType& type = design.catalog().racks[rack.type];
    const Length travel = isUpright ? to.y - rack.centre.y : to.x - rack.centre.x;
    const std::int64_t further =
        from == to ? 0 : std::clamp<std::int64_t>(std::llround(travel / type.width), -longestRow, longestRow);
    const Point step = sideBySide(type, rack.facing);
    std::vector<Rack> racks;
    for (std::int64_t i = std::min<std::int64_t>(0, further); i <= std::max<std::int64_t>(0, further); ++i) {
        racks.push_back(rack);
        racks.back().centre = rack.centre + Point{step.x * i, step.y * i};
    }
    return racks;
}

std::vector<RackId> addRow(Design& design, std::vector<Rack> racks) {
    std::vector<RackId> ids;
    QString name = nameForNewRack(design, racks.front());
    for (Rack& rack : racks) {
        while (std::ranges::find(design.racks, RackId{name}, &Rack::id) != design.racks.end())
            name = nextName(name);
        rack.id = ids.emplace_back(RackId{name});
        design.racks.add(std::move(rack));
    }
    return ids;
}

Edit addRacks(std::vector<Rack> racks) {
    const QString name = Text::tr("Place %1").arg(rackCount(sizeOf(racks)));
    return floorEdit(name, [racks = std::move(racks)](Design& design) { addRow(design, racks); });
}

Edit addTray(std::vector<Point> path) {
    return floorEdit(Text::tr("Draw a tray"), [path = std::move(path)](Design& design) {
        design.trays.add({unusedName(design.trays, "tray-"), path, design.recipe.trayHeight});
    });
}

Edit setTrayPath(const QString& name, std::vector<Point> path) {
    path.erase(std::unique(path.begin(), path.end()), path.end());
    return {Text::tr("Reshape a tray"), [name, path = std::move(path)](Design& design) -> Status {
                if (path.size() < 2)
                    return failure(Text::tr("A tray needs two different ends. To remove it, press Delete."));
                for (Tray& tray : design.trays)
                    tray.path = tray.name == name ? path : tray.path;
                return Done{};
            }};
}

Edit addObstacle(ObstacleKind kind, Area area) {
    const std::array names{Text::tr("Draw a wall"), Text::tr("Place a column"),
                           Text::tr("Draw a keep-out area"), Text::tr("Draw an opening")};
    return floorEdit(names.at(number(kind)), [=](Design& design) {
        design.obstacles.add({unusedName(design.obstacles, keyword(kind) + '-'), kind, area});
    });
}

Edit moveItems(FloorItems items, Point by) {
    const QString name =
        items.racks.empty() ? Text::tr("Move") : Text::tr("Move %1").arg(rackCount(sizeOf(items.racks)));
    return floorEdit(name, [items = std::move(items), by](Design& design) {
        mapItems(design, items, [by](Point point) { return point + by; });
    });
}

Edit rotateItems(FloorItems items) {
    return floorEdit(Text::tr("Rotate"), [items = std::move(items)](Design& design) {
        const Point pivot = boundsOf(design, items).value_or(Area()).centre();
        mapItems(design, items,
                 [pivot](Point point) { return pivot + Point{pivot.y - point.y, point.x - pivot.x}; });
        for (Rack* rack : racksAmong(design, items))
            rack->facing = static_cast<Facing>((number(rack->facing) + 1) % 4);
    });
}

Edit alignRacks(FloorItems items, Alignment alignment) {
    items.trays.clear();
    items.obstacles.clear();
    return floorEdit(Text::tr("Align racks"), [items = std::move(items), alignment](Design& design) {
        const Area all = boundsOf(design, items).value_or(Area());
        for (Rack* rack : racksAmong(design, items)) {
            const Area own = footprint(design.catalog(), *rack);
            const std::array<Point, 6> shifts{{{all.least.x - own.least.x, {}},
                                               {all.most.x - own.most.x, {}},
                                               {{}, all.least.y - own.least.y},
                                               {{}, all.most.y - own.most.y},
                                               {all.centre().x - own.centre().x, {}},
                                               {{}, all.centre().y - own.centre().y}}};
            rack->centre = rack->centre + shifts.at(number(alignment));
        }
    });
}

Edit distributeRacks(FloorItems items) {
    return floorEdit(Text::tr("Distribute racks"), [items = std::move(items)](Design& design) {
        std::vector<Rack*> racks = racksAmong(design, items);
        if (racks.size() < 3)
            return;
        Area centres{racks.front()->centre, racks.front()->centre};
        for (const Rack* rack : racks)
            centres = centres.united({rack->centre, rack->centre});
        const auto axis = centres.size().x >= centres.size().y ? &Point::x : &Point::y;
        std::ranges::stable_sort(racks, {}, [&](const Rack* rack) { return rack->centre.*axis; });
        for (int i = 0; i < sizeOf(racks); ++i)
            racks[i]->centre.*axis = centres.least.*axis + (centres.size().*axis * i / (sizeOf(racks) - 1));
    });
}

Edit deleteItems(FloorItems items) {
    return floorEdit(Text::tr("Delete"), [items = std::move(items)](Design& design) {
        deleteContents(design, items.racks);
        followReferences(design, {.rack = deleting(items.racks),
                                  .tray = deleting(items.trays),
                                  .obstacle = deleting(items.obstacles)});
        releaseRacks(design, {});
        design.racks.removeIf([&](const Rack& rack) { return items.racks.contains(rack.id); });
        design.trays.removeIf([&](const Tray& tray) { return items.trays.contains(tray.name); });
        design.obstacles.removeIf(
            [&](const Obstacle& obstacle) { return items.obstacles.contains(obstacle.name); });
    });
}

Edit pasteItems(DesignPtr source, FloorItems items, Point by) {
    return floorEdit(Text::tr("Paste"), [source = std::move(source), items = std::move(items),
                                         by](Design& design) {
        const std::map<RackId, RackId> copies = pasteRacks(design, *source, items, by);
        const auto copy = [&](std::vector<RackId>& racks) {
            const bool hasAll =
                std::ranges::all_of(racks, [&](const RackId& id) { return copies.contains(id); });
            for (RackId& id : racks)
                id = hasAll ? copies.at(id) : id;
            return hasAll;
        };
        for (Unit unit : source->units) {
            if (!design.compute().hasRules() || !copy(unit.racks) || !copy(unit.leafRacks) ||
                design.catalog().servers.find(unit.node) == nullptr)
                continue;
            unit.name.clear();
            fitNodesToRacks(unit);
            appendUnit(design, std::move(unit));
        }
        FloorItems pasted;
        for (Tray tray : source->trays) {
            if (!items.trays.contains(std::exchange(tray.name, unusedName(design.trays, "tray-"))))
                continue;
            pasted.trays.insert(tray.name);
            design.trays.add(std::move(tray));
        }
        for (Obstacle obstacle : source->obstacles) {
            if (!items.obstacles.contains(
                    std::exchange(obstacle.name, unusedName(design.obstacles, keyword(obstacle.kind) + '-'))))
                continue;
            pasted.obstacles.insert(obstacle.name);
            design.obstacles.add(std::move(obstacle));
        }
        mapItems(design, pasted, [by](Point point) { return point + by; });
    });
}

Edit setUnderlay(std::optional<Underlay> underlay) {
    const QString name = underlay ? Text::tr("Place a picture of the hall") : Text::tr("Remove the picture");
    return floorEdit(name, [underlay = std::move(underlay)](Design& design) { design.underlay = underlay; });
}

Edit moveUnderlay(Point by) {
    return {Text::tr("Move the picture"), [by](Design& design) -> Status {
                std::optional<Underlay>& underlay = design.underlay;
                if (!underlay)
                    return failure(Text::tr("Place a picture of the hall first."));
                underlay->corner = underlay->corner + by;
                return Done{};
            }};
}

Edit calibrateUnderlay(Point a, Point b, Length apart) {
    return {Text::tr("Calibrate the picture"), [=](Design& design) -> Status {
                const double drawn = std::hypot(inMetres(b.x - a.x), inMetres(b.y - a.y));
                std::optional<Underlay>& underlay = design.underlay;
                if (!underlay || drawn <= 0)
                    return failure(
                        Text::tr("Place a picture of the hall first, then mark two different points on it."));
                const auto scaled = [&](Length length) {
                    return millimetres(
                        std::llround(inMetres(length) / drawn * static_cast<double>(apart.amount)));
                };
                underlay->corner =
                    a + Point{scaled(underlay->corner.x - a.x), scaled(underlay->corner.y - a.y)};
                underlay->width = std::max(millimetres(1), scaled(underlay->width));
                return Done{};
            }};
}

Status checkNamedRacksExist(const Design& design) {
    std::set<RackId> unknown;
    for (const std::vector<RackId>* list : rackListsOf(design))
        unknown.insert(list->begin(), list->end());
    for (const ExplicitDevice& device : design.wiring->devices)
        unknown.insert(device.place.rack);
    for (const DeviceOverride& entry : design.deviceOverrides)
        unknown.insert(entry.place.value_or(Place()).rack);
    unknown.erase(RackId());
    for (const Rack& rack : design.racks)
        unknown.erase(rack.id);
    if (!unknown.empty())
        return failure(Text::tr("The rack %1 is gone. Choose another.").arg(unknown.begin()->text));
    return Done{};
}

Status renameRack(Design& design, const RackId& from, const QString& to) {
    if (to.contains(".."))
        return failure(Text::tr("A rack's name cannot hold “..”, which makes a range in the design file."));
    if (from != RackId{to} && std::ranges::find(design.racks, RackId{to}, &Rack::id) != design.racks.end())
        return failure(Text::tr("There is already a rack %1. Give each rack its own name.").arg(to));
    const RackId old{from.text}; // A copy, since `from` may be the rack's own id.
    followReferences(design, {.rack = renaming(old, RackId{to})});
    for (Rack& rack : design.racks)
        rack.id = rack.id == old ? RackId{to} : rack.id;
    // The devices that had no rack are now in this one.
    if (old.isEmpty()) {
        for (ExplicitDevice& device : design.wiring.toChange().devices)
            device.place.rack = device.place.rack.isEmpty() ? RackId{to} : device.place.rack;
    }
    return Done{};
}

Status renameTray(Design& design, const QString& from, const QString& to) {
    if (std::ranges::find(design.trays, to, &Tray::name) != design.trays.end())
        return failure(Text::tr("The name “%1” is already taken. Give each its own.").arg(to));
    const Id<Tray> old{from};
    followReferences(design,
                     {.tray = [&](const QString& name) { return Id<Tray>{name} == old ? to : name; }});
    for (Tray& tray : design.trays)
        tray.name = tray.name == old.text ? to : tray.name;
    return Done{};
}

} // namespace railyard
