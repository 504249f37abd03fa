#include "core/base/Text.h"
#include "core/files/storage/DesignSections.h"
#include "core/planning/generate/Sizing.h"

namespace railyard {
namespace {

// The variants of an entry.
constexpr unsigned ofCompute = keyGroup(0);
constexpr unsigned ofService = keyGroup(1); // Storage, in-band and out-of-band.
constexpr unsigned ofExplicit = keyGroup(2);
constexpr unsigned ofGenerated = ofCompute | ofService;
constexpr unsigned ofAnyFabric = ofGenerated | ofExplicit;
// Keys that are read before the others, since they say which network it is.
constexpr unsigned fabricIdentity = keyGroup(3);
// Keys of the compute fabric that are read after the hall.
constexpr unsigned fabricRacks = keyGroup(4);

void requireProtocol(const YamlValue& where, const DeviceType& type, Protocol protocol) {
    if (!speaks(type.protocols, protocol))
        where.fail(Text::tr("%1 has no %2 ports. Choose another part, or change the fabric's protocol.")
                       .arg(type.id.text, display(protocol)));
}

// A part that speaks the network's protocol, unless the network shares another's switches.
ValueKind<PartId> asFabricPart(Shelf<DeviceType> Catalog::* shelf) {
    ValueKind<PartId> kind = as::partId();
    kind.read = [shelf](const YamlValue& value, ReadContext& context) {
        const DeviceType& type = value.part(context.design.catalog().*shelf);
        if (!context.fabric->shares)
            requireProtocol(value, type, context.fabric->protocol);
        return type.id;
    };
    return kind;
}

// "2", "2:1" and "4:2" are the same ratio.
Ratio readRatio(const YamlValue& value, ReadContext& /*context*/) {
    YamlNode number = value.node();
    if (const double below = number.text.section(':', 1).toDouble();
        below > 0 && number.text.section(':', 0, 0).toDouble() > 0)
        number.text = QString::number(number.text.section(':', 0, 0).toDouble() / below, 'f', 3);
    return {YamlValue(number, value.key(), number.where).thousandths(100, 1'000'000)};
}

Ratio readSpineRatio(const YamlValue& value, ReadContext& context) {
    const Ratio ratio = readRatio(value, context);
    if (ratio < Ratio{1000})
        value.fail(Text::tr("A spine has no more links up than down. Give a ratio of at least 1."));
    return ratio;
}

ValueKind<Ratio> asRatio() {
    return as::decimal<Ratio>(100, 1'000'000)
        .readBy(readRatio)
        .withSchema(R"("type": ["number", "string"], "minimum": 0.1, "maximum": 1000, )"
                    R"("pattern": "^[0-9.]+( *: *[0-9.]+)?$")");
}

const KeyTable<RailGroup>& railGroupKeys() {
    static const KeyTable<RailGroup> table(
        "railGroup",
        {{"rails", "GPUs' numbers in their node", &RailGroup::rails,
          as::list(as::integer(0, 63))
              .withLimits(R"("minItems": 1, "uniqueItems": true, "not": {"type": "null"})")},
         {"leaf", "A switch id", &RailGroup::leaf, asFabricPart(&Catalog::switches), Required}},
        nullptr, {R"("allOf": [{"required": ["rails"]}])"});
    return table;
}

std::vector<RailGroup> readRailGroups(const YamlValue& value, ReadContext& context) {
    std::vector<RailGroup> groups;
    std::set<int> seen;
    for (const YamlValue& entry : value.items()) {
        const YamlFields fields = railGroupKeys().fields(entry);
        RailGroup& group = groups.emplace_back();
        railGroupKeys().readInto(group, fields, context);
        for (std::size_t i = 0; i < group.rails.size(); ++i) {
            if (!seen.insert(group.rails[i]).second)
                fields.list("rails")[i].fail(
                    Text::tr("Rail %1 is listed twice. Keep it in one rail group.").arg(group.rails[i]));
        }
        if (group.rails.empty())
            entry.fail(Text::tr("The rail group has no rail. List at least one under “rails”."));
    }
    if (groups.empty())
        value.fail(Text::tr("The fabric has no rail group. List at least one."));
    return groups;
}

const KeyTable<UfmSpec>& ufmKeys() {
    static const KeyTable<UfmSpec> table(
        "ufm",
        {{"appliance", "An appliance id", &UfmSpec::appliance, asFabricPart(&Catalog::appliances), Required},
         {"count", "How many", &UfmSpec::count, as::integer(1, 8)},
         {"spare_ports", "It takes FNM ports or free leaf ports, where the design has any",
          &UfmSpec::takesSparePorts, as::flag(), UnlessUsual}},
        [](UfmSpec& ufm, const YamlFields&) { ufm.count = ufm.count == 0 ? 2 : ufm.count; });
    return table;
}

// The limit of “count” depends on “per”, which comes after it.
void finishEquipment(Equipment& equipment, const YamlFields& fields) {
    equipment.count = fields["count"].integer(0, equipment.per == Per::Cluster ? 10'000 : 32);
    if (equipment.role < Role::Storage || equipment.role > Role::Pdu)
        fields["role"].fail(Text::tr("The role of equipment is storage, server, border or pdu."));
}

const KeyTable<Equipment>& equipmentKeys() {
    static const KeyTable<Equipment> table(
        "equipment",
        {{"role", "What it does", &Equipment::role,
          as::choice<Role>().withSchema(as::choiceForm({"storage", "server", "border", "pdu"}).schema),
          Required},
         {"type", "An appliance id", &Equipment::type, as::part(&Catalog::appliances), Required},
         {"count", "How many; at most 32 unless per cluster", as::integer(0, 10'000), nullptr,
          [](const Equipment& equipment) { return yaml::number(equipment.count); }, Required},
         {"per", "What the count is for; the cluster when left out", &Equipment::per, as::choice<Per>()}},
        finishEquipment);
    return table;
}

void readNetworkId(const YamlValue& value, FabricSpec& spec, ReadContext& context) {
    spec.id = as::networkId().read(value, context);
}

QString networkIdPiece(const FabricSpec& spec) {
    return spec.id == usualIdFor(spec.purpose) ? QString() : yaml::text(keyword(spec.id));
}

void readStatedProtocol(const YamlValue& value, FabricSpec& spec) {
    spec.protocol = value.choice<Protocol>();
    spec.isProtocolKnown = true;
}

QString statedProtocolPiece(const FabricSpec& spec) {
    return spec.isProtocolKnown ? keyword(spec.protocol) : QString();
}

void readSpan(const YamlValue& value, FabricSpec& spec) {
    spec.spansUnits = value.flag();
}

// A pair spans the SUs unless the file says otherwise.
QString spanPiece(const FabricSpec& spec) {
    if (spec.spansUnits == (spec.topology == Topology::Pair))
        return {};
    return spec.spansUnits ? "true" : "false";
}

ValueKind<Bandwidth> asGigabytesPerSecond() {
    constexpr int most = 10'000;
    return {
        as::integer(0, most),
        [](const YamlValue& value, ReadContext&) { return gbps(std::int64_t{8} * value.integer(0, most)); },
        [](Bandwidth rate, const WriteContext&) {
            return rate.amount / 8 == 0 ? QString() : yaml::number(rate.amount / 8);
        }};
}

SchemaRules fabricRules() {
    return {R"("if": {"required": ["explicit"]}, "then": %1, "else": {
               "if": {"required": ["kind"], "properties": {"kind": {"enum": ["storage", "inband", "oob"]}}},
               "then": {"allOf": [%2, {
                   "if": {"required": ["shares"], "properties": {"shares": {"not": {"type": "null"}}}},
                   "else": {"required": ["leaf", "media"]}}]},
               "else": {"required": ["media"], "allOf": [%3]}})",
            {ofExplicit, ofService, ofCompute | fabricRacks}};
}

KeyTable<FabricSpec> wiringKeys() {
    KeyTable<FabricSpec> table(
        "fabric",
        {{"kind", "What the network is for; compute when left out", &FabricSpec::purpose,
          as::choice<Purpose>(), ofAnyFabric | fabricIdentity},
         {"id", "Tells two networks of one kind apart; the kind when left out", as::text(), readNetworkId,
          networkIdPiece, ofAnyFabric | fabricIdentity},
         {"explicit", "It has no rules: all its devices are explicit", as::flag(), nullptr,
          [](const FabricSpec& spec) { return QString(spec.hasRules() ? "" : "true"); }, ofAnyFabric},
         {"protocol", "In-band and out-of-band are always Ethernet", &FabricSpec::protocol,
          as::choice<Protocol>(), ofGenerated | Required},
         {"protocol", "", as::choice<Protocol>().withLimits(R"("not": {"type": "null"})"), readStatedProtocol,
          statedProtocolPiece, ofExplicit},
         {"topology", "Compute only", &FabricSpec::topology, as::choice<Topology>(), ofCompute},
         {"topology", "Other networks: fat-tree or pair", &FabricSpec::topology,
          as::choice<Topology>().withSchema(as::choiceForm({"fat-tree", "pair"}).schema),
          ofService | UnlessUsual},
         {"peer_links", "The links between the two leaves of a pair", &FabricSpec::peerLinks,
          as::integer(1, 512), ofGenerated | UnlessUsual},
         {"shares", "Ethernet storage or in-band: the network that carries it", &FabricSpec::shares,
          as::networkId(), ofService},
         {"leaf", "Other networks: a switch id", &FabricSpec::leaf, as::part(&Catalog::switches), ofService},
         {"rail_groups", "Compute only: the rails that share a leaf", &FabricSpec::railGroups,
          as::rows(as::map(railGroupKeys())).readBy(readRailGroups).withLimits(R"("minItems": 1)"),
          ofCompute | Required},
         {"spine", "A switch id; the leaf's when left out", &FabricSpec::spine,
          asFabricPart(&Catalog::switches), ofGenerated},
         {"core", "A switch id; the spine's when left out", &FabricSpec::core,
          asFabricPart(&Catalog::switches), ofGenerated},
         {"oversubscription", R"(The most that a leaf may have down over up, as 2 or "4:3")",
          &FabricSpec::oversubscription, asRatio(), ofGenerated},
         {"uplinks", "Of each leaf with nodes, in place of the oversubscription", &FabricSpec::uplinks,
          as::integer(1, 512), ofGenerated},
         {"equipment_uplinks", "Other networks: of each leaf without nodes", &FabricSpec::equipmentUplinks,
          as::integer(1, 512), ofService},
         {"spines", "The exact number of spines, in two tiers", &FabricSpec::spines, as::integer(1, 1024),
          ofGenerated},
         {"fewest_switches", "Leaves get more uplinks than the ratio needs where that saves switches",
          &FabricSpec::seeksFewestSwitches, as::flag(), ofGenerated | UnlessUsual},
         {"leaves_span_sus",
          "Other networks: a leaf serves the nodes of several SUs; a pair does when left out", as::flag(),
          readSpan, spanPiece, ofService},
         {"equipment_leaves", "Other networks: arrays, servers and firewalls have leaves of their own",
          &FabricSpec::hasEquipmentLeaves, as::flag(), ofService | UnlessUsual},
         {"uplinks_into", "Out-of-band: the network whose leaves take its uplinks, in place of spines",
          &FabricSpec::uplinksInto, as::networkId(), ofService},
         {"spread", "What backs each other up stands in different racks", &FabricSpec::isSpread, as::flag(),
          ofGenerated | UnlessUsual},
         {"least_tiers", "The fewest tiers of switches", &FabricSpec::minTiers, as::integer(2, 3),
          ofGenerated},
         {"spine_oversubscription", "The same for a spine in three tiers; at least 1",
          &FabricSpec::spineOversubscription, asRatio().readBy(readSpineRatio), ofGenerated | UnlessUsual},
         {"two_tier_leaves", "Compute only: the most leaves of a plane before a third tier",
          &FabricSpec::maxTwoTierLeaves, as::integer(1, 1024), ofCompute},
         {"nodes_per_leaf", "The most nodes on one leaf", &FabricSpec::nodesPerLeaf,
          as::integer(1, maxUnitSize), ofGenerated},
         {"top_of_rack", "Leaves stand in the racks that they serve", &FabricSpec::hasLeavesAtNodes,
          as::flag(), ofGenerated | UnlessUsual},
         {"dual_homed", "Compute only: a NIC's two ports go to two leaves under the same spines",
          &FabricSpec::joinsPlanes, as::flag(), ofCompute | UnlessUsual},
         {"group_by", "Compute only: how leaves share spines in three tiers", &FabricSpec::grouping,
          as::choice<Grouping>(), ofCompute},
         {"leaves_per_group", "Leaves that share spines in three tiers", &FabricSpec::leavesPerGroup,
          as::integer(1, 512), ofGenerated},
         {"media", "Media ids in order of preference", &FabricSpec::media,
          as::list(as::part(&Catalog::media)).withLimits(R"("maxItems": 32)"), ofAnyFabric},
         {"switch_media", "Media that links between two switches try first", &FabricSpec::switchMedia,
          as::list(as::part(&Catalog::media)).withLimits(R"("maxItems": 32)"), ofAnyFabric | UnlessUsual},
         {"patching", "Panels and trunks", &FabricSpec::patching, patchingSection(),
          ofAnyFabric | UnlessUsual},
         {"longest_path_m", "Longer routes get a warning", &FabricSpec::longestPath,
          as::length(millimetres(1)), ofAnyFabric},
         {"ufm", "Compute only: UFM appliances", &FabricSpec::ufm, as::map(ufmKeys()), ofCompute},
         {"spine_racks", "Compute only: the racks of the spines", &FabricSpec::spineRacks, as::racks(),
          fabricRacks},
         {"core_racks", "Compute only: the racks of the cores", &FabricSpec::coreRacks, as::racks(),
          fabricRacks},
         {"least_spines", "The fewest spines in a spine group", &FabricSpec::minSpines, as::integer(1, 1024),
          ofGenerated | UnlessUsual},
         {"node_target_gbytes", "Storage: what one node must be able to read, in GB/s",
          &FabricSpec::nodeTarget, asGigabytesPerSecond(), ofService},
         {"naming", "This network's own patterns", &FabricSpec::naming, networkNamingSection(),
          ofAnyFabric | UnlessUsual},
         {"equipment", "Other networks: arrays, servers, firewalls and PDUs", &FabricSpec::equipment,
          as::rows(as::map(equipmentKeys())), ofService}},
        nullptr, fabricRules());
    return table;
}

KeyTable<FabricSpec> withRoutingKeys(KeyTable<FabricSpec> table) {
    table.add({"routing", "How the switches choose among paths; adaptive when left out",
               nested(&FabricSpec::routing, &RoutingSettings::kind), as::choice<Routing>(),
               ofAnyFabric | UnlessUsual});
    table.add({"queue_pairs", "With ECMP: the queue pairs of one connection",
               nested(&FabricSpec::routing, &RoutingSettings::queuePairs), as::integer(1, maxQueuePairs),
               ofAnyFabric | UnlessUsual});
    table.add({"pxn", "Compute only: all-to-all first crosses NVLink to the receiver's rail",
               nested(&FabricSpec::routing, &RoutingSettings::usesPxn), as::flag(),
               ofCompute | ofExplicit | UnlessUsual});
    return table;
}

const KeyTable<FabricSpec>& fabricKeys() {
    static const KeyTable<FabricSpec> table = withRoutingKeys(wiringKeys());
    return table;
}

// A network with only its purpose and its id.
FabricSpec readFabricIdentity(const YamlValue& entry, ReadContext& context) {
    const YamlFields fields = fabricKeys().fields(entry);
    FabricSpec spec;
    fabricKeys().readInto(spec, fields, context, fabricIdentity);
    if (!fields.has("id"))
        spec.id = usualIdFor(spec.purpose);
    return spec;
}

// A tier that names no switch has that of the tier below.
void completeSwitches(FabricSpec& spec, const YamlFields& fields, const Catalog& catalog) {
    if (spec.purpose != Purpose::Compute && !spec.shares)
        fields.require("leaf");
    // A network that shares another keeps its switches' names, for the day that it gets its own.
    if (spec.shares && spec.leaf.isEmpty())
        spec.leaf = catalog.switches.begin()->id;
    if (spec.spine.isEmpty())
        spec.spine = spec.railGroups.empty() ? spec.leaf : spec.railGroups.front().leaf;
    if (spec.core.isEmpty())
        spec.core = spec.spine;
}

FabricSpec readFabric(const YamlValue& entry, ReadContext& context) {
    FabricSpec spec = readFabricIdentity(entry, context);
    const bool isCompute = spec.purpose == Purpose::Compute;
    const YamlFields fields = fabricKeys().fields(entry, isCompute ? ofCompute | fabricRacks : ofService);
    context.fabric = &spec;
    if (fields.has("explicit") && fields["explicit"].flag()) {
        spec.isProtocolKnown = false;
        fabricKeys().readInto(spec, fabricKeys().fields(entry, ofExplicit), context, ofExplicit);
    } else {
        fabricKeys().readInto(spec, fields, context, isCompute ? ofCompute : ofService);
        completeSwitches(spec, fields, context.design.catalog());
        if (!isCompute && !fields.has("leaves_span_sus"))
            spec.spansUnits = spec.topology == Topology::Pair;
    }
    context.fabric = nullptr;
    if ((spec.media.empty() && spec.hasRules() && !spec.shares) || spec.media.size() > 32)
        fields["media"].fail(Text::tr("List from 1 to 32 media, in the order in which to try them."));
    return spec;
}

void readFabrics(const YamlValue& list, Design& design, ReadContext& context) {
    for (const YamlValue& entry : list.items()) {
        FabricSpec spec = readFabric(entry, context);
        if (design.findFabric(spec.id) != nullptr)
            entry.fail(Text::tr("There is already a %1 fabric. Remove this one, or give it another “id”.")
                           .arg(keyword(spec.id)));
        design.fabrics.push_back(std::move(spec));
    }
    if (design.findFabric(NetworkId::Compute) == nullptr)
        list.fail(Text::tr("The design has no compute fabric. Copy one from an example."));
    std::ranges::sort(design.fabrics, {}, &FabricSpec::id);
    list.check(checkNetworkSettings(design));
}

QStringList fabricBlocks(const Design& design, const WriteContext& context) {
    QStringList blocks;
    for (const FabricSpec& spec : design.fabrics) {
        const unsigned generated = spec.id == NetworkId::Compute ? ofCompute | fabricRacks : ofService;
        blocks += fabricKeys().write(spec, context, spec.hasRules() ? generated : ofExplicit).block();
    }
    return blocks;
}

YamlValue computeEntry(const YamlValue& fabrics, ReadContext& context) {
    const std::vector<YamlValue> entries = fabrics.items();
    return *std::ranges::find(entries, NetworkId::Compute,
                              [&](const YamlValue& entry) { return readFabricIdentity(entry, context).id; });
}

} // namespace

ListSection fabricsSection() {
    ValueForm form = as::rowsForm(fabricKeys());
    form.schema += QString(R"(, "minItems": 1, "maxItems": %1)").arg(maxNetworks);
    return {form, readFabrics, fabricBlocks};
}

void readFabricRacks(const YamlValue& fabrics, Design& design, ReadContext& context) {
    fabricKeys().readInto(design.compute(), fabricKeys().fields(computeEntry(fabrics, context)), context,
                          fabricRacks);
}

void checkFabrics(const YamlValue& fabrics, const Design& design, ReadContext& context) {
    const YamlValue entry = computeEntry(fabrics, context);
    for (const Unit& unit : design.units) {
        if (unit.isGenerated())
            requireProtocol(entry, design.catalog().servers[unit.node], design.compute().protocol);
    }
    if (const Result<FabricSizing> sizing = sizeFabric(design, design.compute()); !sizing)
        entry.fail(sizing.error().message);
}

} // namespace railyard
