#include "core/analysis/capacity/Sweep.h"
#include "core/analysis/checks/Rules.h"
#include "core/base/Text.h"
#include "core/model/design/ResilienceEdits.h"

#include <algorithm>
#include <cmath>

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

void reportBroken(const Fabric& fabric, const FailurePolicy& policy, const Sweep& swept, Findings& findings) {
    constexpr double cutOff = 1e6; // Ranks a boundary without uplinks above any ratio.
    const auto badness = [](const CaseGroup* group) {
        return group->outcome.cutOffBoundaries > 0 ? cutOff : group->outcome.worstRatio.value_or(0);
    };
    std::vector<const CaseGroup*> broken;
    for (const CaseGroup& group : swept.groups) {
        if (badness(&group) > policy.most / Ratio{1000})
            broken.push_back(&group);
    }
    if (broken.empty())
        return;
    std::ranges::stable_sort(broken, std::greater(), badness);
    const CaseGroup& worst = *broken.front();
    Finding finding{.rule = rules::policyBroken,
                    .remedy =
                        Text::tr("Add spines or uplinks, spread what fails together, or relax the policy."),
                    .location = Text::tr("Failure policies"),
                    .measure = static_cast<std::int64_t>(std::ceil(badness(&worst) * 1000))};
    std::int64_t count = 0;
    for (const CaseGroup* group : broken)
        count += group->count;
    for (const std::vector<Target>& targets : worst.cases) {
        if (std::ranges::count(finding.subjects, objectOf(targets.front())) == 0)
            finding.subjects.push_back(objectOf(targets.front()));
    }
    finding.problem =
        Text::tr("The policy “%1” is broken in %2 of %3 cases. Losing %4 leaves %5.")
            .arg(display(policy), grouped(count), grouped(swept.cases), groupTitle(fabric, worst),
                 worst.outcome.cutOffBoundaries > 0 ? Text::tr("a boundary without an uplink")
                                                    : Text::tr("%1:1").arg(decimalText(*finding.measure)));
    if (const std::vector<Target> away = inMaintenance(fabric); !away.empty())
        finding.problem +=
            ' ' + Text::tr("That is with %1 in maintenance.").arg(shortList(targetNames(fabric, away)));
    findings.push_back(std::move(finding));
}

} // namespace

void checkFailures(const CheckInput& input, Findings& findings) {
    reportStale(input, findings);
    const std::vector<FailurePolicy>& policies = input.fabric.design().resilience.policies;
    if (policies.empty())
        return;
    const Network network(input.fabric, input.cables);
    const Failures failures = failuresOf(network, inMaintenance(input.fabric));
    for (const FailurePolicy& policy : policies) {
        if (const Result<Sweep> swept =
                sweep(network, failures, {.only = policy.after, .wantsHalves = false}, input.progress))
            reportBroken(input.fabric, policy, *swept, findings);
    }
}

} // namespace railyard
