#include "core/editing/layout/Distances.h"

#include "core/planning/cabling/Routes.h"
#include "core/planning/cabling/TrayGeometry.h"

namespace railyard::layout {
namespace {

RouteLength wholeCentimetres(Length length) {
    return static_cast<RouteLength>(std::min<std::int64_t>(roundUp(length, millimetres(10)).amount, noRoute));
}

} // namespace

Distances::Distances(const Design& design, const std::vector<RackIndex>& uppers)
    : m_design(design), m_rowOf(design.racks.size(), 0), m_along(design.racks.size(), noRoute),
      m_hops(design.racks.size()), m_slackInRack(wholeCentimetres(design.policies.portToSide * 2) +
                                                 wholeCentimetres(design.policies.inRackLoop * 2)),
      m_slackBetweenRacks(wholeCentimetres(design.policies.portToSide * 2) +
                          wholeCentimetres(design.policies.serviceLoop * 2)) {
    TrayNetwork network(design);
    const TrayGeometry& geometry = network.geometry();
    std::vector<RackIndex> all;
    RouteLength farthestToTray = 0;
    for (const RackIndex rack : design.racks.indices()) {
        const TrayDrop drop = geometry.drops[rack].value_or(TrayDrop());
        m_drops.add({drop.vertex, drop.access.height, drop.access.sideways});
        all.push_back(rack);
        farthestToTray = std::max(farthestToTray, positionOf(rack, {0, 0}).toTray);
    }
    std::vector<std::map<std::size_t, std::int32_t>> stretches(geometry.points.size());
    for (const TrayEdge& edge : geometry.edges) {
        if (isAlongATray(geometry, edge) && stretches[edge.a].try_emplace(edge.b, sizeOf(m_trays)).second) {
            stretches[edge.b][edge.a] = sizeOf(m_trays);
            m_trays.push_back(geometry.trays[edge.a]);
        }
    }
    for (const RackIndex upper : uppers) {
        m_rowOf[upper] = m_along.size();
        for (const std::optional<Length>& length : network.distances(upper, all)) {
            m_along.push_back(length ? wholeCentimetres(*length) : noRoute);
            m_longestRoute = std::max(m_longestRoute, m_along.back() % noRoute);
        }
        for (std::size_t vertex = 0; const std::size_t previous : network.treeFrom(upper)) {
            const auto stretch = stretches[vertex].find(previous);
            m_hops[upper].push_back({previous == vertex ? -1 : static_cast<std::int32_t>(previous),
                                     stretch == stretches[vertex].end() ? -1 : stretch->second});
            ++vertex;
        }
    }
    m_longestRoute += (2 * farthestToTray) + m_slackBetweenRacks;
}

Position Distances::positionOf(RackIndex rack, USpan space) const {
    const int top = m_design.typeOf(rack).heightU;
    const Length lowest = heightAboveFloor(m_design.policies, space.first > 0 ? space : USpan{1, 1});
    const Length highest = heightAboveFloor(m_design.policies, space.first > 0 ? space : USpan{top, top});
    const Drop& drop = m_drops[rack];
    return {rack, static_cast<RouteLength>(lowest.amount), static_cast<RouteLength>(highest.amount),
            wholeCentimetres(std::max(distance(drop.height, lowest), distance(drop.height, highest)) +
                             drop.sideways)};
}

} // namespace railyard::layout
