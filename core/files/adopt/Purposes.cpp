#include "core/files/adopt/PlanGuess.h"

#include <QHash>

#include <set>
#include <span>

namespace railyard {

namespace {

bool haveOneProtocol(const IslandTraits& a, const IslandTraits& b) {
    return !a.protocol || !b.protocol || a.protocol == b.protocol;
}

// Whether two islands can be rails or planes of one network. Eight rails may lie three, three and two.
bool areAlikeIslands(const IslandTraits& a, const IslandTraits& b) {
    const auto [fewer, more] = std::minmax(a.linksPerHost, b.linksPerHost);
    return haveOneProtocol(a, b) && (a.speed == b.speed || a.speed.isZero() || b.speed.isZero()) &&
           (more == fewer || more < fewer * 2) &&
           (a.portFamily == b.portFamily || a.nameShape == b.nameShape);
}

// The islands among which the compute fabric is looked for: the first of these groups that has any.
std::vector<const Island*> computeCandidates(const std::vector<Island>& islands) {
    const auto rankOf = [](const Island& island) {
        if (island.hint == Purpose::Compute)
            return island.hostLinks > 0 ? 0 : 2;
        if (!island.hint && !island.isNamedManagement && island.hostLinks > 0 && !island.onlyManages())
            return 1;
        if (!island.hint && !island.isNamedManagement && island.managementLinks == 0)
            return 2;
        return island.isStated ? 5 : (island.hint == Purpose::Oob ? 4 : 3);
    };
    std::map<int, std::vector<const Island*>> ranked;
    for (const Island& island : islands)
        ranked[rankOf(island)].push_back(&island);
    return ranked.begin()->second;
}

// The traits that the most bandwidth to hosts has. Without speeds, links are counted, and InfiniBand is
// likelier to be for compute.
IslandTraits computeTraits(const std::vector<const Island*>& candidates) {
    constexpr std::size_t maxTried = 64;
    const bool hasSpeeds =
        std::ranges::none_of(candidates, [](const Island* island) { return island->traits.speed.isZero(); });
    std::map<IslandTraits, double> weights;
    for (const Island* island : candidates) {
        const double withoutSpeed = island->traits.protocol == Protocol::InfiniBand ? 3 : 1;
        weights[island->traits] +=
            (island->hostLinks > 0 ? island->hostLinks : sizeOf(island->switches)) *
            (hasSpeeds ? static_cast<double>(island->traits.speed.amount) : withoutSpeed);
    }
    std::vector<std::pair<IslandTraits, double>> sorted(weights.begin(), weights.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<IslandTraits, double>::second);
    std::map<IslandTraits, double> withAlike;
    for (const auto& [tried, own] : std::span(sorted).first(std::min(sorted.size(), maxTried))) {
        for (const auto& [other, weight] : sorted)
            withAlike[tried] += areAlikeIslands(tried, other) ? weight : 0;
    }
    return heaviest(withAlike);
}

Purpose purposeBesideCompute(const Island& island, const IslandTraits& compute) {
    const IslandTraits& traits = island.traits;
    if (island.isStated)
        return island.hint.value_or(Purpose::Compute);
    if (traits.protocol == Protocol::InfiniBand)
        return Purpose::Storage;
    if (island.hint)
        return *island.hint;
    if (island.onlyManages() || traits.speed == gbps(1))
        return Purpose::Oob;
    // In-band would say that it is Ethernet. And a port that goes by its RDMA device's name is no plain one.
    const bool mayBeRdma =
        (!traits.protocol && compute.protocol != Protocol::Ethernet) || traits.portFamily == "ml";
    return mayBeRdma && !island.isNamedManagement ? Purpose::Storage : Purpose::Inband;
}

// A port on a compute switch that is named for another use is no rail, if its host has other ports there.
void setApartNamedPorts(PlanGuess& guess, const std::map<int, Purpose>& chosen) {
    QHash<QString, std::optional<Purpose>> ofPorts;
    std::map<int, Purpose> named;
    std::set<int> withRails;
    for (int link = 0; link < sizeOf(guess.attachments); ++link) {
        const LinkEnds& attachment = guess.attachments[link];
        const ListLink& own = guess.graph.links[link];
        if (own.network != Purpose::Compute || own.isManagement || attachment.use >= LinkUse::Trunk)
            continue;
        const QString& port = guess.clientPort(link);
        if (!ofPorts.contains(port))
            ofPorts[port] = purposeOfPort(port);
        const Purpose purpose =
            ofPorts[port].value_or(attachment.use == LinkUse::Host ? Purpose::Compute : Purpose::Oob);
        if (purpose == Purpose::Compute || guess.statedPurposes[link] || chosen.contains(attachment.server))
            withRails.insert(attachment.client);
        else
            named[link] = purpose;
    }
    for (const auto& [link, purpose] : named) {
        if (withRails.contains(guess.attachments[link].client))
            guess.graph.links[link].network = purpose;
    }
}

// A cable between two hosts is of the network that they are most on.
void assignDirectLinks(PlanGuess& guess) {
    ListGraph& graph = guess.graph;
    std::map<int, std::map<Purpose, int>> votesByHost;
    for (int link = 0; link < sizeOf(graph.links); ++link) {
        if (guess.attachments[link].use == LinkUse::Host)
            ++votesByHost[guess.attachments[link].client][graph.links[link].network];
    }
    for (int link = 0; link < sizeOf(graph.links); ++link) {
        if (const LinkEnds& ends = guess.attachments[link]; ends.use == LinkUse::Direct)
            graph.links[link].network = guess.statedPurposes[link].value_or(
                std::max(heaviest(votesByHost[ends.server]), heaviest(votesByHost[ends.client])));
    }
}

} // namespace

void guessPurposes(std::vector<Island>& islands) {
    if (islands.empty())
        return;
    const std::vector<const Island*> candidates = computeCandidates(islands);
    const IslandTraits compute = computeTraits(candidates);
    const Island& best = **std::ranges::find(candidates, compute, &Island::traits);
    const auto mayBeCompute = [&](const Island& island) {
        if (island.isStated || island.hint == Purpose::Compute)
            return island.hint == Purpose::Compute;
        return (!island.hint || island.hint == best.hint) &&
               (!island.isNamedManagement || best.isNamedManagement) &&
               (!island.onlyManages() || best.onlyManages());
    };
    std::set<int> nodes;
    std::vector<Island*> unlike;
    for (Island& island : islands) {
        island.purpose = mayBeCompute(island) ? Purpose::Compute : purposeBesideCompute(island, compute);
        if (island.purpose != Purpose::Compute)
            continue;
        if (!island.isStated && island.hint != Purpose::Compute && !areAlikeIslands(island.traits, compute)) {
            unlike.push_back(&island);
            continue;
        }
        for (const auto& [host, links] : island.linksByHost)
            nodes.insert(host);
    }
    // One that reaches the same nodes is their second network. One with hosts of its own is another part of
    // the cluster, unless it is much slower.
    for (Island* island : unlike) {
        const IslandTraits& own = island->traits;
        if (!haveOneProtocol(own, compute) ||
            (!own.speed.isZero() && own.speed.amount * 4 < compute.speed.amount) ||
            std::ranges::any_of(island->linksByHost,
                                [&](const auto& entry) { return nodes.contains(entry.first); }))
            island->purpose = purposeBesideCompute(*island, compute);
    }
}

void assignNetworks(PlanGuess& guess, const std::vector<Island>& islands,
                    const std::map<int, Purpose>& chosen) {
    ListGraph& graph = guess.graph;
    for (const Island& island : islands) {
        for (const int device : island.switches)
            graph.devices[device].network = chosen.contains(device) ? chosen.at(device) : island.purpose;
    }
    for (int link = 0; link < sizeOf(graph.links); ++link) {
        const auto [use, server, client] = guess.attachments[link];
        const bool isTrunk = use == LinkUse::Trunk;
        // An uplink into another network is of the humbler one, so that it adds nothing to the compute
        // fabric.
        const Purpose ofSwitches = std::max(graph.devices[server].network,
                                            isTrunk ? graph.devices[client].network : Purpose::Compute);
        const bool isChosen = chosen.contains(server) || (isTrunk && chosen.contains(client));
        graph.links[link].network = isChosen ? ofSwitches : guess.statedPurposes[link].value_or(ofSwitches);
    }
    setApartNamedPorts(guess, chosen);
    assignDirectLinks(guess);
}

} // namespace railyard
