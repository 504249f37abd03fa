#include "core/planning/cabling/TrayMending.h"

#include "core/base/DisjointSets.h"
#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"
#include "core/planning/cabling/Detours.h"
#include "core/planning/cabling/TrayGeometry.h"

namespace railyard {
namespace {

bool mayPassWalls(const Design& design, const Tray& tray) {
    return std::ranges::any_of(design.waivers, [&](const Waiver& waiver) {
        return waiver.rule == RuleId{"tray.obstructed"} &&
               (waiver.subjects.isEmpty() ||
                waiver.subjects.contains("tray/" + tray.name, Qt::CaseInsensitive));
    });
}

// What is left of a tray. It is cut only at its junctions and over its racks, so it keeps all of those.
std::vector<std::vector<Point>> freeRunsOf(const Design& design, const TrayGeometry& geometry,
                                           TrayIndex tray) {
    constexpr Length nearby = metres(2);
    std::vector<std::vector<Point>> runs;
    for (const TrayEdge& edge : geometry.edges) {
        const Point from = geometry.points[edge.a];
        const Point to = geometry.points[edge.b];
        if (geometry.trays[edge.a] != tray || !isAlongATray(geometry, edge))
            continue;
        const std::vector<Point> way =
            barrierBetween(design, from, to)
                ? wayRound(design, {from}, {to}, Area::between(from, to).widened(nearby))
                : std::vector{from, to};
        if (way.empty())
            continue;
        if (runs.empty() || runs.back().back() != from)
            runs.emplace_back();
        runs.back().insert(runs.back().end(), way.begin(), way.end());
    }
    std::ranges::transform(runs, runs.begin(), straightened);
    return runs;
}

// Trays that are joined without the help of a pathway, or a rack or a pathway's end that has none.
struct TrayIsland {
    std::vector<Point> points;
    std::set<TrayIndex> trays;
};

// Only those that a cable could use.
std::vector<TrayIsland> islandsOf(const Design& design) {
    const TrayGeometry geometry = joinTrays(design);
    const auto isPathway = [&](std::size_t vertex) {
        return design.trays[geometry.trays[vertex]].statedLength.has_value();
    };
    DisjointSets sets(sizeOf(geometry.points));
    for (const TrayEdge& edge : geometry.edges) {
        if (!isPathway(edge.a) || geometry.trays[edge.a] != geometry.trays[edge.b])
            sets.join(static_cast<int>(edge.a), static_cast<int>(edge.b));
    }
    std::vector<TrayIsland> islands;
    std::map<int, TrayIsland> used;
    for (const RackIndex rack : design.racks.indices()) {
        const std::optional<TrayDrop>& drop = geometry.drops[rack];
        const Point centre = design.racks[rack].centre;
        if (drop && !barrierBetween(design, centre, geometry.points[drop->vertex]))
            used.try_emplace(sets.least(static_cast<int>(drop->vertex)));
        else if (design.racks[rack].isPlaced)
            islands.push_back({{centre}});
    }
    for (int vertex = 0; vertex < sizeOf(geometry.points); ++vertex) {
        const std::vector<Point>& path = design.trays[geometry.trays[vertex]].path;
        if (isPathway(vertex) &&
            (geometry.points[vertex] == path.front() || geometry.points[vertex] == path.back()))
            used.try_emplace(sets.least(vertex));
    }
    for (int vertex = 0; vertex < sizeOf(geometry.points); ++vertex) {
        if (const auto island = used.find(sets.least(vertex)); island != used.end()) {
            island->second.points.push_back(geometry.points[vertex]);
            island->second.trays.insert(geometry.trays[vertex]);
        }
    }
    for (auto& [vertex, island] : used)
        islands.push_back(std::move(island));
    return islands;
}

Length gapBetween(const Area& area, Point point) {
    return gridDistance(point, {std::clamp(point.x, area.least.x, area.most.x),
                                std::clamp(point.y, area.least.y, area.most.y)});
}

// Each point adds two lines to the search, so only a few are offered to it.
std::vector<Point> nearestOf(std::vector<Point> points, const Area& area) {
    constexpr std::size_t most = 24;
    std::ranges::sort(points, {}, [&](Point point) { return std::pair(gapBetween(area, point), point); });
    points.erase(std::ranges::unique(points).begin(), points.end());
    points.resize(std::min(points.size(), most));
    return points;
}

std::vector<Point> wayToAnother(const Design& design, const std::vector<TrayIsland>& islands,
                                const TrayIsland& own) {
    const Area bounds = Area::around(own.points);
    std::vector<Point> goals;
    for (const TrayIsland& other : islands) {
        if (&other != &own)
            std::ranges::copy(nearestOf(other.points, bounds), std::back_inserter(goals));
    }
    const Point nearest = nearestOf(goals, bounds).front();
    const std::vector<Point> starts = nearestOf(own.points, {nearest, nearest});
    const std::vector<Point> way =
        wayRound(design, starts, goals, Area::between(starts.front(), nearest).widened(metres(6)));
    return way.empty() ? wayRound(design, starts, goals, boundsOfRooms(design).widened(metres(1))) : way;
}

} // namespace

void leadTraysRoundBarriers(Design& design) {
    const Design before = design;
    const TrayGeometry geometry = joinTrays(before);
    std::set<QString> pieces;
    std::set<QString> gone;
    for (const TrayIndex index : before.trays.indices()) {
        Tray piece = before.trays[index];
        if (!barrierOf(before, piece) || mayPassWalls(before, piece))
            continue;
        const std::vector<std::vector<Point>> runs = freeRunsOf(before, geometry, index);
        if (runs.empty())
            gone.insert(piece.name);
        for (const std::vector<Point>& run : runs) {
            piece.path = run;
            if (&run == &runs.front()) {
                design.trays[index] = piece;
            } else {
                piece.name = unusedName(design.trays, "tray-");
                design.trays.add(piece);
            }
            pieces.insert(piece.name);
        }
    }
    design.trays.removeIf([&](const Tray& tray) { return gone.contains(tray.name); });
    if (pieces.empty())
        return;
    // A piece that was cut off from everything serves nothing.
    for (const TrayIsland& island : islandsOf(design)) {
        for (const TrayIndex tray : island.trays)
            pieces.erase(design.trays[tray].name);
    }
    design.trays.removeIf([&](const Tray& tray) { return pieces.contains(tray.name); });
}

void joinLooseTrays(Design& design) {
    std::set<Point> walledIn; // The first points of the islands from which no way leads.
    std::vector<TrayIsland> islands = islandsOf(design);
    for (int tries = 2 * sizeOf(islands); tries > 0 && islands.size() > 1; --tries) {
        std::ranges::stable_sort(islands, {}, [](const TrayIsland& one) { return one.points.size(); });
        const auto own = std::ranges::find_if(
            islands, [&](const TrayIsland& one) { return !walledIn.contains(one.points.front()); });
        if (own == islands.end())
            return;
        const std::vector<Point> way = wayToAnother(design, islands, *own);
        if (way.size() < 2) {
            walledIn.insert(own->points.front());
            continue;
        }
        design.trays.add({unusedName(design.trays, "tray-"), way, design.recipe.trayHeight});
        islands = islandsOf(design);
    }
}

} // namespace railyard
