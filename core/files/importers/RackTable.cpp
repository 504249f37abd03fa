#include "core/files/importers/RackTable.h"

#include "core/base/Files.h"
#include "core/base/Index.h"
#include "core/base/Text.h"
#include "core/files/plans/ColumnChoices.h"
#include "core/files/plans/Delimited.h"
#include "core/files/plans/Xlsx.h"
#include "core/model/design/Design.h"

#include <QRegularExpression>

#include <algorithm>

namespace railyard {
namespace {

constexpr int maxRackTitleRows = 20;

// Its groups 1 to 13 are the fields in their order, and the last is the unit.
QRegularExpressionMatch matchRackHeading(const QString& heading) {
    static const QRegularExpression syntax(
        "^(?:((?:rack|cabinet|cab)(?:name|id|no|number|label)?|name|id)|"
        "(?:pos|position|centre|center)?(?:(x)|(y))|"
        "((?:free|available|usable)(?:r?u|units|space)|free|r?ufree)|"
        "(power|powerlimit|powerbudget|powercapacity|limit|(?:max|contracted|rated|allocated|available)(?:"
        "power|(?=kw$))|(?=kw$))|((?:build|delivery)?phase)|(facing|front)|"
        "((?:power)?feeds|(?:(?:power)?feed[a-d]?|[a-d]feed)$)|(feed(?:limit|capacity|rating)?(?=k?w$)|"
        "kwperfeed)|"
        "((?:rack|cabinet)?(?:(?:height|size|total)r?u|r?u(?:height|size)?|units))|"
        "(?:rack|cabinet)?(?:(width)|(depth))|((?:room|(?:data)?hall|suite|cage)(?:name|id)?))(mm?|cm|ft|"
        "feet|in|metres|meters|k?w)?$");
    static const QRegularExpression other("[^a-z]");
    return syntax.match(heading.left(80).toLower().remove(other));
}

RackField fieldHeaded(const QString& heading) {
    const QRegularExpressionMatch match = matchRackHeading(heading);
    for (int field = 1; field < sizeOf(Keywords<RackField>::words); ++field) {
        if (match.hasCaptured(field))
            return static_cast<RackField>(field);
    }
    return RackField::Ignored;
}

// A row without a digit, below the headings, holds their units.
bool hasUnitsRow(const RackTable& table) {
    static const QRegularExpression digit(R"(\d)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression unit(R"(^\W*(mm|cm|m|metres|meters|ft|feet|k?w)\W*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (table.headerRow < 0 || table.headerRow + 1 >= sizeOf(table.sheet.rows))
        return false;
    const QStringList& cells = table.sheet.rows[table.headerRow + 1].cells;
    return cells.filter(digit).isEmpty() && !cells.filter(unit).isEmpty();
}

// The greater is the likelier to be a rack list with its headings found.
std::pair<bool, qsizetype> likelihoodOf(const RackTable& table) {
    const QStringList headings = table.headings();
    return {table.isComplete() && !table.sheet.isHidden,
            table.isComplete() ? 0 : headings.size() - headings.count(QString())};
}

RackTable guessedTable(PlanSheet sheet, const QString& fileName) {
    RackTable table{fileName, std::move(sheet)};
    int best = -1;
    std::pair<bool, qsizetype> bestLikelihood{false, -1};
    for (int row = 0; row < std::min(maxRackTitleRows, sizeOf(table.sheet.rows)); ++row) {
        table.guessColumnsAt(row);
        if (const auto likelihood = likelihoodOf(table); likelihood > bestLikelihood) {
            best = row;
            bestLikelihood = likelihood;
        }
    }
    table.guessColumnsAt(best);
    return table;
}

Result<RackTable> rackTableOfWorkbook(const QByteArray& bytes, const QString& path) {
    Result<std::vector<PlanSheet>> sheets = plans::readXlsx(bytes, path, {});
    if (!sheets)
        return sheets.error();
    RackTable best{path};
    for (PlanSheet& sheet : *sheets) {
        for (CsvRecord& row : sheet.rows)
            std::ranges::transform(row.cells, row.cells.begin(),
                                   [](const QString& cell) { return cell.simplified(); });
        if (RackTable table = guessedTable(std::move(sheet), path); likelihoodOf(table) > likelihoodOf(best))
            best = std::move(table);
    }
    return best;
}

} // namespace

QString titleOf(RackField field) {
    return std::array{Text::tr("Ignore"),          Text::tr("Rack name"),   Text::tr("Centre, x"),
                      Text::tr("Centre, y"),       Text::tr("Free U"),      Text::tr("Power limit"),
                      Text::tr("Build phase"),     Text::tr("Facing"),      Text::tr("Power feeds"),
                      Text::tr("Limit of a feed"), Text::tr("Height in U"), Text::tr("Width"),
                      Text::tr("Depth"),           Text::tr("Room")}
        .at(number(field));
}

QString unitOfRackHeading(const QString& heading) {
    static const QRegularExpression last(R"([^\p{L}](mm?|cm|ft|feet|in|metres|meters|k?w|k?va)\W*$)");
    const QRegularExpressionMatch known = matchRackHeading(heading);
    return known.hasMatch() ? known.captured(sizeOf(Keywords<RackField>::words))
                            : last.match(heading.toLower()).captured(1);
}

bool RackTable::isComplete() const {
    return std::ranges::all_of(std::array{RackField::Name, RackField::X, RackField::Y},
                               [&](RackField field) { return std::ranges::count(columns, field) > 0; });
}

QStringList RackTable::headings() const {
    QStringList texts = headerRow < 0 ? QStringList() : sheet.rows[headerRow].cells.mid(0, maxHeadings);
    const QStringList units = hasUnitsRow(*this) ? sheet.rows[headerRow + 1].cells : QStringList();
    for (qsizetype column = 0; column < std::min(texts.size(), units.size()); ++column) {
        const QString unit = unitOfRackHeading("unit " + units[column]);
        if (!unit.isEmpty() && unitOfRackHeading(texts[column]) != unit)
            texts[column] += " (" + unit + ')';
    }
    return texts;
}

int RackTable::firstRackRow() const {
    return headerRow + (hasUnitsRow(*this) ? 2 : 1);
}

void RackTable::guessColumnsAt(int row) {
    headerRow = row;
    columns.clear();
    for (const QString& heading : headings())
        columns.push_back(fieldHeaded(heading));
    if (row < 0 && !sheet.rows.empty())
        columns.resize(std::min(sizeOf(sheet.rows.front().cells), maxHeadings));
}

Result<RackTable> parseRackTable(const QString& text, const QString& fileName) {
    constexpr int maxRows = maxRacks + 1000; // With titles and totals.
    RackTable best{fileName};
    std::optional<Error> problem;
    for (const QChar separator : QStringView(u",;\t|")) {
        Result<std::vector<CsvRecord>> records =
            splitCsv(text, separator, fileName, CsvBlanks::Simplified, maxRows);
        if (!records) {
            problem = records.error();
            continue;
        }
        RackTable table = guessedTable({{}, std::move(*records)}, fileName);
        if (table.isComplete())
            return table;
        if (likelihoodOf(table) > likelihoodOf(best))
            best = std::move(table);
    }
    return problem && best.columns.size() < 2 ? Result<RackTable>(*problem) : best;
}

Result<RackTable> loadRackTable(const QString& path, const Encoding& encoding) {
    const Result<QByteArray> bytes = readFile(path, qint64{8} << 20);
    if (bytes && bytes->startsWith("PK\x03\x04"))
        return rackTableOfWorkbook(*bytes, path);
    const Result<QString> text = bytes ? plans::decodePlanText(*bytes, path, encoding) : bytes.error();
    return text ? parseRackTable(*text, path) : text.error();
}

Status chooseRackColumns(RackTable& table, const std::vector<RackColumnChoice>& choices,
                         std::optional<int> headingLine) {
    if (headingLine)
        table.guessColumnsAt(table.sheet.rowAtLine(*headingLine));
    const QStringList headings =
        table.headerRow < 0 ? QStringList() : table.sheet.rows[table.headerRow].cells;
    bool hasChosenFeeds = false;
    for (const auto& [field, heading] : choices) {
        const int column = plans::columnCalled(headings, heading);
        if (column < 0 || column >= sizeOf(table.columns))
            return Error{{table.fileName}, plans::missingHeadingText(heading, headings)};
        // Each of a rack's feeds may have a column.
        if (field != RackField::Feeds || !std::exchange(hasChosenFeeds, true))
            std::ranges::replace(table.columns, field, RackField::Ignored);
        table.columns[column] = field;
        table.isConfirmed = table.isConfirmed || field == RackField::Ignored;
    }
    return Done{};
}

} // namespace railyard
