#include "core/editing/ProtocolSwitch.h"

#include "core/base/Text.h"
#include "core/editing/FittingParts.h"
#include "core/planning/generate/Sizing.h"
#include "core/planning/generate/SpineGroups.h"

namespace railyard {
namespace {

// NVIDIA's designs have a pair, so that one can stand by.
constexpr int usualManagerCount = 2;

// With the server that new SUs get, so that a design without SUs has one too.
std::vector<PartId> serverIdsOf(const Design& design) {
    std::vector<PartId> ids;
    for (const Unit& unit : design.units) {
        if (unit.isGenerated() && std::ranges::find(ids, unit.node) == ids.end())
            ids.push_back(unit.node);
    }
    if (design.catalog().servers.find(design.recipe.node) != nullptr)
        ids.push_back(design.recipe.node);
    return ids;
}

Bandwidth computeBandwidthOf(const DeviceType& server) {
    Bandwidth total;
    for (const Port& port : server.ports)
        total += port.purpose == Purpose::Compute ? port.speed : Bandwidth();
    return total;
}

const DeviceType& presentLeafOf(const Design& design, const FabricSpec& spec) {
    return design.catalog().switches[spec.railGroups.empty() ? spec.leaf : spec.railGroups.front().leaf];
}

// Of the switches of `protocol` whose data ports all take the cables of `port` at their speed, the one that
// is most like `present`.
const DeviceType* switchLike(const Catalog& catalog, const DeviceType& present, const PortShape& port,
                             Protocol protocol) {
    std::vector<const DeviceType*> fitting;
    for (const DeviceType& type : catalog.switches) {
        const PortShape own = {type.cages.front().plug, type.portSpeed()};
        if (speaks(type.protocols, protocol) &&
            std::ranges::count(type.ports, port.speed, &Port::speed) == type.dataPorts() &&
            canBeCabled(catalog, {port, own}, protocol) && canBeCabled(catalog, {own, own}, protocol))
            fitting.push_back(&type);
    }
    const auto distance = [&](const DeviceType* type) {
        return std::tuple(type->lineCard.has_value() != present.lineCard.has_value(), type->switchesInBox,
                          type->cages.front().plug != present.cages.front().plug,
                          type->maker != present.maker, std::abs(type->radix() - present.radix()),
                          type->isUnverified("power_w"));
    };
    return fitting.empty() ? nullptr : *std::ranges::min_element(fitting, {}, distance);
}

// The most rails whose ports in one SU, with their uplinks, fit one leaf. At least 1.
int railsThatFill(const Design& design, const DeviceType& leaf, int rails) {
    const Unit* unit = design.firstGeneratedUnit();
    const int nodes = unit != nullptr ? unit->size : design.recipe.unitSize;
    const double portsPerLink = 1 + (Ratio{1000} / design.compute().oversubscription);
    int most = 1;
    for (int count = 2; count <= rails; ++count)
        most = rails % count == 0 && nodes * count * portsPerLink <= leaf.radix() ? count : most;
    return most;
}

std::vector<int> railsInUse(const FabricSpec& spec) {
    std::vector<int> rails;
    for (const RailGroup& group : spec.railGroups)
        rails.insert(rails.end(), group.rails.begin(), group.rails.end());
    return rails;
}

// A design that fills its leaves fills the new ones too. One that does not has its reasons, and keeps its
// groups.
int railsPerLeafOn(const Design& design, const DeviceType& leaf) {
    const FabricSpec& spec = design.compute();
    const int rails = sizeOf(railsInUse(spec));
    const int filling = railsThatFill(design, presentLeafOf(design, spec), rails);
    const bool fills = !spec.hasLeavesAtNodes && !spec.nodesPerLeaf &&
                       std::ranges::all_of(spec.railGroups, [&](const RailGroup& group) {
                           return sizeOf(group.rails) == filling;
                       });
    return fills ? railsThatFill(design, leaf, rails) : 0;
}

Status checkSwitchable(const Design& design, Protocol protocol) {
    if (!design.compute().hasRules() || serverIdsOf(design).empty())
        return failure(Text::tr("This design lists its devices one by one. Set its protocol in Design > "
                                "Networks, and its switches with Design > Assign parts."));
    for (const FabricSpec& spec : design.fabrics) {
        if (protocol == Protocol::InfiniBand && spec.shares == NetworkId::Compute)
            return failure(
                Text::tr("The %1 network shares the compute fabric, which must be Ethernet for that. "
                         "Give it switches of its own in Design > Networks first.")
                    .arg(keyword(spec.id)));
    }
    return Done{};
}

void addStorageNetworks(ProtocolChoice& choice, const Design& design, const DeviceType& server) {
    const Catalog& catalog = design.catalog();
    const std::optional<PortShape> port = portShapeOf(server, Purpose::Storage);
    for (const FabricSpec& spec : design.fabrics) {
        const bool isShared = std::ranges::any_of(
            design.fabrics, [&](const FabricSpec& other) { return other.shares == spec.id; });
        if (!port || spec.purpose != Purpose::Storage || spec.shares || isShared || !spec.hasRules() ||
            spec.protocol == choice.protocol)
            continue;
        if (const DeviceType* leaf = switchLike(catalog, presentLeafOf(design, spec), *port, choice.protocol))
            choice.networks.push_back({spec.id, leaf->id, leaf->id, leaf->id});
    }
}

// The kinds of port that hang on the leaves of `spec`.
std::vector<PortShape> endpointShapesOn(const Design& design, const FabricSpec& spec) {
    const Catalog& catalog = design.catalog();
    std::vector<const DeviceType*> types;
    for (const PartId& id : serverIdsOf(design))
        types.push_back(&catalog.servers[id]);
    for (const Equipment& entry : spec.equipment)
        types.push_back(&catalog.appliances[entry.type]);
    if (spec.ufm)
        types.push_back(&catalog.appliances[spec.ufm->appliance]);
    std::vector<PortShape> shapes;
    for (const DeviceType* type : types) {
        if (const std::optional<PortShape> shape = portShapeOf(*type, spec.purpose))
            shapes.push_back(*shape);
    }
    return shapes;
}

Status chooseMedia(const Design& design, FabricSpec& spec, const NetworkSwitches& switches) {
    const Catalog& catalog = design.catalog();
    const auto shapeOfSwitch = [&](const PartId& id) {
        return PortShape{catalog.switches[id].cages.front().plug, catalog.switches[id].portSpeed()};
    };
    std::vector<LinkShape> links{{shapeOfSwitch(switches.leaf), shapeOfSwitch(switches.spine)},
                                 {shapeOfSwitch(switches.spine), shapeOfSwitch(switches.core)}};
    for (const PortShape& endpoint : endpointShapesOn(design, spec))
        links.push_back({endpoint, shapeOfSwitch(switches.leaf)});
    for (const LinkShape& link : links) {
        if (!canBeCabled(catalog, link, spec.protocol))
            return failure(Text::tr("The catalogue has no %1 cable from %2 at %3 to %4 at %5, which the %6 "
                                    "network would need. Choose switches of the ports' speed.")
                               .arg(display(spec.protocol), display(link.a.plug), display(link.a.speed),
                                    display(link.b.plug), display(link.b.speed), keyword(spec.id)));
    }
    spec.media = mediaFor(catalog, links, spec.protocol, spec.media);
    spec.switchMedia.clear();
    return Done{};
}

void regroupRails(FabricSpec& spec, const PartId& leaf, int railsPerLeaf) {
    if (railsPerLeaf > 0) {
        const std::vector<int> rails = railsInUse(spec);
        spec.railGroups.assign(ceilDiv(sizeOf(rails), railsPerLeaf), {});
        for (int position = 0; position < sizeOf(rails); ++position)
            spec.railGroups[position / railsPerLeaf].rails.push_back(rails[position]);
    }
    for (RailGroup& group : spec.railGroups)
        group.leaf = leaf;
}

// These counts were set for the ports of `oldSpine`. Each stays as long as the new switches can keep it.
void dropUnfitCounts(Design& design, FabricSpec& spec, const PartId& oldSpine) {
    const DeviceType& spine = design.catalog().switches[spec.spine];
    if (spec.leavesPerGroup > downPortsOfSpine(spec, spine))
        spec.leavesPerGroup.reset();
    if (spec.maxTwoTierLeaves > spine.radix())
        spec.maxTwoTierLeaves.reset();
    const bool fitsSpines = spec.id == NetworkId::Compute
                                ? static_cast<bool>(sizeFabric(design, spec))
                                : spine.radix() >= design.catalog().switches[oldSpine].radix();
    if (!fitsSpines)
        spec.spines.reset();
}

Status switchNetwork(Design& design, const ProtocolChoice& choice, const NetworkSwitches& switches) {
    const Catalog& catalog = design.catalog();
    const auto spec = std::ranges::find(design.fabrics, switches.network, &FabricSpec::id);
    if (spec == design.fabrics.end())
        return failure(Text::tr("The design has no network “%1”.").arg(keyword(switches.network)));
    for (const PartId& id : {switches.leaf, switches.spine, switches.core}) {
        if (const DeviceType* type = catalog.switches.find(id);
            type == nullptr || !speaks(type->protocols, choice.protocol))
            return failure(
                Text::tr("%1 has no %2 ports, so it cannot be in the %3 network. Choose another switch.")
                    .arg(id.text, display(choice.protocol), keyword(spec->id)));
    }
    spec->protocol = choice.protocol;
    const PartId oldSpine = std::exchange(spec->spine, switches.spine);
    spec->core = switches.core;
    if (spec->id == NetworkId::Compute)
        regroupRails(*spec, switches.leaf, choice.railsPerLeaf);
    else
        spec->leaf = switches.leaf;
    spec->ufm.reset();
    if (spec->id == NetworkId::Compute && choice.protocol == Protocol::InfiniBand && !choice.ufm.isEmpty())
        spec->ufm = {choice.ufm, usualManagerCount, true};
    // A single switch that was given another part has that part for the old protocol.
    for (DeviceOverride& entry : design.deviceOverrides) {
        if (isSwitch(entry.device.role) && entry.device.fabric == spec->id)
            entry.type = {};
    }
    std::erase_if(design.deviceOverrides,
                  [](const DeviceOverride& entry) { return entry == DeviceOverride{entry.device}; });
    dropUnfitCounts(design, *spec, oldSpine);
    return chooseMedia(design, *spec, switches);
}

Status replaceServers(Design& design, const ProtocolChoice& choice) {
    const Shelf<DeviceType>& servers = design.catalog().servers;
    const DeviceType* lacking = serverLacking(design, choice.protocol);
    if (lacking == nullptr)
        return Done{};
    const DeviceType* twin = servers.find(choice.server);
    if (twin == nullptr || !speaks(twin->protocols, choice.protocol))
        return failure(Text::tr("%1 has no %2 ports. Choose a server that has.")
                           .arg(lacking->id.text, display(choice.protocol)));
    for (Unit& unit : design.units)
        unit.node = unit.node == lacking->id ? twin->id : unit.node;
    design.recipe.node = design.recipe.node == lacking->id ? twin->id : design.recipe.node;
    if (const DeviceType* further = serverLacking(design, choice.protocol))
        return failure(
            Text::tr("Neither %1 nor %2 has %3 ports. Give the SUs of one of them another server first.")
                .arg(lacking->id.text, further->id.text, display(choice.protocol)));
    return Done{};
}

} // namespace

const DeviceType* serverLacking(const Design& design, Protocol protocol) {
    for (const PartId& id : serverIdsOf(design)) {
        if (const DeviceType& server = design.catalog().servers[id]; !speaks(server.protocols, protocol))
            return &server;
    }
    return nullptr;
}

bool haveSameOtherPorts(const DeviceType& a, const DeviceType& b) {
    const auto otherPorts = [](const DeviceType& server) {
        std::vector<std::tuple<QString, Purpose, Bandwidth>> ports;
        for (const Port& port : server.ports) {
            if (port.purpose != Purpose::Compute)
                ports.emplace_back(port.name, port.purpose, port.speed);
        }
        return ports;
    };
    return otherPorts(a) == otherPorts(b);
}

std::vector<const DeviceType*> serversToReplace(const Catalog& catalog, const DeviceType& server,
                                                Protocol protocol) {
    std::vector<const DeviceType*> twins;
    for (const DeviceType& other : catalog.servers) {
        if (speaks(other.protocols, protocol) && other.gpus == server.gpus &&
            other.domainNodes == server.domainNodes)
            twins.push_back(&other);
    }
    std::ranges::stable_sort(twins, {}, [&](const DeviceType* other) {
        return std::tuple(
            computeBandwidthOf(*other) != computeBandwidthOf(server), other->heightU != server.heightU,
            std::abs(other->power.amount - server.power.amount), !haveSameOtherPorts(*other, server));
    });
    return twins;
}

std::vector<const DeviceType*> managersFor(const Design& design, const DeviceType& leaf) {
    const Catalog& catalog = design.catalog();
    std::vector<const DeviceType*> managers;
    for (const DeviceType& type : catalog.appliances) {
        if (const std::optional<PortShape> port = portShapeOf(type);
            port && speaks(type.protocols, Protocol::InfiniBand) && port->speed == leaf.portSpeed() &&
            canBeCabled(catalog, {*port, {leaf.cages.front().plug, leaf.portSpeed()}}, Protocol::InfiniBand))
            managers.push_back(&type);
    }
    const FabricSpec* inband = design.firstFabricFor(Purpose::Inband);
    const FabricSpec* carrier =
        inband != nullptr && inband->shares ? design.findFabric(*inband->shares) : inband;
    std::ranges::stable_partition(managers, [&](const DeviceType* manager) {
        const std::optional<PortShape> port = portShapeOf(*manager, Purpose::Inband);
        return !port || carrier == nullptr || !carrier->hasRules() ||
               std::ranges::count(presentLeafOf(design, *carrier).ports, port->speed, &Port::speed) > 0;
    });
    return managers;
}

Result<ProtocolChoice> proposeOtherProtocol(const Design& design, const PartId& server) {
    const Catalog& catalog = design.catalog();
    const bool isEthernet = design.compute().protocol == Protocol::Ethernet;
    ProtocolChoice choice{isEthernet ? Protocol::InfiniBand : Protocol::Ethernet};
    if (const Status possible = checkSwitchable(design, choice.protocol); !possible)
        return possible.error();
    const DeviceType& present = catalog.servers[serverIdsOf(design).front()];
    if (const DeviceType* lacking = serverLacking(design, choice.protocol)) {
        const std::vector<const DeviceType*> twins = serversToReplace(catalog, *lacking, choice.protocol);
        // Another machine would not compare like for like, so only the user may choose one.
        if (server.isEmpty() && (twins.empty() || twins.front()->heightU != lacking->heightU ||
                                 twins.front()->power != lacking->power))
            return failure(
                Text::tr("%1 has no %2 ports, and the catalogue has no server like it that has. Copy "
                         "it in the catalogue, and give the copy such ports.")
                    .arg(lacking->id.text, display(choice.protocol)));
        choice.server = server.isEmpty() ? twins.front()->id : server;
    }
    const DeviceType& node = choice.server.isEmpty() ? present : catalog.servers[choice.server];
    const PortShape port = portShapeOf(node).value_or(PortShape());
    const DeviceType* leaf =
        switchLike(catalog, presentLeafOf(design, design.compute()), port, choice.protocol);
    if (leaf == nullptr)
        return failure(Text::tr("The catalogue has no %1 switch with cables for the %2 ports of %3. Copy or "
                                "import one that has.")
                           .arg(display(choice.protocol), display(port.speed), node.id.text));
    choice.networks.push_back({NetworkId::Compute, leaf->id, leaf->id, leaf->id});
    choice.railsPerLeaf = railsPerLeafOn(design, *leaf);
    if (const std::vector<const DeviceType*> managers = managersFor(design, *leaf);
        isEthernet && !managers.empty())
        choice.ufm = managers.front()->id;
    addStorageNetworks(choice, design, present);
    return choice;
}

Edit switchProtocol(ProtocolChoice choice) {
    const QString name = Text::tr("Switch to %1").arg(display(choice.protocol));
    const auto change = [choice = std::move(choice)](Design& design) -> Status {
        Status status = checkSwitchable(design, choice.protocol);
        status = status ? replaceServers(design, choice) : status;
        for (const NetworkSwitches& switches : choice.networks)
            status = status ? switchNetwork(design, choice, switches) : status;
        return status;
    };
    return {.name = name, .change = change, .mayAddRacks = true};
}

} // namespace railyard
