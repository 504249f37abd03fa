#include "core/files/papers/LogExports.h"

#include "core/base/Encoding.h"
#include "core/base/Files.h"
#include "core/base/Folder.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/files/papers/LogReports.h"
#include "core/files/papers/SignOff.h"
#include "core/site/revisions/Reuse.h"

namespace railyard {

struct LogExportSource {
    FieldLog& log;
    const LogComparison& standing;
    const ActionHead& issue; // Of the revision to write.
    const LogExport& request;
    const Progress& progress;

    [[nodiscard]] const LogState& state() const { return *standing.state; }
};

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

Status exportSignOff(const LogExportSource& source) {
    const Result<Timeline> timeline = Timeline::read(source.log, *source.state().revision);
    if (!timeline)
        return timeline.error();
    return writeAtomically(source.request.path, [&](QIODevice& out) {
        return writeSignOff(source.state(), source.standing.findings, source.standing.designGaps, *timeline,
                            source.request.waivers, out, source.progress);
    });
}

Status exportAsBuilt(const LogExportSource& source) {
    return writeAtomically(source.request.path, asBuiltCsv(source.state(), source.standing.findings));
}

Status exportProgress(const LogExportSource& source) {
    const Revision& revision = *source.state().revision;
    const Result<Timeline> timeline = Timeline::read(source.log, revision);
    if (!timeline)
        return timeline.error();
    return writeAtomically(source.request.path, progressCsv(*timeline, CableGroups(revision)));
}

Status exportIssuedSchedule(const LogExportSource& source) {
    const Result<RevisionPtr> revision = source.log.revision(source.issue);
    if (!revision)
        return revision.error();
    return writeAtomically(source.request.path, issuedScheduleCsv(**revision));
}

Status exportIssuedDesign(const LogExportSource& source) {
    return exportKeptFiles(source.log, source.issue, source.request.path);
}

Status exportCaptureFiles(const LogExportSource& source) {
    const int count = sizeOf(source.state().captures);
    const int wanted = source.request.capture == 0 ? count : source.request.capture;
    if (wanted < 1 || wanted > count)
        return failure(Text::tr("The log has no such capture; it holds %1.").arg(count));
    return exportKeptFiles(source.log, source.state().captures[wanted - 1], source.request.path);
}

constexpr std::array allLogExporters{
    LogExporter{"sign-off-pdf", QT_TRANSLATE_NOOP("Text", "Sign-off report"), "pdf", exportSignOff,
                ExportTrait::Draws | ExportTrait::NeedsFindings | ExportTrait::Frequent},
    LogExporter{"as-built-csv", QT_TRANSLATE_NOOP("Text", "As-built cable list"), "csv", exportAsBuilt,
                ExportTrait::NeedsFindings},
    LogExporter{"progress-csv", QT_TRANSLATE_NOOP("Text", "Progress over time"), "csv", exportProgress},
    LogExporter{"schedule-csv", QT_TRANSLATE_NOOP("Text", "Schedule of the chosen revision"), "csv",
                exportIssuedSchedule, ExportTrait::AnyRevision},
    LogExporter{"design", QT_TRANSLATE_NOOP("Text", "Design of the chosen revision"), "", exportIssuedDesign,
                ExportTrait::AnyRevision},
    LogExporter{"capture", QT_TRANSLATE_NOOP("Text", "Files of the chosen capture"), "", exportCaptureFiles},
};

} // namespace

QStringList LogComparison::movedCables() const {
    QStringList ids;
    for (const InstallFinding& finding : findings) {
        if (qstrcmp(finding.rule.id, rules::installedMoved.id) == 0 && !finding.deviation)
            ids += finding.subject;
    }
    return ids;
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
        standing.pending->count(ChangeKind::Added), whyTenantsAreOutOfDate(*standing.state, evaluation),
        acceptanceStandingOf(*standing.state, evaluation)};
    standing.verdict = readinessOf(*standing.state, standing.findings, standing.designGaps).text();
    return standing;
}

std::span<const LogExporter> logExporters() {
    return allLogExporters;
}

QStringList logExporterIds() {
    QStringList ids;
    for (const LogExporter& exporter : logExporters())
        ids += exporter.id;
    return ids;
}

const LogExporter* findLogExporter(const QString& id) {
    const qsizetype position = logExporterIds().indexOf(id.toLower());
    return position < 0 ? nullptr : &allLogExporters.at(position);
}

Status exportFromLog(const LogExporter& exporter, FieldLog& log, const LogComparison& standing,
                     const LogExport& request, const Progress& progress) {
    const LogState& state = *standing.state;
    const Result<const ActionHead*> issue = state.findRevision(
        request.revision.isEmpty() && state.revision ? state.revision->name : request.revision);
    if (!issue)
        return issue.error();
    if (*issue != &state.revisions.back() && !exporter.has(ExportTrait::AnyRevision))
        return failure(Text::tr("%1 is always of the newest revision. Name none.").arg(exporter.id));
    return exporter.write({log, standing, **issue, request, progress});
}

} // namespace railyard
