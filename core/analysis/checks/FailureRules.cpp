#include "core/analysis/capacity/Power.h"
#include "core/analysis/capacity/Sweep.h"
#include "core/analysis/checks/Rules.h"
#include "core/base/Text.h"
#include "core/model/design/ResilienceEdits.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace railyard {
namespace {

void reportStale(const CheckInput& input, Findings& findings) {
    const Fabric& fabric = input.fabric;
    for (const Scenario& scenario : fabric.design().resilience.scenarios) {
        Scenario kept{scenario.name};
        QStringList gone;
        for (const QString& key : scenario.failed)
            (lookUpTarget(fabric, input.cables, key) ? kept.failed : gone) += key;
        if (!gone.isEmpty())
            findings.push_back(
                {.rule = rules::scenarioStale,
                 .problem = Text::tr("The scenario “%1” fails %2, which is not installed.")
                                .arg(scenario.name, shortList(gone)),
                 .remedy = Text::tr("Take that out of the scenario, or save the scenario again."),
                 .location = Text::tr("Scenarios"),
                 .fix = Fix{Text::tr("Take out"), saveScenario(kept)}});
    }
    for (const DeviceKey& key : fabric.design().resilience.maintenance) {
        if (const std::optional<DeviceIndex> device = fabric.findDevice(key);
            !device || !fabric[*device].isInstalled)
            findings.push_back(
                {.rule = rules::scenarioStale,
                 .problem =
                     Text::tr("%1 is marked as in maintenance, but is not installed.").arg(toText(key)),
                 .remedy = Text::tr("End its maintenance."),
                 .location = Text::tr("Maintenance"),
                 .fix = Fix{Text::tr("End"), setMaintenance({key}, false)}});
    }
}

bool isOfPower(const FailurePolicy& policy) {
    return policy.after == FailureKind::Feed || policy.after == FailureKind::Pdu;
}

// What a case leaves that no ratio makes up for; empty when there is nothing of the kind.
QString breachOf(const FailurePolicy& policy, const Sweep& swept, const CaseGroup& group) {
    if (isOfPower(policy) && policy.network == NetworkId::Compute &&
        group.outcome.isolatedGpus > swept.before.isolatedGpus)
        return Text::tr("%1 cut off").arg(gpuCount(group.outcome.isolatedGpus));
    for (int position = 0; position < sizeOf(swept.services); ++position) {
        const ServiceOutcome& before = swept.services[position].before;
        const ServiceOutcome& now = group.services[position];
        if (swept.services[position].id != policy.network)
            continue;
        // The nodes in a rack that is lost are past any network's help.
        if (policy.after == FailureKind::Rack ? now.strandedNodes > before.strandedNodes
                                              : now.isolatedNodes > before.isolatedNodes)
            return Text::tr("%1 isolated").arg(nodeCount(now.isolatedNodes.value_or(0)));
        if (now.isolatedDevices > before.isolatedDevices)
            return Text::tr("%1 without management").arg(deviceCountText(now.isolatedDevices));
    }
    if (group.power.overloadedRacks > 0)
        return Text::tr("a feed overloaded in %1").arg(rackCount(group.power.overloadedRacks));
    return group.outcome.cutOffBoundaries > 0 ? Text::tr("a boundary without an uplink") : QString();
}

// Why the sweep cannot show that the policy holds; empty when it can.
QString doubtOf(const Fabric& fabric, const FailurePolicy& policy, const Sweep& swept) {
    for (const SweptService& service : swept.services) {
        if (service.id == policy.network && !service.before.isolatedNodes)
            return Text::tr("The network joins no node to an array, a server or a border.");
    }
    if (!isOfPower(policy))
        return {};
    if (const QString gaps = display(fabric, powerGapsOf(fabric)); !gaps.isEmpty())
        return gaps;
    return swept.cases == 0 ? Text::tr("The design has nothing of that kind.") : QString();
}

void reportUnjudged(const Fabric& fabric, const FailurePolicy& policy, const Sweep& swept,
                    Findings& findings) {
    if (const QString doubt = doubtOf(fabric, policy, swept); !doubt.isEmpty())
        findings.push_back(
            {.rule = rules::policyBroken,
             .problem = Text::tr("The policy “%1” cannot be judged. %2").arg(display(policy), doubt),
             .remedy = Text::tr("State what is missing, or remove the policy."),
             .location = Text::tr("Failure policies"),
             .policy = policy});
}

void reportBroken(const Fabric& fabric, const FailurePolicy& policy, const Sweep& swept, Findings& findings) {
    constexpr double cutOff = 1e6; // Ranks such a breach above any ratio.
    const auto badness = [&](const CaseGroup* group) {
        return breachOf(policy, swept, *group).isEmpty() ? group->outcome.worstRatio.value_or(0) : cutOff;
    };
    std::vector<const CaseGroup*> broken;
    for (const CaseGroup& group : swept.groups) {
        if (badness(&group) > policy.most / Ratio{1000})
            broken.push_back(&group);
    }
    if (broken.empty()) {
        reportUnjudged(fabric, policy, swept, findings);
        return;
    }
    std::ranges::stable_sort(broken, std::greater(), badness);
    const CaseGroup& worst = *broken.front();
    Finding finding{.rule = rules::policyBroken,
                    .remedy =
                        Text::tr("Add spines or uplinks, spread what fails together, or relax the policy."),
                    .location = Text::tr("Failure policies"),
                    .measure = static_cast<std::int64_t>(std::ceil(badness(&worst) * 1000)),
                    .policy = policy};
    std::int64_t count = 0;
    for (const CaseGroup* group : broken)
        count += group->count;
    for (const std::vector<Target>& targets : worst.cases) {
        if (const ObjectRef object = objectOf(targets.front());
            !isNothing(object) && std::ranges::count(finding.subjects, object) == 0)
            finding.subjects.push_back(object);
    }
    const QString breach = breachOf(policy, swept, worst);
    finding.problem =
        Text::tr("The policy “%1” is broken in %2 of %3 cases. Losing %4 leaves %5.")
            .arg(display(policy), grouped(count), grouped(swept.cases), groupTitle(fabric, worst),
                 !breach.isEmpty() ? breach : Text::tr("%1:1").arg(decimalText(*finding.measure)));
    if (const std::vector<Target> away = inMaintenance(fabric); !away.empty())
        finding.problem +=
            ' ' + Text::tr("That is with %1 in maintenance.").arg(shortList(targetNames(fabric, away)));
    findings.push_back(std::move(finding));
}

void reportHomeless(const FailurePolicy& policy, Findings& findings) {
    findings.push_back(
        {.rule = rules::scenarioStale,
         .problem =
             Text::tr("The policy “%1” is for a network that the design does not have.").arg(display(policy)),
         .remedy = Text::tr("Remove the policy."),
         .location = Text::tr("Failure policies"),
         .fix = Fix{Text::tr("Remove"), removePolicy(policy.after, policy.network)},
         .policy = policy});
}

} // namespace

void checkFailures(const CheckInput& input, Findings& findings) {
    reportStale(input, findings);
    std::map<NetworkId, Network> networks;
    for (const FailurePolicy& policy : input.fabric.design().resilience.policies) {
        const FabricSpec* spec = input.fabric.design().findFabric(policy.network);
        if (spec == nullptr) {
            reportHomeless(policy, findings);
            continue;
        }
        const NetworkId carrier = input.fabric.design().carrierOf(spec->id);
        const Network& network =
            networks.try_emplace(carrier, input.fabric, input.cables, Found(), carrier).first->second;
        const SweepRequest request{
            .only = policy.after, .wantsServices = spec->purpose != Purpose::Compute, .wantsHalves = false};
        if (const Result<Sweep> swept =
                sweep(network, failuresOf(network, inMaintenance(input.fabric)), request, input.progress))
            reportBroken(input.fabric, policy, *swept, findings);
    }
}

} // namespace railyard
