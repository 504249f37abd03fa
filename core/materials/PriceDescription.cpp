#include "core/materials/PriceDescription.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace railyard {
namespace {

constexpr QRegularExpression::PatternOptions anyCaseAndScript =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

QString packIn(const QString& text) {
    static const QString several = R"((?<![\w.,])(?:[2-9]|[1-9]\d{1,3})(?![\d.,]))";
    static const QRegularExpression pack(
        QString(
            R"(\b(?:drum|reel|spool|pull ?box|bulk cable|touret|bobine|bobina|бухта|катушка)s?\b|trommel|meterware|)"
            R"(\b(?:pack|package|box|bag|case|carton|set|tray|lot|bundle|kit)s? (?:of|de|mit|à) %1|)"
            R"(\b(?:pk|pack(?: ?size| ?qty| ?quantity)?|packung|уп)\.?[ :/]*%1(?! ?(?:m|g|u)\b)|)"
            R"(%1(?:er)?[- ]?(?:pack|pk|pcs|pieces|stück|stk|шт)\b|%1 ?[本個个条根] ?[入装/])")
            .arg(several),
        anyCaseAndScript);
    return pack.match(text).captured();
}

std::vector<Length> lengthsIn(const QString& text) {
    static const QRegularExpression length(
        R"((?<reach>(?:up to|max\.?|maximum|reach|bis|bis zu|до|[≤<]):? ?)?(?<![A-Za-z\d.,])(?<number>\d{1,3},\d{3}|\d{1,4}(?:[.,]\d{1,2})?))"
        R"([- ]?(?:(?<feet>ft|feet|foot)|(?<cm>cm)|m|met(?:er|re)s?|м|米)(?![A-Za-z\d/а-я])(?<after> (?:reach|max))?)",
        anyCaseAndScript);
    static const QRegularExpression thousands(R"(,(?=\d{3}))");
    std::vector<Length> lengths;
    for (const QRegularExpressionMatch& match : length.globalMatch(text)) {
        const double millimetres = match.hasCaptured("feet") ? 304.8 : (match.hasCaptured("cm") ? 10 : 1000);
        if (!match.hasCaptured("reach") && !match.hasCaptured("after"))
            lengths.push_back({std::llround(
                match.captured("number").remove(thousands).replace(',', '.').toDouble() * millimetres)});
    }
    return lengths;
}

} // namespace

// A vendor calls a cable of 2 m one of 7 ft, which is 7 % more.
bool PriceDescription::fits(Length length) const {
    const auto isAbout = [&](Length stated) {
        return std::abs(stated.amount - length.amount) * 100 <= length.amount * 9;
    };
    return pack.isEmpty() && (length.isZero() || lengths.empty() || std::ranges::any_of(lengths, isAbout));
}

QString PriceDescription::text() const {
    return ((lengths.empty() ? QString() : display(lengths.front())) + ' ' + pack).trimmed();
}

PriceDescription readPriceDescription(const QString& text) {
    return {packIn(text), lengthsIn(text)};
}

} // namespace railyard
