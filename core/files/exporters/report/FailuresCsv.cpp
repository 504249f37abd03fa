#include "core/analysis/capacity/Sweep.h"
#include "core/base/Text.h"
#include "core/files/exporters/report/BuyerFiles.h"
#include "core/site/field/Outage.h"

#include <QIODevice>

namespace railyard {
namespace {

QString ratioCell(std::optional<double> ratio) {
    return ratio ? QString::number(*ratio, 'f', 2) : QString();
}

QStringList headingsOfFailures(const Sweep& swept) {
    QStringList headings{"failure",     "kind",         "fabric",           "single_point",    "gpus_cut_off",
                         "worst_ratio", "dark_devices", "overloaded_racks", "power_not_judged"};
    for (const SweptService& service : swept.services) {
        for (const char* figure :
             {"_isolated_nodes", "_isolated_devices", "_worst_leaf_ratio", "_left_percent"})
            headings += keyword(service.id) + figure;
    }
    return headings;
}

// All but the first, which names the case.
QStringList cellsOfGroup(const Sweep& swept, const CaseGroup& group) {
    const bool isOfNetwork =
        group.kind <= CaseKind::Module || group.kind == CaseKind::Card || group.kind == CaseKind::Box;
    QStringList cells{keyword(group.kind),
                      isOfNetwork ? keyword(group.network) : QString(),
                      swept.isSinglePointOfFailure(group) ? "yes" : "no",
                      QString::number(group.outcome.isolatedGpus),
                      group.outcome.cutOffBoundaries > 0 ? "no uplink" : ratioCell(group.outcome.worstRatio),
                      QString::number(group.power.darkDevices),
                      QString::number(group.power.overloadedRacks + group.power.racksShortOfShelves),
                      group.power.unjudgedDevices + group.power.unratedRacks > 0 ? "yes" : "no"};
    for (int position = 0; const ServiceOutcome& now : group.services) {
        const std::optional<std::int64_t> left = percentLeft(swept.services[position++].before, now);
        cells += {now.isolatedNodes ? QString::number(*now.isolatedNodes) : "not judged",
                  now.isolatedNodes ? QString::number(now.isolatedDevices) : "not judged",
                  ratioCell(now.worstLeafRatio), left ? QString::number(*left) : QString()};
    }
    return cells;
}

} // namespace

Status writeFailuresCsv(const ExportRequest& request, QIODevice& out) {
    const Result<FailureStudyPtr> study = studyOf(request.evaluation);
    if (!study)
        return study.error();
    const Result<Sweep> swept =
        sweep((*study)->plan, outageOf(*study, {}).failures,
              {.coversAll = true, .maxListed = std::numeric_limits<int>::max()}, request.progress);
    if (!swept)
        return swept.error();
    QString text;
    appendCsvRow(text, headingsOfFailures(*swept));
    out.write(text.toUtf8());
    for (const CaseGroup& group : swept->groups) {
        const QStringList cells = cellsOfGroup(*swept, group);
        text.clear();
        for (const std::vector<Target>& targets : group.cases)
            appendCsvRow(text, targetNames(request.evaluation->fabric, targets) + cells);
        out.write(text.toUtf8());
    }
    return Done{};
}

} // namespace railyard
