#include "core/planning/cabling/TrayNetwork.h"

#include "core/planning/cabling/TrayGeometry.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>

namespace railyard {
namespace {

using Weight = std::int64_t; // Millimetres.
constexpr Weight unreached = std::numeric_limits<Weight>::max();

struct Stretch {
    Weight length = 0;
};

using Csr = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Stretch>;

// Boost.Graph's only way to end a search early.
struct AllReached : std::exception {};

struct Search : boost::default_dijkstra_visitor {
    std::vector<std::size_t>* touched = nullptr;
    std::vector<char>* isWanted = nullptr;
    int* wanted = nullptr;

    // NOLINTBEGIN(readability-identifier-naming): Boost names its hooks.
    void discover_vertex(std::size_t vertex, const Csr& /*graph*/) const { touched->push_back(vertex); }
    void examine_vertex(std::size_t vertex, const Csr& /*graph*/) const {
        if (std::exchange((*isWanted)[vertex], 0) != 0 && --*wanted == 0)
            throw AllReached();
    }
    // NOLINTEND(readability-identifier-naming)
};

} // namespace

struct TrayNetwork::Graph {
    TrayGeometry geometry;
    Csr csr;
    std::vector<Weight> distance; // All `unreached` between searches.
    std::vector<std::size_t> previous;
    std::vector<char> isWanted;

    // Returns the vertices whose distance it set.
    std::vector<std::size_t> search(std::size_t source, const std::vector<std::size_t>& targets) {
        int wanted = 0;
        for (const std::size_t target : targets)
            wanted += std::exchange(isWanted[target], 1) == 0 ? 1 : 0;
        std::vector<std::size_t> touched;
        distance[source] = 0;
        try {
            const auto index = boost::get(boost::vertex_index, csr);
            boost::dijkstra_shortest_paths_no_color_map_no_init(
                csr, source, boost::make_iterator_property_map(previous.begin(), index),
                boost::make_iterator_property_map(distance.begin(), index), boost::get(&Stretch::length, csr),
                index, std::less<>(), std::plus<>(), unreached, Weight{0},
                Search{{}, &touched, &isWanted, &wanted});
        } catch (const AllReached&) {
            return touched;
        }
        for (const std::size_t target : targets)
            isWanted[target] = 0;
        return touched;
    }
};

TrayNetwork::TrayNetwork(const Design& design) : m_graph(std::make_unique<Graph>()) {
    m_graph->geometry = joinTrays(design);
    std::vector<std::pair<std::size_t, std::size_t>> edges;
    std::vector<Stretch> stretches;
    for (const TrayEdge& edge : m_graph->geometry.edges) {
        edges.insert(edges.end(), {{edge.a, edge.b}, {edge.b, edge.a}});
        stretches.insert(stretches.end(), 2, {edge.length.amount});
    }
    const std::size_t vertices = m_graph->geometry.points.size();
    m_graph->csr =
        Csr(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), stretches.begin(), vertices);
    m_graph->distance.assign(vertices, unreached);
    m_graph->previous.resize(vertices);
    m_graph->isWanted.assign(vertices, 0);
}

TrayNetwork::~TrayNetwork() = default;

std::optional<TrayAccess> TrayNetwork::access(RackIndex rack) const {
    const std::optional<TrayDrop>& drop = m_graph->geometry.drops[rack];
    return drop ? std::optional(drop->access) : std::nullopt;
}

std::vector<std::optional<Length>> TrayNetwork::distances(RackIndex from,
                                                          std::span<const RackIndex> targets) {
    const auto& drops = m_graph->geometry.drops;
    std::vector<std::optional<Length>> lengths(targets.size());
    std::vector<std::size_t> vertices;
    for (const RackIndex target : targets) {
        if (const std::optional<TrayDrop>& drop = drops[target])
            vertices.push_back(drop->vertex);
    }
    const std::optional<TrayDrop>& source = drops[from];
    if (!source || vertices.empty())
        return lengths;
    const std::vector<std::size_t> touched = m_graph->search(source->vertex, vertices);
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (const std::optional<TrayDrop>& drop = drops[targets[i]];
            drop && m_graph->distance[drop->vertex] != unreached)
            lengths[i] = millimetres(m_graph->distance[drop->vertex]);
    }
    for (const std::size_t vertex : touched)
        m_graph->distance[vertex] = unreached;
    return lengths;
}

std::vector<std::vector<std::size_t>> TrayNetwork::paths(RackIndex from, std::span<const RackIndex> targets) {
    const std::vector<std::optional<Length>> lengths = distances(from, targets);
    const std::optional<TrayDrop>& source = m_graph->geometry.drops[from];
    std::vector<std::vector<std::size_t>> found(targets.size());
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const std::optional<TrayDrop>& target = m_graph->geometry.drops[targets[i]];
        if (!lengths[i] || !source || !target)
            continue;
        for (found[i] = {target->vertex}; found[i].back() != source->vertex;)
            found[i].push_back(m_graph->previous[found[i].back()]);
    }
    return found;
}

std::vector<std::optional<Length>> TrayNetwork::distancesToAll(RackIndex from) {
    std::vector<std::optional<Length>> lengths(m_graph->distance.size());
    if (const std::optional<TrayDrop>& source = m_graph->geometry.drops[from]) {
        for (const std::size_t vertex : m_graph->search(source->vertex, {}))
            lengths[vertex] = millimetres(std::exchange(m_graph->distance[vertex], unreached));
    }
    return lengths;
}

std::vector<std::size_t> TrayNetwork::treeFrom(RackIndex from) {
    std::iota(m_graph->previous.begin(), m_graph->previous.end(), 0);
    distancesToAll(from);
    return m_graph->previous;
}

const TrayGeometry& TrayNetwork::geometry() const {
    return m_graph->geometry;
}

} // namespace railyard
