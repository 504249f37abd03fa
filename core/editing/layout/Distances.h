#pragma once

#include "core/editing/layout/Tariffs.h"

namespace railyard::layout {

constexpr RouteLength noRoute = 500'000'000;

// Where a device's ports are, in the terms that a route is the sum of.
struct Position {
    RackIndex rack{};
    // Above the floor. They differ only for a device without a U.
    RouteLength lowest = 0;
    RouteLength highest = 0;
    RouteLength toTray = 0;
};

// The routes between all racks, worked out once.
class Distances {
public:
    // One step of a route, from a vertex of the trays back towards the route's upper rack.
    struct Hop {
        std::int32_t previous = -1;
        std::int32_t stretch = -1; // Negative for a step that runs along no tray.
    };

    // `uppers` are the racks in which a switch may stand.
    Distances(const Design& design, const std::vector<RackIndex>& uppers);

    [[nodiscard]] Position positionOf(RackIndex rack, USpan space) const;

    [[nodiscard]] RouteLength along(RackIndex lower, RackIndex upper) const {
        return m_along[m_rowOf[upper] + number(lower)];
    }

    // As routeLinks() would give it.
    [[nodiscard]] RouteLength route(const Position& lower, const Position& upper) const {
        if (lower.rack != upper.rack)
            return lower.toTray + along(lower.rack, upper.rack) + upper.toTray + m_slackBetweenRacks;
        return roundUp(
                   std::max(std::abs(lower.lowest - upper.highest), std::abs(lower.highest - upper.lowest)),
                   10) +
               m_slackInRack;
    }

    // Calls `visit` with each stretch of tray that the route runs along.
    template <typename Visit>
    void forEachStretch(RackIndex lower, RackIndex upper, const Visit& visit) const {
        const std::vector<Hop>& hops = m_hops[upper];
        if (lower == upper || along(lower, upper) == noRoute)
            return;
        for (Hop hop = hops[m_drops[lower].vertex]; hop.previous >= 0; hop = hops[hop.previous]) {
            if (hop.stretch >= 0)
                visit(hop.stretch);
        }
    }

    [[nodiscard]] const std::vector<TrayIndex>& traysOfStretches() const { return m_trays; }
    [[nodiscard]] RouteLength longestRoute() const { return m_longestRoute; }

private:
    struct Drop {
        std::size_t vertex = 0;
        Length height;
        Length sideways;
    };

    const Design& m_design;
    Table<RackIndex, Drop> m_drops;
    Table<RackIndex, std::size_t> m_rowOf; // Where an upper rack's row of m_along starts.
    std::vector<RouteLength> m_along;
    Table<RackIndex, std::vector<Hop>> m_hops; // By upper rack and vertex.
    std::vector<TrayIndex> m_trays;
    RouteLength m_slackInRack;
    RouteLength m_slackBetweenRacks;
    RouteLength m_longestRoute = 0;
};

} // namespace railyard::layout
