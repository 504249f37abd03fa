#include "core/files/plans/Plans.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/plans/Delimited.h"
#include "core/files/plans/Dot.h"
#include "core/files/plans/Merging.h"
#include "core/files/plans/PlanSheets.h"
#include "core/files/plans/Topo.h"
#include "core/files/plans/Xlsx.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard {
namespace {

// As appendCell(), but any text comes back: line ends, and apostrophes before a formula's sign.
void appendExactCell(QString& line, QString cell) {
    static const QRegularExpression formula("^'*[-=+@]");
    if (!cell.isEmpty() && !cell.front().isLetterOrNumber() && cell.contains(formula))
        cell.prepend('\'');
    const bool needsQuotes =
        std::ranges::any_of(cell, [](QChar letter) { return QStringView(u",;\"\n\t").contains(letter); });
    line += needsQuotes ? '"' + cell.replace('"', "\"\"") + '"' : cell;
    line += ',';
}

// The typed columns of a cable list, each with its cell for `link`.
std::vector<std::pair<ColumnMeaning, QString>> listedCells(const ListedLink& link) {
    using Meaning = ColumnMeaning;
    const auto orBlank = [](qint64 value) { return value == 0 ? QString() : QString::number(value); };
    std::vector<std::pair<Meaning, QString>> cells{
        {Meaning::CableId, link.cableId},
        {Meaning::Fabric, link.fabric ? keyword(*link.fabric) : QString()},
        {Meaning::Protocol, link.protocol ? keyword(*link.protocol) : QString()},
        {Meaning::Plane, link.plane ? QString::number(*link.plane) : QString()},
        {Meaning::Rail, link.rail ? QString::number(*link.rail) : QString()},
        {Meaning::Speed, orBlank(link.speed.amount)}};
    for (const int side : {0, 1}) {
        const ListedEnd& end = side == 0 ? link.a : link.b;
        cells.insert(cells.end(),
                     {{atEnd(side, Meaning::ADevice), end.device},
                      {atEnd(side, Meaning::APort), end.port},
                      {atEnd(side, Meaning::AToolPort), end.toolPort},
                      {atEnd(side, Meaning::AKind), end.kind},
                      {atEnd(side, Meaning::AModel), end.model},
                      {atEnd(side, Meaning::ARack), end.rack},
                      {atEnd(side, Meaning::AU), orBlank(end.u)},
                      {atEnd(side, Meaning::ASu), orBlank(end.su)},
                      {atEnd(side, Meaning::AGuid), end.guid == Guid::None ? QString() : toText(end.guid)}});
    }
    return cells;
}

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

} // namespace

Result<PlanContent> readPlanContent(const QByteArray& bytes, const QString& fileName,
                                    const Progress& progress, const Encoding& encoding) {
    if (bytes.size() > maxPlanBytes)
        return tooLarge(fileName, maxPlanBytes);
    if (bytes.startsWith("PK\x03\x04"))
        return asContent(plans::readXlsx(bytes, fileName, progress));
    const Result<QString> text = plans::decodePlanText(bytes, fileName, encoding);
    if (!text)
        return text.error();
    const bool isDot = plans::isDot(*text);
    if (!isDot && !plans::isTopo(*text))
        return asContent(plans::readDelimited(*text, fileName));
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

QByteArray writeCableList(const CableList& list) {
    QString text;
    for (const auto& [meaning, cell] : listedCells({}))
        appendExactCell(text, keyword(meaning));
    for (const QString& column : list.factColumns)
        appendExactCell(text, column);
    text.back() = '\n';
    for (const ListedLink& link : list.links) {
        for (const auto& [meaning, cell] : listedCells(link))
            appendExactCell(text, cell);
        for (qsizetype i = 0; i < list.factColumns.size(); ++i)
            appendExactCell(text, link.facts.value(i));
        text.back() = '\n';
    }
    return text.toUtf8();
}

} // namespace railyard
