#include "core/analysis/evaluate/CableFilter.h"
#include "core/base/Text.h"
#include "core/site/acceptance/TrialPlanner.h"

#include <QRegularExpression>

#include <ranges>

namespace railyard {
namespace {

bool lacksGpuLink(const Fabric& fabric, DeviceIndex host) {
    std::set<int> rails;
    for (const LinkIndex link : fabric.linksOf(host)) {
        if (const std::optional<int> rail = fabric.rail(link))
            rails.insert(*rail);
    }
    return std::ranges::any_of(fabric[host].type->ports,
                               [&](const Port& port) { return port.gpu && !rails.contains(*port.gpu); });
}

// The nodes at `links` that can be tested, in SU order.
std::vector<DeviceIndex> nodesToTest(const Fabric& fabric, std::span<const LinkIndex> links,
                                     QStringList& omissions) {
    std::map<DeviceKey, DeviceIndex> nodes;
    for (const LinkIndex link : links) {
        if (const DeviceIndex host = fabric[link].a.device;
            fabric[host].role() == Role::Node && fabric[link].isInstalled && fabric.rail(link))
            nodes.emplace(fabric[host].key, host);
    }
    std::vector<DeviceIndex> tested;
    QStringList lacking;
    for (const DeviceIndex host : nodes | std::views::values) {
        if (lacksGpuLink(fabric, host))
            lacking += fabric[host].name;
        else
            tested.push_back(host);
    }
    if (!lacking.isEmpty())
        omissions += Text::tr("In no test, since a GPU has no link: %1.").arg(shortList(lacking, 8));
    return tested;
}

// An id names files, and a word in a script.
QString suffixOf(const Holding& holding) {
    static const QRegularExpression other("[^a-z0-9]+");
    return '-' + holding.name().toLower().replace(other, "-");
}

// The groups of one GPU network, or of all GPUs where the design has no tenants.
struct TestedNetwork {
    QString suffix;
    std::vector<TrialGroup> groups;
    std::vector<DeviceIndex> hosts;
    std::map<std::pair<std::vector<int>, QStringList>, int> groupOfKind; // By GPUs and adapters.

    void add(const Fabric& fabric, DeviceIndex host, const std::vector<int>& gpus) {
        const auto [kind, isNew] =
            groupOfKind.try_emplace({gpus, adaptersOf(*fabric[host].type, gpus)}, sizeOf(groups));
        if (isNew)
            groups.push_back({{}, gpus});
        groups[kind->second].hosts.push_back(host);
        hosts.push_back(host);
    }
};

std::vector<TestedNetwork> networksToTest(const Evaluation& evaluation, std::span<const DeviceIndex> nodes,
                                          QStringList& omissions) {
    const bool isolates = evaluation.design().tenancy.isolatesGpus();
    const std::vector<Holding>& holdings = evaluation.occupancy.holdings();
    std::vector<TestedNetwork> networks(isolates ? holdings.size() : 1);
    int free = 0;
    for (const DeviceIndex host : nodes) {
        std::map<std::ptrdiff_t, std::vector<int>> byNetwork;
        for (int gpu = 0; gpu < evaluation.fabric[host].type->gpus; ++gpu) {
            if (const Holding* owner = evaluation.occupancy.ownerOf({host, gpu});
                !isolates || owner != nullptr)
                byNetwork[isolates ? owner - holdings.data() : 0].push_back(gpu);
            else
                ++free;
        }
        for (const auto& [network, gpus] : byNetwork)
            networks[network].add(evaluation.fabric, host, gpus);
    }
    QSet<QString> taken;
    for (std::size_t position = 0; isolates && position < holdings.size(); ++position) {
        QString suffix = suffixOf(holdings[position]);
        while (taken.contains(suffix))
            suffix += '-' + QString::number(number(holdings[position].network->id));
        taken += networks[position].suffix = suffix;
    }
    if (free > 0)
        omissions += Text::tr("In no test, since they are in no GPU network and reach nothing: %1. Give them "
                              "to a tenant to test them.")
                         .arg(gpuCount(free));
    std::erase_if(networks, [](const TestedNetwork& network) { return network.hosts.empty(); });
    return networks;
}

Trial applicationTrial(const Design& design, const TestedNetwork& network) {
    Trial trial{TrialKind::Application, "application", display(TrialKind::Application), network.hosts};
    trial.percent = passPercent(design.handover.acceptance, trial.kind);
    trial.preparation =
        Text::tr("Run the real model on one node and then on all, with the same work for each GPU. Scaling "
                 "efficiency is the throughput of all, over that of one times the number of nodes.");
    return trial;
}

} // namespace

QStringList AcceptancePlan::remarks() const {
    return QStringList{
               Text::tr("The thresholds are for the routing “%1”, which the switches must really use.")
                   .arg(display(routing))} +
           crossedRails;
}

AcceptancePlan acceptancePlan(const Evaluation& evaluation, std::span<const LinkIndex> links) {
    AcceptancePlan plan{.routing = evaluation.design().compute().routing.kind};
    const std::vector<DeviceIndex> nodes = nodesToTest(evaluation.fabric, links, plan.omissions);
    std::vector<TestedNetwork> networks = networksToTest(evaluation, nodes, plan.omissions);
    if (nodes.empty())
        plan.omissions += Text::tr("No installed node has a GPU on the compute fabric.");
    if (networks.empty())
        return plan;
    const Network network(evaluation.fabric, evaluation.cables);
    TrialModel healthy(network, {});
    for (TestedNetwork& tested : networks) {
        for (int kind = 0; TrialGroup & group : tested.groups) {
            group.suffix =
                tested.suffix + (tested.groups.size() > 1 ? "-type" + QString::number(++kind) : QString());
            addTrials(network, healthy, group, plan);
        }
    }
    plan.trials.push_back(applicationTrial(
        evaluation.design(),
        *std::ranges::max_element(networks, {}, [](const TestedNetwork& one) { return one.hosts.size(); })));
    plan.omissions.removeDuplicates();
    plan.crossedRails.removeDuplicates();
    return plan;
}

AcceptancePlan acceptancePlan(const Evaluation& evaluation) {
    return acceptancePlan(evaluation, filteredLinks(evaluation.fabric, NetworkId::Compute, {}));
}

} // namespace railyard
