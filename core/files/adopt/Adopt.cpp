#include "core/files/adopt/Adopt.h"

#include "core/base/Text.h"
#include "core/files/adopt/ListGraph.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace railyard {

namespace {

constexpr int maxListedRails = 256;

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

} // namespace railyard
