#include "core/base/DisjointSets.h"
#include "core/files/adopt/Adopt.h"
#include "core/files/adopt/ListGraph.h"
#include "core/model/catalog/PortNames.h"

#include <algorithm>
#include <map>
#include <set>

namespace railyard {

namespace {

template <typename Key>
Key heaviest(const std::map<Key, int>& weights) {
    return weights.empty() ? Key()
                           : std::ranges::max_element(weights, {}, &std::pair<const Key, int>::second)->first;
}

bool isNamelessHost(const ListDevice& device) {
    return device.name.startsWith(namelessHostPrefix);
}

// Switches that cables join, with the hosts on them.
struct Island {
    Protocol protocol = Protocol::InfiniBand;
    std::map<int, int> linksByHost;
    std::map<Bandwidth, int> speeds; // Of the hosts' links.
    int hostLinks = 0;
    int managementLinks = 0;
};

// The planes or the rails of one network are islands that are alike in all of this.
using IslandKind = std::tuple<Protocol, Bandwidth, int>;

IslandKind kindOfIsland(const ListGraph& graph, const Island& island) {
    std::map<int, int> weights;
    for (const auto& [host, links] : island.linksByHost)
        weights[links] += isNamelessHost(graph.devices[host]) ? 0 : links;
    return {island.protocol, heaviest(island.speeds), heaviest(weights)};
}

// The switch whose network a link is of.
int servingEnd(const ListGraph& graph, int index) {
    const ListLink& link = graph.links[index];
    return isSwitch(graph.devices[link.b].role) && !isManagementPort(graph.list.links[index].b.port) ? link.b
                                                                                                     : link.a;
}

// The compute fabric is the kind of island with the most host links. The others' purposes are a guess.
std::vector<FabricKind> networkOfEachLink(const ListGraph& graph) {
    DisjointSets joined(sizeOf(graph.devices));
    for (const ListLink& link : graph.links) {
        if (!link.isManagement && isSwitch(graph.devices[link.a].role) &&
            isSwitch(graph.devices[link.b].role))
            joined.join(link.a, link.b);
    }
    std::map<int, Island> islands;
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        const int serving = servingEnd(graph, index);
        const int far = graph.links[index].farFrom(serving);
        Island& island = islands[joined.least(serving)];
        island.protocol = graph.list.links[index].protocol.value_or(island.protocol);
        if (graph.links[index].isManagement || isControllerPortName(graph.endOf(index, far).port)) {
            ++island.managementLinks;
        } else if (!isSwitch(graph.devices[far].role)) {
            ++island.linksByHost[far];
            ++island.speeds[graph.list.links[index].speed];
            ++island.hostLinks;
        }
    }
    std::map<int, IslandKind> kinds;
    std::map<IslandKind, int> hostLinks;
    for (const auto& [least, island] : islands)
        hostLinks[kinds[least] = kindOfIsland(graph, island)] += island.hostLinks;
    const IslandKind compute = heaviest(hostLinks);
    std::vector<FabricKind> networks;
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        const int least = joined.least(servingEnd(graph, index));
        const Island& island = islands[least];
        if (kinds[least] == compute)
            networks.push_back(FabricKind::Compute);
        else if (island.protocol == Protocol::InfiniBand)
            networks.push_back(FabricKind::Storage);
        else
            networks.push_back(island.managementLinks > 0 && island.hostLinks == 0 ? FabricKind::Oob
                                                                                   : FabricKind::Inband);
    }
    return networks;
}

// A host is no node when it has no compute link, or when it has half as many as the usual host on each of its
// leaves or fewer, and is not named like that one. UFM, a login server and an adapter without a name are
// such.
std::set<int> hostsThatAreNoNodes(const ListGraph& graph, const std::vector<FabricKind>& networks) {
    std::map<int, std::vector<int>> leavesByHost;
    std::set<int> others;
    for (int host = 0; host < sizeOf(graph.devices); ++host) {
        const ListDevice& device = graph.devices[host];
        if (isSwitch(device.role))
            continue;
        for (const int link : device.links) {
            if (networks[link] == FabricKind::Compute && !graph.links[link].isManagement)
                leavesByHost[host].push_back(graph.links[link].farFrom(host));
        }
        if (std::ranges::none_of(device.links,
                                 [&](int link) { return networks[link] == FabricKind::Compute; }))
            others.insert(host);
    }
    std::map<int, std::map<std::pair<int, QString>, int>> weightsByLeaf;
    for (const auto& [host, leaves] : leavesByHost) {
        if (isNamelessHost(graph.devices[host]))
            continue;
        const std::pair kind(sizeOf(leaves), withoutDigits(graph.devices[host].name));
        for (const int leaf : leaves)
            weightsByLeaf[leaf][kind] += sizeOf(leaves);
    }
    for (const auto& [host, leaves] : leavesByHost) {
        const auto isOutweighed = [&](int leaf) {
            const auto [links, name] = heaviest(weightsByLeaf[leaf]);
            return sizeOf(leaves) * 2 <= links && withoutDigits(graph.devices[host].name) != name;
        };
        if (std::ranges::all_of(leaves, isOutweighed))
            others.insert(host);
    }
    return others;
}

} // namespace

void stateNetworksAndRoles(ListGraph& graph) {
    const std::vector<FabricKind> networks = networkOfEachLink(graph);
    const std::set<int> servers = hostsThatAreNoNodes(graph, networks);
    if (servers.empty() && std::ranges::count(networks, FabricKind::Compute) == sizeOf(networks))
        return;
    for (int index = 0; index < sizeOf(graph.links); ++index) {
        ListedLink& listed = graph.list.links[index];
        const ListLink& link = graph.links[index];
        listed.fabric = networks[index];
        for (const auto& [end, device] : {std::pair(&listed.a, link.a), std::pair(&listed.b, link.b)})
            end->kind = keyword(servers.contains(device) ? Role::Server : graph.devices[device].role);
    }
}

Result<Design> adoptSeenCables(CableList list, const QString& name, CatalogPtr catalog) {
    ListGraph graph{std::move(list)};
    if (const Status found = findDevicesAndTiers(graph); !found)
        return found.error();
    stateNetworksAndRoles(graph);
    return adoptPlan(std::move(graph.list), name, std::move(catalog));
}

} // namespace railyard
