#include "core/base/NameRanges.h"
#include "core/files/storage/AddressesSection.h"
#include "core/files/storage/CloudSection.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/DesignReader.h"
#include "core/files/storage/ExplicitTables.h"
#include "core/files/storage/FailuresSection.h"
#include "core/files/storage/FieldSection.h"
#include "core/files/storage/HandoverSection.h"
#include "core/files/storage/HeldParts.h"
#include "core/files/storage/MaterialsSection.h"
#include "core/files/storage/SeatsSection.h"
#include "core/files/storage/TenancySection.h"
#include "core/files/storage/YamlWriter.h"
#include "core/model/design/Design.h"
#include "core/model/design/Floor.h"

#include <QDir>

namespace railyard {
namespace {

using yaml::Record;

template <typename Items, typename Write>
QStringList each(const Items& items, Write write) {
    QStringList pieces;
    for (const auto& item : items)
        pieces += write(item);
    return pieces;
}

template <typename T, typename Write>
QString maybe(const std::optional<T>& value, Write write) {
    return value ? write(*value) : QString();
}

const auto idText = [](const auto& id) { return yaml::text(id.text); };
const auto decimalOf = [](auto quantity) { return yaml::decimal(quantity); };
const auto keyText = [](const auto& key) { return yaml::text(toText(key)); };

QString unless(int value, int usual) {
    return value == usual ? QString() : yaml::number(value);
}

QString rackList(const std::vector<RackId>& racks) {
    return yaml::texts(compressRanges(each(racks, [](const RackId& id) { return id.text; })));
}

QString namingBlock(const Naming& naming) {
    Record record;
    for (std::size_t role = 0; role < naming.devices.size(); ++role)
        record.add(Keywords<Role>::words.at(role), yaml::text(naming.devices.at(role).text()));
    return record.add("cable", yaml::text(naming.cable.text())).block();
}

QString policiesBlock(const Policies& policies) {
    return Record()
        .add("port_to_side_m", yaml::decimal(policies.portToSide))
        .add("service_loop_m", yaml::decimal(policies.serviceLoop))
        .add("in_rack_loop_m", yaml::decimal(policies.inRackLoop))
        .add("rack_base_m", yaml::decimal(policies.rackBase))
        .add("tray_reach_m", yaml::decimal(policies.trayReach))
        .add("reach_margin_percent", yaml::number(policies.reachMarginPercent))
        .add("first_node_u", yaml::number(policies.firstNodeU))
        .block();
}

QString railGroupRow(const RailGroup& group) {
    return Record()
        .add("rails", yaml::list(each(group.rails, yaml::number)))
        .add("leaf", idText(group.leaf))
        .flow();
}

QString ufmRow(const UfmSpec& ufm) {
    return Record().add("appliance", idText(ufm.appliance)).add("count", yaml::number(ufm.count)).flow();
}

QString equipmentRow(const Equipment& entry) {
    return Record()
        .add("role", keyword(entry.role))
        .add("type", idText(entry.type))
        .add("count", yaml::number(entry.count))
        .add("per", keyword(entry.per))
        .flow();
}

QString networkNamingRow(const NetworkNaming& naming) {
    Record record;
    for (const auto& [role, pattern] : naming.switches)
        record.add(Keywords<Role>::words.at(number(role)), yaml::text(pattern.text()));
    record.add("cable",
               maybe(naming.cable, [](const NamePattern& pattern) { return yaml::text(pattern.text()); }));
    return naming == NetworkNaming() ? QString() : record.flow();
}

QString explicitFabricBlock(const FabricSpec& spec) {
    return Record()
        .add("kind", keyword(spec.purpose))
        .add("id", spec.id == usualIdFor(spec.purpose) ? QString() : yaml::text(keyword(spec.id)))
        .add("explicit", "true")
        .add("protocol", spec.isProtocolKnown ? keyword(spec.protocol) : QString())
        .add("media", yaml::list(each(spec.media, idText)))
        .add("patching", patchingRow(spec.patching))
        .add("longest_path_m", maybe(spec.longestPath, decimalOf))
        .add("naming", networkNamingRow(spec.naming))
        .block();
}

QString fabricBlock(const FabricSpec& spec) {
    if (!spec.hasRules())
        return explicitFabricBlock(spec);
    const bool isCompute = spec.id == NetworkId::Compute;
    return Record()
        .add("kind", keyword(spec.purpose))
        .add("id", spec.id == usualIdFor(spec.purpose) ? QString() : yaml::text(keyword(spec.id)))
        .add("protocol", keyword(spec.protocol))
        .add("topology", isCompute ? keyword(spec.topology) : QString())
        .add("shares", spec.shares ? yaml::text(keyword(*spec.shares)) : QString())
        .add("leaf", isCompute ? QString() : idText(spec.leaf))
        .addRows("rail_groups", each(spec.railGroups, railGroupRow))
        .add("spine", idText(spec.spine))
        .add("core", idText(spec.core))
        .add("oversubscription", yaml::decimal(spec.oversubscription))
        .add("least_tiers", yaml::number(spec.minTiers))
        .add("spine_oversubscription", spec.spineOversubscription == Ratio{1000}
                                           ? QString()
                                           : yaml::decimal(spec.spineOversubscription))
        .add("two_tier_leaves", maybe(spec.maxTwoTierLeaves, yaml::number))
        .add("nodes_per_leaf", maybe(spec.nodesPerLeaf, yaml::number))
        .add("top_of_rack", spec.hasLeavesAtNodes ? "true" : "")
        .add("dual_homed", spec.joinsPlanes ? "true" : "")
        .add("group_by", isCompute ? keyword(spec.grouping) : QString())
        .add("leaves_per_group", maybe(spec.leavesPerGroup, yaml::number))
        .add("media", yaml::list(each(spec.media, idText)))
        .add("patching", patchingRow(spec.patching))
        .add("longest_path_m", maybe(spec.longestPath, decimalOf))
        .add("ufm", maybe(spec.ufm, ufmRow))
        .add("spine_racks", rackList(spec.spineRacks))
        .add("core_racks", rackList(spec.coreRacks))
        .add("least_spines", unless(spec.minSpines, 1))
        .add("node_target_gbytes", unless(static_cast<int>(spec.nodeTarget.amount / 8), 0))
        .add("naming", networkNamingRow(spec.naming))
        .addRows("equipment", each(spec.equipment, equipmentRow))
        .block();
}

QString unitRow(const Unit& unit) {
    if (!unit.isGenerated())
        return Record()
            .add("su", yaml::number(number(unit.number)))
            .add("explicit", "true")
            .add("size", yaml::number(unit.size))
            .add("pod", unless(unit.pod, 0))
            .add("name", yaml::text(unit.name))
            .flow();
    return Record()
        .add("su", yaml::number(number(unit.number)))
        .add("node", idText(unit.node))
        .add("size", yaml::number(unit.size))
        .add("nodes", yaml::number(unit.nodes))
        .add("planned", yaml::number(unit.planned))
        .add("nodes_per_rack", yaml::number(unit.nodesPerRack))
        .add("racks", rackList(unit.racks))
        .add("leaf_racks", rackList(unit.leafRacks))
        .add("pod", unless(unit.pod, 0))
        .add("name", yaml::text(unit.name))
        .flow();
}

// Like racks that count on by name and stand at equal steps share a line.
QStringList rackRows(const Design& design) {
    QStringList rows;
    for (auto first = design.racks.begin(); first != design.racks.end() && !first->id.isEmpty();) {
        const Point step = first + 1 != design.racks.end() ? first[1].centre - first->centre : Point();
        const auto follows = [&](const Rack& rack, const Rack& next) {
            Rack like = rack;
            like.id = next.id;
            like.centre = rack.isPlaced ? rack.centre + step : next.centre;
            return next == like && next.id.text == nextName(rack.id.text) && !next.id.isEmpty();
        };
        auto last = first;
        while (last + 1 != design.racks.end() && follows(*last, last[1]))
            ++last;
        const bool isUsualStep =
            !first->isPlaced || step == sideBySide(design.catalog().racks[first->type], first->facing);
        if (last - first == 1 && !isUsualStep)
            last = first;
        rows += Record()
                    .add("name",
                         yaml::text(last == first ? first->id.text : first->id.text + ".." + last->id.text))
                    .add("at", first->isPlaced ? yaml::point(first->centre) : "unknown")
                    .add("step", last == first || isUsualStep ? QString() : yaml::point(step))
                    .add("facing", keyword(first->facing))
                    .add("type", idText(first->type))
                    .add("power_kw", first->hasPowerLimit ? yaml::decimal(first->powerLimit) : "unknown")
                    .add("phase", unless(first->phase, 1))
                    .add("free_u", maybe(first->free, keyText))
                    .flow();
        first = last + 1;
    }
    return rows;
}

QString roomRow(const Room& room) {
    return Record()
        .add("name", yaml::text(room.name))
        .add("width_m", yaml::decimal(room.width))
        .add("depth_m", yaml::decimal(room.depth))
        .add("tile_m", yaml::decimal(room.tile))
        .flow();
}

QString trayRow(const Tray& tray) {
    return Record()
        .add("name", yaml::text(tray.name))
        .add("height_m", yaml::decimal(tray.height))
        .add("width_m", yaml::decimal(tray.width))
        .add("depth_m", yaml::decimal(tray.depth))
        .add("path", yaml::list(each(tray.path, yaml::point)))
        .flow();
}

QString linkOverrideRow(const LinkOverride& entry) {
    return Record()
        .add("link", keyText(entry.link))
        .add("from", maybe(entry.from, keyText))
        .add("to", maybe(entry.to, keyText))
        .add("medium", maybe(entry.medium, idText))
        .add("length_m", maybe(entry.length, decimalOf))
        .add("id", yaml::text(entry.cableId))
        .add("remove", entry.isRemoved ? "true" : "")
        .flow();
}

QString deviceOverrideRow(const DeviceOverride& entry) {
    Record record;
    record.add("device", keyText(entry.device))
        .add("name", yaml::text(entry.name))
        .add("type", idText(entry.type));
    if (entry.place)
        record.add("rack", idText(entry.place->rack)).add("u", yaml::number(entry.place->u));
    return record.add("remove", entry.isRemoved ? "true" : "").flow();
}

QString portOverrideRow(const PortOverride& entry) {
    return Record().add("port", keyText(entry.port)).add("state", keyword(entry.state)).flow();
}

QString obstacleRow(const Obstacle& obstacle) {
    return Record()
        .add("name", yaml::text(obstacle.name))
        .add("kind", keyword(obstacle.kind))
        .add("from", yaml::point(obstacle.area.least))
        .add("to", yaml::point(obstacle.area.most))
        .flow();
}

QString defaultsBlock(const HallRecipe& recipe) {
    return Record()
        .add("node", idText(recipe.node))
        .add("su_size", yaml::number(recipe.unitSize))
        .add("nodes_per_rack", yaml::number(recipe.nodesPerRack))
        .add("rack", idText(recipe.rack))
        .add("node_rack", maybe(recipe.nodeRack, idText))
        .add("compute_rack_kw", yaml::decimal(recipe.computeRackLimit))
        .add("network_rack_kw", yaml::decimal(recipe.networkRackLimit))
        .add("aisle_m", yaml::decimal(recipe.aisle))
        .add("tray_height_m", yaml::decimal(recipe.trayHeight))
        .block();
}

QString waiverRow(const Waiver& waiver) {
    return Record()
        .add("rule", idText(waiver.rule))
        .add("subjects", yaml::texts(waiver.subjects))
        .add("count", maybe(waiver.maxSubjects, yaml::number))
        .add("up_to", maybe(waiver.upTo, decimalText))
        .add("reason", yaml::text(waiver.reason))
        .flow();
}

// What lies on top of the wiring.
QStringList commonSections(const Design& design) {
    QStringList sections{Record()
                             .addRows("overrides", each(design.linkOverrides, linkOverrideRow) +
                                                       each(design.deviceOverrides, deviceOverrideRow) +
                                                       each(design.portOverrides, portOverrideRow))
                             .block(),
                         Record().addRows("waivers", each(design.waivers, waiverRow)).block(),
                         Record().addBlock("failures", failuresBlock(design.resilience)).block(),
                         Record().addBlock("field", fieldBlock(design.field)).block(),
                         Record().addBlock("handover", handoverBlock(design.handover)).block(),
                         Record().addBlock("addresses", addressesBlock(design.addresses)).block(),
                         Record().addBlock("tenancy", tenancyBlock(design.tenancy, *design.wiring)).block(),
                         Record().addBlock("cloud", cloudBlock(design.cloud)).block()};
    sections.removeAll(QString());
    return sections;
}

} // namespace

QString designToYaml(const Design& design, const QString& folder) {

    const auto relative = [&](const QString& file) {
        return QDir(QDir(folder).absolutePath()).relativeFilePath(file);
    };
    const auto underlayRow = [&](const Underlay& underlay) {
        return Record()
            .add("file", yaml::text(relative(underlay.file)))
            .add("at", yaml::point(underlay.corner))
            .add("width_m", yaml::decimal(underlay.width))
            .flow();
    };
    QStringList sections{Record()
                             .add("format", yaml::number(designFormat))

                             .add("name", yaml::text(design.name))
                             .block(),
                         Record()
                             .add("catalogs", yaml::texts(each(design.parts.files, relative)))
                             .addBlock("parts", design.parts.inlineYaml)
                             .block(),
                         Record().addBlock("naming", namingBlock(design.naming)).block(),
                         Record().addBlock("policies", policiesBlock(design.policies)).block(),
                         Record().addRows("fabrics", each(design.fabrics, fabricBlock)).block(),
                         Record()
                             .addRows("units", each(design.units, unitRow))
                             .add("service_racks", rackList(design.serviceRacks))
                             .block(),
                         Record()
                             .add("room", roomRow(design.room))
                             .add("phase", unless(design.phase, 1))
                             .add("underlay", maybe(design.underlay, underlayRow))
                             .addRows("obstacles", each(design.obstacles, obstacleRow))
                             .block(),
                         Record().addRows("racks", rackRows(design)).block(),
                         Record().addRows("trays", each(design.trays, trayRow)).block(),

                         Record().addBlock("materials", materialsBlock(design.materials, folder)).block(),
                         Record().addBlock("defaults", defaultsBlock(design.recipe)).block()};
    sections += commonSections(design);
    sections += Record().addBlock("seats", seatsBlock(design.seats)).block();
    sections += explicitTableBlocks(design);
    sections += heldPartsSection(design);
    sections.removeAll(QString());
    return sections.join("\n\n") + '\n';
}

} // namespace railyard
