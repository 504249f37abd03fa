#include "core/files/plans/Plans.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/plans/Delimited.h"
#include "core/files/plans/Dot.h"
#include "core/files/plans/EndsInRows.h"
#include "core/files/plans/Merging.h"
#include "core/files/plans/PlanSheets.h"
#include "core/files/plans/Topo.h"
#include "core/files/plans/Xlsx.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard {
namespace {

// Counted before anything is built. An edge is "--" or "->"; a rule of dashes counts once.
bool hasTooManyEdges(QStringView text) {
    int edges = 0;
    for (qsizetype i = 2; i < text.size() && edges <= maxSheetRows; ++i)
        edges += text[i - 1] == '-' && text[i - 2] != '-' && (text[i] == '-' || text[i] == '>') ? 1 : 0;
    return edges > maxSheetRows || std::ranges::count(text, u'\n') > maxSheetRows;
}

template <typename Content>
Result<PlanContent> asContent(Result<Content> read) {
    return read ? Result<PlanContent>(PlanContent(std::move(*read))) : read.error();
}

Result<PlanContent> asCableRows(Result<std::vector<PlanSheet>> sheets) {
    if (sheets)
        std::ranges::for_each(*sheets, plans::gatherEndsInRows);
    return asContent(std::move(sheets));
}

} // namespace

Result<PlanContent> readPlanContent(const QByteArray& bytes, const QString& fileName,
                                    const Progress& progress, const Encoding& encoding) {
    if (bytes.size() > maxPlanBytes)
        return tooLarge(fileName, maxPlanBytes);
    if (bytes.startsWith("PK\x03\x04"))
        return asCableRows(plans::readXlsx(bytes, fileName, progress));
    const Result<QString> text = plans::decodePlanText(bytes, fileName, encoding);
    if (!text)
        return text.error();
    const bool isDot = plans::isDot(*text);
    if (!isDot && !plans::isTopo(*text))
        return asCableRows(plans::readDelimited(*text, fileName));
    if (hasTooManyEdges(*text))
        return Error{{fileName},
                     Text::tr("The plan has more than %1 lines or cables. Check that it is the right "
                              "file, or split it by network.")
                         .arg(grouped(maxSheetRows))};
    return asContent(isDot ? plans::readDot(*text, fileName, progress)
                           : plans::readTopo(*text, fileName, progress));
}

Result<ImportedPlan> readPlan(const QByteArray& bytes, const QString& fileName, const Progress& progress,
                              const Encoding& encoding, const ImportOptions& options) {
    Result<PlanContent> content = readPlanContent(bytes, fileName, progress, encoding);
    if (!content)
        return content.error();
    const auto* sheets = std::get_if<std::vector<PlanSheet>>(&*content);
    Result<ImportedPlan> plan =
        sheets != nullptr ? planFromSheets(*sheets, guessMappings(*sheets), fileName, progress, options)
                          : std::move(std::get<ImportedPlan>(*content));
    if (!plan)
        return plan;
    std::vector<ImportedPlan> alone;
    alone.push_back(std::move(*plan));
    return mergePlans(std::move(alone));
}

} // namespace railyard
