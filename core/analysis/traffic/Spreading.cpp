#include "core/analysis/traffic/Spreading.h"

#include <cmath>
#include <limits>
#include <unordered_map>

namespace railyard {
namespace {

// Splits traffic over its shortest paths. With weights, a path's share is the product of its arcs' weights.
class Spreader {
public:
    Spreader(const LinkGraph& graph, Paths& paths, const Table<Arc, double>* weights)
        : m_graph(graph), m_paths(paths), m_weights(weights), m_sum(graph),
          m_waiting(graph.switches().size()), m_onwards(graph.switches().size()) {}

    std::vector<Loads> spread(std::span<const RailTraffic> rails, const Progress& progress) {
        std::vector<Loads> loads;
        loads.reserve(rails.size());
        for (const RailTraffic& rail : rails) {
            m_sum.add(rail.atGpus);
            for (std::span rest(rail.betweenLeaves); !rest.empty() && !progress.stop.stop_requested();) {
                const auto count =
                    std::ranges::upper_bound(rest, rest.front().to, {}, &LeafTraffic::to) - rest.begin();
                spreadToOneLeaf(rest.first(count));
                rest = rest.subspan(count);
            }
            loads.push_back(m_sum.take());
        }
        return loads;
    }

    [[nodiscard]] std::int64_t steps() const { return m_steps; }

private:
    // The summed weight of the paths from `at`.
    // NOLINTNEXTLINE(misc-no-recursion): each call is one hop nearer.
    double onwardsFrom(PathsTo& paths, SwitchIndex at) {
        if (m_onwards[at] == 0) {
            double sum = at == paths.goal() ? 1 : 0;
            for (const Arc arc : paths.nextFrom(at))
                sum += (*m_weights)[arc] * onwardsFrom(paths, m_graph.head(arc));
            m_onwards[at] = sum;
        }
        return m_onwards[at];
    }

    void spreadToOneLeaf(std::span<const LeafTraffic> traffic) {
        PathsTo& paths = m_paths.to(traffic.front().to);
        std::ranges::fill(m_onwards, 0);
        const auto arrive = [&](SwitchIndex at, double amount) {
            if (m_waiting[at] == 0 && amount > 0) {
                const std::size_t hops = paths.hopsFrom(at);
                m_byHops.resize(std::max(m_byHops.size(), hops + 1));
                m_byHops[hops].push_back(at);
            }
            m_waiting[at] += amount;
        };
        for (const LeafTraffic& one : traffic)
            arrive(one.from, one.amount);
        for (int hops = sizeOf(m_byHops) - 1; hops >= 0; --hops) {
            for (const SwitchIndex at : m_byHops[hops]) {
                const std::span<const Arc> arcs = paths.nextFrom(at);
                const double total = m_weights != nullptr ? onwardsFrom(paths, at) : sizeOf(arcs);
                const double waiting = std::exchange(m_waiting[at], 0);
                for (const Arc arc : arcs) {
                    const double weight =
                        m_weights != nullptr ? (*m_weights)[arc] * m_onwards[m_graph.head(arc)] : 1;
                    m_sum.add(arc, waiting * weight / total);
                    arrive(m_graph.head(arc), waiting * weight / total);
                }
                m_steps += sizeOf(arcs);
            }
            m_byHops[hops].clear();
        }
    }

    const LinkGraph& m_graph;
    Paths& m_paths;
    const Table<Arc, double>* m_weights;
    LoadSum m_sum;
    Table<SwitchIndex, double> m_waiting;
    Table<SwitchIndex, double> m_onwards; // Zero until it is worked out.
    std::vector<std::vector<SwitchIndex>> m_byHops;
    std::int64_t m_steps = 0;
};

struct Balance {
    double cost = 0;       // The sum over the rails of the logarithm of their fullest arcs' fill.
    bool isSettled = true; // No arc is fuller than it has to be.
};

// A rail cannot do better than its fullest GPU link, or than its fullest set of uplinks when that is filled
// evenly. Arcs that are fuller than this for all their rails lose weight.
Balance rebalance(const LinkGraph& graph, std::span<const Loads> rails,
                  const std::map<int, double>& setCapacities, Table<Arc, double>& weights) {
    LoadSum total(graph);
    for (const Loads& loads : rails)
        total.add(loads);
    std::unordered_map<int, double> setFills;
    for (const Loads& loads : rails) {
        for (const ArcLoad& load : loads) {
            if (graph.joinsSwitches(load.arc))
                setFills[uplinkSetOf(graph, load.arc)] += load.amount;
        }
    }
    for (auto& [set, fill] : setFills)
        fill /= setCapacities.at(set);
    const auto fillOf = [&](Arc arc) { return total.at(arc) / graph.capacity(arc); };
    Balance balance;
    Table<Arc, double> allowed(graph.arcCount());
    for (const Loads& loads : rails) {
        double least = 0;
        double fullest = 0;
        for (const ArcLoad& load : loads) {
            least = std::max(least, graph.joinsSwitches(load.arc) ? setFills[uplinkSetOf(graph, load.arc)]
                                                                  : fillOf(load.arc));
            fullest = std::max(fullest, fillOf(load.arc));
        }
        for (const ArcLoad& load : loads)
            allowed[load.arc] = std::max(allowed[load.arc], least);
        balance.cost += loads.empty() ? 0 : std::log(fullest);
    }
    for (const ArcLoad& load : total.take()) {
        const double excess = load.amount / graph.capacity(load.arc) / allowed[load.arc];
        weights[load.arc] = std::max(weights[load.arc] / std::max(1.0, excess), 1e-30);
        balance.isSettled = balance.isSettled && excess < 1 + 2e-5;
    }
    return balance;
}

} // namespace

int uplinkSetOf(const LinkGraph& graph, Arc arc) {
    const SwitchIndex lower = graph.tail(upwards(linkOf(arc)));
    const Device& device = graph.fabric()[graph.switches()[lower].device];
    const int owner = device.role() == Role::Leaf ? number(lower) : -2 - device.spineGroup;
    return (2 * owner) + (leadsUp(arc) ? 0 : 1);
}

std::map<int, double> uplinkSetCapacities(const LinkGraph& graph) {
    std::map<int, double> capacities;
    for (const LinkGraph::Switch& one : graph.switches()) {
        if (!one.up.empty()) {
            capacities[uplinkSetOf(graph, one.up.front())] += one.workingUp;
            capacities[uplinkSetOf(graph, reversed(one.up.front()))] += one.workingUp;
        }
        for (const Arc arc : one.across)
            capacities[uplinkSetOf(graph, arc)] += graph.capacity(arc);
    }
    return capacities;
}

std::vector<Loads> spreadEvenly(const LinkGraph& graph, Paths& paths, std::span<const RailTraffic> rails,
                                const Progress& progress) {
    return Spreader(graph, paths, nullptr).spread(rails, progress);
}

std::vector<Loads> spreadAdaptively(const LinkGraph& graph, Paths& paths, std::span<const RailTraffic> rails,
                                    const Progress& progress) {
    // Every round is a real routing, so stopping early can only understate a rate. The limits count work and
    // not time, so that the result is the same on every machine.
    constexpr int maxRounds = 200;
    constexpr int minRounds = 4;
    constexpr std::int64_t maxSteps = 12'000'000;
    Table<Arc, double> weights;
    weights.reserve(graph.arcCount());
    for (const Arc arc : IndexRange<Arc>{0, graph.arcCount()})
        weights.add(graph.capacity(arc));
    const std::map<int, double> setCapacities = uplinkSetCapacities(graph);
    Spreader spreader(graph, paths, &weights);
    std::vector<Loads> best;
    double leastCost = std::numeric_limits<double>::infinity();
    for (int round = 1; round <= maxRounds; ++round) {
        std::vector<Loads> loads = spreader.spread(rails, progress);
        const Balance balance = rebalance(graph, loads, setCapacities, weights);
        if (balance.cost < leastCost) {
            leastCost = balance.cost;
            best = std::move(loads);
        }
        const std::int64_t work = spreader.steps() + (std::int64_t{4} * round * graph.arcCount());
        if (balance.isSettled || progress.stop.stop_requested() || (round >= minRounds && work > maxSteps))
            break;
    }
    return best;
}

} // namespace railyard
