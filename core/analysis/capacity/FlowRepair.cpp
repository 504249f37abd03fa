#include "core/analysis/capacity/FlowRepair.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace railyard {

FlowRepair::FlowRepair(const SurvivingNetwork& remains)
    : m_network(remains.network), m_graph(remains, halvesOf(remains)), m_nearSide(m_graph.vertices.size(), 0),
      m_mark(m_graph.vertices.size(), 0), m_foundBy(m_graph.vertices.size(), 0) {
    findCuts();
}

// The two outermost minimum cuts, and the cut above each tier on either side.
void FlowRepair::findCuts() {
    const std::vector<char> nearSource = m_graph.sideOf(FlowGraph::source);
    const std::vector<char> nearSink = m_graph.sideOf(FlowGraph::sink);
    for (int index = 0; index < sizeOf(m_graph.vertices); ++index) {
        const FlowGraph::Vertex& vertex = m_graph.vertices[index];
        int cut = 0;
        const auto note = [&](bool isNear) { m_nearSide[index] |= (isNear ? 1U : 0U) << cut++; };
        note(nearSource[index] != 0);
        note(nearSink[index] == 0);
        for (const Role tier : {Role::Node, Role::Leaf, Role::Spine, Role::Core}) {
            const bool isUnder = vertex.role <= tier && !vertex.turns;
            note(vertex.climbs && isUnder);
            note(vertex.climbs || !isUnder);
        }
    }
    for (int arc = 0; arc < sizeOf(m_graph.head); ++arc) {
        for (unsigned cuts = m_nearSide[m_graph.tail(arc)] & ~m_nearSide[m_graph.head[arc]]; cuts != 0;
             cuts &= cuts - 1)
            m_cuts.at(std::countr_zero(cuts)) += m_graph.capacity[arc];
    }
}

std::optional<Bandwidth> FlowRepair::without(std::span<const LinkIndex> links) {
    std::array<std::int64_t, knownCuts> bounds = m_cuts;
    std::int64_t excess = 0;
    m_overfull.clear();
    const auto narrow = [&](int arc, std::int64_t by) {
        if (arc == FlowGraph::noArc)
            return;
        change(arc, -by);
        if (m_graph.spare[arc] < 0) {
            excess += std::min(by, -m_graph.spare[arc]);
            m_overfull.push_back(arc);
        }
        for (unsigned cuts = m_nearSide[m_graph.tail(arc)] & ~m_nearSide[m_graph.head[arc]]; cuts != 0;
             cuts &= cuts - 1)
            bounds.at(std::countr_zero(cuts)) -= by;
    };
    for (const LinkIndex link : links) {
        const Wire& wire = m_network.wires[link];
        if (wire.pair != PairIndex::None) {
            narrow(m_graph.upArc[wire.pair], wire.weight.amount);
            narrow(m_graph.downArc[wire.pair], wire.weight.amount);
        } else if (wire.half != Half::Neither) {
            narrow((wire.half == Half::First ? m_graph.entryArc : m_graph.exitArc)[wire.upper.device],
                   wire.weight.amount);
        }
    }
    // Giving up the excess always leaves a flow, so a cut that is no wider settles the matter.
    const std::int64_t bound = std::ranges::min(bounds);
    const std::optional<std::int64_t> value = m_graph.value.amount - excess == bound ? bound : repair(bound);
    for (const auto& [arc, by] : m_changes)
        m_graph.spare[arc] -= by;
    m_changes.clear();
    return value ? std::optional(Bandwidth{*value}) : std::nullopt;
}

std::optional<std::int64_t> FlowRepair::repair(std::int64_t bound) {
    constexpr std::int64_t maxPasses = 8; // Over all arcs; a new maximum flow costs about as much.
    std::int64_t value = m_graph.value.amount;
    for (const int arc : m_overfull) {
        while (m_graph.spare[arc] < 0)
            value -= giveUpPathThrough(arc);
    }
    for (m_work = 0; value < bound;) {
        if (m_work > maxPasses * sizeOf(m_graph.head))
            return std::nullopt;
        const std::int64_t gained = augment();
        if (gained == 0)
            break;
        value += gained;
    }
    return value;
}

// The graph has no cycle, so following the flow either way ends at a terminal.
std::int64_t FlowRepair::giveUpPathThrough(int arc) {
    m_path.assign(1, m_graph.opposite[arc]);
    for (int vertex = m_graph.tail(arc); vertex != FlowGraph::source; vertex = m_graph.head[m_path.back()]) {
        int back = m_graph.firstArc[vertex];
        while (m_graph.capacity[back] > 0 || m_graph.spare[back] <= 0)
            ++back;
        m_path.push_back(back);
    }
    for (int vertex = m_graph.head[arc]; vertex != FlowGraph::sink; vertex = m_graph.tail(m_path.back())) {
        int onward = m_graph.firstArc[vertex];
        while (m_graph.capacity[onward] == 0 || m_graph.spare[m_graph.opposite[onward]] <= 0)
            ++onward;
        m_path.push_back(m_graph.opposite[onward]);
    }
    return pushAlongPath(-m_graph.spare[arc]);
}

// Searches from both terminals, so that a small side of a cut ends the search early.
std::int64_t FlowRepair::augment() {
    ++m_search;
    for (const int terminal : {FlowGraph::source, FlowGraph::sink}) {
        m_frontier.at(terminal).assign(1, terminal);
        m_mark[terminal] = (2 * m_search) + terminal;
    }
    while (!m_frontier[0].empty() && !m_frontier[1].empty()) {
        const std::optional<int> bridge = widen(m_frontier[0].size() <= m_frontier[1].size() ? 0 : 1);
        if (!bridge)
            continue;
        m_path.assign(1, *bridge);
        for (int vertex = m_graph.tail(*bridge); vertex != FlowGraph::source;
             vertex = m_graph.tail(m_path.back()))
            m_path.push_back(m_foundBy[vertex]);
        for (int vertex = m_graph.head[*bridge]; vertex != FlowGraph::sink;
             vertex = m_graph.head[m_path.back()])
            m_path.push_back(m_foundBy[vertex]);
        return pushAlongPath(std::numeric_limits<std::int64_t>::max());
    }
    return 0;
}

// One step of the search from `terminal`. Returns the arc on which it meets the other search.
std::optional<int> FlowRepair::widen(int terminal) {
    const std::int64_t own = (2 * m_search) + terminal;
    m_next.clear();
    for (const int vertex : m_frontier.at(terminal)) {
        m_work += m_graph.firstArc[vertex + 1] - m_graph.firstArc[vertex];
        for (int out = m_graph.firstArc[vertex]; out < m_graph.firstArc[vertex + 1]; ++out) {
            const int far = m_graph.head[out];
            const int arc = terminal == FlowGraph::source ? out : m_graph.opposite[out];
            if (m_mark[far] == own || m_graph.spare[arc] <= 0)
                continue;
            if (m_mark[far] >= 2 * m_search)
                return arc;
            m_mark[far] = own;
            m_foundBy[far] = arc;
            m_next.push_back(far);
        }
    }
    m_frontier.at(terminal).swap(m_next);
    return std::nullopt;
}

void FlowRepair::change(int arc, std::int64_t by) {
    m_graph.spare[arc] += by;
    m_changes.emplace_back(arc, by);
}

std::int64_t FlowRepair::pushAlongPath(std::int64_t most) {
    for (const int arc : m_path)
        most = std::min(most, m_graph.spare[arc]);
    for (const int arc : m_path) {
        change(arc, -most);
        change(m_graph.opposite[arc], most);
    }
    return most;
}

} // namespace railyard
