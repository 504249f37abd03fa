#include "core/site/field/Neighbours.h"

#include <algorithm>

// The port numbers at the far ends of a switch's cables say which switch it is: all uplinks of a leaf end on
// that leaf's ports of the spines. So one switch is tried in each place that it fits, and its neighbours vote
// from there. What every good outcome agrees on stands.
namespace railyard {
namespace {

// One swap makes two links wrong, so it takes three to tell one outcome from another.
constexpr int decisiveLinks = 3;

struct Seed {
    OpenSwitch* open = nullptr;
    std::vector<DeviceIndex> places;
};

// What a group of switches comes to from one place of its seed.
struct Placing {
    std::vector<std::optional<DeviceIndex>> devices; // Of each member.
    int agreeingEnds = 0;                            // Of links between switches, so two for each.
    int ends = 0;
    int hostPoints = 0; // Two for a host's link on the planned switch port.

    [[nodiscard]] int points() const { return agreeingEnds + hostPoints; }
    [[nodiscard]] bool isPlausible() const {
        return agreeingEnds >= 2 * decisiveLinks && agreeingEnds * 3 >= ends * 2;
    }
};

bool joinsUnidentifiedSwitches(const NeighbourVote& vote) {
    const auto leadsToAnother = [&](const OpenSwitch::Cable& cable) {
        const OpenSwitch* far = vote.openSwitchOf(cable.far.seen->node);
        return far != nullptr && !vote.deviceOf(*far);
    };
    return std::ranges::any_of(vote.all(), [&](const OpenSwitch* open) {
        return !vote.deviceOf(*open) && std::ranges::any_of(open->cables, leadsToAnother);
    });
}

// The unidentified switches that cables join, largest group first.
std::vector<OpenSwitches> unidentifiedGroups(const NeighbourVote& vote) {
    std::vector<OpenSwitches> groups;
    std::set<const OpenSwitch*> reached;
    for (OpenSwitch* start : vote.all()) {
        if (vote.deviceOf(*start) || !reached.insert(start).second)
            continue;
        OpenSwitches group{start};
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const OpenSwitch::Cable& cable : group[next]->cables) {
                OpenSwitch* far = vote.openSwitchOf(cable.far.seen->node);
                if (far != nullptr && !vote.deviceOf(*far) && reached.insert(far).second)
                    group.push_back(far);
            }
        }
        if (group.size() > 1)
            groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, std::greater(), &OpenSwitches::size);
    return groups;
}

// The free switches of the plan whose far ports it has about as well as those of any other.
std::vector<DeviceIndex> placesOf(NeighbourVote& vote, OpenSwitch& open) {
    const Fabric& fabric = vote.fabric();
    const Protocol protocol = vote.capture().nodes[open.chips.front()].protocol;
    std::vector<std::pair<int, DeviceIndex>> fits;
    int best = 0;
    for (const DeviceIndex index : fabric.devices().indices()) {
        const Device& device = fabric[index];
        if (!isSwitch(device.role()) || vote.isTaken(index, open) ||
            (device.hasPart() && knownProtocol(fabric.design(), device.key.fabric) != protocol))
            continue;
        if (const NeighbourVote::Fit fit = vote.fitOf(open, index); fit.fitting * 2 > fit.cables) {
            fits.emplace_back(fit.fitting, index);
            best = std::max(best, fit.fitting);
        }
    }
    std::vector<DeviceIndex> places;
    for (const auto& [fitting, device] : fits) {
        if (fitting * 4 >= best * 3)
            places.push_back(device);
    }
    return places;
}

// A few of the group, those with the fewest places first. A switch with cables both up and down has fewest.
std::vector<Seed> seedsOf(NeighbourVote& vote, OpenSwitches group) {
    constexpr int maxSampled = 6;
    constexpr std::size_t maxPlaces = 64;
    const auto degreeOf = [&](const OpenSwitch* open) {
        return std::ranges::count_if(open->cables, [&](const OpenSwitch::Cable& cable) {
            return vote.openSwitchOf(cable.far.seen->node) != nullptr;
        });
    };
    std::ranges::stable_sort(group, std::greater(), degreeOf);
    std::erase_if(group, [&](const OpenSwitch* open) { return degreeOf(open) < decisiveLinks; });
    std::vector<Seed> seeds;
    const int samples = std::min(maxSampled, sizeOf(group));
    for (int sample = 0; sample < samples; ++sample) {
        OpenSwitch* open = group[sample * sizeOf(group) / samples];
        if (Seed seed{open, placesOf(vote, *open)}; !seed.places.empty() && seed.places.size() <= maxPlaces)
            seeds.push_back(std::move(seed));
    }
    std::ranges::stable_sort(seeds, {}, [](const Seed& seed) { return seed.places.size(); });
    return seeds;
}

void addPoints(NeighbourVote& vote, OpenSwitch& open, Placing& placing) {
    const std::optional<DeviceIndex> device = vote.deviceOf(open);
    if (!device)
        return;
    for (OpenSwitch::Cable& cable : open.cables) {
        const std::optional<DeviceIndex> far = vote.deviceOf(cable.far);
        if (far && isSwitch(vote.fabric()[*far].role())) {
            ++placing.ends;
            placing.agreeingEnds += vote.isAsPlanned(cable, *device) ? 1 : 0;
        } else if (const std::optional<End> planned =
                       far ? vote.plannedFarEndOf(cable, *device) : std::nullopt) {
            // Whatever a host calls its adapters, it tells one SU from another.
            placing.hostPoints += planned->device == far ? 2 : 0;
        }
    }
}

// Leaves the group unidentified again.
Placing tryPlace(NeighbourVote& vote, const OpenSwitches& group, OpenSwitch* seed, DeviceIndex place) {
    OpenSwitches others = group;
    std::erase(others, seed);
    vote.setDevice(*seed, place);
    vote.settle(others);
    Placing placing;
    for (OpenSwitch* open : group) {
        placing.devices.push_back(vote.deviceOf(*open));
        addPoints(vote, *open, placing);
    }
    for (const OpenSwitch* open : group)
        vote.setDevice(*open, std::nullopt);
    return placing;
}

// Those that are plausible, and not decisively worse than the best.
std::vector<Placing> goodPlacings(NeighbourVote& vote, const OpenSwitches& group, const Seed& seed) {
    std::vector<Placing> placings;
    int best = 0;
    for (const DeviceIndex place : seed.places) {
        if (Placing placing = tryPlace(vote, group, seed.open, place); placing.isPlausible()) {
            best = std::max(best, placing.points());
            placings.push_back(std::move(placing));
        }
    }
    std::erase_if(placings, [&](const Placing& one) { return one.points() + (2 * decisiveLinks) <= best; });
    return placings;
}

// Gives whether any switch was identified.
bool placeGroup(NeighbourVote& vote, const OpenSwitches& group) {
    std::vector<Placing> placings;
    for (const Seed& seed : seedsOf(vote, group)) {
        if (placings.empty())
            placings = goodPlacings(vote, group, seed);
    }
    bool isAnyPlaced = false;
    for (std::size_t member = 0; member < group.size(); ++member) {
        std::set<std::optional<DeviceIndex>> outcomes;
        for (const Placing& placing : placings)
            outcomes.insert(placing.devices[member]);
        std::vector<DeviceIndex>& candidates = group[member]->candidates;
        candidates.clear();
        for (const std::optional<DeviceIndex>& device : outcomes) {
            if (device)
                candidates.push_back(*device);
        }
        if (outcomes.size() == 1 && !candidates.empty()) {
            vote.setDevice(*group[member], candidates.front());
            isAnyPlaced = true;
        }
    }
    return isAnyPlaced;
}

} // namespace

void identifyByPlace(NeighbourVote& vote) {
    if (!joinsUnidentifiedSwitches(vote))
        return;
    // What only a link or two vouch for may be miswired, and would hold the place of the right switch.
    for (const OpenSwitch* open : vote.all()) {
        if (open->agreeing < decisiveLinks)
            vote.setDevice(*open, std::nullopt);
    }
    // A group that is placed leaves fewer places for the others.
    constexpr int maxPasses = 3;
    bool isAnyPlaced = true;
    for (int pass = 0; pass < maxPasses && isAnyPlaced; ++pass) {
        isAnyPlaced = false;
        for (const OpenSwitches& group : unidentifiedGroups(vote))
            isAnyPlaced = placeGroup(vote, group) || isAnyPlaced;
    }
}

} // namespace railyard
