#include "core/files/adopt/Adopt.h"

#include "core/base/DisjointSets.h"
#include "core/base/Text.h"
#include "core/files/adopt/ListGraph.h"
#include "core/model/catalog/PortNames.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace railyard {

namespace {

constexpr int maxListedPorts = 4096;
constexpr int maxListedRails = 256;

// Some plans call the first server of every rack "Server 1". On a switch, a repeated port is a mistake.
void qualifyRepeatedNames(CableList& list) {
    QHash<QString, QString> rackOfPort;
    QHash<QString, int> ports;
    QSet<QString> repeated;
    for (const ListedLink& link : list.links) {
        for (const ListedEnd* end : {&link.a, &link.b}) {
            if (end->rack.isEmpty())
                continue;
            QString& rack = rackOfPort[end->device + '\n' + end->port];
            ports[end->device] += rack.isEmpty() ? 1 : 0;
            if (!rack.isEmpty() && rack != end->rack)
                repeated += end->device;
            rack = end->rack;
        }
    }
    for (ListedLink& link : list.links) {
        for (ListedEnd* end : {&link.a, &link.b}) {
            if (repeated.contains(end->device) && ports[end->device] <= maxHostPorts)
                end->device += " (" + end->rack + ')';
        }
    }
}

void indexDevices(ListGraph& graph) {
    QHash<QString, const ListedEnd*> ends;
    for (const ListedLink& link : graph.list.links) {
        for (const ListedEnd* end : {&link.a, &link.b}) {
            if (const ListedEnd*& first = ends[end->device.toLower()];
                first == nullptr || (first->rack.isEmpty() && !end->rack.isEmpty()))
                first = end;
        }
    }
    QStringList names = ends.keys();
    std::ranges::sort(names);
    std::ranges::stable_sort(names, naturalLess);
    QHash<QString, int> positions;
    for (const QString& name : names) {
        positions[name] = sizeOf(graph.devices);
        graph.devices.push_back({*ends[name], ends[name]->device});
    }
    // A list of one network alone is looked at as the compute fabric, whatever it is called.
    const bool hasCompute =
        std::ranges::count(graph.list.links, FabricKind::Compute, &ListedLink::fabric) > 0;
    for (const ListedLink& listed : graph.list.links) {
        const FabricKind network =
            hasCompute ? listed.fabric.value_or(FabricKind::Compute) : FabricKind::Compute;
        const ListLink link{positions[listed.a.device.toLower()], positions[listed.b.device.toLower()],
                            network,
                            network != FabricKind::Compute || isManagementPort(listed.a.port) ||
                                isManagementPort(listed.b.port)};
        graph.devices[link.a].links.push_back(sizeOf(graph.links));
        if (link.b != link.a)
            graph.devices[link.b].links.push_back(sizeOf(graph.links));
        graph.links.push_back(link);
    }
}

// eth0 is as a rule a management port. It is a rail on a host whose ports are all eth0, eth1 and so on, if
// its switch is joined to the others' switches and serves no other kind of management port.
void findRailsOnEth0(ListGraph& graph) {
    static const QRegularExpression numbered(R"(^eth\d+$)", QRegularExpression::CaseInsensitiveOption);
    std::vector<std::pair<int, int>> candidates; // A host, and the link at its eth0.
    std::vector<int> managed(graph.devices.size());
    DisjointSets joined(sizeOf(graph.devices));
    for (int device = 0; device < sizeOf(graph.devices); ++device) {
        const std::vector<int>& links = graph.devices[device].links;
        const bool isNumbered = std::ranges::all_of(
            links, [&](int link) { return graph.endOf(link, device).port.contains(numbered); });
        for (const int index : links) {
            const ListLink& link = graph.links[index];
            if (!link.isManagement)
                joined.join(link.a, link.b);
            else if (link.network != FabricKind::Compute ||
                     !isManagementPort(graph.endOf(index, device).port))
                continue;
            else if (isNumbered)
                candidates.emplace_back(device, index);
            else
                ++managed[link.farFrom(device)];
        }
    }
    for (const auto& [host, index] : candidates) {
        ListLink& link = graph.links[index];
        const int other = link.farFrom(host);
        link.isManagement = managed[other] > 0 || joined.least(host) != joined.least(other);
    }
}

// What a link's row or its ports' names say. Names such as mlx5_0 and 1/1/1 are used on both protocols.
std::optional<Protocol> protocolShownBy(const ListedLink& link) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression ethernet(R"(^(swp|et|en[pso]|[xg]e-|gi|te|hu|ocp|roce|e\d+/))", anyCase);
    static const QRegularExpression infiniBand(R"(^(ib|hca-\d))", anyCase);
    if (link.protocol)
        return link.protocol;
    if (link.a.port.contains(ethernet) || link.b.port.contains(ethernet))
        return Protocol::Ethernet;
    return link.a.port.contains(infiniBand) || link.b.port.contains(infiniBand)
               ? std::optional(Protocol::InfiniBand)
               : std::nullopt;
}

// Gives the design a fabric for each network, and each link its network's protocol where that is known.
void addFabrics(Design& design, ListGraph& graph, ImportedWiring& wiring) {
    std::map<FabricKind, int> balance{{FabricKind::Compute, 0}}; // Above 0 where over a quarter is Ethernet.
    std::set<FabricKind> withInfiniBand;
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        const std::optional<Protocol> shown = protocolShownBy(graph.list.links[index]);
        balance[graph.links[index].network] += shown == Protocol::Ethernet ? 3 : -1;
        if (shown == Protocol::InfiniBand)
            withInfiniBand.insert(graph.links[index].network);
    }
    const PartId anySwitch = design.catalog().switches.begin()->id;
    for (const auto& [kind, ethernet] : balance) {
        const bool isEthernet = ethernet > 0 || kind >= FabricKind::Inband;
        design.fabrics.push_back({.kind = kind,
                                  .protocol = isEthernet ? Protocol::Ethernet : Protocol::InfiniBand,
                                  .spine = anySwitch,
                                  .core = anySwitch});
        if (!isEthernet && !withInfiniBand.contains(kind))
            wiring.withUnknownProtocol.insert(kind);
    }
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        const FabricKind network = graph.links[index].network;
        if (std::optional<Protocol>& protocol = graph.list.links[index].protocol;
            !protocol && !wiring.withUnknownProtocol.contains(network))
            protocol = design.findFabric(network)->protocol;
    }
}

void turnLinksUp(ListGraph& graph) {
    const QStringList& facts = graph.list.factColumns;
    std::map<qsizetype, qsizetype> pairedFacts;
    for (const QString& fact : facts) {
        if (const qsizetype ofB = facts.indexOf('b' + fact.mid(1)); fact.startsWith("a_") && ofB >= 0)
            pairedFacts[facts.indexOf(fact)] = ofB;
    }
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        ListLink& link = graph.links[index];
        const auto roleOf = [&](int device) {
            const ListDevice& own = graph.devices[device];
            return isSwitch(own.role) && own.network != link.network ? Role::Server : own.role;
        };
        if (roleOf(link.a) > roleOf(link.b)) {
            std::swap(link.a, link.b);
            ListedLink& listed = graph.list.links[index];
            std::swap(listed.a, listed.b);
            for (const auto& [ofA, ofB] : pairedFacts)
                listed.facts.swapItemsAt(ofA, ofB);
        }
    }
}

// The plan gives no positions, so the racks stand in the order of their names. The nameless one is last.
void addRacks(Design& design, const ListGraph& graph, ImportedWiring& wiring) {
    QStringList names;
    int highest = 0;
    for (const ListDevice& device : graph.devices) {
        names += device.first.rack;
        highest = std::max(highest, device.first.u);
    }
    names.removeDuplicates();
    std::ranges::sort(names, [](const QString& a, const QString& b) {
        return a.isEmpty() || b.isEmpty() ? !a.isEmpty() : naturalLess(a, b);
    });
    const RackType* type = &*design.catalog().racks.begin();
    for (const RackType& taller : design.catalog().racks)
        type = type->heightU < highest && taller.heightU > type->heightU ? &taller : type;
    const int columns = std::max(8, static_cast<int>(std::sqrt(sizeOf(names) * 6.0)));
    const Point pitch{type->width * 2, type->depth * 2};
    std::map<RackId, RackIndex> racks;
    for (const QString& name : names) {
        const int place = sizeOf(racks);
        if (!racks.contains({name}))
            racks[{name}] = design.racks.add(
                {{name}, type->id, {pitch.x * ((place % columns) + 1), pitch.y * ((place / columns) + 1)}});
    }
    design.room = {Text::tr("Imported plan"), pitch.x * (columns + 1),
                   pitch.y * (ceilDiv(sizeOf(racks), columns) + 1)};
    design.recipe.rack = type->id;
    for (int device = 0; device < sizeOf(graph.devices); ++device) {
        wiring.devices[device].rack = racks.at({graph.devices[device].first.rack});
        wiring.devices[device].u = std::clamp(graph.devices[device].first.u, 0, 100);
    }
}

void addUnits(Design& design, const ListGraph& graph, ImportedWiring& wiring) {
    std::vector<RailGroup>& groups = design.fabrics.front().railGroups;
    std::vector<int> order(graph.devices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](int device) -> const std::vector<int>& { return graph.devices[device].rails; });
    std::map<DeviceKey, int> counts;
    std::map<int, Unit> units;
    for (const int index : order) {
        const ListDevice& device = graph.devices[index];
        ImportedDevice& made = wiring.devices[index];
        made.key = {.role = device.role,
                    .fabric = device.network,
                    .plane = device.plane,
                    .unit = UnitNumber{device.unit}};
        const int earlier = counts[made.key]++;
        made.key.ordinal = device.role == Role::Leaf ? earlier : earlier + 1;
        made.name = device.name;
        made.spineGroup = device.spineGroup;
        if (device.unit > 0)
            units[device.unit].nodes += device.role == Role::Node ? 1 : 0;
        if (device.role != Role::Leaf || device.network != FabricKind::Compute)
            continue;
        made.railGroup =
            static_cast<int>(std::ranges::find(groups, device.rails, &RailGroup::rails) - groups.begin());
        if (made.railGroup == sizeOf(groups))
            groups.push_back({device.rails, design.fabrics.front().spine});
    }
    const bool hasUfm = counts.contains({.role = Role::Ufm});
    for (const auto& [su, unit] : units) {
        design.units.add({.number = UnitNumber{su},
                          .node = design.recipe.node,
                          .size = unit.nodes + (hasUfm && su == units.rbegin()->first ? 1 : 0),
                          .planned = unit.nodes,
                          .nodes = unit.nodes,
                          .name = unit.nodes == 0 ? Text::tr("Leaves without hosts") : QString()});
    }
}

// What was inferred is written down, so that the stored list keeps its ids and keys in every release.
void complete(ListGraph& graph) {
    const int digits = std::max(4, sizeOf(QString::number(graph.links.size())));
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        ListedLink& listed = graph.list.links[index];
        const ListLink& link = graph.links[index];
        if (listed.cableId.isEmpty())
            listed.cableId = "R" + QString::number(index + 1).rightJustified(digits, '0');
        listed.cableId.replace(' ', '-');
        listed.plane = graph.devices[link.b].plane;
        for (const auto& [end, device] : {std::pair(&listed.a, link.a), std::pair(&listed.b, link.b)}) {
            end->kind = keyword(graph.devices[device].role);
            end->su = graph.devices[device].unit;
        }
    }
}

Status checkListLimits(const ListGraph& graph) {
    if (graph.links.empty())
        return failure(Text::tr("There is no cable in it. Check that it is the right file."));
    for (const ListDevice& device : graph.devices) {
        if (sizeOf(device.links) > maxListedPorts)
            return failure(
                Text::tr("“%1” has %2, and one device can have %3. Check which column holds the devices.")
                    .arg(device.name, linkCount(sizeOf(device.links)), grouped(maxListedPorts)));
    }
    return Done{};
}

Status findDevicesAndTiers(ListGraph& graph) {
    indexDevices(graph);
    if (Status fits = checkListLimits(graph); !fits)
        return fits;
    findRailsOnEth0(graph);
    inferTiers(graph);
    return Done{};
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
    ListGraph graph{std::move(list)};
    if (const Status found = findDevicesAndTiers(graph); !found)
        return found.error();
    turnLinksUp(graph);
    inferUnits(graph);
    inferRails(graph);

    Design design;
    design.name = name;
    design.parts.catalog = std::move(catalog);
    design.recipe.node = design.catalog().servers.begin()->id;
    const auto wiring = std::make_shared<ImportedWiring>();
    addFabrics(design, graph, *wiring);
    wiring->devices.resize(graph.devices.size());
    addRacks(design, graph, *wiring);
    addUnits(design, graph, *wiring);
    makeTypes(graph, *wiring);
    complete(graph);
    std::ranges::transform(graph.links, std::back_inserter(wiring->networks), &ListLink::network);
    wiring->hasSpeeds = std::ranges::none_of(graph.list.links, &Bandwidth::isZero, &ListedLink::speed);
    wiring->list = std::move(graph.list);
    design.imported = wiring;
    return design;
}

Result<Design> adoptSeenCables(CableList list, const QString& name, CatalogPtr catalog) {
    ListGraph graph{std::move(list)};
    if (const Status found = findDevicesAndTiers(graph); !found)
        return found.error();
    stateNetworksAndRoles(graph);
    return adoptPlan(std::move(graph.list), name, std::move(catalog));
}

} // namespace railyard
