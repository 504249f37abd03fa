#include "core/files/plans/CellFormats.h"

#include <QRegularExpression>

#include <map>

namespace railyard::plans {
namespace {

bool isDateFormat(int id, QString code) {
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.|General)");
    static const QRegularExpression datePart("[dmyDMY]");
    if (!code.isEmpty())
        return code.remove(literal).contains(datePart);
    return (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
}

QString currencyOfFormat(int id, QString code) {
    // "[$€-407]" is a sign and the Windows id of a locale. Only the locale tells the dollars apart.
    static const QRegularExpression tagged(R"(\[\$([^\]-]+)(?:-([\w-]+))?\])");
    static const std::map<QString, QString> dollars{{"409", "USD"}, {"1009", "CAD"}, {"C0C", "CAD"},
                                                    {"C09", "AUD"}, {"1409", "NZD"}, {"1004", "SGD"},
                                                    {"C04", "HKD"}};
    static const QRegularExpression bracket(R"(\[[^\]]*\]|_.|["\\])");
    static const QRegularExpression literal(R"([A-Z]{0,2}\p{Sc}|\b[A-Z]{3}\b|\bkr\b|zł|Kč)");
    if (code.isEmpty())
        return (id >= 5 && id <= 8) || id == 42 || id == 44 ? "$" : "";
    const QRegularExpressionMatch tag = tagged.match(code);
    if (!tag.hasMatch())
        return literal.match(code.remove(bracket)).captured();
    const auto dollar = dollars.find(tag.captured(2).toUpper());
    return tag.captured(1) == "$" && dollar != dollars.end() ? dollar->second : tag.captured(1);
}

} // namespace

CellFormat cellFormatOf(int id, const QString& code) {
    return isDateFormat(id, code) ? CellFormat{true} : CellFormat{false, currencyOfFormat(id, code)};
}

} // namespace railyard::plans
