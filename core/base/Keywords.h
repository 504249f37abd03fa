#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace railyard {

// Specialised beside each enum that files spell out: `words` lists the spellings in the enum's order.
template <typename Enum>
struct Keywords;

template <typename Enum>
QString keyword(Enum value) {
    static const QStringList words(Keywords<Enum>::words.begin(), Keywords<Enum>::words.end());
    return words.at(static_cast<qsizetype>(value));
}

template <typename Enum>
QStringList allKeywords() {
    return {Keywords<Enum>::words.begin(), Keywords<Enum>::words.end()};
}

template <typename Enum>
std::optional<Enum> fromKeyword(QStringView text) {
    const auto& words = Keywords<Enum>::words;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (text.compare(QLatin1String(words.at(i)), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

} // namespace railyard
