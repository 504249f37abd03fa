#include "core/analysis/checks/Rules.h"
#include "core/planning/addressing/CloudPlan.h"

namespace railyard {
namespace {

Finding cloudFinding(const Rule& rule, const QString& problem, const QString& remedy) {
    return {
        .rule = rule, .problem = problem, .remedy = remedy, .location = Text::tr("Cloud cluster network")};
}

void checkCloudProfile(const CloudPlan& plan, Findings& findings) {
    const CloudProfile& profile = plan.profile;
    const CloudNetwork& network = plan.network;
    const auto offers = [&](const QString& wanted, const QStringList& offered, const QString& problem) {
        if (!offered.contains(wanted, Qt::CaseInsensitive))
            findings.push_back(cloudFinding(rules::cloudProfile, problem.arg(profile.id.text, wanted),
                                            Text::tr("Choose one of: %1.").arg(offered.join(", "))));
    };
    QStringList instances;
    for (const PartId& id : profile.instances)
        instances += id.text;
    QStringList counts;
    for (const int count : profile.subnetCounts)
        counts += QString::number(count);
    offers(network.instance.text, instances, Text::tr("The profile %1 does not take instances of %2."));
    offers(QString::number(network.subnets), counts, Text::tr("The profile %1 cannot have %2 subnets."));
    if (!profile.zones.contains(network.zone))
        findings.push_back(cloudFinding(
            rules::cloudZone,
            Text::tr("The catalogue does not list %1 in the zone %2.").arg(profile.id.text, network.zone),
            Text::tr("Ask whether it is offered there, or choose one of: %1.")
                .arg(profile.zones.join(", "))));
    else if (const QStringList& zones = plan.instanceType.zones;
             !zones.isEmpty() && !zones.contains(network.zone))
        findings.push_back(cloudFinding(
            rules::cloudZone,
            Text::tr("The catalogue does not list %1 in the zone %2.")
                .arg(network.instance.text, network.zone),
            Text::tr("Ask whether it is offered there, or choose one of: %1.").arg(zones.join(", "))));
    if (!profile.replacedBy.isEmpty())
        findings.push_back(cloudFinding(rules::cloudDeprecated,
                                        Text::tr("The profile %1 is deprecated.").arg(profile.id.text),
                                        Text::tr("Choose %1.").arg(profile.replacedBy.text)));
}

void checkCloudSubnets(const CloudPlan& plan, Findings& findings) {
    const CloudNetwork& network = plan.network;
    for (const Prefix range : {network.space, network.vpcSubnet}) {
        if (!isPrivate(range))
            findings.push_back(
                cloudFinding(rules::cloudPublic, Text::tr("%1 holds public addresses.").arg(toText(range)),
                             Text::tr("Choose a range within 10.0.0.0/8, 172.16.0.0/12 or 192.168.0.0/16.")));
    }
    if (network.space.overlaps(network.vpcSubnet))
        findings.push_back(cloudFinding(
            rules::cloudOverlap,
            Text::tr(
                "The cluster network's space %1 overlaps the VPC subnet %2, which each instance joins too.")
                .arg(toText(network.space), toText(network.vpcSubnet)),
            Text::tr("Move one of them.")));
    if (sizeOf(plan.subnets) < network.subnets)
        findings.push_back(cloudFinding(
            rules::cloudSubnetSize,
            Text::tr("%1 does not hold %2 of /%3.")
                .arg(toText(network.space), subnetCount(network.subnets), grouped(plan.subnetLength)),
            Text::tr("Choose a larger space or smaller subnets.")));
    for (const auto& [subnet, problem] :
         {std::pair(Prefix{{}, plan.subnetLength},
                    Text::tr("A cluster subnet of /%1 has too few addresses for the instances: %2 for %3.")),
          std::pair(network.vpcSubnet,
                    Text::tr("The VPC subnet of /%1 has too few addresses for the instances: %2 for %3."))}) {
        if (plan.roomIn(subnet) < network.instances)
            findings.push_back(cloudFinding(
                rules::cloudSubnetSize,
                problem.arg(grouped(subnet.length), grouped(plan.roomIn(subnet)), grouped(network.instances)),
                Text::tr("Make it a /%1 or larger.")
                    .arg(32 - bitsFor(network.instances + plan.profile.keptFirst + plan.profile.keptLast))));
    }
}

Findings cloudFindings(const CloudPlan& plan) {
    Findings findings;
    checkCloudSubnets(plan, findings);
    checkCloudProfile(plan, findings);
    QStringList over;
    for (const QuotaUse& use : plan.quotas) {
        if (use.isOver())
            over += Text::tr("%1: %2 of %3")
                        .arg(display(use.quota), grouped(use.needed), grouped(use.limit.value_or(0)));
    }
    if (!over.isEmpty())
        findings.push_back(cloudFinding(
            rules::cloudQuota, Text::tr("The plan needs more than the quotas. %1.").arg(over.join("; ")),
            Text::tr("Have the quotas raised, and enter the new ones.")));
    return findings;
}

} // namespace

void checkCloud(const CheckInput& input, Findings& findings) {
    if (const Result<CloudPlan> plan = cloudPlanOf(input.fabric.design()))
        std::ranges::move(cloudFindings(*plan), std::back_inserter(findings));
}

} // namespace railyard
