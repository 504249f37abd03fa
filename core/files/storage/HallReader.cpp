#include "core/base/NameRanges.h"
#include "core/base/Text.h"
#include "core/files/storage/DesignReader.h"
#include "core/model/design/Floor.h"

#include <QDir>

namespace railyard {
namespace {

constexpr int maxUnitNumber = 999'999;

void readRackRun(Design& design, const YamlValue& entry, std::set<RackId>& seen) {
    const YamlFields fields(entry, {"name", "at", "step", "facing", "type", "power_kw", "phase", "free_u"});
    const QStringList names = fields["name"].orFail(expandRange(fields["name"].text(), maxRacks));
    const RackType& type = fields["type"].part(design.catalog().racks);
    const auto isKnown = [&](const char* key) {
        return fields[key].node().text.compare("unknown", Qt::CaseInsensitive) != 0;
    };
    Rack rack{.type = type.id,
              .facing = fields.choiceOr("facing", Facing::South),
              .isPlaced = isKnown("at"),
              .hasPowerLimit = isKnown("power_kw")};
    rack.centre = rack.isPlaced ? fields["at"].point() : Point();
    rack.powerLimit = rack.hasPowerLimit ? fields["power_kw"].kilowatts() : Power();
    rack.phase = fields.integerOr("phase", 1, 99, 1);
    if (const std::optional<YamlValue> free = fields.find("free_u")) {
        rack.free = parseUSpan(free->text());
        if (!rack.free)
            free->fail(Text::tr(
                "Write the free space as a range such as 10-42, or as a count of the lowest units."));
    }
    const Point step = fields.has("step") ? fields["step"].point() : sideBySide(type, rack.facing);
    for (const QString& name : names) {
        rack.id = {name};
        if (!seen.insert(rack.id).second)
            fields["name"].fail(
                Text::tr("There is already a rack %1. Give each rack its own name.").arg(name));
        entry.check(checkPlace(rack.centre));
        design.racks.add(rack);
        rack.centre = rack.centre + step;
    }
    entry.check(checkHallLimits(design));
}

Tray readTray(const YamlValue& entry, int ordinal) {
    const YamlFields fields(entry, {"name", "height_m", "width_m", "depth_m", "path"});
    Tray tray{.name = fields.textOr("name", "tray-" + QString::number(ordinal)),
              .height = fields["height_m"].length(metres(-100))};
    tray.width = fields.has("width_m") ? fields["width_m"].length(millimetres(10)) : tray.width;
    tray.depth = fields.has("depth_m") ? fields["depth_m"].length(millimetres(10)) : tray.depth;
    for (const YamlValue& point : fields["path"].items())
        tray.path.push_back(point.point());
    if (tray.path.size() < 2)
        fields["path"].fail(Text::tr("A tray needs at least two points: [[1, 2], [9, 2]]."));
    return tray;
}

template <typename Items, typename Item>
void addNamed(Items& table, Item item, const YamlValue& entry) {
    if (std::ranges::find(table, item.name, &Item::name) != table.end())
        entry.fail(Text::tr("The name “%1” is already taken. Give each its own.").arg(item.name));
    table.add(std::move(item));
}

YamlFields unitFields(const YamlValue& entry) {
    return {entry,
            {"su", "node", "size", "nodes", "planned", "nodes_per_rack", "racks", "leaf_racks", "pod", "name",
             "explicit"}};
}

Unit readUnit(const YamlValue& entry, const Catalog& catalog, RackNames& racks) {
    const YamlFields fields = unitFields(entry);
    if (fields.has("explicit") && fields["explicit"].flag()) {
        const YamlFields own(entry, {"su", "explicit", "size", "pod", "name"});
        return {.number = UnitNumber{own["su"].integer(1, maxUnitNumber)},
                .size = own.integerOr("size", 0, maxGpus, 0),
                .pod = own.integerOr("pod", 0, 9999, 0),
                .name = own.textOr("name")};
    }
    Unit unit{.number = UnitNumber{fields["su"].integer(1, maxUnitNumber)},
              .node = fields["node"].part(catalog.servers).id,
              .size = fields["size"].integer(1, maxUnitSize),
              .nodesPerRack = fields["nodes_per_rack"].integer(1, 100),
              .racks = racks.list(fields, "racks"),
              .leafRacks = racks.list(fields, "leaf_racks"),
              .pod = fields.integerOr("pod", 0, 9999, 0),
              .name = fields.textOr("name")};
    unit.nodes = fields.integerOr("nodes", 0, unit.size, unit.size);
    unit.planned = fields.integerOr("planned", 0, unit.size, unit.nodes);
    if (unit.planned < unit.nodes)
        fields["planned"].fail(Text::tr("“planned” is less than “nodes”. Raise it, or leave it out."));
    return unit;
}

} // namespace

RackNames::RackNames(const Design& design) {
    for (const Rack& rack : design.racks)
        m_known.insert(rack.id);
}

RackId RackNames::one(const YamlValue& value, const QString& name) const {
    if (const auto found = m_known.find({name}); found != m_known.end())
        return *found;
    value.fail(Text::tr("There is no rack %1. Correct the name, or add the rack under “racks”.").arg(name));
}

std::vector<RackId> RackNames::list(const YamlFields& fields, const char* key) {
    std::vector<RackId> ids;
    for (const YamlValue& item : fields.list(key)) {
        for (const QString& name : item.orFail(expandRange(item.text(), maxRacks))) {
            if (--m_budget < 0)
                item.fail(Text::tr("The design names racks too many times. Give each SU only its own."));
            ids.push_back(one(item, name));
        }
    }
    return ids;
}

void readHall(Design& design, const YamlFields& top) {
    const YamlFields room(top["room"], {"name", "width_m", "depth_m", "tile_m"});
    design.room = {room.textOr("name", "Hall 1"), room["width_m"].length(metres(1)),
                   room["depth_m"].length(metres(1))};
    top["room"].check(checkPlace(design.room.area().most));
    design.room.tile = room.has("tile_m") ? room["tile_m"].length(millimetres(50)) : design.room.tile;
    std::set<RackId> seen;
    for (const YamlValue& entry : top.list("racks"))
        readRackRun(design, entry, seen);
    for (const YamlValue& entry : top.list("trays")) {
        addNamed(design.trays, readTray(entry, sizeOf(design.trays) + 1), entry);
        entry.check(checkHallLimits(design));
    }
}

void readUnits(Design& design, const YamlFields& top, RackNames& racks) {
    std::set<UnitNumber> seen;
    std::int64_t gpus = 0;
    for (const YamlValue& entry : top.list("units")) {
        Unit unit = readUnit(entry, design.catalog(), racks);
        if (!seen.insert(unit.number).second)
            entry.fail(
                Text::tr("There is already an SU %1. Give each SU its own number.").arg(number(unit.number)));
        gpus += std::int64_t{unit.size} * (unit.isGenerated() ? design.catalog().servers[unit.node].gpus : 1);
        if (unit.isGenerated() && !design.compute().hasRules())
            entry.fail(Text::tr("The compute fabric is explicit, so it has no switches for a generated SU. "
                                "Give it rail groups."));
        entry.check(checkGpuLimit(gpus));
        design.units.add(std::move(unit));
    }
    std::ranges::sort(design.units, {}, &Unit::number);
}

void checkUnits(const Design& design, const YamlFields& top) {
    for (const YamlValue& entry : top.list("units")) {
        const UnitNumber unit{unitFields(entry)["su"].integer(1, maxUnitNumber)};
        entry.check(checkUnit(design, *std::ranges::lower_bound(design.units, unit, {}, &Unit::number)));
    }
}

void readSurroundings(Design& design, const YamlFields& top, const QString& folder) {
    design.phase = top.integerOr("phase", 1, 99, 1);
    for (const YamlValue& entry : top.list("obstacles")) {
        const YamlFields fields(entry, {"name", "kind", "from", "to"});
        const auto kind = fields["kind"].choice<ObstacleKind>();
        const QString name =
            fields.textOr("name", keyword(kind) + '-' + QString::number(design.obstacles.size() + 1));
        addNamed(design.obstacles,
                 Obstacle{name, kind, Area::between(fields["from"].point(), fields["to"].point())}, entry);
        entry.check(checkHallLimits(design));
    }
    if (const std::optional<YamlValue> value = top.find("underlay")) {
        const YamlFields fields(*value, {"file", "at", "width_m"});
        design.underlay = {QDir::cleanPath(QDir(folder).absoluteFilePath(fields["file"].text())),
                           fields["at"].point(), fields["width_m"].length(millimetres(1))};
        for (const Point place : {design.underlay->corner, Point{design.underlay->width, {}}})
            value->check(checkPlace(place));
    }
}

void readUnwired(Design& design, const YamlFields& top, const RackNames& racks) {
    std::set<int> seen;
    for (const YamlValue& entry : top.list("unwired")) {
        const YamlFields fields(entry, {"number", "type", "rack", "u"});
        const PartId type = fields["type"].part(design.catalog().shelfOf({fields["type"].text()})).id;
        const int ordinal = fields["number"].integer(1, maxUnitNumber);
        design.wiring.toChange().devices.push_back(
            {.key = {.role = Role::Unwired, .ordinal = ordinal},
             .part = type,
             .place = {racks.one(fields["rack"], fields["rack"].text()), fields["u"].integer(1, 100)}});
        if (!seen.insert(ordinal).second)
            entry.fail(Text::tr("An earlier unwired device has this number. Give each its own."));
    }
}

HallRecipe recipeLike(const Design& design) {
    const Power limit = design.racks.empty() ? Power{40'000} : design.racks.front().powerLimit;
    HallRecipe recipe{.node = design.catalog().servers.begin()->id,
                      .rack = design.racks.empty() ? design.catalog().racks.begin()->id
                                                   : design.racks.front().type,
                      .computeRackLimit = limit,
                      .networkRackLimit = limit};
    if (const Unit* unit = design.firstGeneratedUnit()) {
        recipe.node = unit->node;
        recipe.unitSize = unit->size;
        recipe.nodesPerRack = unit->nodesPerRack;
    }
    return recipe;
}

HallRecipe readRecipe(const YamlFields& layout, const Catalog& catalog) {
    const HallRecipe usual;
    return {layout["node"].part(catalog.servers).id,
            layout["su_size"].integer(1, maxUnitSize),
            layout["nodes_per_rack"].integer(1, 100),
            layout["rack"].part(catalog.racks).id,
            layout["compute_rack_kw"].kilowatts(),
            layout["network_rack_kw"].kilowatts(),
            layout.lengthOr("aisle_m", usual.aisle),
            layout.lengthOr("tray_height_m", usual.trayHeight),
            layout.has("node_rack") ? std::optional(layout["node_rack"].part(catalog.racks).id)
                                    : std::nullopt};
}

} // namespace railyard
