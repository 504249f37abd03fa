#pragma once

#include "core/analysis/traffic/LinkGraph.h"

#include <memory>
#include <memory_resource>
#include <span>

namespace railyard {

// The shortest up-then-down paths to one switch. Only the part that is asked for is worked out.
class PathsTo {
public:
    static constexpr int unreachable = 100;

    PathsTo(const LinkGraph& graph, SwitchIndex goal);

    [[nodiscard]] SwitchIndex goal() const { return m_goal; }
    int hopsFrom(SwitchIndex start);
    bool isReachedFrom(SwitchIndex start) { return hopsFrom(start) < unreachable; }
    // The arcs from `at` that are one hop nearer. They stay valid as long as this object.
    std::span<const Arc> nextFrom(SwitchIndex at) {
        return m_next[at].empty() ? findNextFrom(at) : m_next[at];
    }
    [[nodiscard]] bool descendsFrom(SwitchIndex at) const { return m_descends[at] != 0; }

private:
    static constexpr int unknown = -1;

    std::span<const Arc> findNextFrom(SwitchIndex at);
    std::span<const Arc> keep(std::span<const Arc> arcs);

    const LinkGraph& m_graph;
    SwitchIndex m_goal;
    Table<SwitchIndex, std::int8_t> m_hops;
    Table<SwitchIndex, char> m_descends;
    Table<SwitchIndex, std::span<const Arc>> m_next;
    std::pmr::monotonic_buffer_resource m_memory;
};

// Keeps the paths to as many switches as fit in a modest amount of memory.
class Paths {
public:
    explicit Paths(const LinkGraph& graph);

    // Valid until the next call.
    PathsTo& to(SwitchIndex goal);
    bool joins(SwitchIndex start, SwitchIndex goal) { return start == goal || to(goal).isReachedFrom(start); }

private:
    const LinkGraph& m_graph;
    Table<SwitchIndex, std::unique_ptr<PathsTo>> m_kept;
    int m_count = 0;
    int m_maxCount;
};

} // namespace railyard
