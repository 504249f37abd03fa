#include "core/files/prices/PriceListReader.h"

#include "core/analysis/materials/PriceDescription.h"
#include "core/base/Csv.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/files/plans/Cells.h"
#include "core/files/plans/Delimited.h"
#include "core/files/plans/Xlsx.h"
#include "core/files/prices/PriceText.h"
#include "core/files/prices/UnitPriceColumn.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <span>
#include <vector>

namespace railyard {
namespace {

constexpr int maxPriceRows = 500'000;

const QRegularExpression& largeUnit() {
    static const QRegularExpression pattern(
        R"(thousand|million|tausend|тыс\b|млн\b|[千万][円元]|\b[kT](EUR|USD)\b)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return pattern;
}

QString inLargeUnits(const QString& text) {
    return Text::tr(
               "“%1” is in thousands or millions. Give each price in full, and head the column “unit_price”.")
        .arg(text);
}

// Adds a later row of a part to its first. Gives the row that prices the same thing otherwise, if there is
// one.
const Price* addVariant(Price& first, const Price& later) {
    constexpr std::size_t maxVariants = 100;
    const PriceDescription described = readPriceDescription(later.words);
    const auto isSameThing = [&](const Price& row) {
        return row.words == later.words || readPriceDescription(row.words) == described;
    };
    const auto variant = std::ranges::find_if(first.variants, isSameThing);
    const Price* same = variant != first.variants.end() ? &*variant : nullptr;
    if (isSameThing(first) || (same == nullptr && first.variants.size() == maxVariants))
        same = &first;
    if (same == nullptr)
        first.variants.push_back(later);
    return same != nullptr && (same->amount != later.amount || same->isPerMetre != later.isPerMetre)
               ? same
               : nullptr;
}

class PriceRows {
public:
    PriceRows(const QString& fileName, const PlanSheet& sheet, const CsvRecord& headings, QChar separator)
        : m_fileName(fileName), m_sheet(sheet), m_headings(headings),
          m_columns(priceColumnsOf(headings.cells)), m_separator(separator) {
        m_list.name = QFileInfo(fileName).fileName();
    }

    Result<PriceList> read(std::span<const CsvRecord> rows) {
        const Result<int> column = unitPriceColumn(m_headings, m_columns, rows);
        if (!column)
            return errorAt(m_headings, column.error().where.column - 1, column.error().message);
        m_priceColumn = *column;
        m_list.column = m_headings.cells[m_priceColumn].simplified();
        m_list.currency = currencyIn(m_list.column);
        static const QRegularExpression bulk(R"((\bper |/ ?)(m\b|met|ft|foot|\d))",
                                             QRegularExpression::CaseInsensitiveOption);
        if (m_list.column.contains(bulk))
            return errorAt(m_headings, m_priceColumn,
                           Text::tr("“%1” is not the price of one piece. Head the column “unit_price”, and "
                                    "write “m” in a column “unit” for a price per metre.")
                               .arg(m_list.column));
        static const QRegularExpression scaled(
            R"((\b([kKT]|M|Mio\.?|Tsd\.?) ?(EUR|USD|GBP|CHF|CNY|JPY|[€$£¥]))|([€$£¥] ?[kKM]\b)|\([kK]\)|000s?\b)");
        if (m_list.column.contains(scaled) || m_list.column.contains(largeUnit()))
            return errorAt(m_headings, m_priceColumn, inLargeUnits(m_list.column));
        QStringList cells;
        for (const CsvRecord& row : rows)
            cells += priceCell(row, m_priceColumn);
        m_decimalMark = decimalMarkOf(cells);
        // Where commas part the cells, or dollars are meant, a comma before three digits parts thousands.
        if (m_decimalMark.isNull() && (m_separator == ',' || cells.join(' ').contains('$')) &&
            !cells.join(' ').contains('.'))
            m_decimalMark = '.';
        for (const CsvRecord& row : rows) {
            if (const Status added = add(row); !added)
                return added.error();
        }
        if (const Status noted = addCurrenciesOfNotes(); !noted)
            return noted.error();
        for (const auto& [key, price] : m_otherNames) {
            if (!m_unclear.contains(key))
                m_list.prices.try_emplace(key, price);
        }
        if (m_list.prices.empty())
            return errorAt(
                m_headings, m_priceColumn,
                Text::tr("No row has both a part and a price. Fill in the column “%1”.").arg(m_list.column));
        return m_list;
    }

private:
    using Key = std::pair<PartId, Length>;

    [[nodiscard]] Error errorAt(const CsvRecord& row, int column, const QString& message) const {
        return {{m_fileName, row.line, column + 1}, message};
    }

    // A bare 1,399.00 in a file of commas is two cells, and would read as 1.
    [[nodiscard]] bool isSplit(const CsvRecord& row) const {
        static const QRegularExpression rest(R"(^\d{1,3}(\.\d+)?\W*$)");
        return m_separator == ',' && row.cells.size() > m_headings.cells.size() &&
               rest.match(row.cells.value(m_priceColumn + 1)).hasMatch();
    }

    Status addCurrency(const CsvRecord& row, const QString& named) {
        if (const std::optional<QString> common = commonCurrency(m_list.currency, named)) {
            m_list.currency = *common;
            return Done{};
        }
        return errorAt(row, m_priceColumn,
                       Text::tr("This price is in %1, and others are in %2. Give all in one currency.")
                           .arg(named, m_list.currency));
    }

    // The cell's text, its format in a workbook, and the column of currencies may each name one.
    Status addCurrenciesOf(const CsvRecord& row) {
        const QString stated = priceCell(row, m_columns.currency);
        const auto format = m_sheet.currencies.find({row.line, m_priceColumn});
        for (const QString& named :
             {currencyIn(priceCell(row, m_priceColumn)),
              format != m_sheet.currencies.end() ? currencyNamed(format->second) : QString(),
              currencyNamed(stated)}) {
            if (Status added = addCurrency(row, named); !added)
                return added;
        }
        return Done{};
    }

    // Such as a title "All prices in EUR".
    Status addCurrenciesOfNotes() {
        static const QRegularExpression note(
            R"((?:prices?|preise|prix|amounts?|currency|währung)(?: \w+)? ?(?:in|en|:) ?(\S+))",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression ofMoney("price|preis|amount|EUR|USD|[円元]",
                                                QRegularExpression::CaseInsensitiveOption);
        for (const CsvRecord& row : m_sheet.rows) {
            const bool isNote = row.line < m_headings.line || row.cells.value(m_priceColumn).isEmpty();
            if (const QString title = row.cells.join(' ').simplified().left(500);
                row.line < m_headings.line && title.contains(largeUnit()) &&
                (title.contains(ofMoney) || !currencyIn(title).isEmpty()))
                return errorAt(row, 0, inLargeUnits(title));
            if (Status added =
                    isNote
                        ? addCurrency(row, currencyIn(note.match(row.cells.join(' ').left(500)).captured(1)))
                        : Done{};
                !added)
                return added;
        }
        return Done{};
    }

    [[nodiscard]] Result<Length> lengthOf(const CsvRecord& row) const {
        static const QRegularExpression unitAtEnd(R"((cm|ft|feet)\W*$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QString text = priceCell(row, m_columns.length);
        if (statesNoPrice(text))
            return Length();
        const QString unit = unitAtEnd.match(m_headings.cells[m_columns.length]).captured(1).toLower();
        if (const std::optional<Length> length =
                plans::lengthIn(text, plans::scaleOfUnit(unit.isEmpty() ? "m" : unit)))
            return *length;
        return errorAt(row, m_columns.length,
                       Text::tr("“%1” is not a length. Write metres, such as 2.5, or leave the cell empty.")
                           .arg(text.left(40)));
    }

    // A workbook stores its numbers with a point, whatever mark the prices have that were typed as text.
    [[nodiscard]] QChar decimalMarkFor(const QString& cell) const {
        if (!m_separator.isNull() || cell.contains(','))
            return m_decimalMark;
        return m_decimalMark == ',' ? QChar() : QChar('.');
    }

    [[nodiscard]] Result<Price> priceOf(const CsvRecord& row) const {
        constexpr Money maxPerMetre{10'000'000};
        static const QRegularExpression metre("^(per |/)?(m|metres?|meters?)$",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression piece(
            R"(^(1?|ea|each|pcs?|pieces?|units?|st|stk|stück|nodes?|licen[cs]es?)\.?$)",
            QRegularExpression::CaseInsensitiveOption);
        if (row.isCutShort)
            return errorAt(row, m_priceColumn, cutShortText());
        if (isSplit(row))
            return errorAt(row, m_priceColumn,
                           Text::tr("The row has more cells than there are headings. Put quotes around a "
                                    "price with a comma in it."));
        const Result<Money> amount =
            parseMoney(priceCell(row, m_priceColumn), decimalMarkFor(priceCell(row, m_priceColumn)));
        if (!amount)
            return errorAt(row, m_priceColumn, amount.error().message);
        const QString unit = priceCell(row, m_columns.unit);
        const bool isPerMetre = metre.match(unit).hasMatch();
        if (isPerMetre ? *amount > maxPerMetre : !piece.match(unit).hasMatch())
            return errorAt(
                row, m_columns.unit,
                Text::tr("A price of %1 per “%2” cannot be used. Give it for “each”, or for a cable per “m”.")
                    .arg(display(*amount), unit.left(40)));
        return Price{*amount, isPerMetre, priceCell(row, m_columns.date), priceCell(row, m_columns.note),
                     row.line};
    }

    // Such as "Project discount 8 %", with its amount under the line totals.
    [[nodiscard]] bool givesOverallDiscount(const CsvRecord& row) const {
        static const QRegularExpression word(
            R"(\b(discount|rebate|remise)\b|rabatt|nachlass|[Сс]кидк|値引|折扣)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression amount("[1-9]");
        static const QRegularExpression negative(R"(^\W*[-−(▲△]\D{0,4}[1-9])");
        const QString text = row.cells.join(' ');
        const bool saysDiscount = text.contains(word) && !text.contains("total", Qt::CaseInsensitive);
        return !parseMoney(priceCell(row, m_priceColumn), '.') &&
               std::ranges::any_of(m_columns.amounts, [&](const AmountColumn& total) {
                   const QString cell = priceCell(row, total.column);
                   return total.kind == PriceKind::LineTotal &&
                          cell.contains(saysDiscount ? amount : negative);
               });
    }

    [[nodiscard]] QString wordsOf(const CsvRecord& row, const QStringList& names) const {
        static const QRegularExpression ofSupply(
            R"(stock|avail|lager|liefer|\bmoq\b|\bmin(imum|dest\w*)?\b|\b(from|ab) \d)",
            QRegularExpression::CaseInsensitiveOption);
        QStringList cells = names.mid(1);
        for (int column = 0; column < std::min<qsizetype>(row.cells.size(), maxHeadings); ++column) {
            if (m_columns.has(column) && column != m_columns.note)
                continue;
            // "120 pcs in stock" is no pack, and a bare number means what its heading says.
            const QString cell = row.cells[column].left(300);
            const QString heading = m_headings.cells.value(column).left(100);
            if (!(heading + ' ' + cell).contains(ofSupply) || cell.size() > 30)
                cells += heading + ": " + cell;
        }
        return cells.join(" | ");
    }

    Status add(const CsvRecord& row) {
        if (givesOverallDiscount(row))
            return errorAt(row, m_priceColumn,
                           Text::tr("This row is a discount on the whole quotation, which the bill would "
                                    "leave out. Take it into the unit prices, or delete the row."));
        const QStringList names = partsIn(row, m_columns);
        if (names.isEmpty() || statesNoPrice(priceCell(row, m_priceColumn)) ||

            row.cells.value(m_priceColumn) == m_headings.cells[m_priceColumn])
            return Done{};
        Result<Price> price = priceOf(row);
        const Result<Length> length = price ? lengthOf(row) : price.error();
        if (!length)
            return length.error();
        price->part = names.front();
        price->hasLength = !length->isZero();
        price->words = wordsOf(row, names);
        const auto differs = [&](const Price& other) {
            return other.amount != price->amount || other.isPerMetre != price->isPerMetre;
        };
        const auto [first, isNew] = m_list.prices.try_emplace({{names.front()}, *length}, *price);
        if (const Price* rival = isNew ? nullptr : addVariant(first->second, *price))
            return errorAt(row, m_priceColumn,
                           Text::tr("%1 has another price in line %2. Keep one of them, or give each its "
                                    "length in a column “length_m”.")
                               .arg(names.front().left(60), QString::number(rival->line)));
        // A model name may stand for many parts, and then prices none.
        for (const QString& name : names.mid(1)) {
            if (const auto known = m_otherNames.try_emplace({{name}, *length}, *price).first;
                differs(known->second))
                m_unclear.insert(known->first);
        }
        return addCurrenciesOf(row);
    }

    const QString& m_fileName;
    const PlanSheet& m_sheet;
    const CsvRecord& m_headings;
    PriceColumns m_columns;
    QChar m_separator; // Null in a workbook.
    int m_priceColumn = -1;
    QChar m_decimalMark;
    PriceList m_list;
    std::map<Key, Price> m_otherNames;
    std::set<Key> m_unclear;
};

std::optional<Result<PriceList>> pricesIn(const PlanSheet& sheet, const QString& fileName, QChar separator) {
    const std::optional<std::size_t> heading = priceHeadingRow(sheet.rows);
    if (!heading)
        return std::nullopt;
    return PriceRows(fileName, sheet, sheet.rows[*heading], separator)
        .read(std::span(sheet.rows).subspan(*heading + 1));
}

// Vendors put switches, modules and cables on sheets of their own.
Status addSheet(PriceList& list, const PriceList& sheet) {
    const std::optional<QString> currency = commonCurrency(list.currency, sheet.currency);
    if (!currency)
        return failure(Text::tr("Its prices are in %1, and others are in %2. Give all in one currency.")
                           .arg(sheet.currency, list.currency));
    list.currency = *currency;
    if (!list.column.contains(sheet.column))
        list.column += ", " + sheet.column;
    for (const auto& [key, price] : sheet.prices) {
        const auto [known, isNew] = list.prices.try_emplace(key, price);
        if (isNew || (known->second.amount == price.amount && known->second.isPerMetre == price.isPerMetre))
            continue;
        if (price.part != key.first.text) // A second name gives way.
            continue;
        return Error{{{}, price.line, 1},
                     Text::tr("%1 has another price on an earlier sheet. Keep one of them.")
                         .arg(key.first.text.left(60))};
    }
    return Done{};
}

// What is hidden or struck out is mostly last year's, and is left out.
std::optional<Result<PriceList>> pricesInSheets(std::vector<PlanSheet> sheets, const QString& fileName) {
    std::optional<Result<PriceList>> all;
    for (PlanSheet& sheet : sheets) {
        std::erase_if(sheet.rows, [&](const CsvRecord& row) {
            return sheet.isHidden || sheet.hiddenLines.contains(row.line);
        });
        const std::optional<Result<PriceList>> list = pricesIn(sheet, fileName, {});
        if (!list)
            continue;
        const Status added = !*list ? Status(list->error()) : all ? addSheet(**all, **list) : Done{};
        if (!added)
            return Error{{fileName, added.error().where.line, added.error().where.column},
                         Text::tr("Sheet “%1”: %2").arg(sheet.name, added.error().message)};
        if (!all)
            all = list;
    }
    return all;
}

} // namespace

Result<PriceList> readPriceList(const QByteArray& bytes, const QString& fileName, const Encoding& encoding) {
    Error problem{{fileName, 1, 1},
                  Text::tr("No row names a part column and a price column. Put headings such as “part” and "
                           "“unit_price” above the list.")};
    if (bytes.startsWith("PK\x03\x04")) {
        Result<std::vector<PlanSheet>> sheets = plans::readXlsx(bytes, fileName, {});
        if (!sheets)
            return sheets.error();
        return pricesInSheets(std::move(*sheets), fileName).value_or(problem);
    }
    const Result<QString> text = plans::decodePlanText(bytes, fileName, encoding);
    if (!text)
        return text.error();
    for (const QChar separator : QStringView(u",;\t|")) {
        if (!text->contains(separator))
            continue;
        Result<std::vector<CsvRecord>> rows =
            splitCsv(*text, separator, fileName, CsvBlanks::Simplified, maxPriceRows);
        if (!rows)
            problem = rows.error();
        else if (const std::optional<Result<PriceList>> list =
                     pricesIn({{}, std::move(*rows)}, fileName, separator))
            return *list;
    }
    return problem;
}

Result<PriceList> loadPrices(const PriceSource& source) {
    constexpr qint64 maxBytes = qint64{32} << 20;
    const QString path = source.usesExamples ? ":/prices/examples.csv" : source.file;
    if (path.isEmpty())
        return PriceList();
    if (!QFileInfo(path).isFile())
        return Error{{path}, Text::tr("There is no such price list. Put it back, or choose another.")};
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    Result<PriceList> list = bytes ? readPriceList(*bytes, path, source.encoding) : bytes.error();
    if (list)
        list->isExample = source.usesExamples;
    return list;
}

} // namespace railyard
