#pragma once

#include "core/files/captures/Scanner.h"

#include <map>
#include <span>
#include <string>

namespace railyard::captures {

// Finds cells by their heading, since ibdiagnet's columns change in order and spelling between releases.
class Columns {
public:
    Columns() = default;
    explicit Columns(std::span<const Chars> headings);

    // `name` is in lower case, without blanks and underscores. Empty when there is no such column.
    [[nodiscard]] Chars cell(std::span<const Chars> row, Chars name) const;
    [[nodiscard]] bool contains(Chars name) const { return m_positions.contains(name); }
    [[nodiscard]] std::size_t size() const { return m_size; }

private:
    std::map<std::string, std::size_t, std::less<>> m_positions;
    std::size_t m_size = 0;
};

} // namespace railyard::captures
