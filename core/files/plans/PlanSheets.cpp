#include "core/files/plans/PlanSheets.h"

#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/plans/Cvt.h"
#include "core/files/plans/Headings.h"
#include "core/files/plans/SheetRows.h"
#include "core/files/plans/UnreadColumns.h"

#include <algorithm>
#include <optional>

namespace railyard {
namespace {

Error unknownColumns(const PlanSheet& sheet, const SheetMapping& mapping, const QString& fileName) {
    constexpr int maxShown = 20;
    const CsvRecord& header = sheet.rows[std::clamp(mapping.headerRow, 0, sizeOf(sheet.rows) - 1)];
    QStringList found;
    for (const QString& cell : header.cells) {
        if (!cell.trimmed().isEmpty())
            found += Text::tr("“%1”").arg(cell.simplified().left(40));
    }
    return {
        {fileName, header.line, 1},
        Text::tr("The headings %1 do not name a device and a port at both ends of a cable. Head the columns "
                 "Source device, Source port, Destination device and Destination port, or say what "
                 "each holds in the import dialog or with --column.")
            .arg(shortList(found, maxShown))};
}

} // namespace

std::vector<SheetMapping> guessMappings(const std::vector<PlanSheet>& sheets) {
    std::vector<SheetMapping> mappings;
    for (const PlanSheet& sheet : sheets) {
        SheetMapping& mapping = mappings.emplace_back(plans::guessColumns(sheet));
        for (const CsvRecord& row : sheet.rows)
            mapping.columns.resize(std::max<std::size_t>(mapping.columns.size(), row.cells.size()));
    }
    return mappings;
}

Result<ImportedPlan> planFromSheets(const std::vector<PlanSheet>& sheets,
                                    const std::vector<SheetMapping>& mappings, const QString& fileName,
                                    const Progress& progress, const ImportOptions& options) {
    plans::PlanBuilder builder(fileName);
    std::vector<plans::Dialect> dialects;
    std::vector<int> unmapped;
    bool hasHiddenCables = false;
    for (int i = 0; i < std::min(sizeOf(sheets), sizeOf(mappings)); ++i) {
        if (!mappings[i].isComplete()) {
            if (!sheets[i].rows.empty())
                unmapped.push_back(i);
            continue;
        }
        builder.beginSheet(sheets[i].name);
        if (sheets[i].isHidden && !options.takesHidden) {
            builder.note(
                0, Text::tr("It is hidden, and so left out. To take it in, import with --hidden, or tick the "
                            "box in the import dialog."));
            hasHiddenCables = true;
            continue;
        }
        const Result<plans::Dialect> dialect =
            plans::readRows(builder, sheets[i], mappings[i], options, progress);
        if (!dialect)
            return dialect.error();
        plans::noteUnreadColumns(builder, sheets[i], mappings[i], *dialect);
        dialects.push_back(*dialect);
    }
    if (dialects.empty() && !hasHiddenCables && !unmapped.empty()) {
        const int longest = std::ranges::max(unmapped, {}, [&](int i) { return sheets[i].rows.size(); });
        return unknownColumns(sheets[longest], mappings[longest], fileName);
    }
    for (const int i : unmapped) {
        builder.beginSheet(sheets[i].name);
        const bool isOwn = std::ranges::count(dialects, plans::Dialect::Schedule) > 0 &&
                           (sheets[i].name == "Materials" || sheets[i].name == "Summary");
        if (mappings[i].headerRow >= 0 && !isOwn && !plans::isCvtSideSheet(sheets[i]))
            builder.remark(0, 0, Text::tr("It is left out, as no row names the two ends of a cable."));
    }
    if (std::ranges::count(dialects, plans::Dialect::CvtUnified) > 0)
        plans::applyCvtSheets(builder.links(), sheets);
    if (std::ranges::count(dialects, plans::Dialect::CvtInfiniBand) > 0)
        plans::nameCvtHostPorts(builder.links());
    return builder.finish(plans::formatOf(dialects.empty() ? plans::Dialect::Free : dialects.front()));
}

} // namespace railyard
