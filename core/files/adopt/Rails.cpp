#include "core/base/DisjointSets.h"
#include "core/base/Text.h"
#include "core/files/adopt/ListGraph.h"

#include <algorithm>
#include <map>
#include <set>

namespace railyard {

namespace {

template <typename Key>
const std::pair<const Key, int>& mostVoted(const std::map<Key, int>& votes) {
    return *std::ranges::max_element(votes, {}, &std::pair<const Key, int>::second);
}

std::vector<int> leafLinksOf(const ListGraph& graph, int host) {
    std::vector<int> links;
    for (const int index : graph.devices[host].links) {
        const ListLink& link = graph.links[index];
        if (graph.devices[host].role == Role::Node && !link.isManagement &&
            graph.devices[link.b].role == Role::Leaf)
            links.push_back(index);
    }
    return links;
}

// Leaves that share most of their hosts serve one SU, so that a few stray cables do not join two.
DisjointSets leavesByUnit(const ListGraph& graph) {
    std::vector<int> hosts(graph.devices.size());
    std::map<std::pair<int, int>, int> shared;
    for (int host = 0; host < sizeOf(graph.devices); ++host) {
        std::set<int> leaves;
        for (const int link : leafLinksOf(graph, host))
            leaves.insert(graph.links[link].b);
        for (const int leaf : leaves) {
            ++hosts[leaf];
            for (auto other = leaves.begin(); *other != leaf; ++other)
                ++shared[{*other, leaf}];
        }
    }
    DisjointSets units(sizeOf(graph.devices));
    for (const auto& [leaves, times] : shared) {
        if (times * 2 > std::min(hosts[leaves.first], hosts[leaves.second]))
            units.join(leaves.first, leaves.second);
    }
    return units;
}

QStringList adapterNames(const ListGraph& graph, int host) {
    QStringList names;
    for (const int link : leafLinksOf(graph, host))
        names += graph.list.links[link].a.port.toLower();
    std::ranges::sort(names, naturalLess);
    names.removeDuplicates();
    return names;
}

// The rail of each link of one SU's hosts. Adapter numbers mean the same only on hosts that have the same
// ones, so a host with others is left without rails here.
void numberRails(ListGraph& graph, const std::vector<int>& hosts, const QStringList& commonest) {
    std::map<QStringList, int> votes;
    for (const int host : hosts)
        ++votes[adapterNames(graph, host)];
    const auto holdsAll = [](const QStringList& whole, const QStringList& part) {
        return std::ranges::all_of(part, [&](const QString& name) { return whole.contains(name); });
    };
    const QStringList& own = mostVoted(votes).first;
    const QStringList& usual = holdsAll(commonest, own) ? commonest : own;
    for (const int host : hosts) {
        const bool isUsual = holdsAll(usual, adapterNames(graph, host));
        for (const int link : leafLinksOf(graph, host)) {
            const ListedLink& listed = graph.list.links[link];
            if (listed.rail)
                graph.links[link].rail = listed.rail;
            else if (isUsual)
                graph.links[link].rail = static_cast<int>(usual.indexOf(listed.a.port.toLower()));
        }
    }
}

// A rail's home is the leaf that at least two thirds of the SU's hosts agree on. Without one nothing is
// astray.
void seatRails(ListGraph& graph, const std::vector<int>& hosts, int unit) {
    std::map<std::pair<int, QString>, std::vector<int>> byRail;
    std::vector<int> unnumbered;
    for (const int host : hosts) {
        for (const int link : leafLinksOf(graph, host)) {
            if (const std::optional<int> rail = graph.links[link].rail)
                byRail[{*rail, graph.list.links[link].a.port.toLower()}].push_back(link);
            else
                unnumbered.push_back(link);
        }
    }
    for (const auto& [rail, links] : byRail) {
        std::map<int, int> votes;
        for (const int link : links)
            ++votes[graph.links[link].b];
        const auto [home, times] = mostVoted(votes);
        const bool hasHome = times * 3 >= sizeOf(links) * 2 && graph.devices[home].unit == unit;
        for (const int index : links) {
            ListLink& link = graph.links[index];
            ListDevice& leaf = graph.devices[hasHome ? home : link.b];
            link.plane = leaf.plane;
            if (leaf.unit != unit)
                link.rail.reset();
            else if (std::ranges::find(leaf.rails, rail.first) == leaf.rails.end())
                leaf.rails.push_back(rail.first);
        }
    }
    for (const int index : unnumbered) {
        ListLink& link = graph.links[index];
        const ListDevice& leaf = graph.devices[link.b];
        link.plane = leaf.plane;
        if (leaf.unit == unit && leaf.rails.size() == 1)
            link.rail = leaf.rails.front();
    }
}

} // namespace

void inferUnits(ListGraph& graph) {
    DisjointSets sets = leavesByUnit(graph);
    const int count = sizeOf(graph.devices);
    constexpr int noLeaf = -1;
    constexpr int noHost = -2;
    std::vector<int> setOf(count, noHost);
    std::set<int> withHosts;
    int last = 0;
    for (int device = 0; device < count; ++device) {
        last = std::max(last, graph.devices[device].first.su);
        if (graph.devices[device].role != Role::Node)
            continue;
        std::map<int, int> votes;
        for (const int link : leafLinksOf(graph, device))
            ++votes[sets.least(graph.links[link].b)];
        setOf[device] = votes.empty() ? noLeaf : mostVoted(votes).first;
        withHosts.insert(setOf[device]);
    }
    std::map<int, int> numbers;
    for (const Role role : {Role::Node, Role::Leaf}) {
        for (int index = 0; index < count; ++index) {
            ListDevice& device = graph.devices[index];
            if (device.role != role)
                continue;
            if (device.network != Purpose::Compute) {
                device.unit = device.first.su;
                continue;
            }
            const int set = role == Role::Leaf && withHosts.contains(sets.least(index)) ? sets.least(index)
                                                                                        : setOf[index];
            if (!numbers.contains(set))
                numbers[set] = device.first.su > 0 ? device.first.su : ++last;
            device.unit = device.first.su > 0 ? device.first.su : numbers[set];
        }
    }
}

void inferRails(ListGraph& graph) {
    std::map<int, std::vector<int>> byUnit;
    std::map<QStringList, int> votes;
    for (int host = 0; host < sizeOf(graph.devices); ++host) {
        if (graph.devices[host].role == Role::Node) {
            byUnit[graph.devices[host].unit].push_back(host);
            ++votes[adapterNames(graph, host)];
        }
    }
    for (const auto& [unit, hosts] : byUnit) {
        numberRails(graph, hosts, mostVoted(votes).first);
        seatRails(graph, hosts, unit);
    }
}

} // namespace railyard
