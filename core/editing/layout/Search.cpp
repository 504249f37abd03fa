#include "core/editing/layout/Search.h"

#include <QElapsedTimer>

#include <future>
#include <random>

namespace railyard::layout {
namespace {

using NearRacks = Table<RackIndex, std::vector<RackIndex>>;

// For each rack, the usable ones that are nearest along the trays.
NearRacks nearRacksOf(const Problem& problem) {
    constexpr std::size_t most = 24;
    NearRacks all;
    for (const RackIndex rack : problem.fixedIn.indices()) {
        std::vector<RackIndex> racks = problem.usableRacks;
        const auto end = racks.begin() + static_cast<std::ptrdiff_t>(std::min(most, racks.size()));
        std::ranges::partial_sort(racks, end, {}, [&](RackIndex other) {
            return std::pair(problem.distances.along(rack, other), other);
        });
        all.add({racks.begin(), end});
    }
    return all;
}

class Annealer {
public:
    Annealer(const Problem& problem, const NearRacks& near, unsigned seed)
        : m_problem(problem), m_near(near), m_random(seed), m_now(problem),
          m_best{m_now.slots(), m_now.score()} {}

    SearchResult run(std::int64_t moves, const QDeadlineTimer& deadline, const Progress& progress) {
        constexpr int stages = 200;
        // While it is hot, a module weighs as much as some cable, so that short routes form together with the
        // copper. Later it outweighs any length.
        constexpr double moduleAsCable = 15'000;
        constexpr int lastBlendedStage = 170;
        const double hottest = usualChange(moduleAsCable) * 0.2;
        const double coldest = hottest / 300;
        QElapsedTimer timer;
        timer.start();
        std::int64_t made = 0;
        for (int stage = 0; stage < stages && progress.reached(stage, stages); ++stage) {
            const double temperature =
                hottest * std::pow(coldest / hottest, static_cast<double>(stage) / (stages - 1));
            const double moduleWeight = stage <= lastBlendedStage ? moduleAsCable : 1e12;
            const std::int64_t count = movesInTime(moves / stages, stages - stage, made, timer, deadline);
            for (std::int64_t move = 0; move < count && !progress.stop.stop_requested(); ++move)
                step(temperature, moduleWeight);
            made += count;
        }
        m_now.restore(m_best.slots);
        sendHome();
        return {m_now.slots(), m_now.score(), m_best.wasCutShort};
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }
    bool chance(std::size_t percent) { return below(100) < percent; }

    template <typename Item>
    Item anyOf(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

    // Fewer for each stage when the time would not do for all, so that the search still cools down.
    std::int64_t movesInTime(std::int64_t wanted, int stagesLeft, std::int64_t made,
                             const QElapsedTimer& timer, const QDeadlineTimer& deadline) {
        if (deadline.isForever() || made == 0)
            return wanted;
        const double each = static_cast<double>(timer.nsecsElapsed()) / static_cast<double>(made);
        const auto possible =
            static_cast<std::int64_t>(static_cast<double>(deadline.remainingTimeNSecs()) / each / stagesLeft);
        m_best.wasCutShort = m_best.wasCutShort || possible < wanted;
        return std::min(wanted, possible);
    }

    // Sets the scale of the temperature, whether the costs are lengths or prices.
    double usualChange(double moduleWeight) {
        double sum = 0;
        int count = 0;
        for (int move = 0; move < 2000; ++move) {
            propose();
            m_now.tryMove(m_steps, [&](Cost change) {
                sum += std::abs((static_cast<double>(change.modules) * moduleWeight) +
                                static_cast<double>(change.amount));
                count += change == Cost() ? 0 : 1;
                return false;
            });
        }
        return std::max(1.0, sum / std::max(1, count));
    }

    void step(double temperature, double moduleWeight) {
        propose();
        const double share =
            (static_cast<double>(m_random() >> 11) + 1) / static_cast<double>(std::uint64_t{1} << 53);
        const std::pair rule(moduleWeight, -temperature * std::log(share));
        const bool isMade = m_now.tryMove(m_steps, [&rule](Cost change) {
            return (static_cast<double>(change.modules) * rule.first) + static_cast<double>(change.amount) <=
                   rule.second;
        });
        if (isMade && m_now.score() < m_best.score) {
            m_best.slots = m_now.slots();
            m_best.score = m_now.score();
        }
    }

    // Most often one where the mover's cables would be short.
    RackIndex rackToTry(MoverIndex mover) {
        const RackIndex own = m_now.slots()[mover].rack;
        const std::vector<DeviceIndex>& neighbours = m_problem.neighboursOf[mover];
        const std::size_t kind = below(100);
        if (kind < 20)
            return own;
        if (kind < 55 && !neighbours.empty()) {
            const std::vector<RackIndex>& near = m_near[m_now.rackOf(anyOf(neighbours))];
            return near[below(std::min<std::size_t>(near.size(), chance(60) ? 1 : 5))];
        }
        if (kind < 80)
            return m_near[own][below(1 + below(m_near[own].size()))];
        return kind < 95 ? m_now.slots()[anyMover()].rack : anyOf(m_problem.usableRacks);
    }

    MoverIndex anyMover() { return static_cast<MoverIndex>(below(m_problem.movers.all.size())); }

    // One mover goes elsewhere, two change places, or two racks exchange all that they hold.
    void propose() {
        const MoverIndex mover = anyMover();
        const Slot from = m_now.slots()[mover];
        const RackIndex rack = rackToTry(mover);
        const std::vector<MoverIndex>& there = m_now.moversIn(rack);
        m_steps.clear();
        if (rack != from.rack && chance(4)) {
            for (const MoverIndex one : m_now.moversIn(from.rack))
                m_steps.push_back({one, {rack, m_now.slots()[one].u}});
            for (const MoverIndex one : there)
                m_steps.push_back({one, {from.rack, m_now.slots()[one].u}});
            return;
        }
        const MoverIndex other = there.empty() ? mover : anyOf(there);
        if (other != mover && (chance(50) || (rack != from.rack && !m_now.hasRoomFor(mover, rack))))
            m_steps = {{mover, m_now.slots()[other]}, {other, from}};
        else
            m_steps = {
                {mover,
                 {rack, chance(75) ? highestFreeU : 1 + static_cast<int>(below(m_problem.topU[rack]))}}};
    }

    // Nothing moves without a gain.
    void sendHome() {
        const auto costsNothing = [](Cost change) { return change <= Cost(); };
        for (int round = 0; round < 3; ++round) {
            for (const MoverIndex mover : m_problem.movers.all.indices()) {
                const Slot home = m_problem.movers.all[mover].start;
                m_steps = {{mover, home}};
                for (const MoverIndex other : m_now.moversIn(home.rack)) {
                    if (other != mover && m_now.slots()[other] == home)
                        m_steps.push_back({other, m_now.slots()[mover]});
                }
                m_now.tryMove(m_steps, costsNothing);
            }
        }
    }

    const Problem& m_problem;
    const NearRacks& m_near;
    std::mt19937_64 m_random;
    Arrangement m_now;
    SearchResult m_best;
    std::vector<Step> m_steps;
};

} // namespace

SearchResult search(const Problem& problem, double effort, const QDeadlineTimer& deadline,
                    const Progress& progress) {
    if (problem.movers.all.empty()) {
        const Arrangement start(problem);
        return {start.slots(), start.score()};
    }
    constexpr double movesForEach = 6000;
    constexpr double fewestMoves = 40'000;
    constexpr double mostMoves = 5'000'000;
    const auto moves = static_cast<std::int64_t>(
        effort * std::clamp(movesForEach * sizeOf(problem.movers.all), fewestMoves, mostMoves));
    const NearRacks near = nearRacksOf(problem);
    // Always two, however many cores there are, so that every machine gives the same result.
    std::future<SearchResult> aside = std::async(
        std::launch::async, [&] { return Annealer(problem, near, 2).run(moves, deadline, {progress.stop}); });
    const SearchResult first = Annealer(problem, near, 1).run(moves, deadline, progress);
    const SearchResult second = aside.get();
    SearchResult best = second.score < first.score ? second : first;
    best.wasCutShort = first.wasCutShort || second.wasCutShort;
    return best;
}

} // namespace railyard::layout
