#include "core/field/Matching.h"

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
        claim = {claim.votes + 1, claim.agreeing + (portOf(*near, planned.device) == planned.port ? 1 : 0),
                 candidate.node, planned.device};
    }
    for (const auto& [device, claim] : claims) {
        // A lone vote, or a switch that has another name, must fit the ports as well.
        if ((hasName || claim.votes == 1 ? claim.agreeing : claim.votes) * 2 > cast &&
            (!hasName || claim.votes > 1))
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

} // namespace

void identifyByNeighbours(const Fabric& fabric, const Capture& capture, const SeenNames& names,
                          Identities& devices, const PortOf& portOf) {
    constexpr int mostRounds = 12; // One for each tier, and a few for the votes to settle.
    const std::vector<Candidate> candidates = candidatesOf(capture, devices);
    Table<DeviceIndex, char> isNamed(fabric.devices().size());
    for (const std::optional<DeviceIndex>& device : devices) {
        if (device)
            isNamed[*device] = 1;
    }
    // Every round votes afresh, so a leaf that its few crossed nodes misname is put right by its spines.
    for (int round = 0; round < mostRounds && !candidates.empty(); ++round) {
        std::vector<Claim> claims;
        for (const Candidate& candidate : candidates) {
            if (const std::optional<Claim> claim =
                    claimOf(fabric, candidate, devices, portOf, !names[candidate.node].device.isEmpty());
                claim && isNamed[claim->device] == 0)
                claims.push_back(*claim);
        }
        const auto strength = [](const Claim& claim) {
            return std::tuple(claim.device, -claim.votes, -claim.agreeing);
        };
        std::ranges::sort(claims, {}, strength);
        Identities next = devices;
        for (const Candidate& candidate : candidates)
            next[candidate.node].reset();
        for (std::size_t i = 0; i < claims.size(); ++i) {
            const bool isStrongest = i == 0 || claims[i - 1].device != claims[i].device;
            if (isStrongest && (i + 1 == claims.size() || strength(claims[i + 1]) != strength(claims[i])))
                next[claims[i].node] = claims[i].device;
        }
        if (std::exchange(devices, next) == next)
            return;
    }
}

} // namespace railyard
