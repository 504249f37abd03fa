#include "core/analysis/evaluate/Evaluation.h"

#include "core/planning/cabling/Cabling.h"
#include "core/planning/generate/Generate.h"

#include <future>

namespace railyard {
namespace {

std::optional<UnitIndex> unitOf(const Fabric& fabric, const ObjectRef& object) {
    const auto ofDevice = [&](DeviceIndex device) {
        return fabric.design().findUnit(fabric[device].key.unit);
    };
    if (const auto* unit = std::get_if<UnitIndex>(&object))
        return *unit;
    if (const auto* device = std::get_if<DeviceIndex>(&object))
        return ofDevice(*device);
    if (const auto* link = std::get_if<LinkIndex>(&object))
        return ofDevice(fabric[*link].a.device);
    if (const auto* rack = std::get_if<RackIndex>(&object);
        rack != nullptr && !fabric.devicesIn(*rack).empty())
        return ofDevice(fabric.devicesIn(*rack).back());
    return std::nullopt;
}

} // namespace

std::vector<const Finding*> Evaluation::findingsOn(const ObjectRef& object) const {
    std::vector<const Finding*> found;
    for (auto [entry, last] = findingsBySubject.equal_range(object); entry != last; ++entry)
        found.push_back(entry->second);
    return found;
}

bool Evaluation::knowsCables() const {
    return std::ranges::count(cables, Fit::Unknown, &Cable::fit) == 0;
}

bool Evaluation::hasOpenError() const {
    return std::ranges::any_of(findings, &Finding::isOpenError);
}

Result<EvaluationPtr> evaluate(DesignPtr design, const Progress& progress) {
    Result<Fabric> fabric = generateFabric(std::move(design), progress);
    if (!fabric)
        return fabric.error();
    auto evaluation = std::make_shared<Evaluation>(Evaluation{std::move(*fabric)});
    // What needs no cables is worked out beside them.
    std::future<void> aside = std::async(std::launch::async, [&] {
        evaluation->healthy = capacityUnder(evaluation->fabric, {});
        evaluation->addresses = planAddresses(evaluation->fabric);
        evaluation->occupancy = Occupancy(evaluation->fabric, evaluation->design().tenancy);
    });
    Result<Cables> cables = chooseCables(evaluation->fabric, progress);
    aside.get();
    if (!cables)
        return cables.error();
    evaluation->cables = std::move(*cables);
    aside = std::async(std::launch::async, [&] {
        evaluation->trayPeaks = trayPeaks(evaluation->fabric, evaluation->cables, {progress.stop});
    });
    evaluation->optics = Table<RackIndex, OpticsPower>(evaluation->design().racks.size());
    for (const FittedModule& module : fittedModules(evaluation->fabric, evaluation->cables))
        evaluation->optics[evaluation->fabric[module.device].rack].add(*module.type);
    aside.get();
    evaluation->findings =
        runChecks({evaluation->fabric, evaluation->cables, evaluation->healthy, evaluation->addresses,
                   evaluation->occupancy, evaluation->trayPeaks, progress});
    if (progress.stop.stop_requested())
        return cancelled();
    for (const Finding& finding : evaluation->findings) {
        for (const ObjectRef& subject : finding.subjects)
            evaluation->findingsBySubject.emplace(subject, &finding);
    }
    return EvaluationPtr(std::move(evaluation));
}

Result<EvaluationPtr> evaluate(Design design, const Progress& progress) {
    return evaluate(std::make_shared<const Design>(std::move(design)), progress);
}

std::vector<ObjectRef> linksOfCable(const Evaluation& evaluation, LinkIndex link) {
    std::set<ObjectRef> links{link};
    for (const End end : {evaluation.fabric[link].a, evaluation.fabric[link].b}) {
        for (const LinkIndex other : evaluation.fabric.linksOf(end.device)) {
            if (evaluation.cables[other].assembly == evaluation.cables[link].assembly)
                links.insert(other);
        }
    }
    return {links.begin(), links.end()};
}

Table<UnitIndex, std::optional<Severity>> worstByUnit(const Evaluation& evaluation) {
    Table<UnitIndex, std::optional<Severity>> worst(evaluation.design().units.size());
    for (const auto& [subject, finding] : evaluation.findingsBySubject) {
        if (const std::optional<UnitIndex> unit = unitOf(evaluation.fabric, subject);
            unit && finding->waiver == nullptr)
            worst[*unit] = std::min(worst[*unit].value_or(Severity::Note), finding->rule.severity);
    }
    return worst;
}

} // namespace railyard
