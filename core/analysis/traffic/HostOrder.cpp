#include "core/analysis/traffic/HostOrder.h"

#include <numeric>

namespace railyard {
namespace {

// Hops without a path, hops that leave their leaf, and all switches passed.
std::tuple<int, int, int> costOfOrder(Predictor& predictor, Job job) {
    job.collective = Collective::AllReduce;
    std::tuple<int, int, int> cost;
    for (const Hop& hop : predictor.hopsOf(job)) {
        std::get<0>(cost) += hop.switches ? 0 : 1;
        std::get<1>(cost) += hop.switches.value_or(0) > 1 ? 1 : 0;
        std::get<2>(cost) += hop.switches.value_or(0);
    }
    return cost;
}

// A host's spine groups, its leaves, and its leaves rail by rail. The second keeps a host with crossed rails
// beside its neighbours.
using Whereabouts = std::array<std::vector<int>, 3>;

Whereabouts whereaboutsOf(const LinkGraph& graph, const JobHost& host) {
    Whereabouts where;
    for (const int gpu : host.gpus) {
        for (const Arc arc : graph.uplinksOf({host.node, gpu})) {
            if (arc == Arc::None)
                continue;
            const std::vector<Arc>& up = graph.switches()[graph.head(arc)].up;
            const int group =
                up.empty() ? -1 : graph.fabric()[graph.switches()[graph.head(up.front())].device].spineGroup;
            where[0].push_back(group);
            where[1].push_back(number(graph.head(arc)));
        }
    }
    where[2] = where[1];
    for (const int part : {0, 1}) {
        std::ranges::sort(where.at(part));
        where.at(part).erase(std::ranges::unique(where.at(part)).begin(), where.at(part).end());
    }
    return where;
}

} // namespace

HostOrder bestHostOrder(Predictor& predictor, const Job& job) {
    const Fabric& fabric = predictor.graph().fabric();
    const std::vector<int> domains = nvlinkDomainsOf(fabric, job);
    std::vector<Whereabouts> ofHost;
    std::map<int, Whereabouts> ofDomain;
    ofHost.reserve(job.hosts.size());
    for (const JobHost& host : job.hosts) {
        const int domain = domains[ofHost.size()];
        ofHost.push_back(whereaboutsOf(predictor.graph(), host));
        Whereabouts& least = ofDomain.try_emplace(domain, ofHost.back()).first->second;
        least = std::min(least, ofHost.back());
    }
    std::vector<int> positions(job.hosts.size());
    std::iota(positions.begin(), positions.end(), 0);
    std::ranges::sort(positions, {}, [&](int position) {
        const Device& node = fabric[job.hosts[position].node];
        return std::tuple<const Whereabouts&, UnitNumber, int, const Whereabouts&, const DeviceKey&>(
            ofDomain.at(domains[position]), node.key.unit, node.domain(), ofHost[position], node.key);
    });
    Job sorted = job;
    std::ranges::transform(positions, sorted.hosts.begin(),
                           [&](int position) { return job.hosts[position]; });
    const auto before = costOfOrder(predictor, job);
    const auto after = costOfOrder(predictor, sorted);
    return {after < before ? sorted : job, std::get<1>(before), std::get<1>(std::min(before, after))};
}

} // namespace railyard
