#include "core/site/acceptance/TrialModel.h"

#include "core/analysis/traffic/Spreading.h"

#include <unordered_map>

namespace railyard {
namespace {

// A run that is split reports one rail, and any other the sum of them.
int railsReported(const Trial& trial, const JobPrediction& job) {
    return trial.isSplit() ? 1 : sizeOf(job.rails);
}

} // namespace

TrialModel::TrialModel(const Network& network, const Failures& failures)
    : m_bound(network, failures),
      m_predictor(network.fabric, {}, failures, network.fabric.design().compute().routing),
      m_setCapacities(uplinkSetCapacities(m_predictor.graph())) {}

bool TrialModel::rate(Trial& trial, std::span<const Job> jobs, int position) {
    const ByteRate ceiling = m_bound.of(jobs);
    const Result<Prediction> prediction = ceiling.isZero() ? cancelled() : m_predictor.predict(jobs);
    if (!prediction || prediction->jobs[position].isBlocked())
        return false;
    if (!m_predictor.graph().fabric().hasSpeeds())
        return true;
    const JobPrediction& job = prediction->jobs[position];
    const ByteRate rail = job.worstRail.value_or(job.slowestRail.value_or(ceiling));
    trial.ceiling = ceiling * railsReported(trial, job);
    trial.predicted =
        std::min({rail, ceiling, m_predictor.worstOfOtherDealings(jobs, position).value_or(rail)}) *
        railsReported(trial, job);
    findBlindSpots(trial, *prediction, position);
    return true;
}

// A link at half speed caps the rate at what is left of it, or under adaptive routing of the links that can
// stand in for it, over their load.
void TrialModel::findBlindSpots(Trial& trial, const Prediction& prediction, int position) const {
    const LinkGraph& graph = m_predictor.graph();
    const bool adapts = prediction.routing.kind == Routing::Adaptive;
    std::unordered_map<Arc, double> loads;
    std::unordered_map<int, double> setLoads;
    for (const JobPrediction& job : prediction.jobs) {
        for (const RailPrediction& rail : job.rails) {
            for (const ArcLoad& load : rail.loads) {
                loads[load.arc] += load.amount;
                if (graph.joinsSwitches(load.arc))
                    setLoads[uplinkSetOf(graph, load.arc)] += load.amount;
            }
        }
    }
    const auto capOf = [&](Arc arc) {
        const double half = graph.capacity(arc) / 2;
        const auto load = loads.find(arc);
        if (load == loads.end())
            return 1e6;
        if (!graph.joinsSwitches(arc)) // Adaptive routing moves traffic to a GPU's other ports.
            return adapts && load->second < 1 ? (graph.capacity(arc) / load->second) - half
                                              : half / load->second;
        const int set = uplinkSetOf(graph, arc);
        return adapts ? (m_setCapacities.at(set) - half) / setLoads.at(set) : half / load->second;
    };
    std::array<double, 2> mildest{}; // Of the nodes' links, and of those between switches.
    const JobPrediction& job = prediction.jobs[position];
    for (const RailPrediction& rail : job.rails) {
        for (const ArcLoad& load : rail.loads) {
            double& cap = mildest.at(graph.joinsSwitches(load.arc) ? 1 : 0);
            cap = std::max(cap, std::min(capOf(load.arc), capOf(reversed(load.arc))));
        }
    }
    const auto passes = [&](double cap) {
        return cap > 0 && trial.withLatency(rateOf(cap) * railsReported(trial, job)) >= trial.threshold();
    };
    trial.missesSlowNodeLink = passes(mildest[0]);
    // A hash may put no traffic on the slow link.
    trial.missesSlowSwitchLink = passes(mildest[1]) || (mildest[1] > 0 && prediction.hashings > 0);
}

std::optional<bool> failsWithCrossedRails(const Fabric& fabric, const Trial& trial, const Job& job,
                                          const JobHost& host) {
    const std::vector<LinkIndex> own = linksOf(fabric, {host.node, host.gpus.front()});
    for (int gpu = 0; gpu < gpusOf(fabric[host.node]); ++gpu) {
        const std::vector<LinkIndex> other = linksOf(fabric, {host.node, gpu});
        if (own.empty() || other.empty() || fabric[own.front()].b.device == fabric[other.front()].b.device)
            continue;
        const Link& one = fabric[own.front()];
        const Link& two = fabric[other.front()];
        const Found crossed{{{own.front(), {one.a, two.b, fabric.weight(own.front())}},
                             {other.front(), {two.a, one.b, fabric.weight(other.front())}}}};
        const Result<Prediction> prediction =
            Predictor(fabric, crossed, {}, fabric.design().compute().routing).predict({&job, 1});
        if (!prediction)
            return false;
        const JobPrediction& left = prediction->jobs.front();
        return left.isBlocked() ||
               (left.slowestRail &&
                trial.withLatency(*left.slowestRail * railsReported(trial, left)) < trial.threshold());
    }
    return std::nullopt;
}

} // namespace railyard
