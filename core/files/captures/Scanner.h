#pragma once

#include "core/base/Guid.h"

#include <QString>

#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace railyard::captures {

using Chars = std::string_view;

constexpr bool isBlank(char letter) {
    return letter == ' ' || letter == '\t';
}
constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
constexpr bool has(Chars text, Chars part) {
    return text.find(part) != Chars::npos;
}

constexpr Chars trimmed(Chars text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

QString toString(Chars text); // Trimmed.
std::vector<Chars> wordsOf(Chars text);

// At most `most` trimmed cells, so that the last may hold the separator.
std::vector<Chars> cellsOf(Chars text, char separator, std::size_t most = 256);

// From the first `mark` to the last, since the tools do not escape those in between.
std::optional<Chars> quoted(Chars text, char mark = '"');

// These take the whole text or nothing.
std::optional<std::int64_t> countOf(Chars text); // Decimal, or hexadecimal after "0x". Not negative.
int smallNumberOf(Chars text);                   // 0 for anything but a port number or a LID.
std::optional<double> realOf(Chars text);
Guid guidOf(Chars text);

// Takes tokens off the front of a line. Blanks before a token are optional, as pasting loses tabs.
class Scanner {
public:
    explicit Scanner(Chars text) : m_rest(trimmed(text)) {}

    [[nodiscard]] Chars rest() const { return m_rest; }

    bool take(Chars token) {
        if (!m_rest.starts_with(token))
            return false;
        advance(token.size());
        return true;
    }

    template <typename Number = std::uint16_t>
    std::optional<Number> number(int base = 10) {
        Number value = 0;
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value, base);
        if (error != std::errc())
            return std::nullopt;
        advance(end - m_rest.data());
        return value;
    }

    Guid guid() {
        take("0x");
        return Guid{number<std::uint64_t>(16).value_or(0)};
    }

    // The text before `mark`, which is taken too.
    std::optional<Chars> until(Chars mark) {
        const std::size_t end = m_rest.find(mark);
        if (end == Chars::npos)
            return std::nullopt;
        const Chars text = m_rest.substr(0, end);
        advance(end + mark.size());
        return text;
    }

    Chars word() {
        const Chars text = m_rest.substr(0, m_rest.find_first_of(" \t"));
        advance(text.size());
        return text;
    }

private:
    void advance(std::size_t count) { m_rest = trimmed(m_rest.substr(count)); }

    Chars m_rest;
};

} // namespace railyard::captures
