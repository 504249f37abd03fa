#include "core/files/papers/LogExports.h"

#include "core/base/Encoding.h"
#include "core/base/Files.h"
#include "core/base/Folder.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/files/papers/LogReports.h"
#include "core/files/papers/SignOff.h"
#include "core/site/revisions/Reuse.h"

namespace railyard {
namespace {

Status exportKeptFiles(FieldLog& log, const ActionHead& action, const QString& path) {
    const Result<std::vector<KeptFile>> files = log.filesOf(action);
    if (!files)
        return files.error();
    return writeFolderAtomically(path, [&](const Folder& folder) -> Status {
        QHash<QString, int> uses;
        for (int place = 0; KeptFile file : *files) {
            // A file in an encoding that the user named comes out as UTF-8, so that it reads the same
            // anywhere.
            if (const Encoding encoding{action.summary["encodings"][place++].toString()};
                encoding != Encoding()) {
                if (const Result<QString> text = decodeBytes(file.bytes, file.name, encoding))
                    file.bytes = text->toUtf8();
            }
            if (action.kind == ActionKind::Issue && !file.name.endsWith(".yaml"))
                continue;
            // A file's name may say whose output it is, so a second of that name goes into a folder.
            const int use = ++uses[file.name.toLower()];
            if (Status added =
                    folder.add(use == 1 ? file.name : QString::number(use) + '/' + file.name, file.bytes);
                !added)
                return added;
        }
        return Done{};
    });
}

} // namespace

QStringList LogComparison::movedCables() const {
    QStringList ids;
    for (const InstallFinding& finding : findings) {
        if (qstrcmp(finding.rule.id, rules::installedMoved.id) == 0 && !finding.deviation)
            ids += finding.subject;
    }
    return ids;
}

QString suffixOf(LogFormat format) {
    return keyword(format).contains('-') ? keyword(format).section('-', -1) : QString();
}

Result<LogComparison> compareWithLog(const Evaluation& evaluation, LogStatePtr state,
                                     const LogComparison& earlier, const Progress& progress) {
    LogComparison standing{std::move(state), earlier.draft, earlier.pending};
    const RevisionPtr& revision = standing.state->revision;
    if (!revision)
        return LogComparison{standing.state};
    if (!standing.draft) {
        const Result<RevisionPtr> draft = freeze(evaluation, {}, progress);
        if (!draft)
            return draft.error();
        standing.draft = *draft;
    }
    if (const std::set<RowIndex> faulty = standing.state->faultyCables();
        !standing.pending || standing.pending->before != revision || standing.pending->faulty != faulty)
        standing.pending = std::make_shared<const Changes>(changesBetween(revision, standing.draft, faulty));
    standing.findings = installFindings(*standing.state, evaluation.design().handover.software,
                                        standing.pending.get(), evaluation.design().tenancy);
    standing.kept = keptById(*standing.draft, keptCables(*standing.pending));
    standing.designGaps = {
        static_cast<int>(std::ranges::count_if(evaluation.findings, &Finding::isOpenError)),
        standing.pending->count(ChangeKind::Added), whyTenantsAreOutOfDate(*standing.state, evaluation)};
    standing.verdict = readinessOf(*standing.state, standing.findings, standing.designGaps).text();
    return standing;
}

Status exportFromLog(FieldLog& log, const LogComparison& standing, const LogExport& request,
                     const Progress& progress) {
    const LogState& state = *standing.state;
    const Result<const ActionHead*> issue = state.findRevision(
        request.revision.isEmpty() && state.revision ? state.revision->name : request.revision);
    if (!issue)
        return issue.error();
    if (request.format == LogFormat::IssuedDesign)
        return exportKeptFiles(log, **issue, request.path);
    if (request.format == LogFormat::IssuedSchedule) {
        const Result<RevisionPtr> revision = log.revision(**issue);
        return revision ? writeAtomically(request.path, issuedScheduleCsv(**revision)) : revision.error();
    }
    if (*issue != &state.revisions.back())
        return failure(
            Text::tr("%1 is always of the newest revision. Name none.").arg(keyword(request.format)));
    if (request.format == LogFormat::CaptureFiles) {
        const int count = sizeOf(state.captures);
        const int wanted = request.capture == 0 ? count : request.capture;
        if (wanted < 1 || wanted > count)
            return failure(Text::tr("The log has no such capture; it holds %1.").arg(count));
        return exportKeptFiles(log, state.captures[wanted - 1], request.path);
    }
    if (request.format == LogFormat::AsBuilt)
        return writeAtomically(request.path, asBuiltCsv(state, standing.findings));
    const Result<Timeline> timeline = Timeline::read(log, *state.revision);
    if (!timeline)
        return timeline.error();
    if (request.format == LogFormat::ProgressTable)
        return writeAtomically(request.path, progressCsv(*timeline, CableGroups(*state.revision)));
    return writeAtomically(request.path, [&](QIODevice& out) {
        return writeSignOff(state, standing.findings, standing.designGaps, *timeline, request.waivers, out,
                            progress);
    });
}

} // namespace railyard
