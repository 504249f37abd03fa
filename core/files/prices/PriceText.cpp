#include "core/files/prices/PriceText.h"

#include "core/base/Text.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace railyard {
namespace {

const QRegularExpression& currencyPattern() {
    static const QRegularExpression pattern(
        R"((?<!\p{L})(?:USD|EUR|GBP|CHF|JPY|CNY|RMB|CAD|AUD|NZD|INR|KRW|SGD|HKD|TWD|SEK|NOK|DKK|PLN|CZK|AED|SAR|ILS|BRL|MXN|ZAR|RUB|US\$)(?!\p{L})|(?<!\p{L})(?:руб\.?|円|元)(?!\p{L})|\p{Sc})",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

// Without currency, the marks that only ever group digits, and the dash of "1.399,-". Shift_JIS has the yen
// sign where ASCII has the backslash.
QString bareNumber(QString text) {
    static const QRegularExpression grouping(R"(^['+\\]|(?<=\d)[ '’](?=\d{3}(?!\d)))");
    static const QRegularExpression dash("([.,])[-–]+$");
    return text.remove(currencyPattern()).simplified().remove(grouping).replace(dash, "\\100").trimmed();
}

// Unset when `number` is not written with this decimal mark.
std::optional<double> valueWith(QString number, QChar mark) {
    // Groups of two digits are India's.
    static const QRegularExpression form(
        R"(^(?:(?:[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}|\d+)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d{1,2})?$)");
    if (mark == ',')
        number.replace('.', '\n').replace(',', '.').replace('\n', ',');
    return form.match(number).hasMatch() ? std::optional(number.remove(',').toDouble()) : std::nullopt;
}

} // namespace

QString currencyIn(const QString& text) {
    const QString found = currencyPattern().match(QString(text).replace('_', ' ')).captured().toUpper();
    if (found == "US$")
        return "USD";
    if (found == u"€")
        return "EUR";
    if (found.startsWith(u"РУБ") || found == u"₽")
        return "RUB";
    if (found == u"円" || found == u"元")
        return found == u"円" ? "JPY" : "CNY";
    return found == u"£" ? "GBP" : found;
}

QString withoutCurrency(QString text) {
    return text.remove(currencyPattern());
}

QString currencyNamed(const QString& text) {
    const QString known = currencyIn(text);
    return known.isEmpty() ? text.toUpper() : known;
}

std::optional<QString> commonCurrency(const QString& a, const QString& b) {
    const auto standsFor = [](const QString& sign, const QString& code) {
        static const QStringList dollars{"USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN"};
        static const QStringList yen{"JPY", "CNY", "RMB"};
        return sign.isEmpty() || sign == code || (sign == "$" && dollars.contains(code)) ||
               (sign == u"¥" && yen.contains(code));
    };
    if (standsFor(a, b))
        return b;
    return standsFor(b, a) ? std::optional(a) : std::nullopt;
}

bool statesNoPrice(const QString& text) {
    static const QRegularExpression none(
        R"(^(?:[-–—?]*|#?n/?a|n\.a\.|none|null|nan|tb[acd]|poa|call|quote|(?:price )?on request|auf anfrage)$)",
        QRegularExpression::CaseInsensitiveOption);
    return none.match(QString(text).remove(currencyPattern()).simplified()).hasMatch();
}

QChar decimalMarkOf(const QStringList& cells) {
    std::set<QChar> marks;
    for (const QString& cell : cells) {
        const QString number = bareNumber(cell);
        if (const bool takesPoint = valueWith(number, '.').has_value();
            takesPoint != valueWith(number, ',').has_value())
            marks.insert(takesPoint ? '.' : ',');
    }
    return marks.size() == 1 ? *marks.begin() : QChar();
}

Result<Money> parseMoney(const QString& text, QChar decimalMark) {
    constexpr double most = 1e9;
    const QString number = bareNumber(text);
    const std::optional<double> byPoint = valueWith(number, '.');
    const std::optional<double> byComma = valueWith(number, ',');
    if (byPoint && byComma && byPoint != byComma && decimalMark.isNull())
        return failure(Text::tr("“%1” can be read with a decimal point or a decimal comma. Write it with two "
                                "decimals, or without the mark between thousands.")
                           .arg(text));
    const std::optional<double> value = !byPoint || (byComma && decimalMark == ',') ? byComma : byPoint;
    if (!value || *value > most)
        return failure(Text::tr("“%1” is not a price. Write a number from 0 to %2, or leave the cell empty.")
                           .arg(text.left(40), grouped(std::llround(most))));
    return Money{std::llround(*value * 1000)};
}

} // namespace railyard
