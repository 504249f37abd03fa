#include "core/adopt/Adopt.h"

#include "core/adopt/ListGraph.h"
#include "core/base/Text.h"
#include "core/catalog/PortNames.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace railyard {

namespace {

constexpr int mostListedPorts = 4096;
constexpr int mostListedRails = 256;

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
            if (repeated.contains(end->device) && ports[end->device] <= mostHostPorts)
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
    for (const ListedLink& listed : graph.list.links) {
        const ListLink link{positions[listed.a.device.toLower()], positions[listed.b.device.toLower()],
                            isManagementPort(listed.a.port) || isManagementPort(listed.b.port)};
        graph.devices[link.a].links.push_back(sizeOf(graph.links));
        if (link.b != link.a)
            graph.devices[link.b].links.push_back(sizeOf(graph.links));
        graph.links.push_back(link);
    }
}

Protocol protocolOf(const CableList& list) {
    static const QRegularExpression ethernetPort(R"(^(swp|et|en[pso]|[xg]e-|gi|te|hu|ocp))",
                                                 QRegularExpression::CaseInsensitiveOption);
    const auto ethernet = std::ranges::count_if(list.links, [](const ListedLink& link) {
        return link.protocol
                   ? link.protocol == Protocol::Ethernet
                   : ethernetPort.match(link.a.port).hasMatch() || ethernetPort.match(link.b.port).hasMatch();
    });
    return ethernet * 4 > sizeOf(list.links) ? Protocol::Ethernet : Protocol::InfiniBand;
}

void turnLinksUp(ListGraph& graph) {
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        if (ListLink& link = graph.links[index]; graph.devices[link.a].role > graph.devices[link.b].role) {
            std::swap(link.a, link.b);
            std::swap(graph.list.links[index].a, graph.list.links[index].b);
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
        made.key = {.role = device.role, .plane = device.plane, .unit = UnitNumber{device.unit}};
        const int earlier = counts[made.key]++;
        made.key.ordinal = device.role == Role::Leaf ? earlier : earlier + 1;
        made.name = device.name;
        made.spineGroup = device.spineGroup;
        if (device.unit > 0)
            units[device.unit].nodes += device.role == Role::Node ? 1 : 0;
        if (device.role != Role::Leaf)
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
        if (sizeOf(device.links) > mostListedPorts)
            return failure(
                Text::tr("“%1” has %2, and one device can have %3. Check which column holds the devices.")
                    .arg(device.name, linkCount(sizeOf(device.links)), grouped(mostListedPorts)));
    }
    return Done{};
}

} // namespace

Result<Design> adoptPlan(CableList list, const QString& name, CatalogPtr catalog) {
    qualifyRepeatedNames(list);
    const Protocol protocol = protocolOf(list);
    for (ListedLink& link : list.links) {
        link.protocol = link.protocol.value_or(protocol);
        if (link.rail < 0 || link.rail >= mostListedRails)
            link.rail.reset();
        for (ListedEnd* end : {&link.a, &link.b})
            end->su = std::clamp(end->su, 0, 99'999);
    }
    ListGraph graph{std::move(list)};
    indexDevices(graph);
    if (const Status fits = checkListLimits(graph); !fits)
        return fits.error();
    inferTiers(graph);
    turnLinksUp(graph);
    inferUnits(graph);
    inferRails(graph);

    Design design;
    design.name = name;
    design.parts.catalog = std::move(catalog);
    const PartId anySwitch = design.catalog().switches.begin()->id;
    design.fabrics.push_back({.protocol = protocol, .spine = anySwitch, .core = anySwitch});
    design.recipe.node = design.catalog().servers.begin()->id;
    const auto wiring = std::make_shared<ImportedWiring>();
    wiring->devices.resize(graph.devices.size());
    addRacks(design, graph, *wiring);
    addUnits(design, graph, *wiring);
    makeTypes(graph, *wiring);
    complete(graph);
    wiring->hasSpeeds = std::ranges::none_of(graph.list.links, &Bandwidth::isZero, &ListedLink::speed);
    wiring->list = std::move(graph.list);
    design.imported = wiring;
    return design;
}

} // namespace railyard
