#include "core/analysis/traffic/HashedRail.h"

#include "core/analysis/traffic/Hash.h"

namespace railyard {

HashedRail::HashedRail(const LinkGraph& graph, Paths& paths, int rail, int queuePairs,
                       std::vector<Stream> streams)
    : m_graph(graph), m_paths(paths), m_rail(rail), m_queuePairs(queuePairs), m_streams(std::move(streams)) {
    std::ranges::stable_sort(m_streams, {}, [&](const Stream& stream) { return graph.tail(stream.last); });
    m_hops.reserve(m_streams.size());
    for (const Stream& stream : m_streams) {
        m_hops.push_back(paths.to(graph.tail(stream.last)).hopsFrom(stream.from));
        m_choices += std::int64_t{m_hops.back()} * queuePairs;
    }
}

void HashedRail::prepare(int first, int count) {
    // The hash is a fraction. Each switch uses up its leading digits, and leaves the rest to the next.
    constexpr unsigned fractionBits = 48;
    constexpr std::uint64_t fractionMask = (std::uint64_t{1} << fractionBits) - 1;
    m_first = first;
    m_arcs.resize(m_choices * count);
    std::int64_t start = 0;
    for (int position = 0; const Stream& stream : m_streams) {
        PathsTo& paths = m_paths.to(m_graph.tail(stream.last));
        for (int turn = 0; turn < count; ++turn) {
            const std::uint64_t key =
                mixed(mixed(mixed(first + turn, number(stream.last)), m_rail), number(stream.from));
            auto next = m_arcs.begin() + (turn * m_choices) + start;
            for (int queuePair = 0; queuePair < m_queuePairs; ++queuePair) {
                std::uint64_t fraction = mixed(key, queuePair);
                for (SwitchIndex at = stream.from; at != paths.goal(); at = m_graph.head(*next++)) {
                    const std::span<const Arc> choices = paths.nextFrom(at);
                    fraction = (fraction & fractionMask) * choices.size();
                    *next = choices[fraction >> fractionBits];
                }
            }
        }
        start += std::int64_t{m_hops[position++]} * m_queuePairs;
    }
}

std::span<const Arc> HashedRail::arcsOf(int hashing) const {
    return std::span(m_arcs).subspan((hashing - m_first) * m_choices, m_choices);
}

void HashedRail::addLoads(int hashing, LoadSum& sum) const {
    auto next = arcsOf(hashing).begin();
    for (int position = 0; const Stream& stream : m_streams) {
        const double share = stream.amount / m_queuePairs;
        for (int left = m_hops[position++] * m_queuePairs; left > 0; --left)
            sum.add(*next++, share);
    }
}

} // namespace railyard
