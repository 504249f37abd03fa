#include "core/files/importers/Opening.h"

#include "core/base/Files.h"
#include "core/base/Overwriting.h"
#include "core/files/adopt/Adopt.h"
#include "core/files/importers/Captures.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/files/storage/IdRecord.h"
#include "core/site/field/Audit.h"

#include <QFile>
#include <QFileInfo>

namespace railyard {

namespace {

Result<OpenedPlan> openCapture(const QString& path, const Progress& progress, const Encoding& encoding) {
    const Result<std::vector<CaptureInput>> inputs = loadCaptureFiles({path}, encoding);
    const Result<Capture> capture = inputs ? readCaptures(*inputs, progress) : inputs.error();
    Result<Design> design = capture ? adoptCapture(*capture) : capture.error();
    if (!design)
        return design.error();
    OpenedPlan opened{std::move(*design), PlanKind::Capture};
    for (const CaptureSource& source : capture->sources) {
        if (source.state != CaptureState::Whole || source.unreadCount > 0)
            opened.remarks.push_back(failure(sourceText(source)));
    }
    return opened;
}

} // namespace

Result<QByteArray> readPlanFile(const QString& path) {
    return readFile(path, maxPlanBytes);
}

PlanKind kindOfPlan(const QString& path, const Encoding& encoding) {
    const QFileInfo info(path);
    if (info.isDir())
        return PlanKind::Capture;
    QFile file(path);
    if (!info.isFile() || QStringList{"yaml", "yml"}.contains(info.suffix().toLower()) ||
        !file.open(QIODevice::ReadOnly))
        return PlanKind::Design;
    const QString head = previewText(file.read(captureSampleBytes), encoding);
    if (isCapture(head))
        return PlanKind::Capture;
    return startsLikeDesignOrCatalog(head) ? PlanKind::Design : PlanKind::CableList;
}

Result<OpenedPlan> openPlan(const QString& path, const Progress& progress, const Encoding& encoding,
                            const ImportOptions& options) {
    const PlanKind kind = kindOfPlan(path, encoding);
    if (kind != PlanKind::CableList && options != ImportOptions())
        return Error{
            {path},
            Text::tr("This is a design or a capture. Give --protocol, --length-unit and --hidden only "
                     "with a cable plan.")};
    if (kind == PlanKind::Capture)
        return openCapture(path, progress, encoding);
    if (kind == PlanKind::Design) {
        Result<Design> design = loadDesign(path, encoding);
        if (!design)
            return design.error();
        OpenedPlan opened{std::move(*design)};
        if (const QString older = olderThanRecordText(opened.design.tenancy); !older.isEmpty())
            opened.remarks.push_back({{path}, older});
        return opened;
    }
    const Result<QByteArray> bytes = readPlanFile(path);
    Result<ImportedPlan> plan = bytes ? readPlan(*bytes, path, progress, encoding, options) : bytes.error();
    if (!plan)
        return plan.error();
    Result<Design> design =
        adoptPlan(std::move(plan->list), QFileInfo(path).completeBaseName(), builtInCatalog());
    if (!design)
        return Error{{path}, design.error().message};
    return OpenedPlan{std::move(*design), kind, plan->notesAndRemarks(), plan->unreadRows};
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
    const QString& path = capture.sources.back().name;
    const Result<Design> design = adoptSeenCables(
        cablesOf(capture), path == "-" ? Text::tr("Capture") : QFileInfo(path).completeBaseName(),
        builtInCatalog());
    return design ? design : Error{{path}, design.error().message};
}

} // namespace railyard
