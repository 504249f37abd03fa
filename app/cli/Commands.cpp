#include "app/cli/Commands.h"

#include "app/cli/EditCommand.h"
#include "app/cli/ImportOptions.h"
#include "app/cli/LogCommands.h"
#include "app/cli/OutputFiles.h"
#include "core/base/Files.h"
#include "core/editing/Apply.h"
#include "core/editing/Fill.h"
#include "core/files/exporters/Exporters.h"
#include "core/files/exporters/Reports.h"
#include "core/files/importers/Opening.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/DesignSaving.h"
#include "core/model/design/Design.h"
#include "core/site/field/Verification.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <iostream>

namespace railyard::cli {
namespace {

Result<ExitStatus> toStandardOutput(const Writer& write, ExitStatus status = ExitStatus::Fine) {
    const auto diskError = [](const QString& /*reason*/) {
        return failure(Text::tr("Cannot write to standard output. Check that there is space where it goes."));
    };
    QFile out;
    const Status written = out.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered)
                               ? writeChecked(out, write, diskError)
                               : diskError({});
    return written ? Result(status) : written.error();
}

Result<EvaluationPtr> evaluatePlan(const Arguments& arguments) {
    Result<Design> design = openDesign(arguments.plan, arguments);
    if (!design)
        return design.error();
    return evaluate(std::move(*design));
}

Result<Design> designInListedHall(const Template& source, ClusterSize size, const Arguments& arguments) {
    if (const Status fits = checkSize(source, size); !fits)
        return fits.error();
    Design blank = blankRoom(source);
    blank.name = source.settings.name;
    const Result<Design> hall = withListedHall(std::move(blank), arguments);
    const Result<FillPlan> plan = hall ? planFill(*hall, {.size = size,
                                                          .nodesPerRack = arguments.nodesPerRack,
                                                          .networks = source.settings.fabrics})
                                       : hall.error();
    if (!plan)
        return plan.error();
    tell(plan->report);
    return applyEdit(*hall, plan->edit);
}

// Unless they were asked for by name, the other networks give way where only the compute fabric fits.
Result<Design> designWithNetworks(Template source, const Arguments& arguments) {
    const ClusterSize size{arguments.nodes, arguments.plannedNodes.value_or(arguments.nodes)};
    std::set<Purpose> kinds;
    for (const QString& name : arguments.networks.split(',', Qt::SkipEmptyParts)) {
        const Result<Purpose> kind = keywordFor<Purpose>("--networks", name.trimmed());
        if (!kind)
            return kind.error();
        kinds.insert(*kind);
    }
    if (!arguments.edit.racks.isEmpty())
        return designInListedHall(kinds.empty() ? source : withNetworks(source, kinds), size, arguments);
    if (!arguments.edit.pathways.isEmpty())
        return failure(Text::tr("A pathway joins the rooms of a rack list. Give one with --racks."));
    source.recipe.nodesPerRack = arguments.nodesPerRack.value_or(source.recipe.nodesPerRack);
    if (!kinds.empty())
        return designFromTemplate(withNetworks(source, kinds), size);
    Result<Design> whole = designFromTemplate(source, size);
    if (whole)
        return whole;
    Result<Design> compute = designFromTemplate(withNetworks(source, {}), size);
    if (compute)
        tell(Text::tr("The design has the compute fabric only. %1").arg(whole.error().message));
    return compute;
}

Result<ExitStatus> writeDesign(const Evaluation& evaluation, const Arguments& arguments) {
    const QString& path = arguments.output;
    if (path == "-")
        return print(designToYaml(evaluation.design(), {}).toUtf8());
    if (const Status saved = writeDesignFile(evaluation.design(), arguments); !saved)
        return saved.error();
    tell(Text::tr("Wrote %1: %2").arg(path, headline(summarise(evaluation))));
    if (evaluation.hasOpenError())
        tell(Text::tr("The design has errors. “railyard-cli check” lists them."));
    return ExitStatus::Fine;
}

void tellRemarks(const std::vector<Error>& remarks, const QString& path) {
    constexpr int maxTold = 20;
    for (int remark = 0; remark < std::min(sizeOf(remarks), maxTold); ++remark)
        tell(remarks[remark].text());
    if (sizeOf(remarks) > maxTold)
        tell(Text::tr("%1: and %2 more like these.").arg(path, grouped(sizeOf(remarks) - maxTold)));
}

} // namespace

Result<ExitStatus> print(const QByteArray& bytes, ExitStatus status) {
    return toStandardOutput(writerOf(bytes), status);
}

Result<Design> openDesign(const QString& path, const Arguments& arguments, PlanSource* source) {
    Result<OpenedPlan> opened = openPlan(path, {}, arguments.encoding);
    if (!opened)
        return opened.error();
    if (const Status apart = checkNotOutputs(filesUsedBy(opened->design), arguments); !apart)
        return apart.error();
    tellRemarks(opened->remarks, path);
    if (source != nullptr)
        *source = opened->source();
    return std::move(opened->design);
}

void tell(const QString& message) {
    std::cerr << message.toStdString() << '\n';
}

Result<ExitStatus> listTemplates(const Arguments& /*arguments*/) {
    constexpr int idWidth = 20;
    QString text;
    for (const Template& entry : builtInTemplates())
        text += entry.id.leftJustified(idWidth) + ' ' +
                Text::tr("%1; up to %2 nodes").arg(entry.settings.name, QString::number(largestSize(entry))) +
                '\n';
    return print(text.toUtf8());
}

Result<ExitStatus> newDesign(const Arguments& arguments) {
    const Result<const Template*> source = findTemplate(arguments.templateId);
    if (!source)
        return source.error();
    const Result<Design> design = designWithNetworks(**source, arguments);
    if (!design)
        return design.error();
    const Result<EvaluationPtr> evaluation = evaluate(*design);
    if (!evaluation)
        return evaluation.error();
    if (!(*evaluation)->findings.empty())
        tell(findingsText(**evaluation).trimmed());
    return writeDesign(**evaluation, arguments);
}

Result<ExitStatus> importPlan(const Arguments& arguments) {
    const Result<ImportOptions> options = importOptionsOf(arguments.importing);
    Result<OpenedPlan> opened =
        options ? openPlans(arguments.plans, {}, arguments.encoding, *options) : options.error();
    if (const Status apart =
            opened ? checkNotOutputs(filesUsedBy(opened->design), arguments) : opened.error();
        !apart)
        return apart.error();
    Arguments withSource = arguments;
    withSource.plan = arguments.plans.front();
    tellRemarks(opened->remarks, arguments.plans.join(", "));
    for (const QString& guess : opened->guesses)
        tell(guess);
    const Result<EvaluationPtr> evaluation = evaluate(std::move(opened->design));
    if (!evaluation)
        return evaluation.error();
    if (!knownProtocol((*evaluation)->design(), NetworkId::Compute))
        tell(Text::tr(
            "The plan does not show whether it is InfiniBand or Ethernet. A check takes that from its "
            "captures, or you can give --protocol."));
    return writeDesign(**evaluation, withSource);
}

Result<ExitStatus> printSummary(const Arguments& arguments) {
    const Result<EvaluationPtr> evaluation = evaluatePlan(arguments);
    if (!evaluation)
        return evaluation.error();
    return print(arguments.wantsJson ? summaryJson(**evaluation) : summaryText(**evaluation).toUtf8());
}

Result<ExitStatus> checkDesign(const Arguments& arguments) {
    const Result<EvaluationPtr> evaluation = evaluatePlan(arguments);
    if (!evaluation)
        return evaluation.error();
    return print(arguments.wantsJson ? findingsJson(**evaluation) : findingsText(**evaluation).toUtf8(),
                 (*evaluation)->hasOpenError() ? ExitStatus::HasErrors : ExitStatus::Fine);
}

Progress toldProgress(const QString& pattern) {
    constexpr qint64 quietMilliseconds = 2000;
    QElapsedTimer timer;
    timer.start();
    return {{}, [timer, pattern, last = 0](int percent) mutable {
                if (std::exchange(last, percent) != percent && timer.hasExpired(quietMilliseconds)) {
                    tell(pattern.arg(percent));
                    timer.start();
                }
            }};
}

Result<std::optional<NetworkId>> networkNamed(const Arguments& arguments) {
    if (arguments.fabric.isEmpty())
        return std::optional<NetworkId>();
    const Result<NetworkId> kind = parseNetworkId(arguments.fabric);
    if (!kind)
        return kind.error();
    return std::optional(*kind);
}

Result<ExitStatus> exportDesign(const Arguments& arguments) {
    const Result<const Exporter*> exporter = findExporter(arguments.format);
    if (!exporter)
        return exporter.error();
    const Result<std::optional<NetworkId>> named = networkNamed(arguments);
    if (!named)
        return named.error();
    const std::optional<NetworkId> fabric = *named;
    const Result<EvaluationPtr> evaluation = evaluateForField(
        withHandover(withPrices(openDesign(arguments.plan, arguments), arguments), arguments.handover),
        arguments);
    if (!evaluation)
        return evaluation.error();
    if ((*evaluation)->hasOpenError())
        tell(Text::tr("%1 has error findings. Run “check” before ordering from it.").arg(arguments.plan));
    const Result<CableFilter> filter = filterOf(arguments.handover);
    if (!filter)
        return filter.error();
    ExportRequest request = withLogOf(arguments.plan, arguments.log,
                                      {.evaluation = *evaluation,
                                       .fabric = fabric,
                                       .progress = toldProgress(Text::tr("Exporting: %1 %")),
                                       .filter = *filter,
                                       .remark = tell});
    if (const QString borrowed = borrowedPortsText(request); !borrowed.isEmpty())
        tell(borrowed);
    const bool hasCapture = (*exporter)->has(ExportTrait::UsesCapture) && !arguments.captures.isEmpty();
    if (hasCapture) {
        Result<Verification> verification = verifyCaptures(**evaluation, arguments);
        if (!verification)
            return verification.error();
        request.verification = std::make_shared<const Verification>(std::move(*verification));
    }
    const bool showsOutage = (*exporter)->has(ExportTrait::ShowsOutage);
    const bool namesState = !arguments.scenario.isEmpty() ||
                            !(arguments.failed + arguments.between).isEmpty() ||
                            (!arguments.captures.isEmpty() && !hasCapture);
    if (namesState && !showsOutage)
        return failure(Text::tr("The format %1 shows no failure state. Export a topology or a floor plan.")
                           .arg(arguments.format));
    if (namesState || (showsOutage && !(*evaluation)->design().resilience.maintenance.empty())) {
        Result<Outage> outage = outageFor(*evaluation, arguments);
        if (!outage)
            return outage.error();
        request.outage = std::make_shared<const Outage>(std::move(*outage));
    }
    if (const Status recorded = recordExportedIds((*evaluation)->design().tenancy, arguments.plan,
                                                  configuresTenants(**exporter, request));
        !recorded)
        return recorded.error();
    if ((*exporter)->has(ExportTrait::Bill))
        tellTotal(**evaluation, (*exporter)->has(ExportTrait::SplitsPhases), fabric);
    if (arguments.output == "-")
        return toStandardOutput([&](QIODevice& out) { return exportTo(**exporter, request, out); });
    if (const Status written = exportToFile(**exporter, request, arguments.output); !written)
        return written.error();
    return ExitStatus::Fine;
}

} // namespace railyard::cli
