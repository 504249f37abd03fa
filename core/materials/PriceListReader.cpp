#include "core/base/Csv.h"
#include "core/base/Text.h"
#include "core/materials/PriceText.h"
#include "core/materials/Prices.h"
#include "core/plans/Cells.h"
#include "core/plans/Delimited.h"
#include "core/plans/Xlsx.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <vector>

namespace railyard {
namespace {

constexpr int mostPriceRows = 500'000;

struct PriceColumns {
    std::vector<int> parts;  // The most telling first.
    std::vector<int> prices; // Several only when their headings are equally good.
    int length = -1;
    int unit = -1;
    int currency = -1;
    int date = -1;
    int note = -1;
};

QString headingWord(QString heading) {
    static const QRegularExpression aside(R"(\(.*\)|\[.*\])");
    static const QRegularExpression filler(R"([^\p{L}#])");
    const QString currency = currencyIn(heading);
    return heading.remove(aside)
        .remove(currency, Qt::CaseInsensitive)
        .toLower()
        .remove(filler)
        .replace('#', "no");
}

// The columns under each of `patterns`, in that order; with `takesAll` false, only under the first that has
// any.
std::vector<int> columnsNamed(const QStringList& words, std::span<const QRegularExpression> patterns,
                              bool takesAll) {
    std::vector<int> columns;
    for (const QRegularExpression& pattern : patterns) {
        for (int column = 0; column < words.size(); ++column) {
            if (pattern.match(words[column]).hasMatch())
                columns.push_back(column);
        }
        if (!takesAll && !columns.empty())
            break;
    }
    return columns;
}

PriceColumns priceColumnsOf(const QStringList& headings) {
    using Pattern = QRegularExpression;
    static const std::array parts{
        Pattern("^((mfr|mfg|manufacturer|vendor)?part(no|nr|num|number|id)?|m?pn|o?pn)$"),
        Pattern(
            "^(sku|(order|ordering|item|article|product)(no|nr|number|code)|artikel(nr|nummer)|référence)$"),
        Pattern("^model(no|number)?$"), Pattern("^(item|article|artikel|product)$")};
    static const std::array prices{
        Pattern("^(net|your|quoted|discounted)(unit)?price$"),
        Pattern("^(unit(price|cost)|(price|cost)(each|perunit|unit)|einzelpreis|stückpreis|prixunitaire)$"),
        Pattern("^(price|cost|each|preis|prix|precio)$"), Pattern("^(list(price)?|msrp)$")};
    static const std::array others{Pattern("^(length|länge)(m|ft|cm|metres|meters|feet)?$"),
                                   Pattern("^(unit|uom|per|einheit)$"), Pattern("^(currency|curr|währung)$"),
                                   Pattern("^((price|quote)?date|asof|datum)$"),
                                   Pattern("^(notes?|comments?|source)$")};
    QStringList words;
    for (const QString& heading : headings.mid(0, mostHeadings))
        words += headingWord(heading.left(200));
    const auto other = [&](std::size_t which) { return static_cast<int>(words.indexOf(others.at(which))); };
    return {columnsNamed(words, parts, true),
            columnsNamed(words, prices, false),
            other(0),
            other(1),
            other(2),
            other(3),
            other(4)};
}

// Titles and addresses may stand above the headings.
std::optional<std::size_t> headingRowOf(const std::vector<CsvRecord>& rows) {
    constexpr std::size_t mostAbove = 50;
    for (std::size_t row = 0; row < std::min(rows.size(), mostAbove); ++row) {
        if (const PriceColumns columns = priceColumnsOf(rows[row].cells);
            !columns.parts.empty() && !columns.prices.empty())
            return row;
    }
    return std::nullopt;
}

class PriceRows {
public:
    PriceRows(const QString& fileName, const CsvRecord& headings, QChar separator)
        : m_fileName(fileName), m_headings(headings), m_columns(priceColumnsOf(headings.cells)),
          m_separator(separator), m_priceColumn(m_columns.prices.front()) {
        m_list.name = QFileInfo(fileName).fileName();
        m_list.column = headings.cells[m_priceColumn].simplified();
        m_list.currency = currencyIn(m_list.column);
    }

    Result<PriceList> read(std::span<const CsvRecord> rows) {
        if (m_columns.prices.size() > 1)
            return errorAt(m_headings, m_columns.prices[1],
                           Text::tr("Two columns could hold the price: “%1” and “%2”. Rename or remove one.")
                               .arg(m_list.column, m_headings.cells[m_columns.prices[1]]));
        static const QRegularExpression bulk(R"((\bper |/ ?)(m\b|met|ft|foot|\d))",
                                             QRegularExpression::CaseInsensitiveOption);
        if (m_list.column.contains(bulk))
            return errorAt(m_headings, m_priceColumn,
                           Text::tr("“%1” is not the price of one piece. Head the column “unit_price”, and "
                                    "write “m” in a column “unit” for a price per metre.")
                               .arg(m_list.column));
        static const QRegularExpression scaled(
            R"((\b([kKT]|M|Mio\.?|Tsd\.?) ?(EUR|USD|GBP|CHF|CNY|JPY|[€$£¥]))|([€$£¥] ?[kKM]\b)|\([kK]\)|000s?\b|(?i:thousand|million))");
        if (m_list.column.contains(scaled))
            return errorAt(m_headings, m_priceColumn,
                           Text::tr("“%1” is in thousands or millions. Give each price in full, and head the "
                                    "column “unit_price”.")
                               .arg(m_list.column));
        QStringList cells;
        for (const CsvRecord& row : rows)
            cells += cellOf(row, m_priceColumn);
        m_decimalMark = decimalMarkOf(cells);
        // Where commas part the cells, or dollars are meant, a comma before three digits parts thousands.
        if (m_decimalMark.isNull() && (m_separator == ',' || cells.join(' ').contains('$')) &&
            !cells.join(' ').contains('.'))
            m_decimalMark = '.';
        for (const CsvRecord& row : rows) {
            if (const Status added = add(row); !added)
                return added.error();
        }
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

    static QString cellOf(const CsvRecord& row, int column) {
        // What spreadsheets put around text.
        static const QRegularExpression wrapping(R"re(^'|^="|(?<=\w)"$|\p{Cf})re");
        static const QRegularExpression dash(R"(\p{Pd})");
        constexpr int mostLetters = 1000; // As in a workbook.
        return row.cells.value(column)
            .left(mostLetters)
            .normalized(QString::NormalizationForm_KC)
            .remove(wrapping)
            .replace(dash, "-")
            .simplified();
    }

    // A bare 1,399.00 in a file of commas is two cells, and would read as 1.
    [[nodiscard]] bool isSplit(const CsvRecord& row) const {
        static const QRegularExpression rest(R"(^\d{1,3}(\.\d+)?\W*$)");
        return m_separator == ',' && row.cells.size() > m_headings.cells.size() &&
               rest.match(row.cells.value(m_priceColumn + 1)).hasMatch();
    }

    Status addCurrency(const CsvRecord& row) {
        for (const QString& named :
             {currencyIn(cellOf(row, m_priceColumn)), currencyIn(cellOf(row, m_columns.currency)).isEmpty()
                                                          ? cellOf(row, m_columns.currency).toUpper()
                                                          : currencyIn(cellOf(row, m_columns.currency))}) {
            const auto isSignOf = [](const QString& sign, const QString& code) {
                return (sign == "$" && code.endsWith('D')) || (sign == u"¥" && code.endsWith('Y'));
            };
            if (m_list.currency.isEmpty() || isSignOf(m_list.currency, named))
                m_list.currency = named;
            else if (!named.isEmpty() && named != m_list.currency && !isSignOf(named, m_list.currency))
                return errorAt(
                    row, m_priceColumn,
                    Text::tr("This price is in %1, and others are in %2. Give all in one currency.")
                        .arg(named, m_list.currency));
        }
        return Done{};
    }

    [[nodiscard]] Result<Length> lengthOf(const CsvRecord& row) const {
        static const QRegularExpression unitAtEnd(R"((cm|ft|feet)\W*$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        const QString text = cellOf(row, m_columns.length);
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
        constexpr Money mostPerMetre{10'000'000};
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
            parseMoney(cellOf(row, m_priceColumn), decimalMarkFor(cellOf(row, m_priceColumn)));
        if (!amount)
            return errorAt(row, m_priceColumn, amount.error().message);
        const QString unit = cellOf(row, m_columns.unit);
        const bool isPerMetre = metre.match(unit).hasMatch();
        if (isPerMetre ? *amount > mostPerMetre : !piece.match(unit).hasMatch())
            return errorAt(
                row, m_columns.unit,
                Text::tr("A price of %1 per “%2” cannot be used. Give it for “each”, or for a cable per “m”.")
                    .arg(display(*amount), unit.left(40)));
        return Price{*amount, isPerMetre, cellOf(row, m_columns.date), cellOf(row, m_columns.note), row.line};
    }

    Status add(const CsvRecord& row) {
        static const QRegularExpression sum(R"(^(#|(sub|grand )?total\b|sum(me)?\b))",
                                            QRegularExpression::CaseInsensitiveOption);
        QStringList names;
        for (const int column : m_columns.parts)
            names += cellOf(row, column);
        names.removeAll(QString());
        if (names.isEmpty() || statesNoPrice(cellOf(row, m_priceColumn)) ||
            sum.match(names.front()).hasMatch() ||
            row.cells.value(m_priceColumn) == m_headings.cells[m_priceColumn])
            return Done{};
        Result<Price> price = priceOf(row);
        const Result<Length> length = price ? lengthOf(row) : price.error();
        if (!length)
            return length.error();
        price->part = names.front();
        const auto differs = [&](const Price& other) {
            return other.amount != price->amount || other.isPerMetre != price->isPerMetre;
        };
        if (const Price& first = m_list.prices.try_emplace({{names.front()}, *length}, *price).first->second;
            differs(first))
            return errorAt(row, m_priceColumn,
                           Text::tr("%1 has another price in line %2. Keep one of them.")
                               .arg(names.front().left(60), QString::number(first.line)));
        // A model name may stand for many parts, and then prices none.
        for (const QString& name : names.mid(1)) {
            if (const auto known = m_otherNames.try_emplace({{name}, *length}, *price).first;
                differs(known->second))
                m_unclear.insert(known->first);
        }
        return addCurrency(row);
    }

    const QString& m_fileName;
    const CsvRecord& m_headings;
    PriceColumns m_columns;
    QChar m_separator; // Null in a workbook.
    int m_priceColumn;
    QChar m_decimalMark;
    PriceList m_list;
    std::map<Key, Price> m_otherNames;
    std::set<Key> m_unclear;
};

std::optional<Result<PriceList>> pricesIn(const std::vector<CsvRecord>& rows, const QString& fileName,
                                          QChar separator) {
    const std::optional<std::size_t> heading = headingRowOf(rows);
    if (!heading)
        return std::nullopt;
    return PriceRows(fileName, rows[*heading], separator).read(std::span(rows).subspan(*heading + 1));
}

// Vendors put switches, modules and cables on sheets of their own.
Status addSheet(PriceList& list, const PriceList& sheet) {
    if (!list.currency.isEmpty() && !sheet.currency.isEmpty() && sheet.currency != list.currency)
        return failure(Text::tr("Its prices are in %1, and others are in %2. Give all in one currency.")
                           .arg(sheet.currency, list.currency));
    if (list.currency.isEmpty())
        list.currency = sheet.currency;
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

std::optional<Result<PriceList>> pricesInSheets(const std::vector<PlanSheet>& sheets,
                                                const QString& fileName) {
    std::optional<Result<PriceList>> all;
    for (const PlanSheet& sheet : sheets) {
        const std::optional<Result<PriceList>> list = pricesIn(sheet.rows, fileName, {});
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

Result<PriceList> readPriceList(const QByteArray& bytes, const QString& fileName) {
    Error problem{{fileName, 1, 1},
                  Text::tr("No row names a part column and a price column. Put headings such as “part” and "
                           "“unit_price” above the list.")};
    if (bytes.startsWith("PK\x03\x04")) {
        const Result<std::vector<PlanSheet>> sheets = plans::readXlsx(bytes, fileName, {});
        if (!sheets)
            return sheets.error();
        return pricesInSheets(*sheets, fileName).value_or(problem);
    }
    const Result<QString> text = plans::decodePlanText(bytes, fileName);
    if (!text)
        return text.error();
    for (const QChar separator : QStringView(u",;\t|")) {
        if (!text->contains(separator))
            continue;
        const Result<std::vector<CsvRecord>> rows =
            splitCsv(*text, separator, fileName, CsvBlanks::Simplified, mostPriceRows);
        if (!rows)
            problem = rows.error();
        else if (const std::optional<Result<PriceList>> list = pricesIn(*rows, fileName, separator))
            return *list;
    }
    return problem;
}

} // namespace railyard
