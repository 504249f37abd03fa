#include "core/files/importers/Opening.h"

#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/files/adopt/Adopt.h"
#include "core/files/adopt/Structure.h"
#include "core/files/importers/Archives.h"
#include "core/files/importers/Captures.h"
#include "core/files/importers/PlanFiles.h"
#include "core/files/importers/WiringFiles.h"
#include "core/files/plans/Merging.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/IdRecord.h"
#include "core/site/field/Audit.h"

#include <QFile>
#include <QFileInfo>

namespace railyard {

namespace {

Result<OpenedPlan> openDesignFile(const QString& path, const Encoding& encoding) {
    Result<Design> design = loadDesign(path, encoding);
    if (!design)
        return design.error();
    OpenedPlan opened{std::move(*design)};
    if (const QString older = olderThanRecordText(opened.design.tenancy); !older.isEmpty())
        opened.remarks.push_back({{path}, older});
    return opened;
}

// A message about the whole list is about the file that it came from.
Result<OpenedPlan> adoptFreshList(CableList list, const QString& path, const ImportOptions& options) {
    Result<StatedPlan> stated = stateStructure(std::move(list), options);
    if (!stated)
        return Error{{path}, stated.error().message};
    if (!stated->idleCorrections.empty())
        return Error{{path}, stated->idleCorrections.front().message};
    if (const std::optional<Error>& refusal = stated->refusal)
        return Error{{path}, refusal->message};
    Result<Design> design = adoptPlan(std::move(stated->list), planNameOf(path), builtInCatalog());
    if (!design)
        return Error{{path}, design.error().message};
    return OpenedPlan{
        .design = std::move(*design), .kind = PlanKind::CableList, .guesses = guessesText(*stated)};
}

} // namespace

PlanSource OpenedPlan::source() const {
    PlanSource source{.isCableList = kind != PlanKind::Design, .unreadRows = unreadRows};
    std::ranges::transform(remarks, std::back_inserter(source.remarks), &Error::text);
    return source;
}

QString planNameOf(const QString& path) {
    return path == "-" ? Text::tr("Capture") : QFileInfo(path).completeBaseName();
}

Result<QByteArray> readPlanFile(const QString& path) {
    return readFile(path, maxPlanBytes);
}

PlanKind kindOfPlan(const QString& path, const Encoding& encoding) {
    const QFileInfo info(path);
    if (info.isDir())
        return PlanKind::Capture;
    QFile file(path);
    if (!info.isFile() || !file.open(QIODevice::ReadOnly))
        return PlanKind::Design;
    const QString head = previewText(file.read(captureSampleBytes), encoding);
    if (QStringList{"yaml", "yml"}.contains(info.suffix().toLower()))
        return wiringFormatOf(head) ? PlanKind::CableList : PlanKind::Design;
    if (isCapture(head) || isArchive(path))
        return PlanKind::Capture;
    return startsLikeDesignOrCatalog(head) ? PlanKind::Design : PlanKind::CableList;
}

Result<OpenedPlan> openPlan(const QString& path, const Progress& progress, const Encoding& encoding,
                            const ImportOptions& options) {
    return openPlans({path}, progress, encoding, options);
}

Result<OpenedPlan> openPlans(const QStringList& paths, const Progress& progress, const Encoding& encoding,
                             const ImportOptions& options) {
    if (paths.size() == 1 && options == ImportOptions() &&
        kindOfPlan(paths.front(), encoding) == PlanKind::Design)
        return openDesignFile(paths.front(), encoding);
    Result<std::vector<PlanFile>> files = readPlanFiles(paths, progress, encoding);
    if (const Status chosen = files ? chooseColumns(*files, options) : files.error(); !chosen)
        return chosen.error();
    Result<ImportedPlan> plan = cablesOfFiles(*files, progress, options);
    if (!plan)
        return plan.error();
    Result<OpenedPlan> opened = adoptFreshList(std::move(plan->list), files->front().path, options);
    if (!opened)
        return opened;
    opened->kind = plan->format == capturedFormat ? PlanKind::Capture : PlanKind::CableList;
    opened->remarks = plan->notesAndRemarks();
    opened->unreadRows = plan->unreadRows;
    return opened;
}

Status checkShowsFabric(const Capture& capture) {
    if (!capture.nodes.empty())
        return Done{};
    QStringList lines;
    for (const CaptureSource& source : capture.sources)
        lines += sourceText(source);
    return failure(lines.join('\n') + '\n' +
                   Text::tr("No device is shown, so there is nothing to check. Give the output of a "
                            "discovery tool that ran."));
}

Result<Design> adoptCapture(const Capture& capture) {
    if (const Status shown = checkShowsFabric(capture); !shown)
        return shown.error();
    Result<OpenedPlan> opened = adoptFreshList(cablesOf(capture), capture.sources.back().name, {});
    return opened ? Result(std::move(opened->design)) : opened.error();
}

} // namespace railyard
