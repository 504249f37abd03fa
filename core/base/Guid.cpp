#include "core/base/Guid.h"

namespace railyard {

std::optional<Guid> parseGuid(QStringView text) {
    text = text.trimmed();
    if (text.startsWith(u"0x", Qt::CaseInsensitive))
        text = text.mid(2);
    std::uint64_t value = 0;
    int digits = 0;
    for (const QChar character : text) {
        const char16_t c = character.toLower().unicode();
        if (c == u':' || c == u'.' || c == u'-')
            continue;
        const bool isDigit = c >= u'0' && c <= u'9';
        if ((!isDigit && (c < u'a' || c > u'f')) || ++digits > 16)
            return std::nullopt;
        value = value * 16 + static_cast<unsigned>(isDigit ? c - u'0' : c - u'a' + 10);
    }
    return digits == 0 ? std::nullopt : std::optional(Guid{value});
}

QString toText(Guid guid) {
    return QString("0x%1").arg(static_cast<qulonglong>(guid), 16, 16, QChar('0'));
}

} // namespace railyard
