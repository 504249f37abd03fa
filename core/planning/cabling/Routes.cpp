#include "core/planning/cabling/Routes.h"

#include "core/planning/cabling/TrayNetwork.h"

namespace railyard {
namespace {

Length toCentimetres(Length length) {
    return roundUp(length, millimetres(10));
}

// The lowest and the highest that a device's ports may be. They differ only where its U is not known.
std::pair<Length, Length> portHeights(const Fabric& fabric, End end) {
    const Device& device = fabric[end.device];
    const Policies& policies = fabric.design().policies;
    if (device.u > 0)
        return {heightAboveFloor(policies, device.space()), heightAboveFloor(policies, device.space())};
    const int top = fabric.design().typeOf(device.rack).heightU;
    return {heightAboveFloor(policies, {1, 1}), heightAboveFloor(policies, {top, top})};
}

Length farthestApart(std::pair<Length, Length> a, std::pair<Length, Length> b) {
    return std::max(distance(a.first, b.second), distance(a.second, b.first));
}

Route routeInRack(const Fabric& fabric, const Link& link) {
    const Policies& policies = fabric.design().policies;
    return {.rise = toCentimetres(farthestApart(portHeights(fabric, link.a), portHeights(fabric, link.b))),
            .portToSide = toCentimetres(policies.portToSide * 2),
            .loops = toCentimetres(policies.inRackLoop * 2)};
}

Route routeOverTrays(const Fabric& fabric, const TrayNetwork& trays, const Link& link, Length along) {
    const auto toTray = [&](End end) {
        const TrayAccess access = trays.access(fabric[end.device].rack).value_or(TrayAccess());
        return toCentimetres(farthestApart({access.height, access.height}, portHeights(fabric, end)) +
                             access.sideways);
    };
    const Policies& policies = fabric.design().policies;
    return {toTray(link.a), toCentimetres(along), toTray(link.b), toCentimetres(policies.portToSide * 2),
            toCentimetres(policies.serviceLoop * 2)};
}

} // namespace

Status routeLinks(const Fabric& fabric, const std::function<void(LinkIndex, const Route&)>& keep,
                  const Progress& progress) {
    // Upper ends stand in few racks, so searching from them takes the fewest searches.
    Table<RackIndex, std::vector<LinkIndex>> byUpperRack(fabric.design().racks.size());
    for (const LinkIndex index : fabric.plannedLinks()) {
        const Link& link = fabric[index];
        if (!fabric.isPlaced(index))
            continue;
        if (fabric.isInOneRack(index))
            keep(index, routeInRack(fabric, link));
        else
            byUpperRack[fabric[link.b.device].rack].push_back(index);
    }
    TrayNetwork trays(fabric.design());
    std::vector<RackIndex> targets;
    for (const RackIndex rack : byUpperRack.indices()) {
        const std::vector<LinkIndex>& links = byUpperRack[rack];
        if (!links.empty() && !progress.reached(number(rack), sizeOf(byUpperRack)))
            return cancelled();
        targets.clear();
        for (const LinkIndex link : links)
            targets.push_back(fabric[fabric[link].a.device].rack);
        const std::vector<std::optional<Length>> lengths = trays.distances(rack, targets);
        for (std::size_t i = 0; i < links.size(); ++i) {
            if (const std::optional<Length>& along = lengths[i])
                keep(links[i], routeOverTrays(fabric, trays, fabric[links[i]], *along));
        }
    }
    return Done{};
}

Length heightAboveFloor(const Policies& policies, USpan span) {
    constexpr std::int64_t micrometresPerHalfU = 22'225; // EIA-310: 1 U is 1.75 in.
    return policies.rackBase + millimetres((span.first + span.last - 1) * micrometresPerHalfU / 1000);
}

} // namespace railyard
