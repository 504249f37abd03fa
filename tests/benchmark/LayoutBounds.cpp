#include "tests/benchmark/LayoutBounds.h"

namespace railyard {
namespace {

using namespace layout;

constexpr float impossible = 1e30F;

// One link of a kind of group.
using LinkKind = std::pair<const Tariff*, int>;
using LinkKinds = std::map<LinkKind, int>; // With their counts.

// Each upper switch and those below it form a star, which is placed at its best as if the others were not
// there. A switch in several stars may stand elsewhere in each, and its cables to fixed devices are shared
// among them. Every rack has room for all. So each real layout costs at least the sum of the stars.
class StarBound {
public:
    StarBound(const Problem& problem, std::int64_t Cost::* measure)
        : m_problem(problem), m_racks(problem.usableRacks), m_measure(measure),
          m_fixedCosts(problem.movers.all.size(), std::vector<float>(m_racks.size())),
          m_stars(problem.movers.all.size(), 0) {
        for (const RackIndex rack : m_racks)
            m_nearest.push_back(nearestPosition(rack));
        for (const Group& group : problem.groups) {
            for (int link = 0; link < sizeOf(group.ends); ++link)
                addLink(group, link);
        }
        for (const auto& [upper, lowers] : m_below) {
            ++m_stars[upper];
            for (const auto& [lower, kinds] : lowers)
                ++m_stars[lower];
        }
    }

    double total() {
        double sum = m_constant;
        for (const MoverIndex mover : m_stars.indices()) {
            std::vector<float> costs = shareOfFixed(mover);
            if (const auto star = m_below.find(mover); star != m_below.end()) {
                for (const auto& [lower, kinds] : star->second)
                    std::ranges::transform(costs, bestSpoke(lower, kinds), costs.begin(), std::plus());
            }
            sum += m_below.contains(mover) || m_stars[mover] == 0 ? std::ranges::min(costs) : 0;
        }
        return sum;
    }

private:
    [[nodiscard]] Position nearestPosition(RackIndex rack) const {
        Position best = m_problem.distances.positionOf(rack, {1, 1});
        for (int u = 1; u <= m_problem.topU[rack]; ++u) {
            const Position position = m_problem.distances.positionOf(rack, {u, u});
            best = position.toTray < best.toTray ? position : best;
        }
        return best;
    }

    // Within a rack, the two are taken to be level.
    [[nodiscard]] RouteLength shortestRoute(Position lower, Position upper) const {
        lower.lowest = lower.highest = upper.lowest = upper.highest = 0;
        return m_problem.distances.route(lower, upper);
    }

    // The link's share of the cheapest medium that reaches.
    [[nodiscard]] float leastCost(LinkKind kind, RouteLength route) const {
        float least = kind.first->options.empty() ? 0 : impossible;
        for (const Option& option : kind.first->options) {
            const Piece& piece = *std::ranges::find_if(option.pieces, [&](const Piece& one) {
                return std::ranges::count(one.links, kind.second) > 0;
            });
            const auto rung = std::ranges::lower_bound(piece.rungs, route, {}, &Rung::longestRoute);
            if (rung != piece.rungs.end())
                least = std::min(least, (static_cast<float>(option.ofModules.*m_measure) /
                                         static_cast<float>(option.bulks.size())) +
                                            (static_cast<float>(Cost{0, rung->amount}.*m_measure) /
                                             static_cast<float>(piece.links.size())));
        }
        return least;
    }

    void addLink(const Group& group, int link) {
        const auto [lowerDevice, upperDevice] = group.ends[link];
        const MoverIndex lower = m_problem.movers.ofDevice[lowerDevice];
        const MoverIndex upper = m_problem.movers.ofDevice[upperDevice];
        const LinkKind kind(group.tariff, link);
        const auto count = static_cast<float>(group.count);
        const Position& from = m_problem.startPositions[lowerDevice];
        const Position& to = m_problem.startPositions[upperDevice];
        if (lower == upper) {
            m_constant +=
                count * leastCost(kind, lower == MoverIndex::None ? m_problem.distances.route(from, to) : 0);
        } else if (lower != MoverIndex::None && upper != MoverIndex::None) {
            m_below[upper][lower][kind] += group.count;
        } else {
            const bool isUpperFixed = upper == MoverIndex::None;
            for (std::size_t rack = 0; rack < m_racks.size(); ++rack)
                m_fixedCosts[isUpperFixed ? lower : upper][rack] +=
                    count * leastCost(kind, isUpperFixed ? shortestRoute(m_nearest[rack], to)
                                                         : shortestRoute(from, m_nearest[rack]));
        }
    }

    [[nodiscard]] std::vector<float> shareOfFixed(MoverIndex mover) const {
        std::vector<float> costs = m_fixedCosts[mover];
        for (std::size_t rack = 0; rack < costs.size(); ++rack)
            costs[rack] = m_problem.movers.all[mover].mayEnter[m_racks[rack]] != 0
                              ? costs[rack] / static_cast<float>(std::max(1, m_stars[mover]))
                              : impossible;
        return costs;
    }

    // For each rack of the upper switch, the least that this lower one adds to its star.
    const std::vector<float>& bestSpoke(MoverIndex lower, const LinkKinds& kinds) {
        const auto [spoke, isNew] = m_spokes.try_emplace({lower, kinds}, m_racks.size(), impossible);
        if (!isNew)
            return spoke->second;
        std::vector<float>& between = m_between[kinds];
        for (std::size_t i = between.size(); i < m_racks.size() * m_racks.size(); ++i) {
            between.push_back(0);
            for (const auto& [kind, count] : kinds)
                between.back() +=
                    static_cast<float>(count) * leastCost(kind, shortestRoute(m_nearest[i / m_racks.size()],
                                                                              m_nearest[i % m_racks.size()]));
        }
        const std::vector<float> own = shareOfFixed(lower);
        for (std::size_t from = 0; from < m_racks.size(); ++from) {
            for (std::size_t to = 0; to < m_racks.size() && own[from] < impossible; ++to)
                spoke->second[to] =
                    std::min(spoke->second[to], own[from] + between[(from * m_racks.size()) + to]);
        }
        return spoke->second;
    }

    const Problem& m_problem;
    const std::vector<RackIndex>& m_racks;
    std::int64_t Cost::* m_measure;
    std::vector<Position> m_nearest;                    // To its tray, of each rack.
    Table<MoverIndex, std::vector<float>> m_fixedCosts; // By rack.
    Table<MoverIndex, int> m_stars;                     // That it is in.
    std::map<MoverIndex, std::map<MoverIndex, LinkKinds>> m_below;
    std::map<LinkKinds, std::vector<float>> m_between; // By the lower rack and the upper.
    std::map<std::pair<MoverIndex, LinkKinds>, std::vector<float>> m_spokes;
    double m_constant = 0;
};

} // namespace

double lowerBoundOf(const layout::Problem& problem, std::int64_t layout::Cost::* measure) {
    return StarBound(problem, measure).total();
}

} // namespace railyard
