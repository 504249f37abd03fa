#include "core/analysis/traffic/Predictor.h"

#include "core/analysis/traffic/HashedRail.h"
#include "core/analysis/traffic/Spreading.h"

#include <cmath>
#include <numeric>

namespace railyard {
namespace {

std::optional<ByteRate> knownRate(double rate) {
    return std::isinf(rate) ? std::nullopt : std::optional(rateOf(rate));
}

} // namespace

// Routes the rails of some jobs, shares the links among them, and reads the results off.
class Predictor::Run final : TrafficSink {
public:
    Run(Predictor& predictor, std::span<const Job> jobs, PortSharing sharing, const Progress& progress)
        : m_owner(predictor), m_graph(predictor.m_graph), m_sum(predictor.m_sum), m_progress(progress),
          m_flows(predictor.hasStaticRoutes() ? m_graph.arcCount() : 0), m_jobCount(sizeOf(jobs)) {
        for (int job = 0; job < m_jobCount; ++job) {
            const JobTraffic traffic(m_graph, predictor.m_paths, jobs[job], predictor.m_routing.usesPxn);
            const int rails = sizeOf(traffic.rails());
            for (int rail = 0;
                 rail < rails && progress.reached((job * rails) + rail, qint64{m_jobCount} * rails); ++rail) {
                m_rails.push_back({job, traffic.rails()[rail],
                                   jobs[job].isRing() && !predictor.hasStaticRoutes() &&
                                       predictor.m_routing.kind == Routing::Ecmp});
                m_traffic.emplace_back();
                m_rails.back().blocked =
                    jobs[job].isSplitByTenants ? GpuPair() : traffic.emit(rail, sharing, *this, progress);
                m_rails.back().isIsolated = jobs[job].isSplitByTenants;
                finishRail();
            }
        }
        route();
    }

    Prediction result() && {
        Prediction prediction{m_owner.m_routing, m_owner.m_tables.has_value(), m_hashings, m_shown};
        prediction.misaddressedLinks = m_graph.misaddressedLinks();
        prediction.jobs.resize(m_jobCount);
        const std::vector<double>& rates = m_rates[m_shown];
        for (std::size_t rail = 0; rail < m_rails.size(); ++rail)
            m_sum.add(m_loads[rail], m_loads[rail].empty() ? 0 : rates[rail]);
        for (int job = 0; job < m_jobCount; ++job)
            describeJob(job, prediction.jobs[job]);
        prediction.links = hottestFirst(m_sum.take());
        if (!m_flows.empty() && std::ranges::none_of(m_rails, &Rail::isMisrouted))
            prediction.worstLinkFlows = std::ranges::max(m_flows);
        return prediction;
    }

    [[nodiscard]] ByteRate slowestOf(int job) const {
        double slowest = 1e6;
        for (std::size_t rail = 0; rail < m_rails.size(); ++rail)
            slowest = m_rails[rail].job == job ? std::min(slowest, m_rates.front()[rail]) : slowest;
        return rateOf(slowest);
    }

    // For comparing two runs of the same jobs.
    [[nodiscard]] double merit() const {
        double sum = 0;
        for (const double rate : m_rates.front())
            sum += std::isinf(rate) ? 0 : std::log(rate);
        return sum;
    }

private:
    struct Rail {
        int job = 0;
        int number = 0;
        bool isHashed = false;
        std::optional<GpuPair> blocked;
        bool isIsolated = false; // Blocked by tenants, and not by links.
        bool isMisrouted = false;
    };

    void send(Arc first, double amount, int flows) override {
        m_sum.add(first, amount);
        if (!m_flows.empty())
            m_railFlows[first] += flows;
    }

    void carry(const Stream& stream) override {
        send(stream.last, stream.amount, stream.flows);
        const SwitchIndex to = m_graph.tail(stream.last);
        std::vector<LeafTraffic>& between = m_traffic.back().betweenLeaves;
        if (m_owner.hasStaticRoutes()) {
            m_path.clear();
            m_rails.back().isMisrouted |= !m_owner.trace(stream, m_path);
            for (const Arc arc : m_path)
                send(arc, stream.amount, stream.flows);
        } else if (to == stream.from) {
            return;
        } else if (m_rails.back().isHashed) {
            m_streams.push_back(stream);
        } else if (!between.empty() && between.back().to == to && between.back().from == stream.from) {
            between.back().amount += stream.amount;
        } else {
            between.push_back({to, stream.from, stream.amount});
        }
    }

    // A rail that cannot run loads nothing.
    void finishRail() {
        const Rail& rail = m_rails.back();
        RailTraffic& traffic = m_traffic.back();
        traffic.atGpus = m_sum.take();
        const bool runs = !rail.blocked && !rail.isMisrouted;
        for (const ArcLoad& load : m_flows.empty() ? std::span<ArcLoad>() : std::span(traffic.atGpus))
            m_flows[load.arc] += std::exchange(m_railFlows[load.arc], 0) * (runs ? 1 : 0);
        if (!runs) {
            traffic = {};
            m_streams.clear();
        }
        std::ranges::stable_sort(traffic.betweenLeaves, {}, &LeafTraffic::to);
        if (rail.isHashed)
            m_hashed.try_emplace(sizeOf(m_rails) - 1, m_graph, m_owner.m_paths, rail.number,
                                 m_owner.m_routing.queuePairs, std::exchange(m_streams, {}));
    }

    void route() {
        const bool adapts = !m_owner.hasStaticRoutes() && m_owner.m_routing.kind == Routing::Adaptive;
        m_loads = (adapts ? spreadAdaptively : spreadEvenly)(m_graph, m_owner.m_paths, m_traffic, m_progress);
        if (m_hashed.empty()) {
            m_rates = {fairRates(m_graph, m_loads, m_sum)};
            return;
        }
        // Large jobs get fewer hashings. Each then has so many links that they differ little.
        std::int64_t choices = 1;
        for (const auto& [position, rail] : m_hashed)
            choices += rail.choices();
        std::int64_t work = choices;
        for (const Loads& loads : m_loads)
            work += sizeOf(loads);
        m_hashings = static_cast<int>(std::clamp<std::int64_t>(2'000'000 / work / 20 * 20, 20, 200));
        constexpr std::int64_t maxChoicesKept = 6'000'000;
        const int batch = static_cast<int>(std::clamp<std::int64_t>(maxChoicesKept / choices, 1, m_hashings));
        std::vector<std::pair<double, int>> ranked;
        for (int hashing = 0;
             hashing < m_hashings && (hashing == 0 || m_progress.reached(hashing, m_hashings)); ++hashing) {
            if (hashing % batch == 0)
                prepareHashings(hashing, std::min(batch, m_hashings - hashing));
            loadHashing(hashing);
            m_rates.push_back(fairRates(m_graph, m_loads, m_sum));
            ranked.emplace_back(std::ranges::min(m_rates.back()), hashing);
        }
        std::ranges::sort(ranked);
        m_shown = ranked[badRank()].second;
        if (batch < m_hashings)
            prepareHashings(m_shown, 1);
        loadHashing(m_shown);
    }

    [[nodiscard]] int badRank() const { return ceilDiv(sizeOf(m_rates) * badPercentile, 100) - 1; }

    void prepareHashings(int first, int count) {
        for (auto& [position, rail] : m_hashed)
            rail.prepare(first, count);
    }

    void loadHashing(int hashing) {
        for (const auto& [position, rail] : m_hashed) {
            rail.addLoads(hashing, m_sum);
            m_loads[position].resize(m_traffic[position].atGpus.size());
            m_sum.moveTo(m_loads[position]);
        }
    }

    // While m_sum holds what each arc carries.
    void describeJob(int job, JobPrediction& described) {
        const auto own = std::ranges::equal_range(m_rails, job, {}, &Rail::job);
        const int first = static_cast<int>(own.begin() - m_rails.begin());
        if (own.empty())
            return;
        std::vector<double> slowest;
        slowest.reserve(m_rates.size());
        for (const std::vector<double>& rates : m_rates)
            slowest.push_back(std::ranges::min(std::span(rates).subspan(first, own.size())));
        const bool isBlocked =
            std::ranges::any_of(own, [](const Rail& rail) { return rail.blocked.has_value(); });
        described.isMisrouted = std::ranges::any_of(own, &Rail::isMisrouted);
        std::set<LinkIndex> limiting;
        for (int position = first; const Rail& rail : own) {
            double sum = 0;
            for (const std::vector<double>& rates : m_rates)
                sum += rates[position];
            if (rail.blocked && !rail.isIsolated)
                addDeadLinks(*rail.blocked, limiting);
            else if (!isBlocked && !described.isMisrouted &&
                     m_rates[m_shown][position] <= slowest[m_shown] * nearly)
                addFullLinks(m_loads[position], limiting);
            described.rails.push_back({rail.number,
                                       rail.blocked ? ByteRate() : knownRate(sum / sizeOf(m_rates)),
                                       rail.blocked, std::move(m_loads[position])});
            ++position;
        }
        described.limiting.assign(limiting.begin(), limiting.end());
        if (isBlocked) {
            described.slowestRail = ByteRate();
        } else if (!described.isMisrouted) {
            described.slowestRail =
                knownRate(std::accumulate(slowest.begin(), slowest.end(), 0.0) / sizeOf(slowest));
            std::ranges::sort(slowest);
            described.badRail = m_hashings > 0 ? knownRate(slowest[badRank()]) : std::nullopt;
            described.worstRail = m_hashings > 0 ? knownRate(slowest.front()) : std::nullopt;
        }
    }

    void addFullLinks(const Loads& loads, std::set<LinkIndex>& links) const {
        for (const ArcLoad& load : loads) {
            if (m_sum.at(load.arc) * nearly >= m_graph.capacity(load.arc))
                links.insert(linkOf(load.arc));
        }
    }

    void addDeadLinks(const GpuPair& pair, std::set<LinkIndex>& links) const {
        for (const Gpu gpu : {pair.from, pair.to}) {
            for (const LinkIndex link : linksOf(m_graph.fabric(), gpu)) {
                if (m_graph.capacity(upwards(link)) == 0)
                    links.insert(link);
            }
        }
    }

    [[nodiscard]] std::vector<LinkLoad> hottestFirst(const Loads& carried) const {
        // Fills that differ only by rounding rank alike. Among those, links between switches come first.
        using Rank = std::tuple<int, bool, int, Arc>;
        std::vector<std::pair<Rank, double>> ranked;
        ranked.reserve(carried.size());
        for (const ArcLoad& load : carried) {
            const double fill = std::min(1.0, load.amount / m_graph.capacity(load.arc));
            ranked.emplace_back(Rank(-std::lround(fill * 1000), !m_graph.joinsSwitches(load.arc),
                                     m_flows.empty() ? 0 : -m_flows[load.arc], load.arc),
                                fill);
        }
        std::ranges::sort(ranked);
        Table<LinkIndex, char> isListed(m_graph.arcCount() / 2);
        std::vector<LinkLoad> links;
        for (const auto& [rank, fill] : ranked) {
            if (const Arc arc = std::get<Arc>(rank); std::exchange(isListed[linkOf(arc)], 1) == 0)
                links.push_back({linkOf(arc), m_graph.startOf(arc), m_graph.startOf(reversed(arc)), fill,
                                 m_flows.empty() ? std::nullopt : std::optional(m_flows[arc])});
        }
        return links;
    }

    static constexpr double nearly = 1.001; // Adaptive routing is balanced only this finely.

    Predictor& m_owner;
    const LinkGraph& m_graph;
    LoadSum& m_sum;
    const Progress& m_progress;
    Table<Arc, int> m_flows; // Empty unless routes are static.
    Table<Arc, int> m_railFlows = m_flows;
    int m_jobCount;
    std::vector<Rail> m_rails; // Of all jobs, as are the next two.
    std::vector<RailTraffic> m_traffic;
    std::vector<Loads> m_loads;
    std::vector<std::vector<double>> m_rates; // By hashing and rail.
    std::map<int, HashedRail> m_hashed;       // By position among the rails.
    std::vector<Stream> m_streams; // Of the hashed rail that is being read, those that leave their leaf.
    std::vector<Arc> m_path;
    int m_hashings = 0;
    int m_shown = 0;
};

Predictor::Predictor(const Fabric& fabric, const Found& found, const Failures& failures,
                     RoutingSettings routing, const ForwardingTables* tables)
    : m_graph(fabric, found, failures), m_paths(m_graph), m_routing(routing), m_sum(m_graph) {
    if (tables != nullptr)
        m_tables.emplace(m_graph, *tables);
    else if (routing.kind == Routing::Static)
        m_static.emplace(m_graph);
}

Result<Prediction> Predictor::predict(std::span<const Job> jobs, const Progress& progress) {
    const bool adapts = !hasStaticRoutes() && m_routing.kind == Routing::Adaptive;
    auto run =
        std::make_unique<Run>(*this, jobs, adapts ? PortSharing::BySpeed : PortSharing::Even, progress);
    // Sparing a plane that has lost uplinks helps only where those are the limit, so both are tried.
    const bool hasPlanes = std::ranges::any_of(jobs, [this](const Job& job) {
        return !job.hosts.empty() &&
               m_graph.uplinksOf({job.hosts.front().node, job.hosts.front().gpus.front()}).size() > 1;
    });
    if (adapts && hasPlanes && std::ranges::any_of(m_graph.switches(), [](const LinkGraph::Switch& one) {
            return !one.up.empty() && one.workingUp != one.plannedUp;
        })) {
        if (auto other = std::make_unique<Run>(*this, jobs, PortSharing::ByUplinks, progress);
            other->merit() > run->merit())
            run = std::move(other);
    }
    if (progress.stop.stop_requested())
        return cancelled();
    Prediction prediction = std::move(*run).result();
    if (m_tables)
        prediction.tableFaults = m_tables->faults(m_paths);
    return prediction;
}

std::optional<ByteRate> Predictor::worstOfOtherDealings(std::span<const Job> jobs, int position) {
    constexpr int dealings = 12;
    std::optional<ByteRate> worst;
    if (!m_static || m_static->dealsWholeRounds())
        return worst;
    for (int dealing = 1; dealing <= dealings; ++dealing) {
        m_static.emplace(m_graph, dealing);
        const Progress none;
        const ByteRate rate = Run(*this, jobs, PortSharing::Even, none).slowestOf(position);
        worst = std::min(worst.value_or(rate), rate);
    }
    m_static.emplace(m_graph);
    return worst;
}

bool Predictor::trace(const Stream& stream, std::vector<Arc>& path) {
    if (m_tables)
        return m_tables->trace(stream.from, stream.last, path);
    const SwitchIndex goal = m_graph.tail(stream.last);
    if (stream.from == goal)
        return true;
    PathsTo& paths = m_paths.to(goal);
    for (SwitchIndex at = stream.from; at != goal; at = m_graph.head(path.back()))
        path.push_back(m_static ? m_static->next(paths, at, stream.last) : paths.nextFrom(at).front());
    return true;
}

std::vector<Hop> Predictor::hopsOf(const Job& job) {
    const JobTraffic traffic(m_graph, m_paths, job, m_routing.usesPxn);
    std::vector<Hop> hops;
    std::vector<Arc> path;
    for (int rail = 0; rail < sizeOf(traffic.rails()); ++rail) {
        for (const GpuPair& pair : traffic.hopsOf(rail)) {
            Hop& hop = hops.emplace_back(Hop{pair, traffic.rails()[rail]});
            const std::vector<Arc> from = m_graph.uplinksOf(pair.from);
            const std::vector<Arc> to = m_graph.uplinksOf(pair.to);
            for (const PortPair& ports : pairPorts(m_graph, m_paths, from, to, PortSharing::Even)) {
                path.clear();
                if (trace({m_graph.head(from[ports.from]), reversed(to[ports.to])}, path))
                    hop.switches = std::max(hop.switches.value_or(0), sizeOf(path) + 1);
            }
        }
    }
    return hops;
}

std::vector<LinkIndex> Predictor::pathOf(const Hop& hop, int hashing) {
    const std::vector<Arc> from = m_graph.uplinksOf(hop.from);
    const std::vector<Arc> to = m_graph.uplinksOf(hop.to);
    std::vector<Arc> arcs;
    for (const PortPair& ports : pairPorts(m_graph, m_paths, from, to, PortSharing::Even)) {
        const Stream stream{m_graph.head(from[ports.from]), reversed(to[ports.to])};
        arcs.push_back(from[ports.from]);
        if (hasStaticRoutes()) {
            trace(stream, arcs);
        } else if (m_routing.kind == Routing::Ecmp) {
            HashedRail alone(m_graph, m_paths, hop.rail, m_routing.queuePairs, {stream});
            alone.prepare(hashing, 1);
            std::ranges::copy(alone.arcsOf(hashing), std::back_inserter(arcs));
        } else {
            const std::vector<RailTraffic> alone{{{}, {{m_graph.tail(stream.last), stream.from, 1}}}};
            const std::vector<Loads> spread = spreadEvenly(m_graph, m_paths, alone, {});
            std::ranges::transform(spread.front(), std::back_inserter(arcs), &ArcLoad::arc);
        }
        arcs.push_back(stream.last);
    }
    std::vector<LinkIndex> links;
    for (std::set<LinkIndex> listed; const Arc arc : arcs) {
        if (listed.insert(linkOf(arc)).second)
            links.push_back(linkOf(arc));
    }
    return links;
}

} // namespace railyard
