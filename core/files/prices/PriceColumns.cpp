#include "core/files/prices/PriceColumns.h"

#include "core/files/prices/PriceText.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace railyard {
namespace {

// "Part # (MPN)" gives "partno". A bracket that says which price it is, as in "Price (net)", stays.
QString headingWord(QString heading) {
    static const QRegularExpression aside(
        R"([(\[](?! *(net|list|total|each|unit|per unit)\w* *[)\]]).*[)\]])",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression filler(R"([^\p{L}#])");
    return withoutCurrency(heading.remove(aside).replace('_', ' '))
        .toLower()
        .remove(filler)
        .replace('#', "no");
}

std::optional<PriceKind> priceKindOf(const QString& word) {
    static const QString net = "netto|nett?|your|our|quoted?|discounted|customer|offer(?:ed)?|sell|sales?|"
                               "special|reseller|dealer|partner|contract|соскидкой|仕切|折后";
    static const QString each =
        "(?:per)?(?:unit|piece|item)|each|ea|rate|einzel|stück|unitaire|unitario|заединицу|зашт|単|单";
    static const QString list = "list(?:en)?|msrp|rrp|gross|retail|定";
    static const QString total = "(?:sub|line)?total|ext(?:ended|ension)?|amount|sum(?:me)?|gesamt|betrag|"
                                 "montant|line|сумма|金額|金额";
    static const QString price = "price|cost|preis|prix|precio|цена|価格?|价格?";
    static const QRegularExpression words(
        QString("^(?:(?<net>%1)|(?<each>%2)|(?<list>%3)|(?<total>%4)|(?<price>%5))+$")
            .arg(net, each, list, total, price));
    // Without a word for money, these are of something else.
    static const QRegularExpression other("^((per)?unit|(line)?item|line|piece|stück|customer|quote|offer|"
                                          "sales?|special|y?our|reseller|dealer|partner|contract)$");
    const QRegularExpressionMatch match = words.match(word);
    if (!match.hasMatch() || word.contains(other))
        return std::nullopt;
    const bool isEach = match.hasCaptured("each");
    if (match.hasCaptured("total") && (!isEach || word.contains("total")))
        return PriceKind::LineTotal;
    if (match.hasCaptured("net"))
        return isEach ? PriceKind::NetEach : PriceKind::Net;
    if (match.hasCaptured("list"))
        return isEach ? PriceKind::ListEach : PriceKind::List;
    return isEach ? PriceKind::Each : PriceKind::Plain;
}

} // namespace

bool PriceColumns::has(int column) const {
    return std::ranges::count(parts, column) + std::ranges::count(amounts, column, &AmountColumn::column) +
               std::ranges::count(std::array{quantity, discount, length, unit, currency, date, note},
                                  column) >
           0;
}

PriceColumns priceColumnsOf(const QStringList& headings) {
    using Pattern = QRegularExpression;
    static const std::array parts{
        Pattern("^((mfr|mfg|manufacturer|vendor)?part(no|nr|num|number|id)?|m?pn|o?pn|(mfr|mfg|hersteller)("
                "artikel)?(no|nr|nummer))$"),
        Pattern("^(sku|(order|ordering|item|article|product)(no|nr|number|code)|artikel(nr|nummer)|référence|"
                "артикул|型番|品番|型号)$"),
        Pattern("^model(no|number)?$"), Pattern("^(item|article|artikel|product)$")};
    static const std::array others{
        Pattern("^((order|ordered|quoted?|total)?(qty|quantity)(ordered)?|units|"
                "pcs|count|menge|anzahl|qté|quantité|cantidad|колво|количество|数量)$"),
        Pattern("^(disc(ount)?(pct|percent|rate)?|rabatt|remise|descuento|скидка|値引率|折扣)$"),
        Pattern("^(length|länge)(m|ft|cm|metres|meters|feet)?$"),
        Pattern("^(unit|uom|per|einheit|priceper|pe|preiseinheit)$"),
        Pattern("^(currency(code)?|curr?|ccy|währung|devise|moneda)$"),
        Pattern("^((price|quote)?date|asof|datum)$"),
        Pattern("^(notes?|comments?|source)$")};
    QStringList words;
    for (const QString& heading : headings.mid(0, maxHeadings))
        words += headingWord(heading.left(200));
    const auto other = [&](std::size_t which) { return static_cast<int>(words.indexOf(others.at(which))); };
    PriceColumns columns{{}, {}, other(0), other(1), other(2), other(3), other(4), other(5), other(6)};
    for (const Pattern& pattern : parts) {
        for (int column = 0; column < words.size(); ++column) {
            if (words[column].contains(pattern))
                columns.parts.push_back(column);
        }
    }
    for (int column = 0; column < words.size(); ++column) {
        if (const std::optional<PriceKind> kind = priceKindOf(words[column]))
            columns.amounts.push_back({column, *kind});
    }
    std::ranges::stable_sort(columns.amounts, {}, &AmountColumn::kind);
    return columns;
}

QStringList partsIn(const CsvRecord& row, const PriceColumns& columns) {
    static const QRegularExpression sum(R"(^(#|(sub|grand )?total\b|sum(me)?\b))",
                                        QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (const int column : columns.parts)
        names += priceCell(row, column);
    names.removeAll(QString());
    return names.value(0).contains(sum) ? QStringList() : names;
}

std::optional<std::size_t> priceHeadingRow(const std::vector<CsvRecord>& rows) {
    constexpr std::size_t mostAbove = 50;
    for (std::size_t row = 0; row < std::min(rows.size(), mostAbove); ++row) {
        if (const PriceColumns columns = priceColumnsOf(rows[row].cells);
            !columns.parts.empty() && !columns.amounts.empty() &&
            columns.amounts.front().kind != PriceKind::LineTotal)
            return row;
    }
    return std::nullopt;
}

QString priceCell(const CsvRecord& row, int column) {
    static const QRegularExpression wrapping(R"re(^'|^="|(?<=\w)"$|\p{Cf})re");
    static const QRegularExpression dash(R"(\p{Pd})");
    constexpr int maxLetters = 1000; // As in a workbook.
    return row.cells.value(column)
        .left(maxLetters)
        .normalized(QString::NormalizationForm_KC)
        .remove(wrapping)
        .replace(dash, "-")
        .simplified();
}

} // namespace railyard
