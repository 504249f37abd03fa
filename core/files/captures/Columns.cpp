#include "core/files/captures/Columns.h"

namespace railyard::captures {

Columns::Columns(std::span<const Chars> headings) : m_size(headings.size()) {
    for (std::size_t i = 0; i < headings.size(); ++i)
        m_positions.try_emplace(toString(headings[i]).toLower().remove(' ').remove('_').toStdString(), i);
}

Chars Columns::cell(std::span<const Chars> row, Chars name) const {
    const auto found = m_positions.find(name);
    return found == m_positions.end() || found->second >= row.size() ? Chars() : row[found->second];
}

} // namespace railyard::captures
