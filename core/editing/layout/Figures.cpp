#include "core/editing/layout/Figures.h"

#include "core/analysis/capacity/Sweep.h"
#include "core/planning/cabling/Cabling.h"
#include "core/planning/generate/Generate.h"

namespace railyard {
namespace {

void addLayoutBill(LayoutFigures& figures, const Bill& bill) {
    for (BillLine line : bill.lines) {
        if (line.category < Category::Module || line.category > Category::Panel || line.part.isEmpty())
            continue;
        line.spares = 0;
        figures.cost.add(line);
        figures.modules += line.category == Category::Module ? line.quantity : 0;
        figures.ordered += line.length * line.quantity;
        if (!line.unitPrice)
            figures.unpriced += line.part;
    }
    figures.unpriced.removeDuplicates();
}

void addLayoutCables(LayoutFigures& figures, const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    for (const Cable& cable : evaluation.cables) {
        figures.longestCable = std::max(figures.longestCable, cable.length);
        figures.unfitLinks += cable.canBeOrdered() || cable.fit == Fit::Unknown ? 0 : 1;
    }
    figures.copperCables = copperCablesOf(evaluation);
    const Design& design = evaluation.design();
    for (const int cables : figures.copperCables)
        figures.copperToMend +=
            mustMeetCopperLimit(design) ? std::max(0, cables - design.materials.limits.rackCopperCables) : 0;
    for (const FittedModule& module : fittedModules(fabric, evaluation.cables))
        figures.modulePower.add(*module.type);
}

Result<std::map<NetworkId, WorstRackLoss>> worstRackLosses(const Fabric& fabric, const Cables& cables,
                                                           const Progress& progress) {
    const Network network(fabric, cables);
    const Result<Sweep> swept = sweep(
        network, {}, {.only = FailureKind::Rack, .wantsServices = true, .wantsHalves = false}, progress);
    if (!swept)
        return swept.error();
    std::map<NetworkId, WorstRackLoss> losses{{NetworkId::Compute, {}}};
    for (const CaseGroup& group : swept->groups) {
        const auto note = [&](WorstRackLoss::Figure& worst, double value) {
            if (value > worst.value)
                worst = {value};
            for (const std::vector<Target>& targets : group.cases) {
                if (const auto* rack = std::get_if<RackIndex>(&targets.front());
                    rack != nullptr && value == worst.value)
                    worst.racks.insert(fabric.design().racks[*rack].id);
            }
        };
        WorstRackLoss& compute = losses[NetworkId::Compute];
        note(compute.ratio, group.outcome.worstRatio.value_or(0));
        note(compute.cutOffBoundaries, group.outcome.cutOffBoundaries);
        note(compute.isolated, group.outcome.isolatedGpus);
        for (std::size_t i = 0; i < swept->services.size(); ++i) {
            WorstRackLoss& service = losses[swept->services[i].id];
            note(service.ratio, group.services[i].worstLeafRatio.value_or(0));
            note(service.cutOffBoundaries, group.services[i].cutOffBoundaries);
            note(service.isolated, group.services[i].isolatedNodes.value_or(0));
        }
    }
    return losses;
}

} // namespace

Table<RackIndex, int> copperCablesOf(const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    std::set<std::pair<LinkIndex, RackIndex>> ends;
    for (const LinkIndex link : fabric.plannedLinks()) {
        if (const Cable& cable = evaluation.cables[link]; cable.type != nullptr && isCopper(cable.type->kind))
            ends.insert({{cable.assembly, fabric[fabric[link].a.device].rack},
                         {cable.assembly, fabric[fabric[link].b.device].rack}});
    }
    Table<RackIndex, int> counts(fabric.design().racks.size(), 0);
    for (const auto& [cable, rack] : ends)
        ++counts[rack];
    return counts;
}

bool mustMeetCopperLimit(const Design& design) {
    return design.materials.limits.rackCopperCables != SiteLimits().rackCopperCables;
}

std::optional<Fabric> completedFabric(const Fabric& fabric) {
    if (fabric.design().installedNodes() == fabric.design().plannedNodes())
        return std::nullopt;
    Design design = fabric.design();
    for (Unit& unit : design.units)
        unit.nodes = unit.planned;
    Result<Fabric> complete = generateFabric(std::make_shared<const Design>(std::move(design)));
    return complete ? std::optional(std::move(*complete)) : std::nullopt;
}

Result<LayoutFigures> layoutFiguresOf(const Evaluation& evaluation, const PriceList& prices,
                                      const Progress& progress) {
    const Result<Bill> bill = billOf(evaluation, prices, {.view = BillView::Phase}, progress);
    if (!bill)
        return bill.error();
    LayoutFigures figures;
    addLayoutBill(figures, *bill);
    addLayoutCables(figures, evaluation);
    const auto usesRack = [&](DeviceIndex device) {
        return evaluation.fabric[device].isInstalled || evaluation.fabric[device].role() != Role::Pdu;
    };
    for (const RackIndex rack : evaluation.design().racks.indices())
        figures.racksInUse += std::ranges::any_of(evaluation.fabric.devicesIn(rack), usesRack) ? 1 : 0;
    for (const Finding& finding : evaluation.findings) {
        figures.errors += finding.isOpenError() ? 1 : 0;
        figures.warnings += finding.waiver == nullptr && finding.rule.severity == Severity::Warning ? 1 : 0;
    }
    const auto addLosses = [&](const Fabric& fabric, const Result<Cables>& cables) -> Status {
        const auto losses = cables ? worstRackLosses(fabric, *cables, progress) : cables.error();
        if (!losses)
            return losses.error();
        figures.rackLosses.push_back(*losses);
        return Done{};
    };
    Status swept = addLosses(evaluation.fabric, evaluation.cables);
    if (const std::optional<Fabric> complete = swept ? completedFabric(evaluation.fabric) : std::nullopt)
        swept = addLosses(*complete, chooseCables(*complete, progress));
    return swept ? Result(std::move(figures)) : swept.error();
}

} // namespace railyard
