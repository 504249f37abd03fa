#include "core/model/catalog/PortNames.h"
#include "core/site/field/Matching.h"

#include <algorithm>
#include <map>

namespace railyard {

namespace {

using PortOf = std::function<std::optional<PortIndex>(const SeenPort&, DeviceIndex)>;

struct Claim {
    int votes = 0;
    int agreeing = 0; // Votes whose port is the planned one too.
    SeenIndex node{};
    DeviceIndex device{};
    int uplinks = 0; // Agreeing votes that come from a higher tier.
    bool isContested = false;
};

struct Candidate {
    SeenIndex node{};
    std::vector<std::pair<const SeenPort*, const SeenPort*>> links; // Near and far.
};

// Each neighbour that is known down to its port votes for the switch that the plan has there.
std::optional<Claim> claimOf(const Fabric& fabric, const Candidate& candidate, const Identities& devices,
                             const PortOf& portOf, bool hasName) {
    std::map<DeviceIndex, Claim> claims;
    int cast = 0;
    for (const auto& [near, far] : candidate.links) {
        const std::optional<DeviceIndex> device = devices[far->node];
        const std::optional<PortIndex> port = device ? portOf(*far, *device) : std::nullopt;
        const std::optional<LinkIndex> link = device && port ? fabric.linkAt({*device, *port}) : std::nullopt;
        if (!link || !device || far->node == candidate.node)
            continue;
        const End planned = fabric[*link].farFrom(*device);
        ++cast;
        if (!isSwitch(fabric[planned.device].role()))
            continue;
        Claim& claim = claims[planned.device];
        const int agrees = portOf(*near, planned.device) == planned.port ? 1 : 0;
        claim = {claim.votes + 1, claim.agreeing + agrees, candidate.node, planned.device,
                 claim.uplinks + (fabric[*device].role() > fabric[planned.device].role() ? agrees : 0)};
    }
    const bool isContested =
        std::ranges::count_if(claims, [&](const auto& entry) { return entry.second.votes * 4 >= cast; }) > 1;
    for (auto& [device, claim] : claims) {
        claim.isContested = isContested;
        // A lone vote, or a switch that has another name, must fit the ports as well.
        if ((hasName || claim.votes == 1 ? claim.agreeing : claim.votes) * 2 > cast &&
            (!hasName || claim.votes > 1))
            return claim;
    }
    // Where hosts and uplinks tie, one mistake made on every host is likelier than two exchanged sets of
    // uplinks.
    for (const auto& [device, claim] : claims) {
        if (claim.uplinks > 1 && claim.uplinks * 2 == cast)
            return claim;
    }
    return std::nullopt;
}

std::vector<Candidate> candidatesOf(const Capture& capture, const Identities& devices) {
    std::map<SeenIndex, Candidate> open;
    for (const SeenLink& link : capture.links) {
        for (const auto& [near, far] : {std::pair(&link.a, &link.b), std::pair(&link.b, &link.a)}) {
            if (!devices[near->node] && capture.nodes[near->node].kind != SeenKind::Adapter)
                open.try_emplace(near->node, Candidate{near->node})
                    .first->second.links.emplace_back(near, far);
        }
    }
    std::vector<Candidate> candidates;
    candidates.reserve(open.size());
    for (auto& [node, candidate] : open)
        candidates.push_back(std::move(candidate));
    return candidates;
}

// A switch that was named for its own LLDP list may send a default name to its neighbours, and so is there
// twice. The two are one when the list shows most of the same cables from their other end.
class TwinFinder {
public:
    TwinFinder(const Capture& capture, const Identities& named) : m_capture(capture), m_named(named) {}

    bool isTwin(const Candidate& candidate, DeviceIndex device) {
        if (m_capture.nodes[candidate.node].protocol != Protocol::Ethernet)
            return false;
        if (!std::exchange(m_isIndexed, true))
            indexLists();
        const auto same = std::ranges::count_if(candidate.links, [&](const auto& link) {
            return m_listed.contains({device, keyOf(*link.first), keyOf(*link.second)});
        });
        return same * 2 > sizeOf(candidate.links);
    }

private:
    void indexLists() {
        for (const SeenLink& link : m_capture.links) {
            const std::optional<DeviceIndex> device = m_named[link.a.node];
            if (device && !m_named[link.b.node] &&
                m_capture.nodes[link.a.node].protocol == Protocol::Ethernet)
                m_listed.emplace(*device, keyOf(link.a), keyOf(link.b));
        }
    }

    QString keyOf(const SeenPort& port) {
        const auto known = m_keys.constFind(port.label);
        return known != m_keys.constEnd() ? *known : m_keys[port.label] = portKey(port.label);
    }

    const Capture& m_capture;
    const Identities& m_named;
    bool m_isIndexed = false;
    std::set<std::tuple<DeviceIndex, QString, QString>> m_listed; // A device, its port, and the far port.
    QHash<QString, QString> m_keys;
};

} // namespace

std::vector<SeenIndex> identifyByNeighbours(const Fabric& fabric, const Capture& capture,
                                            const SeenNames& names, Identities& devices,
                                            const PortOf& portOf) {
    constexpr int maxRounds = 12; // One for each tier, and a few for the votes to settle.
    const std::vector<Candidate> candidates = candidatesOf(capture, devices);
    Table<DeviceIndex, char> isNamed(fabric.devices().size());
    for (const std::optional<DeviceIndex>& device : devices) {
        if (device)
            isNamed[*device] = 1;
    }
    const Identities named = devices;
    TwinFinder twins(capture, named);
    std::vector<SeenIndex> contested;
    // Every round votes afresh, so a leaf that its few crossed nodes misname is put right by its spines.
    for (int round = 0; round < maxRounds && !candidates.empty(); ++round) {
        std::vector<Claim> claims;
        for (const Candidate& candidate : candidates) {
            if (const std::optional<Claim> claim =
                    claimOf(fabric, candidate, devices, portOf, !names[candidate.node].device.isEmpty());
                claim && (isNamed[claim->device] == 0 || twins.isTwin(candidate, claim->device)))
                claims.push_back(*claim);
        }
        const auto strength = [](const Claim& claim) {
            return std::tuple(claim.device, -claim.votes, -claim.agreeing);
        };
        std::ranges::sort(claims, {}, strength);
        Identities next = devices;
        for (const Candidate& candidate : candidates)
            next[candidate.node].reset();
        contested.clear();
        for (std::size_t i = 0; i < claims.size(); ++i) {
            const bool isStrongest = i == 0 || claims[i - 1].device != claims[i].device;
            if (!isStrongest || (i + 1 < claims.size() && strength(claims[i + 1]) == strength(claims[i])))
                continue;
            next[claims[i].node] = claims[i].device;
            if (claims[i].isContested)
                contested.push_back(claims[i].node);
        }
        if (std::exchange(devices, next) == next)
            break;
    }
    return contested;
}

} // namespace railyard
