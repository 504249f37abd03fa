#include "core/files/adopt/ListGraph.h"

#include "core/base/DisjointSets.h"
#include "core/base/Text.h"
#include "core/model/catalog/PortNames.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace railyard {

namespace {

constexpr int maxListedPorts = 4096;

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
    const bool hasCompute = std::ranges::count(graph.list.links, Purpose::Compute, &ListedLink::fabric) > 0;
    for (const ListedLink& listed : graph.list.links) {
        const Purpose network = hasCompute ? listed.fabric.value_or(Purpose::Compute) : Purpose::Compute;
        const ListLink link{positions[listed.a.device.toLower()], positions[listed.b.device.toLower()],
                            network,
                            network != Purpose::Compute || isManagementPort(listed.a.port) ||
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
            else if (link.network != Purpose::Compute || !isManagementPort(graph.endOf(index, device).port))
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

} // namespace

// On a switch, a repeated port is a mistake.
QSet<QString> namesRepeatedInRacks(const CableList& list) {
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
    repeated.removeIf([&](const QString& device) { return ports[device] > maxHostPorts; });
    return repeated;
}

void qualifyRepeatedNames(CableList& list) {
    const QSet<QString> repeated = namesRepeatedInRacks(list);
    for (ListedLink& link : list.links) {
        for (ListedEnd* end : {&link.a, &link.b}) {
            if (repeated.contains(end->device))
                end->device += " (" + end->rack + ')';
        }
    }
}

Status findDevicesAndTiers(ListGraph& graph) {
    indexDevices(graph);
    if (Status fits = checkListLimits(graph); !fits)
        return fits;
    findRailsOnEth0(graph);
    inferTiers(graph);
    return Done{};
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

Status inferStructure(ListGraph& graph) {
    if (Status found = findDevicesAndTiers(graph); !found)
        return found;
    turnLinksUp(graph);
    inferUnits(graph);
    inferRails(graph);
    return Done{};
}

} // namespace railyard
