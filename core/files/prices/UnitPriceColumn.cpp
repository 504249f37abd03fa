#include "core/files/prices/UnitPriceColumn.h"

#include "core/base/Text.h"
#include "core/files/prices/PriceText.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace railyard {
namespace {

// The arithmetic between the columns of a quotation.
class Quotation {
public:
    Quotation(const CsvRecord& headings, const PriceColumns& columns, std::span<const CsvRecord> rows)
        : m_headings(headings), m_columns(columns), m_first(rows.first(std::min(rows.size(), maxCompared))) {
        for (const CsvRecord& row : rows) {
            if (m_rows.size() < maxCompared && (quantityIn(row) > 0 || discountIn(row) > 0) &&
                !partsIn(row, columns).isEmpty())
                m_rows.push_back(&row);
        }
    }

    [[nodiscard]] QString heading(int column) const { return m_headings.cells.value(column).simplified(); }

    [[nodiscard]] Error doubt(int column, const QString& message) const {
        return {{{}, m_headings.line, column + 1}, message};
    }

    [[nodiscard]] bool hasQuantitiesAboveOne() const {
        return anyRow([&](const CsvRecord& row) { return quantityIn(row) > 1; });
    }

    [[nodiscard]] bool hasDiscount() const {
        return anyRow([&](const CsvRecord& row) { return discountIn(row) > 0; });
    }

    // Whether `total` is `each` times the quantity, before or after the discount, in most rows that can tell.
    [[nodiscard]] bool isLineTotal(int total, int each) const {
        return maxRows(total, each, [&](double sum, double one, const CsvRecord& row) {
            return isNear(sum, one * quantityIn(row)) ||
                   isNear(sum, one * quantityIn(row) * (1 - (discountIn(row) / 100)));
        });
    }

    // Whether the line totals show that less is paid than `each` times the quantity.
    [[nodiscard]] bool isDiscountedIn(int total, int each) const {
        return anyRow([&](const CsvRecord& row) {
            const double sum = numberIn(row, total);
            const double full = numberIn(row, each) * quantityIn(row);
            return sum > 0 && sum < full && !isNear(sum, full);
        });
    }

    // Nobody pays more than the list price for one piece, but a line of several costs more.
    [[nodiscard]] bool isAboveListPrice(int column, int list) const {
        return anyRow([&](const CsvRecord& row) {
            const double amount = numberIn(row, column);
            return amount > numberIn(row, list) && amount <= numberIn(row, list) * quantityIn(row);
        });
    }

    // Whether two columns are of the same scale, which a price and a line total are not.
    [[nodiscard]] bool isDiscountOf(int column, int list) const {
        return maxRows(column, list,
                       [](double amount, double full, const CsvRecord&) { return amount <= full; });
    }

    // Whether some line costs so much less than `each` times its quantity that `each` must be of a pack.
    [[nodiscard]] bool isPerPackIn(int total, int each) const {
        return anyRow([&](const CsvRecord& row) {
            const double sum = numberIn(row, total);
            return sum > 0 && sum * 2 < numberIn(row, each) * quantityIn(row);
        });
    }

    // Whether a column with an unknown heading looks like a discount on `price`, or like what is left after
    // one.
    [[nodiscard]] bool mayReduce(int column, int price) const {
        static const QRegularExpression tax(R"(\b(vat|tax|gst|mwst|ust|tva|iva|ндс)\b|税)",
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::UseUnicodePropertiesOption);
        if (m_columns.has(column) || heading(column).contains(tax))
            return false;
        int votes = 0;
        for (const CsvRecord& row : m_first) {
            const double full = numberIn(row, price);
            const double other = full > 0 ? numberIn(row, column) : 0;
            const bool isPercent = (heading(column) + row.cells.value(column)).contains('%');
            if (other > 0)
                votes += isPercent || (other < full && other > 0.3 * full) ? 1 : -1;
        }
        return votes > 0;
    }

    // Any column, also one whose heading is unknown, that `isWanted`.
    [[nodiscard]] std::optional<int> findColumn(const std::function<bool(int)>& isWanted) const {
        for (int column = 0; column < std::min<qsizetype>(m_headings.cells.size(), maxHeadings); ++column) {
            if (column != m_columns.quantity && isWanted(column))
                return column;
        }
        return std::nullopt;
    }

private:
    static constexpr std::size_t maxCompared = 2000;

    static bool isNear(double a, double b) { return std::abs(a - b) <= 0.002 * b; } // Prices are rounded.

    // Zero where there is none. Three digits after a mark are taken as thousands here, since this only
    // compares.
    static double numberIn(const CsvRecord& row, int column) {
        static const QRegularExpression suffix(R"( ?(%|x|pcs?\.?|ea\.?|stk?\.?)$)",
                                               QRegularExpression::CaseInsensitiveOption);
        const QString cell = priceCell(row, column).remove(suffix);
        Result<Money> amount = parseMoney(cell, {});
        if (!amount)
            amount = parseMoney(cell, cell.contains(',') ? '.' : ',');
        return amount ? static_cast<double>(amount->amount) / 1000 : 0;
    }

    [[nodiscard]] double quantityIn(const CsvRecord& row) const {
        return m_columns.quantity < 0 ? 0 : numberIn(row, m_columns.quantity);
    }

    // In percent. A workbook stores 30 % as 0.3.
    [[nodiscard]] double discountIn(const CsvRecord& row) const {
        const double discount = m_columns.discount < 0 ? 0 : numberIn(row, m_columns.discount);
        return discount < 1 && !row.cells.value(m_columns.discount).contains('%') ? discount * 100 : discount;
    }

    [[nodiscard]] bool anyRow(const std::function<bool(const CsvRecord&)>& holds) const {
        return std::ranges::any_of(m_rows, [&](const CsvRecord* row) { return holds(*row); });
    }

    // A row of one piece cannot tell a price from a total.
    [[nodiscard]] bool maxRows(int a, int b,
                               const std::function<bool(double, double, const CsvRecord&)>& holds) const {
        int votes = 0;
        for (const CsvRecord* row : m_rows) {
            const double first = quantityIn(*row) > 1 ? numberIn(*row, a) : 0;
            if (const double second = first > 0 ? numberIn(*row, b) : 0; second > 0)
                votes += holds(first, second, *row) ? 1 : -1;
        }
        return votes > 0;
    }

    const CsvRecord& m_headings;
    const PriceColumns& m_columns;
    std::span<const CsvRecord> m_first;
    std::vector<const CsvRecord*> m_rows; // The first that have a quantity or a discount.
};

bool saysEach(PriceKind kind) {
    return kind == PriceKind::NetEach || kind == PriceKind::Each || kind == PriceKind::ListEach;
}

Error priceOrTotal(const Quotation& quote, int column, int other) {
    return quote.doubt(column,
                       Text::tr("“%1” may be the total of its line, and “%2” the price of one piece. Head "
                                "the column with what you pay for one piece “net unit price”.")
                           .arg(quote.heading(column), quote.heading(other)));
}

// For a heading such as "Price", beside quantities.
Status checkIsOfOnePiece(const Quotation& quote, const AmountColumn& chosen,
                         const std::vector<AmountColumn>& others) {
    const int column = chosen.column;
    if (quote.findColumn([&](int total) { return quote.isLineTotal(total, column); }))
        return Done{};
    if (const std::optional<int> each =
            quote.findColumn([&](int other) { return quote.isLineTotal(column, other); }))
        return priceOrTotal(quote, column, *each);
    bool isBackedByList = false;
    for (const AmountColumn& other : others) {
        if (quote.isAboveListPrice(column, other.column) && other.kind > chosen.kind)
            return priceOrTotal(quote, column, other.column);
        isBackedByList =
            isBackedByList || (other.kind > chosen.kind && quote.isDiscountOf(column, other.column));
    }
    // "Net price" and "List price" are of one piece by custom. "Net" and "Price" alone are used for both.
    const bool isCustomary =
        chosen.kind == PriceKind::List ||
        (chosen.kind == PriceKind::Net && quote.heading(column).contains("pr", Qt::CaseInsensitive));
    if (isBackedByList || isCustomary)
        return Done{};
    return quote.doubt(
        column, Text::tr("Beside quantities, “%1” can be the price of one piece or the total of its "
                         "line. Head it “unit price” if it is of one piece, or else add such a column.")
                    .arg(quote.heading(column)));
}

} // namespace

Result<int> unitPriceColumn(const CsvRecord& headings, const PriceColumns& columns,
                            std::span<const CsvRecord> rows) {
    const Quotation quote(headings, columns, rows);
    std::vector<AmountColumn> prices;
    std::vector<int> totals;
    for (const AmountColumn& amount : columns.amounts) {
        const bool isTotal =
            amount.kind == PriceKind::LineTotal ||
            (!saysEach(amount.kind) && std::ranges::any_of(columns.amounts, [&](const AmountColumn& each) {
                return each.kind != PriceKind::LineTotal && quote.isLineTotal(amount.column, each.column);
            }));
        isTotal ? totals.push_back(amount.column) : prices.push_back(amount);
    }
    const AmountColumn chosen = prices.empty() ? columns.amounts.front() : prices.front();
    if (prices.size() > 1 && prices[1].kind == chosen.kind)
        return quote.doubt(prices[1].column,
                           Text::tr("Two columns could hold the price: “%1” and “%2”. Rename or remove one.")
                               .arg(quote.heading(chosen.column), quote.heading(prices[1].column)));
    if (!saysEach(chosen.kind) && quote.hasQuantitiesAboveOne()) {
        if (const Status isOfOne = checkIsOfOnePiece(quote, chosen, prices); !isOfOne)
            return isOfOne.error();
    }
    if (chosen.kind <= PriceKind::Net) {
        const auto pack =
            std::ranges::find_if(totals, [&](int total) { return quote.isPerPackIn(total, chosen.column); });
        if (pack == totals.end())
            return chosen.column;
        return quote.doubt(
            chosen.column,
            Text::tr("Going by “%2”, some prices under “%1” are of a pack. Give each for one piece.")
                .arg(quote.heading(chosen.column), quote.heading(*pack)));
    }
    const auto lower =
        std::ranges::find_if(totals, [&](int total) { return quote.isDiscountedIn(total, chosen.column); });
    const bool isAfterDiscount =
        !totals.empty() || (chosen.kind < PriceKind::ListEach && prices.back().kind >= PriceKind::ListEach);
    std::optional<int> sign; // The column that speaks of a discount.
    if (lower != totals.end())
        sign = *lower;
    else if (quote.hasDiscount() && !isAfterDiscount)
        sign = columns.discount;
    else if (totals.empty() || !quote.hasQuantitiesAboveOne())
        sign = quote.findColumn([&](int column) { return quote.mayReduce(column, chosen.column); });
    if (!sign)
        return chosen.column;
    return quote.doubt(chosen.column,
                       Text::tr("“%1” seems to be the price before a discount, going by “%2”. Add a column "
                                "“net unit price” with what you pay for one piece.")
                           .arg(quote.heading(chosen.column), quote.heading(*sign)));
}

} // namespace railyard
