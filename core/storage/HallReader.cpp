#include "core/storage/DesignReader.h"

#include "core/base/Text.h"
#include "core/design/Floor.h"
#include "core/storage/NameRanges.h"

namespace railyard {
namespace {

void readRackRun(Design& design, const YamlValue& entry, std::set<RackId>& seen) {
    const YamlFields fields(entry, {"name", "at", "step", "facing", "type", "power_kw"});
    const QStringList names = fields["name"].orFail(expandRange(fields["name"].text(), mostRacks));
    const RackType& type = fields["type"].part(design.catalog().racks);
    Rack rack{.type = type.id,
              .centre = fields["at"].point(),
              .facing = fields.choiceOr("facing", Facing::South),
              .powerLimit = fields["power_kw"].kilowatts()};
    const Point step = fields.has("step") ? fields["step"].point() : sideBySide(type, rack.facing);
    for (const QString& name : names) {
        rack.id = {name};
        if (!seen.insert(rack.id).second)
            fields["name"].fail(
                Text::tr("There is already a rack %1. Give each rack its own name.").arg(name));
        design.racks.add(rack);
        rack.centre = rack.centre + step;
    }
    entry.check(checkHallLimits(design));
}

Tray readTray(const YamlValue& entry, int ordinal) {
    const YamlFields fields(entry, {"name", "height_m", "path"});
    Tray tray{.name = fields.textOr("name", "tray-" + QString::number(ordinal)),
              .height = fields["height_m"].length(metres(-100))};
    for (const YamlValue& point : fields["path"].items())
        tray.path.push_back(point.point());
    if (tray.path.size() < 2)
        fields["path"].fail(Text::tr("A tray needs at least two points: [[1, 2], [9, 2]]."));
    return tray;
}

Unit readUnit(const YamlValue& entry, const Catalog& catalog, RackNames& racks) {
    const YamlFields fields(
        entry, {"su", "node", "size", "nodes", "planned", "nodes_per_rack", "racks", "leaf_racks"});
    Unit unit{.number = UnitNumber{fields["su"].integer(1, 999'999)},
              .node = fields["node"].part(catalog.servers).id,
              .size = fields["size"].integer(1, mostUnitSize),
              .nodesPerRack = fields["nodes_per_rack"].integer(1, 100),
              .racks = racks.list(fields, "racks"),
              .leafRacks = racks.list(fields, "leaf_racks")};
    unit.nodes = fields.integerOr("nodes", 0, unit.size, unit.size);
    unit.planned = std::max(unit.nodes, fields.integerOr("planned", 0, unit.size, 0));
    entry.check(checkUnit(unit));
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
        for (const QString& name : item.orFail(expandRange(item.text(), mostRacks))) {
            if (--m_budget < 0)
                item.fail(Text::tr("The design names racks too many times. Give each SU only its own."));
            ids.push_back(one(item, name));
        }
    }
    return ids;
}

void readHall(Design& design, const YamlFields& top) {
    const YamlFields room(top["room"], {"name", "width_m", "depth_m"});
    design.room = {room.textOr("name", "Hall 1"), room["width_m"].length(metres(1)),
                   room["depth_m"].length(metres(1))};
    std::set<RackId> seen;
    for (const YamlValue& entry : top.list("racks"))
        readRackRun(design, entry, seen);
    for (const YamlValue& entry : top.list("trays")) {
        design.trays.push_back(readTray(entry, sizeOf(design.trays) + 1));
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
        gpus += std::int64_t{unit.size} * design.catalog().servers[unit.node].gpus;
        entry.check(checkGpuLimit(gpus));
        design.units.add(std::move(unit));
    }
    std::ranges::sort(design.units, {}, &Unit::number);
}

HallRecipe readRecipe(const YamlFields& layout, const Catalog& catalog) {
    const HallRecipe usual;
    return {layout["node"].part(catalog.servers).id,  layout["su_size"].integer(1, mostUnitSize),
            layout["nodes_per_rack"].integer(1, 100), layout["rack"].part(catalog.racks).id,
            layout["compute_rack_kw"].kilowatts(),    layout["network_rack_kw"].kilowatts(),
            layout.lengthOr("aisle_m", usual.aisle),  layout.lengthOr("tray_height_m", usual.trayHeight)};
}

} // namespace railyard
