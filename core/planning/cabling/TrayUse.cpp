#include "core/planning/cabling/TrayUse.h"

#include "core/planning/cabling/Fitting.h"
#include "core/planning/cabling/Jackets.h"
#include "core/planning/cabling/TrayGeometry.h"

#include <cmath>
#include <set>

namespace railyard {
namespace {

struct TrayCables {
    double area = 0; // In square millimetres.
    Mass massPerMetre;

    void operator+=(const TrayCables& other) {
        area += other.area;
        massPerMetre += other.massPerMetre;
    }
};

// By upper and lower rack.
std::map<RackIndex, std::map<RackIndex, TrayCables>> crossSections(const Fabric& fabric,
                                                                   const Cables& cables) {
    std::map<RackIndex, std::map<RackIndex, TrayCables>> areas;
    for (const LinkIndex link : fabric.plannedLinks()) {
        const CableType* type = jacketOf(cables[link], link);
        if (type == nullptr)
            continue;
        areas[fabric[fabric[link].b.device].rack][fabric[fabric[link].a.device].rack] +=
            {crossSectionOf(*type), type->massPerMetre};
    }
    return areas;
}

// With the best of its modules.
Length longestReach(const Catalog& catalog, const Medium& medium) {
    const MediumParts parts(catalog, medium.id);
    Length longest;
    for (const CableType* type : parts.cables) {
        for (const ModuleType* module :
             needsModules(medium.kind) ? parts.modules : std::vector<const ModuleType*>{nullptr})
            longest = std::max(longest, longestThatWorks({.aModule = module, .bModule = module}, *type));
    }
    return longest;
}

} // namespace

std::vector<FilledStretch> trayFill(const Fabric& fabric, const Cables& cables, const Progress& progress) {
    TrayNetwork network(fabric.design());
    // By the lesser vertex of a stretch, and then by the greater.
    std::vector<std::map<std::size_t, TrayCables>> onEdges(network.geometry().points.size());
    const auto taken = [&](std::size_t a, std::size_t b) -> TrayCables& {
        return onEdges[std::min(a, b)][std::max(a, b)];
    };
    for (const auto& [upper, areas] : crossSections(fabric, cables)) {
        if (!progress.reached(number(upper), sizeOf(fabric.design().racks)))
            return {};
        std::vector<RackIndex> lower;
        std::ranges::transform(areas, std::back_inserter(lower),
                               [](const auto& entry) { return entry.first; });
        auto area = areas.begin();
        for (const std::vector<std::size_t>& path : network.paths(upper, lower)) {
            for (std::size_t i = 1; i < path.size(); ++i)
                taken(path[i - 1], path[i]) += area->second;
            ++area;
        }
    }
    std::vector<FilledStretch> stretches;
    const TrayGeometry& geometry = network.geometry();
    for (const TrayEdge& edge : geometry.edges) {
        const Tray& tray = fabric.design().trays[geometry.trays[edge.a]];
        if (isAlongATray(geometry, edge))
            stretches.push_back(
                {geometry.trays[edge.a], geometry.points[edge.a], geometry.points[edge.b],
                 taken(edge.a, edge.b).area / static_cast<double>(tray.width.amount * tray.depth.amount),
                 taken(edge.a, edge.b).massPerMetre});
    }
    return stretches;
}

Tray enlargedFor(Tray tray, double share) {
    // Three of the largest usual basket trays, 900 by 150 mm, one above another.
    constexpr Length widest = millimetres(900);
    constexpr Length deepest = millimetres(450);
    constexpr Length step = millimetres(50);
    const double area = static_cast<double>(tray.width.amount * tray.depth.amount) * share / maxTrayFill;
    const auto sideBeside = [&](Length other) {
        return roundUp(millimetres(std::llround(std::ceil(area / static_cast<double>(other.amount)))), step);
    };
    tray.width = std::max(tray.width, std::min(sideBeside(tray.depth), widest));
    tray.depth = std::max(tray.depth, std::min(sideBeside(tray.width), deepest));
    return tray;
}

TrayPeaks trayPeaks(const Fabric& fabric, const Cables& cables, const Progress& progress) {
    TrayPeaks peaks;
    for (const FilledStretch& stretch : trayFill(fabric, cables, progress)) {
        FilledStretch& peak = peaks.try_emplace(stretch.tray, stretch).first->second;
        peak.share = std::max(peak.share, stretch.share);
        peak.massPerMetre = std::max(peak.massPerMetre, stretch.massPerMetre);
    }
    return peaks;
}

std::vector<std::vector<Point>> routePaths(const Fabric& fabric, std::span<const LinkIndex> links) {
    std::map<RackIndex, std::set<RackIndex>> byUpperRack;
    for (const LinkIndex link : links) {
        const RackIndex upper = fabric[fabric[link].b.device].rack;
        if (const RackIndex lower = fabric[fabric[link].a.device].rack; lower != upper)
            byUpperRack[upper].insert(lower);
    }
    std::vector<std::vector<Point>> routes;
    if (byUpperRack.empty())
        return routes;
    TrayNetwork network(fabric.design());
    for (const auto& [upper, racks] : byUpperRack) {
        const std::vector<RackIndex> lower(racks.begin(), racks.end());
        const std::vector<std::vector<std::size_t>> paths = network.paths(upper, lower);
        for (std::size_t i = 0; i < paths.size(); ++i) {
            if (paths[i].empty())
                continue;
            std::vector<Point>& route = routes.emplace_back(1, fabric.design().racks[lower[i]].centre);
            for (const std::size_t vertex : paths[i])
                route.push_back(network.geometry().points[vertex]);
            route.push_back(fabric.design().racks[upper].centre);
        }
    }
    return routes;
}

Table<TrayIndex, std::vector<LinkIndex>> linksByTray(const Fabric& fabric, const Progress& progress) {
    Table<TrayIndex, std::vector<LinkIndex>> carried(fabric.design().trays.size());
    if (carried.empty())
        return carried;
    std::map<RackIndex, std::map<RackIndex, std::vector<LinkIndex>>> byRacks;
    for (const LinkIndex link : fabric.installedLinks()) {
        const RackIndex upper = fabric[fabric[link].b.device].rack;
        if (const RackIndex lower = fabric[fabric[link].a.device].rack; lower != upper)
            byRacks[upper][lower].push_back(link);
    }
    TrayNetwork network(fabric.design());
    const TrayGeometry& geometry = network.geometry();
    for (const auto& [upper, byLower] : byRacks) {
        if (progress.stop.stop_requested())
            break;
        std::vector<RackIndex> lower;
        std::ranges::transform(byLower, std::back_inserter(lower),
                               [](const auto& entry) { return entry.first; });
        auto links = byLower.begin();
        for (const std::vector<std::size_t>& path : network.paths(upper, lower)) {
            std::set<TrayIndex> trays;
            // A tray that the route only touches at a junction does not carry it.
            for (std::size_t i = 0; i < path.size(); ++i) {
                if (i == 0 || i + 1 == path.size() || isAlongATray(geometry, {path[i - 1], path[i]}))
                    trays.insert(geometry.trays[path[i]]);
            }
            for (const TrayIndex tray : trays)
                carried[tray].insert(carried[tray].end(), links->second.begin(), links->second.end());
            ++links;
        }
    }
    return carried;
}

std::vector<ReachedStretch> reachFrom(const Design& design, RackIndex rack,
                                      const std::vector<PartId>& media) {
    TrayNetwork network(design);
    const TrayAccess access = network.access(rack).value_or(TrayAccess());
    const Policies& policies = design.policies;
    const Length nearEnd =
        distance(access.height,
                 heightAboveFloor(policies, {design.typeOf(rack).heightU, design.typeOf(rack).heightU})) +
        access.sideways;
    const std::vector<std::optional<Length>> distances = network.distancesToAll(rack);
    const TrayGeometry& geometry = network.geometry();
    std::vector<ReachedStretch> stretches;
    // The longest first, so that a painter leaves the preferred medium on top.
    for (int medium = sizeOf(media) - 1; medium >= 0; --medium) {
        const Length reach = longestReach(design.catalog(), design.catalog().media[media[medium]]);
        for (const TrayEdge& edge : geometry.edges) {
            const Length farEnd =
                distance(design.trays[geometry.trays[edge.a]].height,
                         heightAboveFloor(policies, {policies.firstNodeU, policies.firstNodeU}));
            const Length budget =
                reach - nearEnd - farEnd - ((policies.portToSide + policies.serviceLoop) * 2);
            for (const auto& [from, to] : {std::pair(edge.a, edge.b), std::pair(edge.b, edge.a)}) {
                const Length left = budget - distances[from].value_or(budget);
                if (left <= Length() || !isAlongATray(geometry, edge) || edge.length.isZero() ||
                    (left >= edge.length && distances[to] < distances[from]))
                    continue;
                const Point whole = geometry.points[to] - geometry.points[from];
                const std::int64_t part = std::min(left, edge.length).amount;
                stretches.push_back({geometry.points[from],
                                     geometry.points[from] + Point{whole.x * part / edge.length.amount,
                                                                   whole.y * part / edge.length.amount},
                                     medium});
            }
        }
    }
    return stretches;
}

} // namespace railyard
