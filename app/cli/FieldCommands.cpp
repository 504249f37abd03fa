#include "app/cli/Commands.h"
#include "app/cli/OutputFiles.h"
#include "core/analysis/evaluate/Evaluation.h"
#include "core/base/Files.h"
#include "core/base/NameRanges.h"
#include "core/files/exporters/FieldLists.h"
#include "core/files/exporters/FieldReports.h"
#include "core/files/importers/Captures.h"
#include "core/files/importers/Opening.h"
#include "core/files/storage/KeptCheck.h"
#include "core/site/field/Audit.h"
#include "core/site/field/CheckScope.h"
#include "core/site/log/LogAction.h"

#include <QFileInfo>

#include <future>

namespace railyard::cli {

namespace {

// Options come before the design's own settings.
Status applyFieldOptions(Design& design, const Arguments& arguments) {
    FieldSettings& field = design.field;
    field.ignoresSpeed = field.ignoresSpeed || arguments.ignoresSpeed;
    for (const auto& [texts, aliases] : {std::pair(&arguments.aliases, &field.deviceAliases),
                                         std::pair(&arguments.portAliases, &field.portAliases)}) {
        for (int position = 0; const QString& text : *texts) {
            const Result<Alias> alias = parseAlias(text);
            if (!alias)
                return alias.error();
            aliases->insert(aliases->begin() + position++, *alias);
        }
    }
    for (const QString& text : arguments.powered) {
        const Result<std::vector<RackId>> racks = racksNamed(design, text);
        if (!racks)
            return racks.error();
        field.poweredRacks.insert(field.poweredRacks.end(), racks->begin(), racks->end());
    }
    for (const QString& text : arguments.limits) {
        if (Status set = setSignalLimit(field.limits, text); !set)
            return set;
    }
    return Done{};
}

// Numbers are kept from the first list that is written, so that a mere look leaves no file behind.
Status keepRepairNumbers(const Fabric& fabric, Verification& verification, const Arguments& arguments) {
    if (!QFileInfo(arguments.plan).isFile() ||
        (arguments.output.isEmpty() && !hasKeptRepairs(arguments.plan)))
        return Done{};
    const Result<RepairRegister> earlier = readKeptRepairs(arguments.plan);
    if (!earlier)
        return earlier.error();
    const RepairRegister repairs = numberRepairs(fabric, verification, *earlier);
    if (const Status kept =
            repairs.lastNumber == 0 || repairs == *earlier ? Done{} : keepRepairs(arguments.plan, repairs);
        !kept)
        tell(Text::tr("The repairs may have other numbers in the next list. %1").arg(kept.error().text()));
    return Done{};
}

Result<ExitStatus> report(const EvaluationPtr& plan, const Result<Verification>& verification,
                          const Arguments& arguments) {
    if (!verification)
        return verification.error();
    if (const Status written =
            arguments.output.isEmpty() ? Done{} : exportRepairs(plan, *verification, arguments.output);
        !written)
        return written.error();
    if (const Status written =
            arguments.listFile.isEmpty()
                ? Done{}
                : writeAtomically(arguments.listFile, unjudgedCsv(plan->fabric, *verification));
        !written)
        return written.error();
    return print(arguments.wantsJson ? verificationJson(plan->fabric, *verification)
                                     : verificationText(plan->fabric, *verification).toUtf8(),
                 exitStatusOf(*verification, arguments));
}

// The times that --taken gives, by the captures as they are named.
Result<QHash<QString, QDateTime>> givenTimesOf(const Arguments& arguments) {
    QHash<QString, QDateTime> times;
    for (const QString& given : arguments.takenTimes) {
        const QString path = given.section('=', 0, -2);
        if (!arguments.captures.contains(path))
            return failure(
                Text::tr(
                    "--taken %1 names none of the captures. Write one as you gave it, then = and its time.")
                    .arg(given));
        const Result<QDateTime> time = parsePastTime(given.section('=', -1));
        if (!time)
            return time.error();
        times[path] = *time;
    }
    return times;
}

} // namespace

Result<CapturePtr> loadCaptures(const Arguments& arguments, std::vector<CaptureInput>* kept) {
    const Result<QHash<QString, QDateTime>> times = givenTimesOf(arguments);
    if (!times)
        return times.error();
    std::vector<CaptureInput> inputs;
    for (const QString& path : arguments.captures) {
        if (path == "-") {
            const Result<QByteArray> bytes = readStandardInput(maxCaptureBytes);
            if (!bytes)
                return bytes.error();
            inputs.push_back({.name = path,
                              .bytes = *bytes,
                              .modified = QDateTime::currentDateTime(),
                              .givenTime = times->value(path)});
            continue;
        }
        const Result<std::vector<CaptureInput>> files = loadCaptureFiles({path});
        if (!files)
            return files.error();
        for (const CaptureInput& file : *files)
            inputs.emplace_back(file).givenTime = times->value(path);
    }
    for (CaptureInput& input : inputs) {
        input.device = arguments.device;
        input.encoding = arguments.encoding;
    }
    if (kept != nullptr)
        *kept = inputs;
    Result<Capture> capture = readCaptures(inputs);
    if (!capture)
        return capture.error();
    if (const Status shown = checkShowsFabric(*capture); !shown)
        return shown.error();
    if (const Status apart = checkNotOutputs(filesRead(*capture), arguments); !apart)
        return apart.error();
    return std::make_shared<const Capture>(std::move(*capture));
}

void tellSources(const Capture& capture) {
    for (const CaptureSource& source : capture.sources) {
        if (source.hasRemarks())
            tell(sourceText(source));
    }
}

Result<EvaluationPtr> evaluateForField(Result<Design> design, const Arguments& arguments) {
    const Status applied = design ? applyFieldOptions(*design, arguments) : design.error();
    return applied ? evaluate(std::move(*design)) : applied.error();
}

Result<Verification> verifyCaptures(const Evaluation& plan, const Arguments& arguments,
                                    std::vector<CaptureInput>* kept) {
    const Result<CapturePtr> capture = loadCaptures(arguments, kept);
    if (!capture)
        return capture.error();
    tellSources(**capture);
    return verify(plan.fabric, plan.cables, *capture);
}

Status applyScopeOptions(Verification& verification, const Fabric& fabric, const Arguments& arguments) {
    const Result<std::optional<NetworkId>> network = networkNamed(arguments);
    const Result<CableFilter> filter = network ? filterOf(arguments.handover) : network.error();
    return filter ? narrowScope(verification, fabric, *network, *filter) : filter.error();
}

ExitStatus exitStatusOf(CheckOutcome outcome, bool mayBePartial) {
    if (outcome == CheckOutcome::HasErrors)
        return ExitStatus::HasErrors;
    return outcome == CheckOutcome::Fine || mayBePartial ? ExitStatus::Fine : ExitStatus::Incomplete;
}

// An audit has no plan to tell it what the whole is, so it is partial by nature.
ExitStatus exitStatusOf(const Verification& verification, const Arguments& arguments) {
    return exitStatusOf(outcomeOf(verification),
                        (arguments.allowsPartial || verification.isAudit) && judgedLinks(verification) > 0);
}

Result<ExitStatus> verifyWiring(const Arguments& arguments) {
    PlanSource source;
    std::future<Result<EvaluationPtr>> planned = std::async(std::launch::async, [&] {
        return evaluateForField(openDesign(arguments.plan, arguments, &source), arguments);
    });
    const Result<CapturePtr> capture = loadCaptures(arguments);
    const Result<EvaluationPtr> evaluation = planned.get();
    if (!evaluation || !capture)
        return evaluation ? capture.error() : evaluation.error();
    tellSources(**capture);
    const Evaluation& plan = **evaluation;
    Result<Verification> verification = verify(plan.fabric, plan.cables, *capture);
    if (const Status narrowed =
            verification ? applyScopeOptions(*verification, plan.fabric, arguments) : verification.error();
        !narrowed)
        return narrowed.error();
    if (source.unreadRows > 0)
        verification->assumptions +=
            Text::tr("Not judged: rows of the plan that could not be read: %1. Mend them.")
                .arg(grouped(source.unreadRows));
    if (const Status numbered = keepRepairNumbers(plan.fabric, *verification, arguments); !numbered)
        return numbered.error();
    return report(*evaluation, verification, arguments);
}

Result<ExitStatus> auditWiring(const Arguments& arguments) {
    const Result<CapturePtr> capture = loadCaptures(arguments);
    if (!capture)
        return capture.error();
    tellSources(**capture);
    const Result<Design> design = adoptCapture(**capture);
    if (!design && cablesOf(**capture).links.empty()) {
        const Verification empty{*capture, true};
        return print(arguments.wantsJson ? countsJson(**capture)
                                         : (headline(empty) + '\n' + outcomeText(empty) + '\n').toUtf8(),
                     ExitStatus::Incomplete);
    }
    const Result<EvaluationPtr> evaluation = evaluateForField(design, arguments);
    if (!evaluation)
        return evaluation.error();
    const Evaluation& found = **evaluation;
    return report(*evaluation, audit(found.fabric, found.cables, *capture), arguments);
}

} // namespace railyard::cli
