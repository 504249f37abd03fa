#include "app/cli/LogCommands.h"
#include "core/base/Files.h"
#include "core/base/TextLayout.h"
#include "core/files/exporters/Stamp.h"
#include "core/files/logstore/Outbox.h"
#include "core/files/papers/IssuedExports.h"
#include "core/files/papers/LogExports.h"
#include "core/files/papers/LogReports.h"
#include "core/files/papers/Scan.h"
#include "core/site/install/ReceiptReports.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace railyard::cli {
namespace {

Result<SiteScope> siteScopeOf(const Arguments& arguments) {
    const Result<std::optional<NetworkId>> network = networkNamed(arguments);
    const Result<CableFilter> filter = network ? filterOf(arguments.handover) : network.error();
    return filter ? Result(SiteScope{*network, *filter}) : filter.error();
}

} // namespace

Result<LogAddress> addressFor(const QString& plan, const LogArguments& own) {
    if (!QFileInfo::exists(plan))
        return Error{{plan}, Text::tr("There is no such file. Name the design whose log it is.")};
    if (plan.endsWith(".fieldlog", Qt::CaseInsensitive))
        return Error{{plan}, Text::tr("This is a log. Name its design, and the log with --log if need be.")};
    return own.address.isEmpty() ? logOfDesign(plan) : withDesign(parseLogAddress(own.address), plan);
}

Result<OpenedLog> readLog(const QString& plan, const LogArguments& own, LogDepth depth) {
    const Result<LogAddress> address = addressFor(plan, own);
    Result<FieldLog> log = address ? openAndSend(*address, Access::Read, {}, tellConflict) : address.error();
    if (!log)
        return log.error();
    const Result<LogStatePtr> state = depth == LogDepth::Everything ? log->state() : log->revisionsOnly();
    if (!state)
        return state.error();
    if (const Outbox outbox(*address); !outbox.isEmpty())
        tell(Text::tr("Entries that the log could not take still wait in %1.").arg(outbox.folder()));
    return OpenedLog{std::move(*log), *state};
}

Result<OpenedLog> readIssuedLog(const Arguments& arguments, LogDepth depth) {
    Result<OpenedLog> opened = readLog(arguments.plan, arguments.log, depth);
    if (const Status issued = opened ? opened->state->checkIssued() : opened.error(); !issued)
        return issued.error();
    return opened;
}

Result<LogStatePtr> knownStateOf(const QString& plan, const LogArguments& own, LogDepth depth) {
    if (own.doesWithout || (own.address.isEmpty() && logOfDesign(plan) && startedLogOf(plan).isEmpty()))
        return std::make_shared<const LogState>();
    const Result<OpenedLog> opened = readLog(plan, own, depth);
    if (opened)
        return opened->state;
    return Error{{plan}, Text::tr("Mend the log, or give --without-log. %1").arg(opened.error().text())};
}

ExportRequest withLogOf(const QString& plan, const LogArguments& own, ExportRequest request) {
    const Result<LogStatePtr> known = knownStateOf(plan, own, LogDepth::Everything);
    request = withLogState(std::move(request), known);
    const QString& name = request.evaluation->design().handover.revision;
    if (!name.isEmpty() && (!known || own.doesWithout)) {
        tell(Text::tr("The field log was not read, so this is a draft."));
        return request;
    }
    if (!name.isEmpty() && !request.issued.contains(name.toCaseFolded()))
        tell(Text::tr("The field log has no revision %1, so this is a draft. “log issue” issues one.")
                 .arg(name));
    else if (!name.isEmpty() && request.issued.at(name.toCaseFolded()) != fingerprint(*request.evaluation))
        tell(Text::tr("The cables differ from those of revision %1, so this is a draft. “log export” gives "
                      "the issued ones.")
                 .arg(name));
    return request;
}

void tellConflict(const LogConflict& conflict) {
    tell(refusalText(conflict));
}

Result<LogComparison> logComparisonFor(const Arguments& arguments, const LogStatePtr& state,
                                       std::vector<Waiver>* waivers) {
    Result<Design> design = openDesign(arguments.plan, arguments);
    if (design && waivers != nullptr)
        *waivers = design->waivers;
    const Result<EvaluationPtr> evaluation = design ? evaluate(std::move(*design)) : design.error();
    return evaluation ? compareWithLog(**evaluation, state) : evaluation.error();
}

Result<ExitStatus> printLogStatus(const Arguments& arguments) {
    const Result<OpenedLog> opened = readLog(arguments.plan, arguments.log, LogDepth::Everything);
    if (!opened)
        return opened.error();
    return print(arguments.wantsJson
                     ? statusJson(*opened->state, sizeOf(Outbox(opened->log.address()).waiting()))
                     : statusText(*opened->state, arguments.log.listsRacks).toUtf8());
}

Result<ExitStatus> scanLabel(const Arguments& arguments) {
    Result<OpenedLog> opened = readIssuedLog(arguments);
    const Bearer bearer = arguments.log.listsAllBearers ? Bearer::Any : Bearer::Present;
    const Result<std::vector<Scanned>> found =
        opened ? scan(opened->log, *opened->state->revision, arguments.log.subject, bearer) : opened.error();
    if (!found)
        return found.error();
    QJsonArray matches;
    QStringList texts;
    for (const auto& [subject, history] : *found) {
        matches += subjectJson(*opened->state, subject, history);
        std::vector<QStringList> rows{{subject}};
        for (const auto& [label, value] : subjectFacts(*opened->state, subject))
            rows.push_back({label, value});
        texts += alignedText(rows, {}, "  ") + toText(historyListing(history));
    }
    return print(arguments.wantsJson ? QJsonDocument(QJsonObject{{"matches", matches}}).toJson()
                                     : texts.join('\n').toUtf8());
}

Result<ExitStatus> printLogHistory(const Arguments& arguments) {
    Result<OpenedLog> opened = readLog(arguments.plan, arguments.log, LogDepth::Revisions);
    const Result<std::vector<ActionHead>> actions = opened ? opened->log.actions() : opened.error();
    if (!actions)
        return actions.error();
    return print(arguments.wantsJson ? actionsJson(*actions)
                                     : toText(actionListing(*actions)).mid(1).toUtf8());
}

Result<ExitStatus> checkLog(const Arguments& arguments) {
    const Result<SiteScope> scope = siteScopeOf(arguments);
    Result<OpenedLog> opened = scope ? readIssuedLog(arguments) : scope.error();
    if (opened)
        opened->state = withWaiting(opened->log, opened->state);
    const Status whole = opened ? opened->log.checkIntegrity() : opened.error();
    const Result<LogComparison> standing = whole ? logComparisonFor(arguments, opened->state) : whole.error();
    if (!standing)
        return standing.error();
    const std::vector<InstallFinding>& findings = standing->findings;
    const Readiness readiness = readinessOf(*opened->state, findings, standing->designGaps, *scope);
    if (readiness.cables == 0 && !readiness.isOfWholeSite)
        return failure(Text::tr("Revision %1 has no cable in that network, SU or rack. Check the names.")
                           .arg(opened->state->revision->name));
    return print(arguments.wantsJson ? installFindingsJson(*opened->state, findings, readiness)
                                     : (readiness.text() + '\n' + toText(findingListing(findings))).toUtf8(),
                 exitStatusOf(readiness.outcome(),
                              arguments.allowsPartial && sizeOf(readiness.unfinished) < readiness.cables));
}

Result<ExitStatus> exportLog(const Arguments& arguments) {
    const LogExporter* exporter = findLogExporter(arguments.log.format);
    if (exporter == nullptr)
        return failure(Text::tr("%1 cannot be “%2”. Use one of: %3.")
                           .arg("--format", arguments.log.format, logExporterIds().join(", ")));
    if (arguments.output == "-")
        return failure(Text::tr("Name a file of its own to write."));
    Result<OpenedLog> opened = readIssuedLog(arguments);
    if (!opened)
        return opened.error();
    opened->state = withWaiting(opened->log, opened->state);
    LogExport request{arguments.output, arguments.log.revision, arguments.log.capture};
    const Result<LogComparison> standing = exporter->has(ExportTrait::NeedsFindings)
                                               ? logComparisonFor(arguments, opened->state, &request.waivers)
                                               : LogComparison{opened->state};
    const Status written =
        standing ? exportFromLog(*exporter, opened->log, *standing, request) : standing.error();
    return written ? Result(ExitStatus::Fine) : written.error();
}

} // namespace railyard::cli
