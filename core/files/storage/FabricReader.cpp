#include "core/base/Text.h"
#include "core/files/storage/DesignReader.h"
#include "core/files/storage/MaterialsSection.h"
#include "core/planning/generate/Sizing.h"

namespace railyard {
namespace {

YamlFields fabricFields(const YamlValue& entry) {
    const QStringList common{"kind",           "protocol",         "spine",
                             "core",           "oversubscription", "spine_oversubscription",
                             "least_tiers",    "leaves_per_group", "media",
                             "longest_path_m", "least_spines",     "patching",
                             "naming",         "explicit",         "id"};
    const QStringList compute{"topology",   "rail_groups",    "group_by",        "ufm",         "spine_racks",
                              "core_racks", "nodes_per_leaf", "two_tier_leaves", "top_of_rack", "dual_homed"};
    const QStringList service{"leaf", "equipment", "shares", "node_target_gbytes"};
    const bool isCompute =
        YamlFields(entry, common + compute + service).choiceOr("kind", Purpose::Compute) == Purpose::Compute;
    return {entry, common + (isCompute ? compute : service)};
}

NetworkId idOfNetwork(const YamlFields& fields) {
    const std::optional<YamlValue> id = fields.find("id");
    return id ? id->orFail(parseNetworkId(id->text()))
              : usualIdFor(fields.choiceOr("kind", Purpose::Compute));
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

// "2", "2:1" and "4:2" are the same ratio.
Ratio readRatio(const YamlValue& value) {
    YamlNode number = value.node();
    if (const double below = number.text.section(':', 1).toDouble();
        below > 0 && number.text.section(':', 0, 0).toDouble() > 0)
        number.text = QString::number(number.text.section(':', 0, 0).toDouble() / below, 'f', 3);
    return {YamlValue(number, value.key(), number.where).thousandths(100, 1'000'000)};
}

Equipment readEquipment(const YamlValue& entry, const Catalog& catalog) {
    const YamlFields fields(entry, {"role", "type", "count", "per"});
    Equipment equipment{fields["role"].choice<Role>(), fields["type"].part(catalog.appliances).id, 0,
                        fields.choiceOr("per", Per::Cluster)};
    equipment.count = fields["count"].integer(0, equipment.per == Per::Cluster ? 10'000 : 32);
    if (equipment.role < Role::Storage || isSwitch(equipment.role))
        fields["role"].fail(Text::tr("The role of equipment is storage, server, border or pdu."));
    return equipment;
}

void readService(FabricSpec& spec, const YamlFields& fields, const Catalog& catalog) {
    if (const std::optional<YamlValue> shares = fields.find("shares"))
        spec.shares = shares->orFail(parseNetworkId(shares->text()));
    // A network that shares another keeps its switches' names, for the day that it gets its own.
    spec.leaf = spec.shares && !fields.has("leaf") ? catalog.switches.begin()->id
                                                   : fields["leaf"].part(catalog.switches).id;
    for (const YamlValue& entry : fields.list("equipment"))
        spec.equipment.push_back(readEquipment(entry, catalog));
    if (const std::optional<YamlValue> target = fields.find("node_target_gbytes"))
        spec.nodeTarget = gbps(std::int64_t{8} * target->integer(0, 10'000));
}

void readRails(FabricSpec& spec, const YamlFields& fields, const Catalog& catalog) {
    spec.railGroups = readRailGroups(fields["rail_groups"], catalog, spec.protocol);
    if (const std::optional<YamlValue> nodes = fields.find("nodes_per_leaf"))
        spec.nodesPerLeaf = nodes->integer(1, maxUnitSize);
    if (const std::optional<YamlValue> leaves = fields.find("two_tier_leaves"))
        spec.maxTwoTierLeaves = leaves->integer(1, 1024);
    spec.hasLeavesAtNodes = fields.has("top_of_rack") && fields["top_of_rack"].flag();
    spec.joinsPlanes = fields.has("dual_homed") && fields["dual_homed"].flag();
}

NetworkNaming readNetworkNaming(const YamlValue& value) {
    const YamlFields fields(value, {"leaf", "spine", "core", "cable"});
    NetworkNaming naming;
    for (const Role role : {Role::Leaf, Role::Spine, Role::Core}) {
        if (const std::optional<YamlValue> pattern = fields.find(Keywords<Role>::words.at(number(role))))
            naming.switches[role] = pattern->orFail(parseDevicePattern(pattern->text()));
    }
    if (const std::optional<YamlValue> pattern = fields.find("cable"))
        naming.cable = pattern->orFail(parseCablePattern(pattern->text()));
    return naming;
}

// What every network has, with or without rules.
void readCablesAndNames(FabricSpec& spec, const YamlFields& fields, const Catalog& catalog) {
    const bool needsMedia = spec.hasRules() && !spec.shares;
    for (const YamlValue& medium : needsMedia ? fields["media"].items() : fields.list("media"))
        spec.media.push_back(medium.part(catalog.media).id);
    if ((spec.media.empty() && needsMedia) || spec.media.size() > 32)
        fields["media"].fail(Text::tr("List from 1 to 32 media, in the order in which to try them."));
    if (const std::optional<YamlValue> patching = fields.find("patching"))
        spec.patching = readPatching(*patching, catalog);
    if (const std::optional<YamlValue> path = fields.find("longest_path_m"))
        spec.longestPath = path->length(millimetres(1));
    if (const std::optional<YamlValue> naming = fields.find("naming"))
        spec.naming = readNetworkNaming(*naming);
}

FabricSpec readExplicitFabric(const YamlValue& entry, const Catalog& catalog) {
    const YamlFields fields(
        entry, {"kind", "id", "explicit", "protocol", "media", "patching", "longest_path_m", "naming"});
    FabricSpec spec{.id = idOfNetwork(fields),
                    .purpose = fields.choiceOr("kind", Purpose::Compute),
                    .protocol = fields.choiceOr("protocol", Protocol::InfiniBand),
                    .isProtocolKnown = fields.has("protocol")};
    readCablesAndNames(spec, fields, catalog);
    return spec;
}

FabricSpec readFabric(const YamlValue& entry, const Catalog& catalog) {
    const YamlFields fields = fabricFields(entry);
    if (fields.has("explicit") && fields["explicit"].flag())
        return readExplicitFabric(entry, catalog);
    FabricSpec spec{.id = idOfNetwork(fields),
                    .purpose = fields.choiceOr("kind", Purpose::Compute),
                    .protocol = fields["protocol"].choice<Protocol>(),
                    .topology = fields.choiceOr("topology", Topology::FatTree),
                    .minTiers = fields.integerOr("least_tiers", 2, 3, 2),
                    .grouping = fields.choiceOr("group_by", Grouping::Rail)};
    spec.minSpines = fields.integerOr("least_spines", 1, 1024, 1);
    (spec.purpose == Purpose::Compute ? readRails : readService)(spec, fields, catalog);
    const auto switchOr = [&](const char* key, const PartId& below) {
        if (!fields.has(key))
            return below;
        return spec.shares ? fields[key].part(catalog.switches).id
                           : readDeviceId(fields[key], catalog.switches, spec.protocol);
    };
    spec.spine = switchOr("spine", spec.railGroups.empty() ? spec.leaf : spec.railGroups.front().leaf);
    spec.core = switchOr("core", spec.spine);
    if (const std::optional<YamlValue> ratio = fields.find("oversubscription"))
        spec.oversubscription = readRatio(*ratio);
    if (const std::optional<YamlValue> ratio = fields.find("spine_oversubscription")) {
        spec.spineOversubscription = readRatio(*ratio);
        if (spec.spineOversubscription < Ratio{1000})
            ratio->fail(Text::tr("A spine has no more links up than down. Give a ratio of at least 1."));
    }
    if (const std::optional<YamlValue> leaves = fields.find("leaves_per_group"))
        spec.leavesPerGroup = leaves->integer(1, 512);
    readCablesAndNames(spec, fields, catalog);
    if (const std::optional<YamlValue> value = fields.find("ufm")) {
        const YamlFields ufm(*value, {"appliance", "count"});
        spec.ufm = {readDeviceId(ufm["appliance"], catalog.appliances, spec.protocol),
                    ufm.integerOr("count", 1, 8, 2)};
    }
    return spec;
}

YamlValue computeEntry(const YamlFields& top) {
    const std::vector<YamlValue> entries = top["fabrics"].items();
    return *std::ranges::find(entries, NetworkId::Compute,
                              [](const YamlValue& entry) { return idOfNetwork(fabricFields(entry)); });
}

} // namespace

void readFabrics(Design& design, const YamlFields& top) {
    for (const YamlValue& entry : top["fabrics"].items()) {
        FabricSpec spec = readFabric(entry, design.catalog());
        if (design.findFabric(spec.id) != nullptr)
            entry.fail(Text::tr("There is already a %1 fabric. Remove this one, or give it another “id”.")
                           .arg(keyword(spec.id)));
        design.fabrics.push_back(std::move(spec));
    }
    if (design.findFabric(NetworkId::Compute) == nullptr)
        top["fabrics"].fail(Text::tr("The design has no compute fabric. Copy one from an example."));
    std::ranges::sort(design.fabrics, {}, &FabricSpec::id);
    top["fabrics"].check(checkNetworkSettings(design));
}

void readFabricRacks(Design& design, const YamlFields& top, RackNames& racks) {
    const YamlFields fields = fabricFields(computeEntry(top));
    if (fields.has("spine_racks"))
        design.compute().spineRacks = racks.list(fields, "spine_racks");
    if (fields.has("core_racks"))
        design.compute().coreRacks = racks.list(fields, "core_racks");
    if (top.has("service_racks"))
        design.serviceRacks = racks.list(top, "service_racks");
}

void checkFabrics(const Design& design, const YamlFields& top) {
    const YamlValue entry = computeEntry(top);
    for (const Unit& unit : design.units) {
        if (unit.isGenerated())
            requireProtocol(entry, design.catalog().servers[unit.node], design.compute().protocol);
    }
    if (const Result<FabricSizing> sizing = sizeFabric(design, design.compute()); !sizing)
        entry.fail(sizing.error().message);
}

} // namespace railyard
