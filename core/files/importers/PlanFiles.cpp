#include "core/files/importers/PlanFiles.h"

#include "core/files/adopt/DeviceFacts.h"
#include "core/files/importers/Captures.h"
#include "core/files/importers/Opening.h"
#include "core/files/importers/WiringFiles.h"
#include "core/files/plans/ColumnChoices.h"
#include "core/files/plans/Delimited.h"
#include "core/files/plans/Merging.h"
#include "core/files/plans/PlanSheets.h"
#include "core/files/plans/Plans.h"
#include "core/site/field/Audit.h"

#include <algorithm>

namespace railyard {

namespace {

// Several files may come from several machines, so among them an encoding goes only to those that need one.
struct EncodingOfFiles {
    Encoding named;
    bool areSeveral = false;

    [[nodiscard]] Encoding of(const QByteArray& bytes) const {
        return areSeveral && decodeToUtf8(bytes, {}, {}) ? Encoding() : named;
    }
};

Result<PlanContent> readAnyPlanContent(const QByteArray& bytes, const QString& path, const Progress& progress,
                                       const Encoding& encoding) {
    const std::optional<WiringFormat> format =
        wiringFormatOf(previewText(bytes.left(captureSampleBytes), encoding));
    if (!format)
        return readPlanContent(bytes, path, progress, encoding);
    const Result<QString> text = plans::decodePlanText(bytes, path, encoding);
    Result<ImportedPlan> plan = text ? readWiringFile(*format, *text, path, progress) : text.error();
    return plan ? Result<PlanContent>(PlanContent(std::move(*plan))) : plan.error();
}

Result<PlanFile> readCablePlan(const QString& path, const Progress& progress,
                               const EncodingOfFiles& encoding) {
    const Result<QByteArray> bytes = readPlanFile(path);
    Result<PlanContent> content =
        bytes ? readAnyPlanContent(*bytes, path, progress, encoding.of(*bytes)) : bytes.error();
    if (!content)
        return content.error();
    PlanFile file{path};
    if (auto* graph = std::get_if<ImportedPlan>(&*content)) {
        file.cables = std::make_shared<const ImportedPlan>(std::move(*graph));
        return file;
    }
    file.sheets =
        std::make_shared<const std::vector<PlanSheet>>(std::move(std::get<std::vector<PlanSheet>>(*content)));
    file.mappings = guessMappings(*file.sheets);
    return file;
}

Result<PlanFile> readCapturesAsPlan(const QStringList& paths, const Progress& progress,
                                    const EncodingOfFiles& encoding) {
    Result<std::vector<CaptureInput>> inputs = loadCaptureFiles(paths, encoding.named);
    if (!inputs)
        return inputs.error();
    for (CaptureInput& input : *inputs)
        input.encoding = encoding.of(input.bytes);
    const Result<Capture> capture = readCaptures(*inputs, progress);
    if (const Status shown = capture ? checkShowsFabric(*capture) : capture.error(); !shown)
        return shown.error();
    ImportedPlan plan{.list = cablesOf(*capture), .format = capturedFormat.toString()};
    plan.places.resize(plan.list.links.size(), {shortList(paths)});
    for (const CaptureSource& source : capture->sources) {
        if (source.state != CaptureState::Whole || source.unreadCount > 0)
            plan.remarks.push_back(failure(sourceText(source)));
    }
    return PlanFile{.path = capture->sources.back().name,
                    .cables = std::make_shared<const ImportedPlan>(std::move(plan))};
}

// A file that cannot be read looks like a design too.
Error refusalOfDesign(const QString& path) {
    const Result<QByteArray> bytes = readPlanFile(path);
    return bytes ? Error{{path},
                         Text::tr("This is a design, which needs no import. Open it alone, and without the "
                                  "options for cable plans.")}
                 : bytes.error();
}

Error missingHeading(const PlanFile& file, const QString& heading) {
    QStringList headings;
    for (int sheet = 0; sheet < sizeOf(file.mappings); ++sheet) {
        if (const int row = file.mappings[sheet].headerRow; row >= 0)
            headings += (*file.sheets)[sheet].rows[row].cells;
    }
    return {{file.path}, plans::missingHeadingText(heading, headings)};
}

} // namespace

Result<std::vector<PlanFile>> readPlanFiles(const QStringList& paths, const Progress& progress,
                                            const Encoding& encoding) {
    std::vector<PlanFile> files;
    QStringList captures;
    QStringList distinct = paths;
    distinct.removeDuplicates();
    for (const QString& path : distinct) {
        const PlanKind kind = kindOfPlan(path, encoding);
        if (kind == PlanKind::Design)
            return refusalOfDesign(path);
        if (kind == PlanKind::Capture) {
            captures += path;
            continue;
        }
        Result<PlanFile> file = readCablePlan(path, progress, {encoding, distinct.size() > 1});
        if (!file)
            return file.error();
        files.push_back(std::move(*file));
    }
    if (captures.isEmpty())
        return files;
    Result<PlanFile> seen = readCapturesAsPlan(captures, progress, {encoding, distinct.size() > 1});
    if (!seen)
        return seen.error();
    files.push_back(std::move(*seen));
    return files;
}

Status chooseColumns(std::vector<PlanFile>& files, const ImportOptions& options) {
    if (options.columns.empty() && !options.headingLine)
        return Done{};
    const auto table =
        std::ranges::find_if(files, [](const PlanFile& file) { return file.sheets != nullptr; });
    if (table == files.end())
        return Error{{files.front().path},
                     Text::tr("This is no table. Give --column and --heading-row only with one.")};
    std::set<int> found;
    for (PlanFile& file : files) {
        for (int sheet = 0; sheet < sizeOf(file.mappings); ++sheet)
            found.merge(plans::applyColumnChoices((*file.sheets)[sheet], options, file.mappings[sheet]));
    }
    for (int choice = 0; choice < sizeOf(options.columns); ++choice) {
        if (!found.contains(choice))
            return missingHeading(*table, options.columns[choice].heading);
    }
    return Done{};
}

Result<ImportedPlan> cablesOfFiles(const std::vector<PlanFile>& files, const Progress& progress,
                                   const ImportOptions& options) {
    std::vector<ImportedPlan> parts;
    for (const PlanFile& file : files) {
        Result<ImportedPlan> plan =
            file.cables ? *file.cables
                        : planFromSheets(*file.sheets, file.mappings, file.path, progress, options);
        if (!plan)
            return plan;
        parts.push_back(std::move(*plan));
    }
    ImportedPlan merged = mergePlans(std::move(parts));
    settleDeviceFacts(merged);
    return merged;
}

} // namespace railyard
