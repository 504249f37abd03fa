#include "core/planning/cabling/Detours.h"

#include "core/model/design/Floor.h"
#include "core/model/design/Walls.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace railyard {
namespace {

// From a tray's middle to what it passes: half of the usual tray, and room for a hand.
constexpr Length clearance = millimetres(300);

// A shortest way turns only beside a corner, in an opening or in line with one of its ends.
std::vector<Length> linesToTry(const Design& design, const std::vector<Point>& ends, const Area& window,
                               Length Point::* axis) {
    std::set<Length> lines;
    for (const Point end : ends)
        lines.insert(end.*axis);
    for (const Obstacle& obstacle : design.obstacles) {
        if (obstacle.kind == ObstacleKind::KeepOut || !obstacle.area.overlaps(window))
            continue;
        lines.insert({obstacle.area.least.*axis - clearance, obstacle.area.most.*axis + clearance});
        if (obstacle.kind == ObstacleKind::Opening)
            lines.insert(obstacle.area.centre().*axis);
    }
    for (const Room& room : design.rooms) {
        for (const Point corner : room.outline)
            lines.insert({corner.*axis - clearance, corner.*axis + clearance});
    }
    return {lines.lower_bound(window.least.*axis), lines.upper_bound(window.most.*axis)};
}

// Each crossing of the lines is two vertices, one for going level and one for going upright, so that a turn
// can cost something.
class WayGrid {
public:
    WayGrid(const Design& design, const std::vector<Point>& ends, const Area& window)
        : m_design(design), m_xs(linesToTry(design, ends, window, &Point::x)),
          m_ys(linesToTry(design, ends, window, &Point::y)) {}

    std::vector<Point> search(const std::vector<Point>& starts, const std::vector<Point>& goals) {
        constexpr std::size_t maxCrossings = 160'000;
        if (m_xs.size() * m_ys.size() > maxCrossings)
            return {};
        const std::size_t source = 2 * m_xs.size() * m_ys.size();
        const std::size_t sink = source + 1;
        addSteps();
        addEnds(starts, source, true);
        addEnds(goals, sink, false);
        using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Step>;
        const Graph graph(boost::edges_are_unsorted_multi_pass, m_edges.begin(), m_edges.end(),
                          m_steps.begin(), sink + 1);
        std::vector<std::size_t> previous(sink + 1);
        boost::dijkstra_shortest_paths_no_color_map(
            graph, source,
            boost::weight_map(boost::get(&Step::cost, graph)).predecessor_map(previous.data()));
        std::vector<Point> way;
        for (std::size_t vertex = previous[sink]; vertex < source; vertex = previous[vertex])
            way.push_back({m_xs[vertex / 2 % m_xs.size()], m_ys[vertex / 2 / m_xs.size()]});
        std::ranges::reverse(way);
        return straightened(way);
    }

private:
    struct Step {
        std::int64_t cost = 0;
    };

    void connect(std::size_t from, std::size_t to, Length cost) {
        m_edges.emplace_back(from, to);
        m_steps.push_back({cost.amount});
    }

    void connectBothWays(std::size_t a, std::size_t b, Length cost) {
        connect(a, b, cost);
        connect(b, a, cost);
    }

    // Unset where the way is barred. Brushing past something is allowed, but dear.
    [[nodiscard]] std::optional<Length> costOf(Point from, Point to) const {
        if (barrierBetween(m_design, from, to))
            return std::nullopt;
        const bool isTight = std::ranges::any_of(m_design.obstacles, [&](const Obstacle& obstacle) {
            return (obstacle.kind == ObstacleKind::Wall || obstacle.kind == ObstacleKind::Column) &&
                   runsThrough(from, to, obstacle.area.widened(clearance));
        });
        return gridDistance(from, to) * (isTight ? 4 : 1);
    }

    void addSteps() {
        constexpr Length turn = millimetres(500);
        for (std::size_t row = 0; row < m_ys.size(); ++row) {
            for (std::size_t column = 0; column < m_xs.size(); ++column) {
                const std::size_t level = 2 * ((row * m_xs.size()) + column);
                const Point here{m_xs[column], m_ys[row]};
                connectBothWays(level, level + 1, turn);
                if (const auto cost = column > 0 ? costOf({m_xs[column - 1], here.y}, here) : std::nullopt)
                    connectBothWays(level - 2, level, *cost);
                if (const auto cost = row > 0 ? costOf({here.x, m_ys[row - 1]}, here) : std::nullopt)
                    connectBothWays(level + 1 - (2 * m_xs.size()), level + 1, *cost);
            }
        }
    }

    void addEnds(const std::vector<Point>& ends, std::size_t outside, bool areStarts) {
        for (const Point end : ends) {
            const auto column = static_cast<std::size_t>(std::ranges::find(m_xs, end.x) - m_xs.begin());
            const auto row = static_cast<std::size_t>(std::ranges::find(m_ys, end.y) - m_ys.begin());
            for (std::size_t axis = 0; axis < 2 && column < m_xs.size() && row < m_ys.size(); ++axis) {
                const std::size_t vertex = (2 * ((row * m_xs.size()) + column)) + axis;
                connect(areStarts ? outside : vertex, areStarts ? vertex : outside, {});
            }
        }
    }

    const Design& m_design;
    std::vector<Length> m_xs;
    std::vector<Length> m_ys;
    std::vector<std::pair<std::size_t, std::size_t>> m_edges;
    std::vector<Step> m_steps;
};

} // namespace

std::vector<Point> wayRound(const Design& design, const std::vector<Point>& starts,
                            const std::vector<Point>& goals, const Area& window) {
    std::vector<Point> ends = starts;
    ends.insert(ends.end(), goals.begin(), goals.end());
    return WayGrid(design, ends, window).search(starts, goals);
}

std::vector<Point> straightened(const std::vector<Point>& path) {
    std::vector<Point> corners;
    for (const Point point : path) {
        if (corners.size() >= 2) {
            const Area line = Area::between(corners[corners.size() - 2], point);
            if ((line.size().x.isZero() || line.size().y.isZero()) &&
                line.contains({corners.back(), corners.back()}))
                corners.pop_back();
        }
        if (corners.empty() || corners.back() != point)
            corners.push_back(point);
    }
    return corners;
}

} // namespace railyard
