#include "core/analysis/traffic/StaticRoutes.h"

#include "core/analysis/traffic/Hash.h"

namespace railyard {

StaticRoutes::StaticRoutes(const LinkGraph& graph, int dealing)
    : m_graph(graph), m_dealing(dealing), m_deals(graph.arcCount() / 2) {
    const auto headOf = [&](Arc arc) { return graph.head(arc); };
    const auto deal = [&](SwitchIndex at, int ticket) {
        const std::vector<Arc>& up = graph.switches()[at].up;
        if (up.empty())
            return Deal{ticket};
        const auto chosen = up.begin() + (ticket % sizeOf(up));
        return Deal{ticket, *chosen,
                    static_cast<int>(chosen - std::ranges::lower_bound(up, headOf(*chosen), {}, headOf))};
    };
    Table<SwitchIndex, int> dealtTo(graph.switches().size());
    std::set<std::size_t> portCounts;
    std::set<std::size_t> uplinkCounts;
    for (const LinkGraph::Switch& leaf : graph.switches()) {
        if (!leaf.toGpus.empty() && !leaf.up.empty()) {
            portCounts.insert(leaf.toGpus.size());
            uplinkCounts.insert(leaf.up.size());
        }
    }
    for (const std::size_t ports : portCounts)
        m_dealsWholeRounds &=
            std::ranges::all_of(uplinkCounts, [&](std::size_t uplinks) { return ports % uplinks == 0; });
    int ticket = 0;
    for (const SwitchIndex leaf : graph.switches().indices()) {
        for (const Arc last : graph.switches()[leaf].toGpus) {
            std::array<Deal, 2>& deals = m_deals[linkOf(last)];
            deals[0] = deal(leaf, ticket++);
            if (deals[0].arc != Arc::None)
                deals[1] = deal(headOf(deals[0].arc), dealtTo[headOf(deals[0].arc)]++);
        }
    }
}

Arc StaticRoutes::next(PathsTo& paths, SwitchIndex at, Arc last) const {
    const std::span<const Arc> choices = paths.nextFrom(at);
    const bool descends = paths.descendsFrom(at);
    const bool isAtLeaves = descends ? paths.hopsFrom(at) == 1 : !m_graph.switches()[at].toGpus.empty();
    const Deal& deal = m_deals[linkOf(last)].at(isAtLeaves ? 0 : 1);
    if (m_dealing > 0 && isAtLeaves) {
        const std::uint64_t start =
            descends ? 0 : mixed(mixed(m_dealing, number(at)), number(paths.goal())) >> 32U;
        return choices[(start + deal.ticket) % choices.size()];
    }
    if (deal.arc != Arc::None && descends && m_graph.head(deal.arc) == at)
        return reversed(deal.arc);
    if (deal.arc != Arc::None && !descends && m_graph.switches()[at].across.empty()) {
        const auto towards = std::ranges::equal_range(choices, m_graph.head(deal.arc), {},
                                                      [this](Arc arc) { return m_graph.head(arc); });
        if (!towards.empty())
            return towards[deal.parallel % sizeOf(towards)];
    }
    return choices[deal.ticket % sizeOf(choices)];
}

} // namespace railyard
