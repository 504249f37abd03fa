#include "core/files/captures/Scanner.h"

#include <cmath>
#include <limits>

namespace railyard::captures {

QString toString(Chars text) {
    text = trimmed(text);
    return QString::fromUtf8(QByteArrayView(text.begin(), text.end()));
}

std::vector<Chars> wordsOf(Chars text) {
    constexpr std::size_t most = 256;
    std::vector<Chars> words;
    words.reserve(8);
    for (Scanner scanner(text); !scanner.rest().empty() && words.size() < most;)
        words.push_back(scanner.word());
    return words;
}

std::vector<Chars> cellsOf(Chars text, char separator, std::size_t most) {
    std::vector<Chars> cells;
    for (std::size_t end = text.find(separator); end != Chars::npos && cells.size() + 1 < most;
         end = text.find(separator)) {
        cells.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(end + 1);
    }
    cells.push_back(trimmed(text));
    return cells;
}

std::optional<Chars> quoted(Chars text, char mark) {
    const std::size_t first = text.find(mark);
    const std::size_t last = text.rfind(mark);
    return first == last ? std::nullopt : std::optional(text.substr(first + 1, last - first - 1));
}

std::optional<std::int64_t> countOf(Chars text) {
    Scanner scanner(text);
    const std::optional<std::int64_t> count = scanner.number<std::int64_t>(scanner.take("0x") ? 16 : 10);
    return scanner.rest().empty() && count >= 0 ? count : std::nullopt;
}

int smallNumberOf(Chars text) {
    const std::int64_t count = countOf(text).value_or(0);
    return count <= std::numeric_limits<std::uint16_t>::max() ? static_cast<int>(count) : 0;
}

std::optional<double> realOf(Chars text) {
    text = trimmed(text);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWhole = error == std::errc() && end == text.data() + text.size() && std::isfinite(value);
    return isWhole ? std::optional(value) : std::nullopt;
}

Guid guidOf(Chars text) {
    Scanner scanner(text);
    const Guid guid = scanner.guid();
    return scanner.rest().empty() ? guid : Guid::None;
}

} // namespace railyard::captures
