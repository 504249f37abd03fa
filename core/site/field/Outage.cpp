#include "core/site/field/Outage.h"

#include "core/base/NearestFew.h"
#include "core/base/Text.h"
#include "core/planning/generate/Generate.h"
#include "core/site/field/Verification.h"

#include <algorithm>
#include <utility>

namespace railyard {
namespace {

// The design as found differs only in its links' overrides, so its devices and link keys are the plan's.
Result<Found> differencesFound(const Fabric& plan, const Verification& verification,
                               const Progress& progress) {
    const Result<Fabric> built =
        generateFabric(std::make_shared<const Design>(asFound(plan, verification)), progress);
    if (!built)
        return built.error();
    std::map<End, LinkIndex> byOrigin;
    for (const LinkIndex link : built->installedLinks())
        byOrigin.emplace((*built)[link].origin, link);
    Found found{.notObserved = verification.tally.of(LinkState::NotObserved)};
    const bool usesRates = plan.hasSpeeds() && !plan.design().field.ignoresSpeed;
    for (const LinkIndex link : plan.installedLinks()) {
        const auto same = byOrigin.find(plan[link].origin);
        if (same == byOrigin.end() || verification.states[link] == LinkState::Missing) {
            found.missing.push_back(link);
            continue;
        }
        FoundLink seen{(*built)[same->second].a, (*built)[same->second].b, built->weight(same->second)};
        if (const Bandwidth rate = verification.rates[link].speed; usesRates && !rate.isZero())
            seen.weight = std::min(seen.weight, rate);
        if (seen.a != plan[link].a || seen.b != plan[link].b || seen.weight != plan.weight(link))
            found.changed.emplace(link, seen);
    }
    return found;
}

Between betweenOf(const FailureStudy& study, const SurvivingNetwork& remains, const Span& span) {
    const SurvivingNetwork healthy(study.plan, {});
    Between between{span, across(healthy, span), across(remains, span)};
    if (const std::vector<int> rails = sharedRails(study.plan, span); !span.rail && rails.size() > 1) {
        for (const int rail : rails) {
            const Span one{span.a, span.b, rail};
            between.byRail[rail] = {mostAcross(healthy, one), mostAcross(remains, one)};
        }
    }
    return between;
}

} // namespace

FailureStudy::FailureStudy(EvaluationPtr source, std::optional<Found> differences)
    : evaluation(std::move(source)), plan(evaluation->fabric, evaluation->cables),
      healthy(analyse({plan, {}})) {
    if (differences)
        found.emplace(evaluation->fabric, evaluation->cables, std::move(*differences));
}

Result<FailureStudyPtr> studyOf(EvaluationPtr evaluation, const Verification* verification,
                                const Progress& progress) {
    if (verification == nullptr)
        return std::make_shared<const FailureStudy>(std::move(evaluation), std::nullopt);
    Result<Found> found = differencesFound(evaluation->fabric, *verification, progress);
    if (!found)
        return found.error();
    return std::make_shared<const FailureStudy>(std::move(evaluation), std::move(*found));
}

Outage outageOf(FailureStudyPtr study, std::vector<Target> targets, const std::optional<Span>& span,
                const QString& scenario) {
    const Network& network = study->network();
    Outage outage{.study = std::move(study),
                  .scenario = scenario,
                  .targets = targets,
                  .maintenance = inMaintenance(network.fabric)};
    targets.insert(targets.end(), outage.maintenance.begin(), outage.maintenance.end());
    outage.failures = failuresOf(network, targets);
    outage.capacity = capacityUnder(network.fabric, outage.failures, network.found);
    const SurvivingNetwork remains(network, outage.failures);
    outage.analysis = outage.differsFromPlan() ? analyse(remains) : outage.study->healthy;
    if (span)
        outage.between = betweenOf(*outage.study, remains, *span);
    return outage;
}

Result<std::vector<Target>> findTargets(const Evaluation& evaluation, const QString& scenario,
                                        QStringList names) {
    const Resilience& resilience = evaluation.design().resilience;
    if (const Scenario* saved = scenario.isEmpty() ? nullptr : resilience.findScenario(scenario)) {
        names = saved->failed + names;
    } else if (!scenario.isEmpty()) {
        QStringList known;
        for (const Scenario& other : resilience.scenarios)
            known += other.name;
        return failure(known.isEmpty() ? Text::tr("The design has no scenarios. Save one first.")
                                       : Text::tr("There is no scenario “%1”. The nearest are: %2.")
                                             .arg(scenario, nearestFew(scenario, known).join(", ")));
    }
    std::vector<Target> targets;
    for (const QString& name : names) {
        const Result<Target> target = findTarget(evaluation.fabric, evaluation.cables, name);
        if (!target)
            return target.error();
        if (std::ranges::count(targets, *target) == 0)
            targets.push_back(*target);
    }
    return targets;
}

} // namespace railyard
