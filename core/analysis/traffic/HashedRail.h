#pragma once

#include "core/analysis/traffic/Loads.h"
#include "core/analysis/traffic/Paths.h"
#include "core/analysis/traffic/Traffic.h"

namespace railyard {

// The streams of one ring under ECMP, and the arcs between switches that each seeded hashing gives them.
class HashedRail {
public:
    HashedRail(const LinkGraph& graph, Paths& paths, int rail, int queuePairs, std::vector<Stream> streams);

    // How many choices the switches make in one hashing.
    [[nodiscard]] std::int64_t choices() const { return m_choices; }
    // Works out these hashings and forgets any others. Several at once share the look-ups of their paths.
    void prepare(int first, int count);
    // Of a prepared hashing: stream by stream, and for each its queue pairs one after the other.
    [[nodiscard]] std::span<const Arc> arcsOf(int hashing) const;
    void addLoads(int hashing, LoadSum& sum) const;

private:
    const LinkGraph& m_graph;
    Paths& m_paths;
    int m_rail;
    int m_queuePairs;
    std::vector<Stream> m_streams; // By their last leaf.
    std::vector<int> m_hops;       // Of each stream. All its paths are equally long.
    std::int64_t m_choices = 0;
    int m_first = 0;
    std::vector<Arc> m_arcs;
};

} // namespace railyard
