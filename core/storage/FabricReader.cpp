#include "core/storage/DesignReader.h"

#include "core/base/Text.h"
#include "core/generate/Sizing.h"

namespace railyard {
namespace {

YamlFields fabricFields(const YamlValue& entry) {
    return {entry,
            {"kind", "protocol", "topology", "rail_groups", "spine", "core", "oversubscription",
             "least_tiers", "group_by", "leaves_per_group", "media", "longest_path_m", "ufm", "spine_racks",
             "core_racks", "least_spines"}};
}

void requireProtocol(const YamlValue& where, const DeviceType& type, Protocol protocol) {
    if (!speaks(type.protocols, protocol))
        where.fail(Text::tr("%1 has no %2 ports. Choose another part, or change the fabric's protocol.")
                       .arg(type.id.text, display(protocol)));
}

PartId readDeviceId(const YamlValue& value, const Shelf<DeviceType>& shelf, Protocol protocol) {
    const DeviceType& type = value.part(shelf);
    requireProtocol(value, type, protocol);
    return type.id;
}

std::vector<RailGroup> readRailGroups(const YamlValue& value, const Catalog& catalog, Protocol protocol) {
    std::vector<RailGroup> groups;
    std::set<int> seen;
    for (const YamlValue& entry : value.items()) {
        const YamlFields fields(entry, {"rails", "leaf"});
        RailGroup group{.leaf = readDeviceId(fields["leaf"], catalog.switches, protocol)};
        for (const YamlValue& rail : fields.list("rails")) {
            group.rails.push_back(rail.integer(0, 63));
            if (!seen.insert(group.rails.back()).second)
                rail.fail(
                    Text::tr("Rail %1 is listed twice. Keep it in one rail group.").arg(group.rails.back()));
        }
        if (group.rails.empty())
            entry.fail(Text::tr("The rail group has no rail. List at least one under “rails”."));
        groups.push_back(std::move(group));
    }
    if (groups.empty())
        value.fail(Text::tr("The fabric has no rail group. List at least one."));
    return groups;
}

// "2" and "2:1" are the same ratio.
Ratio readRatio(const YamlValue& value) {
    YamlNode number = value.node();
    if (number.text.endsWith(":1"))
        number.text.chop(2);
    return {YamlValue(number, value.key(), number.where).thousandths(100, 1'000'000)};
}

FabricSpec readFabric(const YamlValue& entry, const Catalog& catalog) {
    const YamlFields fields = fabricFields(entry);
    FabricSpec spec{.kind = fields.choiceOr("kind", FabricKind::Compute),
                    .protocol = fields["protocol"].choice<Protocol>(),
                    .topology = fields.choiceOr("topology", Topology::FatTree),
                    .leastTiers = fields.integerOr("least_tiers", 2, 3, 2),
                    .grouping = fields.choiceOr("group_by", Grouping::Rail)};
    spec.leastSpines = fields.integerOr("least_spines", 1, 1024, 1);
    spec.railGroups = readRailGroups(fields["rail_groups"], catalog, spec.protocol);
    const auto switchOr = [&](const char* key, const PartId& below) {
        return fields.has(key) ? readDeviceId(fields[key], catalog.switches, spec.protocol) : below;
    };
    spec.spine = switchOr("spine", spec.railGroups.front().leaf);
    spec.core = switchOr("core", spec.spine);
    if (const std::optional<YamlValue> ratio = fields.find("oversubscription"))
        spec.oversubscription = readRatio(*ratio);
    if (const std::optional<YamlValue> leaves = fields.find("leaves_per_group"))
        spec.leavesPerGroup = leaves->integer(1, 512);
    for (const YamlValue& medium : fields["media"].items())
        spec.media.push_back(medium.part(catalog.media).id);
    if (spec.media.empty() || spec.media.size() > 32)
        fields["media"].fail(Text::tr("List from 1 to 32 media, in the order in which to try them."));
    if (const std::optional<YamlValue> path = fields.find("longest_path_m"))
        spec.longestPath = path->length(millimetres(1));
    if (const std::optional<YamlValue> value = fields.find("ufm")) {
        const YamlFields ufm(*value, {"appliance", "count"});
        spec.ufm = {readDeviceId(ufm["appliance"], catalog.appliances, spec.protocol),
                    ufm.integerOr("count", 1, 8, 2)};
    }
    return spec;
}

} // namespace

void readFabrics(Design& design, const YamlFields& top) {
    for (const YamlValue& entry : top["fabrics"].items()) {
        FabricSpec spec = readFabric(entry, design.catalog());
        if (spec.kind != FabricKind::Compute || !design.fabrics.empty())
            entry.fail(Text::tr("This release plans one fabric, of kind compute. Remove this one."));
        design.fabrics.push_back(std::move(spec));
    }
    if (design.fabrics.empty())
        top["fabrics"].fail(Text::tr("The design has no fabric. Copy one from an example."));
}

void readFabricRacks(Design& design, const YamlFields& top, RackNames& racks) {
    auto spec = design.fabrics.begin();
    for (const YamlValue& entry : top["fabrics"].items()) {
        const YamlFields fields = fabricFields(entry);
        if (fields.has("spine_racks"))
            spec->spineRacks = racks.list(fields, "spine_racks");
        if (fields.has("core_racks"))
            spec->coreRacks = racks.list(fields, "core_racks");
        ++spec;
    }
}

void checkFabrics(const Design& design, const YamlFields& top) {
    auto spec = design.fabrics.begin();
    for (const YamlValue& entry : top["fabrics"].items()) {
        for (const Unit& unit : design.units)
            requireProtocol(entry, design.catalog().servers[unit.node], spec->protocol);
        if (const Result<FabricSizing> sizing = sizeFabric(design, *spec++); !sizing)
            entry.fail(sizing.error().message);
    }
}

} // namespace railyard
