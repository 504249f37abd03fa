#include "core/presentation/descriptions/OutageDescription.h"

#include "core/base/Text.h"
#include "core/presentation/descriptions/ServiceDescription.h"

#include <algorithm>
#include <map>

namespace railyard {
namespace {

// "28 leaf to spine links"
QString cutText(const Network& network, const Throughput& flow) {
    if (flow.most.isZero())
        return Text::tr("No path is left.");
    std::map<std::pair<Role, Role>, int> counts;
    for (const LinkIndex link : flow.cut) {
        const Wire& wire = network.wires[link];
        ++counts[{network.fabric[wire.lower.device].role(), network.fabric[wire.upper.device].role()}];
    }
    const auto tier = [](Role role) {
        switch (role) {
        case Role::Leaf: return Text::tr("leaf");
        case Role::Spine: return Text::tr("spine");
        case Role::Core: return Text::tr("core");
        default: return Text::tr("node");
        }
    };
    QStringList parts;
    for (const auto& [roles, count] : counts)
        parts += Text::tr("%1 from %2 to %3").arg(linkCount(count), tier(roles.first), tier(roles.second));
    return Text::tr("Limited by %1.").arg(parts.join(Text::tr(" and ")));
}

std::vector<Compared> flowRows(const Fabric& fabric, const Throughput& healthy, const Throughput& now) {
    const auto row = [&](const QString& label, Bandwidth before, Bandwidth after) {
        return Compared{label, healthy.most.isZero() ? flowText(fabric, {}) : capacityText(fabric, before),
                        now.most.isZero() ? flowText(fabric, {}) : capacityText(fabric, after)};
    };
    return {row(Text::tr("Max flow"), healthy.most, now.most),
            row(Text::tr("ECMP model"), healthy.delivery.even, now.delivery.even),
            row(Text::tr("Weighted model"), healthy.delivery.weighted, now.delivery.weighted)};
}

// Figures are of the compute fabric unless they name another network.
QString onNetwork(NetworkId id, const QString& heading) {
    return id == NetworkId::Compute ? heading : Text::tr("%1: %2").arg(display(id), heading);
}

ComparedSection boundarySection(const Outage& outage) {
    const Network& network = outage.study->of(outage.shown).network();
    const Analysis& healthy = outage.study->of(outage.shown).healthy;
    const Analysis& now = outage.analysisOf(outage.shown);
    ComparedSection section{onNetwork(network.id, Text::tr("Down over up, the worst")),
                            {},
                            Text::tr("As if all traffic from below left through the boundary.")};
    for (const BoundaryKind kind : boundaryKinds) {
        const auto worst = [&](const Analysis& analysis) {
            const std::optional<BoundaryIndex> index = analysis.worstByKind.at(number(kind));
            return index ? analysis.loads[*index].ratio() : std::nullopt;
        };
        if (worst(healthy) || worst(now))
            section.rows.push_back({display(kind), ratioOrDash(worst(healthy)), ratioOrDash(worst(now))});
    }
    section.rows.push_back({Text::tr("No uplink left"), grouped(healthy.outcome.cutOffBoundaries),
                            grouped(now.outcome.cutOffBoundaries)});
    if (const std::optional<BoundaryIndex> worst = now.worst)
        section.note += ' ' + Text::tr("The worst of all is %1: %2 down, %3 up.")
                                  .arg(network.boundaries[*worst].name,
                                       capacityText(network.fabric, now.loads[*worst].down),
                                       capacityText(network.fabric, now.loads[*worst].up));
    return section;
}

ComparedSection gpuSection(const Outage& outage) {
    const Analysis& healthy = outage.study->healthy;
    const Analysis& now = outage.analysis;
    const Network& network = outage.study->network();
    ComparedSection section{
        !network.fabric.knowsGpus() ? Text::tr("Host ports") : Text::tr("GPUs"),
        {{Text::tr("Cut off"), grouped(healthy.outcome.isolatedGpus), grouped(now.outcome.isolatedGpus)},
         {Text::tr("Reduced"), grouped(healthy.reducedGpus), grouped(now.reducedGpus)}}};
    if (healthy.partedLeafPairs + now.partedLeafPairs > 0)
        section.rows.push_back({Text::tr("Leaf pairs, no path"), grouped(healthy.partedLeafPairs),
                                grouped(now.partedLeafPairs)});
    QStringList notes;
    if (std::ranges::any_of(network.pairs, &SwitchPair::isPeer))
        notes += Text::tr("Peer links count as uplinks, and traffic crosses them once.");
    if (network.sameTierLinks > 0)
        notes +=
            Text::tr("Left out, since they stay within a tier: %1.").arg(linkCount(network.sameTierLinks));
    if (network.found.notObserved > 0)
        notes +=
            Text::tr("Not observed, and taken as planned: %1.").arg(linkCount(network.found.notObserved));
    section.note = notes.join(' ');
    return section;
}

QString spanText(const Network& network, const Span& span) {
    const QString ends =
        Text::tr("%1 to %2").arg(network.boundaries[span.a].name, network.boundaries[span.b].name);
    return span.rail ? Text::tr("%1, rail %2").arg(ends, QString::number(*span.rail)) : ends;
}

QString routingRemark(const Design& design, NetworkId network) {
    const FabricSpec* spec = design.findFabric(network);
    if (spec == nullptr || spec->routing.kind == Routing::Adaptive)
        return {};
    return ' ' +
           (spec->routing.kind == Routing::Ecmp
                ? Text::tr(
                      "This network is set to ECMP, so expect that figure, or less from a few large flows.")
                : Text::tr(
                      "This network is set to static routes, which can give less than any of the three."));
}

} // namespace

QString ratioOrDash(std::optional<double> ratio) {
    return ratio ? ratioText(*ratio) : QString("–");
}

QString flowText(const Fabric& fabric, Bandwidth flow) {
    return flow.isZero() ? Text::tr("no path") : capacityText(fabric, flow);
}

QString display(BoundaryKind kind) {
    return QStringList{Text::tr("Leaf"), Text::tr("SU"), Text::tr("Spine group"), Text::tr("Pod")}.at(
        number(kind));
}

QString loadText(const Boundary& boundary, BoundaryLoad load) {
    if (boundary.isCutOff(load))
        return Text::tr("cut off");
    return load.up.isZero() && !boundary.planned.up.isZero() ? Text::tr("down") : ratioOrDash(load.ratio());
}

std::vector<ComparedSection> compareWithHealthy(const Outage& outage) {
    const NetworkStudy& study = outage.study->of(outage.shown);
    const Network& network = study.network();
    const Throughput& halves = outage.analysisOf(outage.shown).halves;
    const Fabric& fabric = network.fabric;
    std::vector<ComparedSection> sections;
    if (const std::optional<Between>& between = outage.between) {
        sections.push_back({spanText(network, between->span),
                            flowRows(fabric, between->healthy, between->now),
                            Text::tr("One way, leaves to leaves, with no other traffic.") + ' ' +
                                cutText(network, between->now)});
        for (const auto& [rail, flows] : between->byRail)
            sections.back().rows.push_back({Text::tr("Rail %1 alone").arg(rail),
                                            flowText(fabric, flows.first), flowText(fabric, flows.second)});
    }
    sections.push_back(gpuSection(outage));
    std::ranges::move(serviceSections(outage), std::back_inserter(sections));
    sections.push_back(powerSection(outage));
    sections.push_back(boundarySection(outage));
    if (network.nodesInHalf[0] > 0)
        sections.push_back({onNetwork(network.id, Text::tr("Across the halves")),
                            flowRows(fabric, study.healthy.halves, halves),
                            Text::tr("One way, from any of the first %1 to any of the other %2.")
                                    .arg(nodeCount(network.nodesInHalf[0]), grouped(network.nodesInHalf[1])) +
                                ' ' + cutText(network, halves)});
    sections.push_back(
        {Text::tr("Routing"),
         {},
         Text::tr(
             "Max flow is exact over up-then-down paths, and the most that adaptive routing could recover. "
             "The "
             "other two are models: leaves pair off by rail, and many small flows split over the shortest "
             "paths, "
             "equally by link (ECMP) or by the capacity left (weighted). The worse direction is shown.") +
             routingRemark(fabric.design(), network.id)});
    return sections;
}

QString stateText(const Outage& outage, int maxNamed) {
    const Fabric& fabric = outage.study->plan.fabric;
    QStringList parts;
    if (outage.study->found)
        parts += Text::tr("As found");
    if (!outage.targets.empty())
        parts += Text::tr("%1 down").arg(shortList(targetNames(fabric, outage.targets), maxNamed));
    if (!outage.maintenance.empty())
        parts +=
            Text::tr("%1 in maintenance").arg(shortList(targetNames(fabric, outage.maintenance), maxNamed));
    const QString state = parts.isEmpty() ? Text::tr("As planned, with nothing down") : parts.join("; ");
    return outage.scenario.isEmpty() ? state : Text::tr("“%1” (%2)").arg(outage.scenario, state);
}

QString outcomeText(const Outage& outage) {
    const Fabric& fabric = outage.study->plan.fabric;
    const Capacity& capacity = outage.capacity;
    const Analysis& analysis = outage.analysis;
    QStringList parts;
    if (const std::optional<double> ratio = analysis.outcome.worstLeafRatio)
        parts += Text::tr("worst working leaf %1").arg(ratioText(*ratio));
    if (analysis.worst && analysis.outcome.worstRatio > analysis.outcome.worstLeafRatio)
        parts += Text::tr("%1 at %2")
                     .arg(outage.study->plan.boundaries[*analysis.worst].name,
                          ratioOrDash(analysis.outcome.worstRatio));
    if (capacity.cutOffLeaves > 0)
        parts += Text::tr("%1 without an uplink").arg(leafCount(capacity.cutOffLeaves));
    parts += Text::tr("%1 cut off, %2 reduced")
                 .arg(gpuText(fabric, analysis.outcome.isolatedGpus), grouped(analysis.reducedGpus));
    // What happens elsewhere comes first when the compute fabric is as it was.
    const bool isComputeWhole =
        analysis.outcome == outage.study->healthy.outcome && analysis.reducedGpus == 0;
    const QStringList others = otherLosses(outage);
    if (isComputeWhole && !others.isEmpty())
        return (others + QStringList{Text::tr("%1: %2").arg(display(NetworkId::Compute), parts.back())})
            .join("  ·  ");
    return (parts + others).join("  ·  ");
}

QString flowHeadline(const Outage& outage, NetworkId id) {
    const Network& network = outage.study->of(id).network();
    const Between* between = outage.betweenOn(id);
    const Throughput& healthy = between != nullptr ? between->healthy : outage.study->of(id).healthy.halves;
    return Text::tr("%1, max flow over up-then-down paths: %2 (healthy: %3). %4")
        .arg(between != nullptr ? spanText(network, between->span) : Text::tr("Across the halves"),
             flowText(network.fabric, outage.flowOn(id).most), flowText(network.fabric, healthy.most),
             cutText(network, outage.flowOn(id)));
}

QStringList sweepColumns(const Fabric& fabric, const Sweep& swept) {
    return QStringList{Text::tr("Failure"),
                       !fabric.knowsGpus() ? Text::tr("Ports cut off") : Text::tr("GPUs cut off"),
                       onNetwork(swept.network, Text::tr("Worst boundary")),
                       onNetwork(swept.network, Text::tr("Worst leaf")),
                       onNetwork(swept.network, Text::tr("Across the halves"))} +
           serviceColumns(swept) + QStringList{Text::tr("For example")};
}

QStringList sweepRow(const Fabric& fabric, const Sweep& swept, const CaseGroup& group) {
    const Outcome& outcome = group.outcome;
    // Feeds are few and each is somebody's to answer for, so they are all named.
    QStringList examples;
    for (const std::vector<Target>& targets :
         std::span(group.cases).first(group.kind == CaseKind::Feed ? group.cases.size() : 1))
        examples += targetNames(fabric, targets).join(" + ");
    return QStringList{groupTitle(fabric, group), grouped(outcome.isolatedGpus),
                       outcome.cutOffBoundaries > 0
                           ? Text::tr("%1 with no uplink").arg(grouped(outcome.cutOffBoundaries))
                           : ratioOrDash(outcome.worstRatio),
                       ratioOrDash(outcome.worstLeafRatio), flowText(fabric, outcome.halves)} +
           serviceCells(swept, group) + QStringList{shortList(examples)};
}

} // namespace railyard
