#pragma once

#include "core/analysis/capacity/FlowGraph.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace railyard {

// The maximum flow across the halves without some more links, from the flow with them. It gives up the paths
// that no longer fit and looks for others. An answer is proved: the flow that is left either equals the
// capacity of a known cut, or has no augmenting path.
class FlowRepair {
public:
    explicit FlowRepair(const SurvivingNetwork& remains);

    // `links` worked when this was made. Unset when starting afresh would be quicker.
    std::optional<Bandwidth> without(std::span<const LinkIndex> links);

private:
    static constexpr int knownCuts = 10;

    void findCuts();
    std::optional<std::int64_t> repair(std::int64_t bound);
    std::int64_t giveUpPathThrough(int arc);
    std::int64_t augment();
    std::optional<int> widen(int terminal);
    void change(int arc, std::int64_t by);
    std::int64_t pushAlongPath(std::int64_t most);

    const Network& m_network;
    FlowGraph m_graph;
    std::vector<unsigned> m_nearSide; // By vertex: a bit for each cut that has it on the source's side.
    std::array<std::int64_t, knownCuts> m_cuts{};
    std::vector<std::pair<int, std::int64_t>> m_changes;
    std::vector<int> m_overfull;
    std::vector<int> m_path;
    // The search from both terminals.
    std::array<std::vector<int>, 2> m_frontier;
    std::vector<int> m_next;
    // For each vertex, twice the number of the last search that found it, plus the terminal that it came
    // from.
    std::vector<std::int64_t> m_mark;
    std::vector<int> m_foundBy;
    std::int64_t m_search = 0;
    std::int64_t m_work = 0;
};

} // namespace railyard
