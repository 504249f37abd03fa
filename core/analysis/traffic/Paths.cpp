#include "core/analysis/traffic/Paths.h"

namespace railyard {

PathsTo::PathsTo(const LinkGraph& graph, SwitchIndex goal)
    : m_graph(graph), m_goal(goal), m_hops(graph.switches().size(), unknown), m_descends(m_hops.size()),
      m_next(m_hops.size()) {
    m_hops[goal] = 0;
    m_descends[goal] = 1;
    std::vector<SwitchIndex> reached{goal};
    std::vector<Arc> descents;
    for (std::size_t position = 0; position < reached.size(); ++position) {
        const auto hops = static_cast<std::int8_t>(m_hops[reached[position]] + 1);
        for (const Arc arc : graph.switches()[reached[position]].up) {
            const SwitchIndex above = graph.head(arc);
            if (m_hops[above] == unknown) {
                m_hops[above] = hops;
                m_descends[above] = 1;
                reached.push_back(above);
            }
            if (m_hops[above] == hops)
                descents.push_back(reversed(arc));
        }
    }
    const auto tailOf = [&](Arc arc) { return graph.tail(arc); };
    std::ranges::stable_sort(descents, {}, tailOf);
    for (std::span<const Arc> rest = keep(descents); !rest.empty();) {
        const SwitchIndex from = tailOf(rest.front());
        const auto count =
            std::ranges::find_if(rest, [&](Arc arc) { return tailOf(arc) != from; }) - rest.begin();
        m_next[from] = rest.first(count);
        rest = rest.subspan(count);
    }
}

std::span<const Arc> PathsTo::keep(std::span<const Arc> arcs) {
    const std::span<Arc> kept(std::pmr::polymorphic_allocator<Arc>(&m_memory).allocate(arcs.size()),
                              arcs.size());
    std::ranges::copy(arcs, kept.begin());
    return kept;
}

// NOLINTNEXTLINE(misc-no-recursion): each call is one tier higher.
int PathsTo::hopsFrom(SwitchIndex start) {
    if (m_hops[start] != unknown)
        return m_hops[start];
    int least = unreachable;
    for (const Arc arc : m_graph.switches()[start].up)
        least = std::min(least, hopsFrom(m_graph.head(arc)) + 1);
    for (const Arc arc : m_graph.switches()[start].across) {
        if (descendsFrom(m_graph.head(arc)))
            least = std::min(least, m_hops[m_graph.head(arc)] + 1);
    }
    m_hops[start] = static_cast<std::int8_t>(least);
    return least;
}

std::span<const Arc> PathsTo::findNextFrom(SwitchIndex at) {
    if (descendsFrom(at) || !isReachedFrom(at))
        return m_next[at];
    const auto isNearer = [&](Arc arc) { return m_hops[m_graph.head(arc)] + 1 == m_hops[at]; };
    const LinkGraph::Switch& own = m_graph.switches()[at];
    if (own.across.empty() && std::ranges::all_of(own.up, isNearer))
        return m_next[at] = own.up;
    std::vector<Arc> arcs;
    std::ranges::copy_if(own.up, std::back_inserter(arcs), isNearer);
    std::ranges::copy_if(own.across, std::back_inserter(arcs),
                         [&](Arc arc) { return descendsFrom(m_graph.head(arc)) && isNearer(arc); });
    return m_next[at] = keep(arcs);
}

Paths::Paths(const LinkGraph& graph)
    : m_graph(graph), m_kept(graph.switches().size()),
      m_maxCount(std::max(16, 4'000'000 / std::max(1, sizeOf(graph.switches())))) {}

PathsTo& Paths::to(SwitchIndex goal) {
    if (m_kept[goal])
        return *m_kept[goal];
    if (++m_count > m_maxCount) {
        for (std::unique_ptr<PathsTo>& kept : m_kept)
            kept.reset();
        m_count = 1;
    }
    m_kept[goal] = std::make_unique<PathsTo>(m_graph, goal);
    return *m_kept[goal];
}

} // namespace railyard
