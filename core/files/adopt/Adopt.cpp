#include "core/files/adopt/Adopt.h"

#include "core/base/Text.h"
#include "core/files/adopt/ListGraph.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace railyard {

namespace {

// The id of each link's network. It is the usual one of its purpose, unless the list has several names for
// that purpose.
std::vector<NetworkId> networksOfLinks(const ListGraph& graph) {
    std::map<Purpose, std::set<NetworkId>> names;
    std::map<NetworkId, std::set<Purpose>> purposes;
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        if (const std::optional<NetworkId>& name = graph.list.links[index].network) {
            names[graph.links[index].network].insert(*name);
            purposes[*name].insert(graph.links[index].network);
        }
    }
    std::vector<NetworkId> networks;
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        const Purpose purpose = graph.links[index].network;
        const NetworkId name = graph.list.links[index].network.value_or(usualIdFor(purpose));
        const bool isApart = purpose != Purpose::Compute && !purposeNamedBy(name) &&
                             names[purpose].size() > 1 && purposes[name].size() == 1 &&
                             sizeOf(purposes) <= maxNetworks - sizeOf(Keywords<Purpose>::words);
        networks.push_back(isApart ? name : usualIdFor(purpose));
    }
    return networks;
}

// A switch is on the network of most of its links.
NetworkId networkOfDevice(const ListGraph& graph, const ListDevice& device,
                          const std::vector<NetworkId>& networks) {
    std::map<NetworkId, int> votes{{usualIdFor(device.network), 0}};
    for (const int link : device.links) {
        if (isSwitch(device.role) && graph.links[link].network == device.network)
            ++votes[networks[link]];
    }
    return std::ranges::max_element(votes, {}, &std::pair<const NetworkId, int>::second)->first;
}

// Gives the design a fabric for each network, and each link its network's protocol where that is known.
void addFabrics(Design& design, ListGraph& graph, const std::vector<NetworkId>& networks) {
    struct Evidence {
        Purpose purpose = Purpose::Compute;
        int ethernet = 0; // Above 0 where over a quarter is Ethernet.
        bool hasInfiniBand = false;
    };
    std::map<NetworkId, Evidence> found{{NetworkId::Compute, {}}};
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        const std::optional<Protocol> shown = protocolShownBy(graph.list.links[index]);
        Evidence& evidence = found[networks[index]];
        evidence.purpose = graph.links[index].network;
        evidence.ethernet += shown == Protocol::Ethernet ? 3 : -1;
        evidence.hasInfiniBand = evidence.hasInfiniBand || shown == Protocol::InfiniBand;
    }
    for (const auto& [id, evidence] : found) {
        const bool isEthernet = evidence.ethernet > 0 || evidence.purpose >= Purpose::Inband;
        design.fabrics.push_back({.id = id,
                                  .purpose = evidence.purpose,
                                  .protocol = isEthernet ? Protocol::Ethernet : Protocol::InfiniBand,
                                  .isProtocolKnown = isEthernet || evidence.hasInfiniBand});
        // The default pools serve one network of each purpose.
        if (design.countFabricsFor(evidence.purpose) > 1)
            design.addresses.of(id).isRouted = false;
    }
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        if (std::optional<Protocol>& protocol = graph.list.links[index].protocol; !protocol)
            protocol = knownProtocol(design, networks[index]);
    }
}

// The plan gives no positions, so the racks wait in the order of their names, beside a room that would hold
// them.
void addRacks(Design& design, const ListGraph& graph, ExplicitWiring& wiring) {
    std::set<RackId> known;
    int highest = 0;
    for (int device = 0; device < sizeOf(graph.devices); ++device) {
        const ListedEnd& end = graph.devices[device].first;
        // In a design file, two points make a range of racks.
        const RackId rack{QString(end.rack).replace("..", "_")};
        wiring.devices[device].place = {rack.isEmpty() ? rack : *known.insert(rack).first,
                                        std::clamp(end.u, 0, 100)};
        highest = std::max(highest, end.u);
    }
    const RackType* type = &*design.catalog().racks.begin();
    for (const RackType& taller : design.catalog().racks)
        type = type->heightU < highest && taller.heightU > type->heightU ? &taller : type;
    design.recipe.rack = type->id;
    std::vector<RackId> ids(known.begin(), known.end());
    std::ranges::stable_sort(ids, naturalLess, &RackId::text);
    for (const RackId& id : ids)
        design.racks.add({.id = id, .type = type->id, .isPlaced = false, .hasPowerLimit = false});
    const int columns = std::max(8, static_cast<int>(std::sqrt(sizeOf(ids) * 6.0)));
    design.rooms = {
        firstRoom(type->width * 2 * (columns + 1), type->depth * 2 * (ceilDiv(sizeOf(ids), columns) + 2))};
}

void addUnits(Design& design, const ListGraph& graph, const std::vector<NetworkId>& networks,
              ExplicitWiring& wiring) {
    std::vector<int> order(graph.devices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](int device) -> const std::vector<int>& { return graph.devices[device].rails; });
    std::map<DeviceKey, int> counts;
    std::map<int, int> nodes; // By SU.
    for (const int index : order) {
        const ListDevice& device = graph.devices[index];
        ExplicitDevice& made = wiring.devices[index];
        made.key = {.role = device.role,
                    .fabric = networkOfDevice(graph, device, networks),
                    .plane = device.plane,
                    .unit = UnitNumber{device.unit}};
        const int earlier = counts[made.key]++;
        made.key.ordinal = device.role == Role::Leaf ? earlier : earlier + 1;
        made.name = device.name;
        made.spineGroup = device.spineGroup;
        if (device.unit > 0)
            nodes[device.unit] += device.role == Role::Node ? 1 : 0;
        if (device.role == Role::Leaf && device.network == Purpose::Compute)
            made.rails = device.rails;
    }
    const bool hasUfm = counts.contains({.role = Role::Ufm});
    for (const auto& [su, count] : nodes) {
        design.units.add({.number = UnitNumber{su},
                          .size = count + (hasUfm && su == nodes.rbegin()->first ? 1 : 0),
                          .name = count == 0 ? Text::tr("Leaves without hosts") : QString()});
    }
}

void addLinks(ListGraph& graph, const std::vector<NetworkId>& networks, ExplicitWiring& wiring) {
    // A list of one network alone is looked at as the compute fabric, and the schedule still gives its name.
    bool hasOtherName = false;
    for (int index = 0; index < sizeOf(graph.links); ++index)
        hasOtherName = hasOtherName || graph.list.links[index].fabric.value_or(graph.links[index].network) !=
                                           graph.links[index].network;
    wiring.factColumns = graph.list.factColumns + (hasOtherName ? QStringList{"fabric"} : QStringList());
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        ListedLink& listed = graph.list.links[index];
        ExplicitLink& link = wiring.links[index];
        link.network = networks[index];
        link.id = listed.cableId.replace(' ', '-');
        link.speed = listed.speed;
        link.aGuid = listed.a.guid;
        link.bGuid = listed.b.guid;
        link.facts = std::move(listed.facts);
        link.facts.resize(graph.list.factColumns.size());
        if (hasOtherName)
            link.facts += keyword(listed.fabric.value_or(graph.links[index].network));
    }
}

// Cables without an id get one from their ends, and follow the others in an order of their own. So the order
// of a sheet's rows changes nothing.
void nameLinksByEnds(ExplicitWiring& wiring) {
    const auto nameless = std::ranges::stable_partition(
        wiring.links, [](const ExplicitLink& link) { return !link.id.isEmpty(); });
    if (nameless.empty())
        return;
    std::map<DeviceKey, QString> names;
    for (const ExplicitDevice& device : wiring.devices)
        names[device.key] = device.name;
    std::ranges::sort(nameless, [](const ExplicitLink& x, const ExplicitLink& y) {
        if (std::tie(x.network, x.a.device) != std::tie(y.network, y.a.device))
            return std::tie(x.network, x.a.device) < std::tie(y.network, y.a.device);
        if (x.a.port != y.a.port)
            return naturalLess(x.a.port, y.a.port);
        return x.b.device != y.b.device ? x.b.device < y.b.device : naturalLess(x.b.port, y.b.port);
    });
    QSet<QString> taken;
    for (ExplicitLink& link : wiring.links) {
        link.isIdMadeUp = link.id.isEmpty();
        if (link.isIdMadeUp)
            link.id = madeUpCableId(names[link.a.device], link.a.port);
        while (link.isIdMadeUp && taken.contains(link.id.toCaseFolded()))
            link.id += '.' + madeUpCableId(names[link.b.device], link.b.port);
        taken += link.id.toCaseFolded();
    }
}

} // namespace

Result<Design> adoptPlan(CableList list, const QString& name, CatalogPtr catalog) {
    qualifyRepeatedNames(list);
    for (ListedLink& link : list.links) {
        if (link.rail < 0 || link.rail >= maxListedRails)
            link.rail.reset();
        for (ListedEnd* end : {&link.a, &link.b})
            end->su = std::clamp(end->su, 0, 99'999);
    }
    // Between two switches of one tier neither end is the lower, so the names decide.
    for (ListedLink& link : list.links) {
        if (link.cableId.isEmpty() && link.facts.isEmpty() && naturalLess(link.b.device, link.a.device))
            std::swap(link.a, link.b);
    }
    ListGraph graph{std::move(list)};
    if (const Status found = inferStructure(graph); !found)
        return found.error();

    Design design;
    design.name = name;
    design.parts.catalog = std::move(catalog);
    design.recipe.node = design.catalog().servers.begin()->id;
    ExplicitWiring& wiring = design.wiring.toChange();
    const std::vector<NetworkId> networks = networksOfLinks(graph);
    addFabrics(design, graph, networks);
    wiring.devices.resize(graph.devices.size());
    addRacks(design, graph, wiring);
    addUnits(design, graph, networks, wiring);
    makeTypes(graph, wiring);
    addLinks(graph, networks, wiring);
    nameLinksByEnds(wiring);
    refreshExplicitFacts(design);
    if (const Status fits = checkHallLimits(design); !fits)
        return fits.error();
    return design;
}

} // namespace railyard
