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

Between betweenOf(const NetworkStudy& study, const SurvivingNetwork& remains, const Span& span) {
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

NetworkStudy::NetworkStudy(const Evaluation& source, const std::optional<Found>& differences, NetworkId id)
    : plan(source.fabric, source.cables, {}, id), healthy(analyse({plan, {}})) {
    if (differences)
        found.emplace(source.fabric, source.cables, *differences, id);
}

FailureStudy::FailureStudy(EvaluationPtr source, const std::optional<Found>& differences)
    : NetworkStudy(*source, differences, NetworkId::Compute), evaluation(std::move(source)),
      services(servicesOf(evaluation->fabric, evaluation->cables, {})),
      powerGaps(powerGapsOf(evaluation->fabric)),
      overloadedRacks(racksOverloadedAsPlanned(evaluation->fabric)) {
    for (const FabricSpec& spec : evaluation->design().fabrics) {
        if (spec.id != NetworkId::Compute && !spec.shares)
            others.try_emplace(spec.id, *evaluation, differences, spec.id);
    }
    for (const Service& service : services)
        healthyServices.push_back(stateOf(service, {}));
    if (differences)
        services = servicesOf(evaluation->fabric, evaluation->cables, *differences);
}

const NetworkStudy& FailureStudy::of(NetworkId id) const {
    const auto other = others.find(evaluation->design().carrierOf(id));
    return other != others.end() ? other->second : static_cast<const NetworkStudy&>(*this);
}

bool Outage::isolates(DeviceIndex node, std::optional<NetworkId> carrier) const {
    for (int position = 0; position < sizeOf(services); ++position) {
        if (services[position].isIsolated[node] > study->healthyServices[position].isIsolated[node] &&
            (!carrier || *carrier == study->services[position].network.id))
            return true;
    }
    return false;
}

Result<FailureStudyPtr> studyOf(EvaluationPtr evaluation, const Verification* verification,
                                const Progress& progress) {
    if (verification == nullptr)
        return std::make_shared<const FailureStudy>(std::move(evaluation), std::nullopt);
    Result<Found> found = differencesFound(evaluation->fabric, *verification, progress);
    if (!found)
        return found.error();
    auto study = std::make_shared<FailureStudy>(std::move(evaluation), *found);
    const Fabric& fabric = study->evaluation->fabric;
    for (const LinkIndex link : fabric.installedLinks()) {
        if (fabric[link].fabric == NetworkId::Compute && verification->states[link] == LinkState::NotObserved)
            ++study->unseenComputeLinks;
    }
    return FailureStudyPtr(std::move(study));
}

Outage outageOf(FailureStudyPtr study, std::vector<Target> targets, const std::optional<Span>& span,
                const QString& scenario, NetworkId shown) {
    const Network& network = study->network();
    Outage outage{.study = std::move(study),
                  .scenario = scenario,
                  .targets = targets,
                  .maintenance = inMaintenance(network.fabric)};
    targets.insert(targets.end(), outage.maintenance.begin(), outage.maintenance.end());
    outage.failures = directFailuresOf(network, targets);
    outage.power = addPowerLosses(network.fabric, outage.failures);
    outage.capacity = capacityUnder(network.fabric, outage.failures, network.found);
    const FailureStudy& own = *outage.study;
    const auto analysisOf = [&](const NetworkStudy& one) {
        return outage.differsFromPlan() ? analyse({one.network(), outage.failures}) : one.healthy;
    };
    outage.analysis = analysisOf(own);
    for (const auto& [id, other] : own.others)
        outage.others[id] = analysisOf(other);
    for (const Service& service : own.services)
        outage.services.push_back(stateOf(service, outage.failures));
    outage.shown = own.of(shown).plan.id;
    if (span)
        outage.between = betweenOf(own.of(shown), {own.of(shown).network(), outage.failures}, *span);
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
