#include "core/analysis/materials/PriceDescription.h"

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
            R"(\b(?:pk|pack(?: ?size| ?qty| ?quantity)?|packung|уп)\.?[ :/]*%1(?! ?(?:m|g|u)\b)|\bvpe ?%1|)"
            R"(%1(?:er)?[- ]?(?:pack|pk|pcs|pieces|stück|stk|шт)\b|%1 ?[本個个条根] ?[入装/])")
            .arg(several),
        anyCaseAndScript);
    return pack.match(text).captured();
}

// "SN5600 support, 3 years" is a contract, and "SN5600 switch, with 3 years of support" is a switch. The same
// goes for its rail kit.
QString extraIn(const QString& text) {
    static const QRegularExpression description(
        R"(^(?:[^:]*(?:desc|bezeich|beschreib|name|product|item|наимен|品名)[^:]*: )?([^:]*)$)",
        anyCaseAndScript);
    static const QRegularExpression service(
        R"(\b(?:support|warranty|maintenance|service contract)\b|wartung|garantie)", anyCaseAndScript);
    static const QRegularExpression term(
        R"(\d[- ]?(?:y|yrs?|years?|jahre?|months?|monate)\b|contract|renewal|extension|vertrag)",
        anyCaseAndScript);
    static const QRegularExpression accessory(
        R"(\b(?:(?:rail|rack ?mount(?:ing)?|mounting)[- ]?kit|power cord|spare (?:psu|power supply|fan)|fan (?:module|tray))s?\b|)"
        R"(schienensatz|netzkabel)",
        anyCaseAndScript);
    static const QRegularExpression ofHardware(
        R"(\b(?:incl|includ\w+|with|w/|mit|inkl|plus)\b|\+|\d ?(?:G|Gb|GbE|U|m)\b|\bports?\b|)"
        R"((?:switch|server|system|array|appliance|rack|cable|kabel|transceiver|module)\w*(?! $))",
        anyCaseAndScript);
    for (const QString& part : text.split(" | ")) {
        const QString cell = description.match(part).captured(1);
        for (const qsizetype start :
             {cell.contains(term) ? cell.indexOf(service) : -1, cell.indexOf(accessory)}) {
            if (start >= 0 && !cell.left(start).contains(ofHardware))
                return cell.left(60);
        }
    }
    return {};
}

// Vendors sell 1 m as 3 ft, 2 m as 7 ft and 30 m as 100 ft.
Length soldAs(double millimetres) {
    const std::int64_t step = millimetres < 5000 ? 500 : 1000;
    return {std::llround(millimetres / static_cast<double>(step)) * step};
}

std::vector<Length> lengthsIn(const QString& text) {
    static const QRegularExpression length(
        R"((?<reach>(?:up to|max\.?|maximum|reach|bis|bis zu|до|[≤<]):? ?)?(?<![A-Za-z\d.,])(?<number>\d{1,3},\d{3}|\d{1,4}(?:[.,]\d{1,2})?))"
        R"([- ]?(?:(?<feet>ft|feet|foot|['’′](?!['’]))|(?<cm>cm)|m|mtrs?|met(?:er|re)s?|м|米)(?![A-Za-z\d/а-я])(?<after> (?:reach|max))?)",
        anyCaseAndScript);
    static const QRegularExpression thousands(R"(,(?=\d{3}))");
    std::vector<Length> lengths;
    for (const QRegularExpressionMatch& match : length.globalMatch(text)) {
        if (match.hasCaptured("reach") || match.hasCaptured("after"))
            continue;
        const double count = match.captured("number").remove(thousands).replace(',', '.').toDouble();
        lengths.push_back(match.hasCaptured("feet")
                              ? soldAs(count * 304.8)
                              : Length{std::llround(count * (match.hasCaptured("cm") ? 10 : 1000))});
    }
    return lengths;
}

} // namespace

PriceDescription readPriceDescription(const QString& text) {
    return {packIn(text), extraIn(text), lengthsIn(text)};
}

} // namespace railyard
