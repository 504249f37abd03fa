#include "core/analysis/traffic/Traffic.h"

#include <numeric>

namespace railyard {
namespace {

double weightOfPorts(const LinkGraph& graph, Arc from, Arc to, PortSharing sharing) {
    if (sharing == PortSharing::Even)
        return 1;
    const auto partLeft = [&](Arc arc) {
        const LinkGraph::Switch& leaf = graph.switches()[graph.head(arc)];
        return leaf.up.empty() || leaf.plannedUp == 0 ? 1 : leaf.workingUp / leaf.plannedUp;
    };
    const double speed = std::min(graph.capacity(from), graph.capacity(to));
    return sharing == PortSharing::BySpeed || graph.head(from) == graph.head(to)
               ? speed
               : speed * std::min(partLeft(from), partLeft(to));
}

} // namespace

std::vector<PortPair> pairPorts(const LinkGraph& graph, Paths& paths, std::span<const Arc> from,
                                std::span<const Arc> to, PortSharing sharing) {
    std::vector<PortPair> pairs;
    if (from.empty() || to.empty())
        return pairs;
    double sum = 0;
    for (int shift = 0; pairs.empty() && shift < sizeOf(to); ++shift) {
        for (int turn = 0; turn < std::max(sizeOf(from), sizeOf(to)); ++turn) {
            PortPair pair{turn % sizeOf(from), (turn + shift) % sizeOf(to)};
            if (from[pair.from] == Arc::None || to[pair.to] == Arc::None ||
                !paths.joins(graph.head(from[pair.from]), graph.head(to[pair.to])))
                continue;
            pair.share = weightOfPorts(graph, from[pair.from], to[pair.to], sharing);
            sum += pair.share;
            pairs.push_back(pair);
        }
    }
    for (PortPair& pair : pairs)
        pair.share /= sum;
    return pairs;
}

JobTraffic::JobTraffic(const LinkGraph& graph, Paths& paths, const Job& job, bool usesPxn)
    : m_graph(graph), m_paths(paths), m_job(job), m_usesPxn(usesPxn), m_rails(job.rails()),
      m_domains(nvlinkDomainsOf(graph.fabric(), job)) {
    std::map<int, int> gpusInDomain;
    int gpus = 0;
    m_gpus.reserve(job.hosts.size());
    for (const JobHost& host : job.hosts) {
        gpusInDomain[m_domains[m_gpus.size()]] += sizeOf(host.gpus);
        gpus += sizeOf(host.gpus);
        m_gpus.push_back(gpusOnRails(host, m_rails));
    }
    for (const auto& [domain, own] : gpusInDomain)
        m_maxPeers = std::max(m_maxPeers, gpus - own);
}

std::vector<GpuPair> JobTraffic::hopsOf(int rail) const {
    std::vector<GpuPair> hops;
    for (std::size_t host = 0; m_job.isRing() && host < m_gpus.size(); ++host) {
        if (const std::size_t next = (host + 1) % m_gpus.size(); m_domains[host] != m_domains[next])
            hops.push_back(
                {{m_job.hosts[host].node, m_gpus[host][rail]}, {m_job.hosts[next].node, m_gpus[next][rail]}});
    }
    return hops;
}

std::optional<GpuPair> JobTraffic::emit(int rail, PortSharing sharing, TrafficSink& sink,
                                        const Progress& progress) const {
    return m_job.isRing() ? emitRing(rail, sharing, sink) : emitAllToAll(rail, sharing, sink, progress);
}

std::optional<GpuPair> JobTraffic::emitRing(int rail, PortSharing sharing, TrafficSink& sink) const {
    for (const GpuPair& hop : hopsOf(rail)) {
        const std::vector<Arc> from = m_graph.uplinksOf(hop.from);
        const std::vector<Arc> to = m_graph.uplinksOf(hop.to);
        const std::vector<PortPair> pairs = pairPorts(m_graph, m_paths, from, to, sharing);
        if (pairs.empty())
            return hop;
        for (const PortPair& pair : pairs) {
            // Two GPUs on one NIC do not need the network.
            if (from[pair.from] == to[pair.to])
                continue;
            sink.send(from[pair.from], pair.share, 1);
            sink.carry({m_graph.head(from[pair.from]), reversed(to[pair.to]), pair.share});
        }
    }
    return std::nullopt;
}

std::vector<JobTraffic::Alike> JobTraffic::groupsOf(std::vector<Member> members) const {
    std::map<std::vector<std::pair<SwitchIndex, double>>, Alike> byLeaves;
    for (Member& member : members) {
        member.uplinks = m_graph.uplinksOf(member.gpu);
        std::vector<std::pair<SwitchIndex, double>> leaves;
        leaves.reserve(member.uplinks.size());
        for (const Arc arc : member.uplinks)
            leaves.push_back(arc == Arc::None ? std::pair(SwitchIndex::None, 0.0)
                                              : std::pair(m_graph.head(arc), m_graph.capacity(arc)));
        byLeaves[leaves].push_back(std::move(member));
    }
    std::vector<Alike> groups;
    groups.reserve(byLeaves.size());
    for (auto& [leaves, group] : byLeaves)
        groups.push_back(std::move(group));
    return groups;
}

// A rail of all-to-all is what its GPUs receive. With PXN, each host sends all of that from its own GPU on
// the rail.
std::pair<std::vector<JobTraffic::Alike>, std::vector<JobTraffic::Alike>>
JobTraffic::sendersAndReceiversOf(int rail) const {
    std::vector<Member> senders;
    std::vector<Member> receivers;
    for (std::size_t position = 0; position < m_gpus.size(); ++position) {
        const JobHost& host = m_job.hosts[position];
        const std::vector<int>& gpus = m_gpus[position];
        const int domain = m_domains[position];
        // A GPU that stands in on several rails receives on the first of them.
        if (std::ranges::find(gpus, gpus[rail]) == gpus.begin() + rail)
            receivers.push_back({{host.node, gpus[rail]}, {}, domain});
        for (const int gpu : m_usesPxn ? std::span(gpus).subspan(rail, 1) : std::span(host.gpus))
            senders.push_back({{host.node, gpu}, {}, domain, m_usesPxn ? sizeOf(host.gpus) : 1});
    }
    return {groupsOf(std::move(senders)), groupsOf(std::move(receivers))};
}

std::optional<GpuPair> JobTraffic::emitAllToAll(int rail, PortSharing sharing, TrafficSink& sink,
                                                const Progress& progress) const {
    struct Count {
        int members = 0;
        int weight = 0;
    };
    std::vector<Count> receiving(m_domains.size());
    std::vector<Count> sending(m_domains.size());
    // Adds a group to the counts by domain, or takes it out again, and gives its total.
    const auto count = [](std::vector<Count>& byDomain, const Alike& group, int sign) {
        Count total{sizeOf(group)};
        for (const Member& member : group) {
            byDomain[member.domain].members += sign;
            byDomain[member.domain].weight += sign * member.weight;
            total.weight += member.weight;
        }
        return total;
    };
    const auto [senders, receivers] = sendersAndReceiversOf(rail);
    for (const Alike& to : receivers) {
        if (progress.stop.stop_requested())
            break;
        count(receiving, to, 1);
        for (const Alike& from : senders) {
            const auto sender = std::ranges::find_if(
                from, [&](const Member& member) { return receiving[member.domain].members < sizeOf(to); });
            if (sender == from.end())
                continue;
            const std::vector<PortPair> pairs =
                pairPorts(m_graph, m_paths, sender->uplinks, to.front().uplinks, sharing);
            if (pairs.empty())
                return GpuPair{sender->gpu, std::ranges::find_if(to, [&](const Member& member) {
                                                return member.domain != sender->domain;
                                            })->gpu};
            const Count all = count(sending, from, 1);
            for (const PortPair& pair : pairs) {
                const double unit = pair.share / m_maxPeers;
                for (const Member& member : from) {
                    const int peers = sizeOf(to) - receiving[member.domain].members;
                    sink.send(member.uplinks[pair.from], unit * member.weight * peers, peers);
                }
                for (const Member& member : to) {
                    if (const Count& near = sending[member.domain]; near.members < all.members)
                        sink.carry({m_graph.head(sender->uplinks[pair.from]),
                                    reversed(member.uplinks[pair.to]), unit * (all.weight - near.weight),
                                    all.members - near.members});
                }
            }
            count(sending, from, -1);
        }
        count(receiving, to, -1);
    }
    return std::nullopt;
}

} // namespace railyard
