#include "core/base/Csv.h"

#include "core/base/Text.h"

#include <algorithm>
#include <optional>

namespace railyard {

namespace {

// Takes a cell and the mark after it off `rest`. Unset when a quote never closes.
std::optional<QStringView> takeCell(QStringView& rest, QChar separator, QString& unquoted, bool& endsRow) {
    const auto isEnd = [&](QChar letter) { return letter == separator || letter == '\n'; };
    qsizetype end = std::ranges::find_if(rest, isEnd) - rest.begin();
    QStringView cell = rest.left(end);
    if (cell.trimmed().startsWith('"')) {
        unquoted.clear();
        bool isQuoted = true;
        for (end = rest.indexOf('"') + 1; end < rest.size() && (isQuoted || !isEnd(rest[end])); ++end) {
            if (rest[end] != '"' || !isQuoted)
                unquoted += rest[end];
            else if (rest.mid(end + 1).startsWith('"'))
                unquoted += rest[++end];
            else
                isQuoted = false;
        }
        if (isQuoted)
            return std::nullopt;
        cell = unquoted;
    }
    endsRow = end == rest.size() || rest[end] == '\n';
    rest = rest.mid(std::min(end + 1, rest.size()));
    return cell;
}

enum class CsvRow : std::uint8_t { Blank, Filled, OpenQuote, Refused };

// Takes a row off `rest` and offers each cell to `take`, which may refuse it.
template <typename Take>
CsvRow takeRow(QStringView& rest, QChar separator, QString& unquoted, const Take& take) {
    bool isBlank = true;
    for (bool endsRow = false; !endsRow;) {
        const std::optional<QStringView> cell = takeCell(rest, separator, unquoted, endsRow);
        if (!cell)
            return CsvRow::OpenQuote;
        if (!take(*cell))
            return CsvRow::Refused;
        isBlank = isBlank && cell->trimmed().isEmpty();
    }
    return isBlank ? CsvRow::Blank : CsvRow::Filled;
}

// Where the first row past `maxRows` starts. Nothing is built, so that a refusal is quick.
std::optional<qsizetype> startOfRowPast(QStringView text, QChar separator, int maxRows) {
    if (std::ranges::count(text, u'\n') < maxRows)
        return std::nullopt;
    QString unquoted;
    int rows = 0;
    for (QStringView rest = text; !rest.isEmpty();) {
        const qsizetype start = text.size() - rest.size();
        const CsvRow row = takeRow(rest, separator, unquoted, [](QStringView /*cell*/) { return true; });
        if (row == CsvRow::OpenQuote)
            break;
        if (row == CsvRow::Filled && ++rows > maxRows)
            return start;
    }
    return std::nullopt;
}

} // namespace

QString cutShortText() {
    return Text::tr(
        "The file ends in the middle of this row, which cannot be used. Get the whole file, or end "
        "the row with a line break.");
}

Result<std::vector<CsvRecord>> splitCsv(const QString& text, QChar separator, const QString& fileName,
                                        CsvBlanks blanks, int maxRows) {
    // What Excel allows.
    constexpr int maxColumns = 16'384;
    constexpr int maxLetters = 32'767;
    if (hasTooManyCells(text, separator.toLatin1()))
        return Error{
            {fileName},
            Text::tr("The file has more than %1 cells. Check that it is the right file, or remove the "
                     "columns that are not needed.")
                .arg(grouped(maxSheetCells))};
    if (const std::optional<qsizetype> start = startOfRowPast(text, separator, maxRows))
        return Error{
            {fileName, static_cast<int>(std::ranges::count(QStringView(text).left(*start), u'\n')) + 1, 1},
            Text::tr("The file has more than %1 rows. Check that it is the right file, or "
                     "remove the rows that are not needed.")
                .arg(grouped(maxRows))};
    std::vector<CsvRecord> records;
    QString unquoted;
    QStringList above;
    int line = 1;
    for (QStringView rest = text; !rest.isEmpty();) {
        const QStringView start = rest;
        CsvRecord record{line};
        record.cells.reserve(std::min<qsizetype>(above.size(), maxHeadings));
        const CsvRow row = takeRow(rest, separator, unquoted, [&](QStringView cell) {
            if (cell.size() > maxLetters || record.cells.size() == maxColumns)
                return false;
            // Most cells of a long list repeat the one above, and share its memory.
            const QString repeated = above.value(record.cells.size());
            record.cells += cell == repeated            ? repeated
                            : blanks == CsvBlanks::Kept ? cell.toString()
                                                        : cell.toString().simplified();
            return true;
        });
        if (row == CsvRow::OpenQuote)
            return Error{{fileName, line, 1},
                         Text::tr("A quote opens in this row and never closes. Close it, or double it.")};
        if (row == CsvRow::Refused)
            return Error{{fileName, line, 1},
                         Text::tr("This row has more than %1 cells, or a cell of more than %2 "
                                  "characters. Check its quotes and separators.")
                             .arg(grouped(maxColumns), grouped(maxLetters))};
        line += static_cast<int>(start.chopped(rest.size()).count('\n'));
        record.isCutShort = rest.isEmpty() && !text.endsWith('\n') && record.cells.size() < above.size();
        above = record.cells;
        if (row == CsvRow::Filled)
            records.push_back(std::move(record));
    }
    return records;
}

} // namespace railyard
