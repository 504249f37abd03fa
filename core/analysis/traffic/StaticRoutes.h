#pragma once

#include "core/analysis/traffic/Paths.h"

#include <array>

namespace railyard {

// One path to each GPU's port, as a fat-tree routing engine deals them. Each leaf deals its ports round its
// uplinks, and each spine those that it got round its own. That gives a port a way down that few others
// share, and every other switch heads for that way if it can.
//
// Other engines, such as updn and minhop, let each leaf deal all destinations by itself, in an order that the
// plan does not fix. A `dealing` above 0 gives one such outcome.
class StaticRoutes {
public:
    explicit StaticRoutes(const LinkGraph& graph, int dealing = 0);

    // Whether each leaf's ports are whole rounds of every leaf's uplinks, so that no order changes the deal.
    [[nodiscard]] bool dealsWholeRounds() const { return m_dealsWholeRounds; }

    // The arc on which `at` forwards what ends with `last`. `paths` lead to the leaf of `last`, and reach it.
    [[nodiscard]] Arc next(PathsTo& paths, SwitchIndex at, Arc last) const;

private:
    struct Deal {
        int ticket = 0;      // The port's turn at that tier.
        Arc arc = Arc::None; // Upwards.
        int parallel = 0;    // Its position among the links between the same two switches.
    };

    const LinkGraph& m_graph;
    int m_dealing;
    bool m_dealsWholeRounds = true;
    Table<LinkIndex, std::array<Deal, 2>> m_deals; // From the leaf, and from the spine.
};

} // namespace railyard
