#include "core/site/field/Neighbours.h"

#include "core/site/field/Matching.h"
#include "core/site/field/Rounds.h"

#include <algorithm>

namespace railyard {
namespace {

bool isOnlyMentioned(const SeenNode& node) {
    return node.protocol == Protocol::Ethernet && !node.listsAllPorts;
}

} // namespace

NeighbourVote::NeighbourVote(const Fabric& fabric, const Capture& capture, const SeenNames& names,
                             SeenPorts& ports, Identities& devices, TrustOf trustOf)
    : m_fabric(fabric), m_capture(capture), m_ports(ports), m_devices(devices), m_named(devices),
      m_trustOf(std::move(trustOf)), m_byNode(capture.nodes.size()), m_holders(fabric.devices().size()),
      m_isNamed(fabric.devices().size()) {
    for (const SeenIndex node : devices.indices()) {
        if (const std::optional<DeviceIndex> device = devices[node]) {
            m_isNamed[*device] = 1;
            m_holders[*device][0] += isOnlyMentioned(capture.nodes[node]) ? 0 : 1;
            ++m_holders[*device][1];
        }
    }
    collect(names);
}

void NeighbourVote::collect(const SeenNames& names) {
    QHash<QString, OpenSwitch*> byName;
    for (const SeenIndex node : m_capture.nodes.indices()) {
        if (m_devices[node] || m_capture.nodes[node].kind == SeenKind::Adapter ||
            m_capture.nodes[node].kind == SeenKind::Aggregation)
            continue;
        const SeenName& name = names[node];
        const bool isChip = !name.device.isEmpty() && !name.chip.isEmpty();
        OpenSwitch*& open = m_byNode[node];
        open = isChip ? byName.value(name.device) : nullptr;
        if (open == nullptr)
            open = m_all.emplace_back(&m_switches.emplace_back(OpenSwitch{
                .hasName = !name.device.isEmpty(), .isMention = isOnlyMentioned(m_capture.nodes[node])}));
        if (isChip)
            byName[name.device] = open;
        open->chips.push_back(node);
    }
    for (const SeenLink& link : m_capture.links) {
        for (const auto& [near, far] : {std::pair(&link.a, &link.b), std::pair(&link.b, &link.a)}) {
            if (OpenSwitch* open = m_byNode[near->node]; open != nullptr && open != m_byNode[far->node])
                open->cables.push_back({{near}, {far}});
        }
    }
    std::erase_if(m_all, [](const OpenSwitch* open) { return open->cables.empty(); });
}

std::optional<DeviceIndex> NeighbourVote::deviceOf(const OpenSwitch& open) const {
    return m_devices[open.chips.front()];
}

std::optional<DeviceIndex> NeighbourVote::deviceOf(const VotingPort& port) const {
    return m_ports.deviceOf(*port.seen, m_devices);
}

void NeighbourVote::setDevice(const OpenSwitch& open, std::optional<DeviceIndex> device) {
    if (const std::optional<DeviceIndex> old = deviceOf(open))
        --m_holders[*old].at(open.isMention ? 1 : 0);
    if (device)
        ++m_holders[*device].at(open.isMention ? 1 : 0);
    for (const SeenIndex chip : open.chips)
        m_devices[chip] = device;
}

std::optional<PortIndex> NeighbourVote::portOn(VotingPort& port, DeviceIndex device) {
    if (std::exchange(port.type, m_fabric[device].type) != m_fabric[device].type) {
        const PortTrust trust = m_trustOf(*port.seen, device);
        port.port = trust == PortTrust::None ? std::nullopt : m_ports.portOn(*port.seen, device);
        port.isGuess = trust == PortTrust::Guess;
    }
    return port.port;
}

void NeighbourVote::forgetPorts() {
    for (OpenSwitch* open : m_all) {
        for (OpenSwitch::Cable& cable : open->cables)
            cable.far.type = nullptr;
    }
}

std::optional<End> NeighbourVote::plannedFarEndOf(OpenSwitch::Cable& cable, DeviceIndex device) {
    const std::optional<PortIndex> port = portOn(cable.near, device);
    return port ? plannedFarEnd(m_fabric, {device, *port}) : std::nullopt;
}

bool NeighbourVote::isNamedLike(OpenSwitch::Cable& cable, End planned) {
    return portOn(cable.far, planned.device) == planned.port;
}

bool NeighbourVote::isAsPlanned(OpenSwitch::Cable& cable, DeviceIndex device) {
    const std::optional<End> planned = plannedFarEndOf(cable, device);
    return planned && deviceOf(cable.far) == planned->device && isNamedLike(cable, *planned);
}

NeighbourVote::Ballot NeighbourVote::ballotOn(OpenSwitch& open, bool withGuesses) {
    Ballot ballot;
    for (OpenSwitch::Cable& cable : open.cables) {
        const std::optional<DeviceIndex> voter = deviceOf(cable.far);
        if (!voter)
            continue;
        const std::optional<PortIndex> port = portOn(cable.far, *voter);
        const std::optional<End> planned = port ? plannedFarEnd(m_fabric, {*voter, *port}) : std::nullopt;
        if (!planned || (cable.far.isGuess && !withGuesses))
            continue;
        ++ballot.cast;
        const Role role = m_fabric[planned->device].role();
        if (!isSwitch(role))
            continue;
        Claim& claim = ballot.claims[planned->device];
        const int agrees = portOn(cable.near, planned->device) == planned->port ? 1 : 0;
        claim = {claim.votes + 1, claim.agreeing + agrees, &open, planned->device,
                 claim.uplinks + (m_fabric[*voter].role() > role ? agrees : 0)};
    }
    return ballot;
}

std::optional<NeighbourVote::Claim> NeighbourVote::claimOf(OpenSwitch& open) {
    Ballot ballot = ballotOn(open, false);
    if (ballot.cast == 0 && m_admitsGuesses)
        ballot = ballotOn(open, true);
    const int cast = ballot.cast;
    const bool isContested = std::ranges::count_if(ballot.claims, [&](const auto& entry) {
                                 return entry.second.votes * 4 >= cast;
                             }) > 1;
    for (auto& [device, claim] : ballot.claims) {
        claim.isContested = isContested;
        // A lone vote, or a switch that has another name, must fit the ports as well.
        if ((open.hasName || claim.votes == 1 ? claim.agreeing : claim.votes) * 2 > cast &&
            (!open.hasName || claim.votes > 1 || fitsByPorts(open, device)))
            return claim;
    }
    // Where hosts and uplinks tie, one mistake made on every host is likelier than two exchanged sets of
    // uplinks.
    for (const auto& [device, claim] : ballot.claims) {
        if (claim.uplinks > 1 && claim.uplinks * 2 == cast)
            return claim;
    }
    return std::nullopt;
}

NeighbourVote::Fit NeighbourVote::fitOf(OpenSwitch& open, DeviceIndex device) {
    Fit fit;
    for (OpenSwitch::Cable& cable : open.cables) {
        const std::optional<End> planned = plannedFarEndOf(cable, device);
        const bool isToSwitch = planned && isSwitch(m_fabric[planned->device].role());
        if (!isToSwitch && m_capture.nodes[cable.far.seen->node].kind != SeenKind::Switch)
            continue;
        ++fit.cables;
        fit.fitting += isToSwitch && isNamedLike(cable, *planned) ? 1 : 0;
    }
    return fit;
}

bool NeighbourVote::fitsByPorts(OpenSwitch& open, DeviceIndex device) {
    const Fit fit = fitOf(open, device);
    return fit.fitting > 1 && fit.fitting * 2 > fit.cables;
}

// A switch that was named for its own LLDP list may send a default name to its neighbours, and so is there
// twice. The two are one when the list shows most of the same cables from their other end.
bool NeighbourVote::isTwin(const OpenSwitch& open, DeviceIndex device) {
    if (m_capture.nodes[open.chips.front()].protocol != Protocol::Ethernet)
        return false;
    const auto keyOf = [&](const SeenPort& port) {
        const auto known = m_portKeys.constFind(port.label);
        return known != m_portKeys.constEnd() ? *known : m_portKeys[port.label] = portKey(port.label);
    };
    if (!m_listed) {
        m_listed.emplace();
        for (const SeenLink& link : m_capture.links) {
            const std::optional<DeviceIndex> lister = m_named[link.a.node];
            if (lister && !m_named[link.b.node] &&
                m_capture.nodes[link.a.node].protocol == Protocol::Ethernet)
                m_listed->emplace(*lister, keyOf(link.a), keyOf(link.b));
        }
    }
    int same = 0;
    for (const OpenSwitch::Cable& cable : open.cables)
        same += m_listed->contains({device, keyOf(*cable.near.seen), keyOf(*cable.far.seen)}) ? 1 : 0;
    return same * 2 > sizeOf(open.cables);
}

// Gives whether anything changed.
bool NeighbourVote::voteOnce(const OpenSwitches& members, const Holders& heldByOthers) {
    std::vector<Claim> claims;
    for (OpenSwitch* open : members) {
        if (const std::optional<Claim> claim = claimOf(*open);
            claim &&
            (heldByOthers[claim->device].at(open->isMention ? 1 : 0) == 0 || isTwin(*open, claim->device)))
            claims.push_back(*claim);
    }
    const auto prize = [](const Claim& claim) { return std::pair(claim.device, claim.open->isMention); };
    const auto strength = [&](const Claim& claim) {
        return std::tuple(prize(claim), -claim.votes, -claim.agreeing);
    };
    std::ranges::sort(claims, {}, strength);
    std::unordered_map<const OpenSwitch*, const Claim*> winners;
    for (std::size_t i = 0; i < claims.size(); ++i) {
        const bool isStrongest = i == 0 || prize(claims[i - 1]) != prize(claims[i]);
        if (isStrongest && (i + 1 == claims.size() || strength(claims[i + 1]) != strength(claims[i])))
            winners[claims[i].open] = &claims[i];
    }
    bool hasChanged = false;
    for (OpenSwitch* open : members) {
        const Claim* claim = winners[open];
        const std::optional<DeviceIndex> device =
            claim != nullptr ? std::optional(claim->device) : std::nullopt;
        hasChanged = hasChanged || device != deviceOf(*open);
        setDevice(*open, device);
        open->agreeing = claim != nullptr ? claim->agreeing : 0;
        open->isContested = claim != nullptr && claim->isContested;
    }
    return hasChanged;
}

void NeighbourVote::admitListsOfOtherRounds() {
    constexpr int minAgreeing = 3;
    const std::vector<int> rounds = roundsOf(m_capture.sources);
    if (m_all.empty() || rounds.empty() || rounds.front() == rounds.back())
        return;
    std::map<SeenIndex, int> roundOfList;
    for (const SeenLink& link : m_capture.links) {
        if (m_capture.nodes[link.a.node].protocol == Protocol::Ethernet)
            roundOfList[link.a.node] = rounds[link.at.source];
    }
    std::set<std::pair<DeviceIndex, int>> taken;
    for (const auto& [node, round] : roundOfList) {
        if (const std::optional<DeviceIndex> device = m_devices[node])
            taken.emplace(*device, round);
    }
    for (const auto& [node, round] : roundOfList) {
        OpenSwitch* open = m_devices[node] ? nullptr : m_byNode[node];
        const std::optional<Claim> claim = open != nullptr ? claimOf(*open) : std::nullopt;
        if (open == nullptr || !claim || claim->agreeing < minAgreeing ||
            !taken.emplace(claim->device, round).second)
            continue;
        setDevice(*open, claim->device);
        open->agreeing = claim->agreeing;
        open->isContested = claim->isContested;
    }
}

void NeighbourVote::settle(const OpenSwitches& members) {
    constexpr int maxRounds = 12; // One for each tier up and down, and a few for the votes to settle.
    Holders heldByOthers = m_holders;
    for (const OpenSwitch* open : members) {
        if (const std::optional<DeviceIndex> device = deviceOf(*open))
            --heldByOthers[*device].at(open->isMention ? 1 : 0);
    }
    // Every round votes afresh, so a leaf that its few crossed nodes misname is put right by its spines.
    for (int round = 0; round < maxRounds && voteOnce(members, heldByOthers); ++round) {
    }
}

} // namespace railyard
