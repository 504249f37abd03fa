#include "core/site/field/Neighbours.h"

#include <algorithm>

namespace railyard {
namespace {

int plannedHostsOf(const Fabric& fabric, DeviceIndex device) {
    return static_cast<int>(std::ranges::count_if(fabric.linksOf(device), [&](LinkIndex link) {
        return fabric[link].b.device == device && !isSwitch(fabric.roleAt(fabric[link].a));
    }));
}

// A leaf is tied to names by two hosts that are on it as planned, since one may be miswired. Any other switch
// is tied to them by a neighbour that is named or tied.
bool isTiedToNames(NeighbourVote& vote, OpenSwitch& open, DeviceIndex device,
                   const std::set<DeviceIndex>& tied) {
    if (vote.isNamed(device))
        return true;
    const Fabric& fabric = vote.fabric();
    const int hosts = plannedHostsOf(fabric, device);
    int vouching = 0;
    for (OpenSwitch::Cable& cable : open.cables) {
        const std::optional<End> planned = vote.plannedFarEndOf(cable, device);
        if (!planned || !vote.isAsPlanned(cable, device))
            continue;
        const bool isKnown = vote.isNamed(planned->device) || tied.contains(planned->device) ||
                             !isSwitch(fabric[planned->device].role());
        vouching += isKnown && (hosts == 0 || !isSwitch(fabric.roleAt(*planned))) ? 1 : 0;
    }
    return vouching >= std::clamp(hosts, 1, 2);
}

std::set<DeviceIndex> tiedToNames(NeighbourVote& vote) {
    std::set<DeviceIndex> tied;
    std::size_t before = 0;
    do {
        before = tied.size();
        for (OpenSwitch* open : vote.all()) {
            if (const std::optional<DeviceIndex> device = vote.deviceOf(*open);
                device && !tied.contains(*device) && isTiedToNames(vote, *open, *device, tied))
                tied.insert(*device);
        }
    } while (tied.size() > before);
    return tied;
}

SwitchIdentity identityOfOpen(NeighbourVote& vote, const SeenNames& names, const OpenSwitch& open,
                              const std::set<DeviceIndex>& tied) {
    SwitchIdentity identity{.ownName = names[open.chips.front()].device,
                            .device = vote.deviceOf(open),
                            .links = sizeOf(open.cables),
                            .isContested = open.isContested,
                            .protocol = vote.capture().nodes[open.chips.front()].protocol};
    for (const SeenIndex chip : open.chips) {
        if (const Guid guid = vote.capture().nodes[chip].guid; guid != Guid::None)
            identity.guids.push_back(guid);
    }
    // A management address may be another switch's tomorrow, so it is remembered only for lack of all else.
    identity.needsAlias = identity.guids.empty() && !identity.ownName.isEmpty() &&
                          !(identity.device && vote.isNamed(*identity.device));
    if (identity.device) {
        identity.knownBy = tied.contains(*identity.device) ? KnownBy::Neighbours : KnownBy::Place;
        identity.agreeing = open.agreeing;
    } else {
        std::ranges::copy_if(open.candidates, std::back_inserter(identity.candidates),
                             [&](DeviceIndex device) { return !vote.isTaken(device, open); });
    }
    return identity;
}

// Those that a confirmation or an inventory identifies.
void addKnownByGuid(std::vector<SwitchIdentity>& identities, const Fabric& fabric, const Capture& capture,
                    const SeenNames& names, const SeenPorts& ports) {
    const DeviceFinder& finder = ports.deviceFinder();
    std::map<DeviceIndex, SwitchIdentity> known;
    for (const SeenIndex node : capture.nodes.indices()) {
        const SeenPorts::Owner* owner = ports.ownerOf(capture.nodes[node].guid);
        if (owner == nullptr || owner->knownBy == KnownBy::Nothing || !isSwitch(fabric[owner->device].role()))
            continue;
        // A name that was given later may show that the confirmation was a mistake.
        const std::optional<DeviceIndex> named =
            owner->knownBy == KnownBy::Confirmation ? finder.find(names[node].device) : std::nullopt;
        const SwitchIdentity first{.ownName = names[node].device,
                                   .device = owner->device,
                                   .knownBy = owner->knownBy,
                                   .isContested = named && named != owner->device,
                                   .protocol = capture.nodes[node].protocol};
        known.try_emplace(owner->device, first).first->second.guids.push_back(capture.nodes[node].guid);
    }
    for (auto& [device, identity] : known)
        identities.push_back(std::move(identity));
}

// Makes one of a switch's own list and its neighbours' mentions of it, which are next to each other.
std::vector<SwitchIdentity> withoutTwins(std::vector<SwitchIdentity> identities) {
    std::vector<SwitchIdentity> united;
    for (SwitchIdentity& identity : identities) {
        if (united.empty() || !identity.device || united.back().device != identity.device) {
            united.push_back(std::move(identity));
            continue;
        }
        SwitchIdentity& first = united.back();
        first.guids.insert(first.guids.end(), identity.guids.begin(), identity.guids.end());
        if (first.ownName.isEmpty())
            first.ownName = identity.ownName;
        first.needsAlias = first.guids.empty() && (first.needsAlias || identity.needsAlias);
        first.knownBy = std::min(first.knownBy, identity.knownBy);
        first.isContested = first.isContested || identity.isContested;
        std::tie(first.links, first.agreeing) =
            std::max(std::pair(first.links, first.agreeing), std::pair(identity.links, identity.agreeing));
    }
    return united;
}

} // namespace

std::vector<SwitchIdentity> switchIdentitiesOf(NeighbourVote& vote, const SeenNames& names,
                                               const SeenPorts& ports) {
    const std::set<DeviceIndex> tied = tiedToNames(vote);
    std::vector<SwitchIdentity> identities;
    for (OpenSwitch* open : vote.all()) {
        const SeenNode& node = vote.capture().nodes[open->chips.front()];
        // Its neighbours give it the plan's name, and only its own list does not.
        if (const std::optional<DeviceIndex> device = vote.deviceOf(*open);
            device && node.guid == Guid::None && vote.isNamed(*device) && !open->isContested)
            continue;
        if (SwitchIdentity identity = identityOfOpen(vote, names, *open, tied);
            identity.device || !identity.candidates.empty() || node.kind == SeenKind::Switch)
            identities.push_back(std::move(identity));
    }
    addKnownByGuid(identities, vote.fabric(), vote.capture(), names, ports);
    std::ranges::stable_sort(identities, {}, [](const SwitchIdentity& identity) {
        return std::tuple(identity.device, identity.candidates.empty(), identity.candidates);
    });
    return withoutTwins(std::move(identities));
}

} // namespace railyard
