#pragma once

#include "core/site/field/Capture.h"

#include <QHash>
#include <QVarLengthArray>

#include <deque>

namespace railyard::captures {

using FewLinks = QVarLengthArray<int, 2>;

// Lists of links for pairs of numbers, of which a large fabric has millions. References stay valid.
class LinkLists {
public:
    template <typename Second>
    FewLinks& operator[](std::pair<SeenIndex, Second> key) {
        if (number(key.first) >= sizeOf(m_places))
            m_places.resize(number(key.first) + 1);
        int& place = m_places[number(key.first)][static_cast<int>(key.second)];
        if (place == 0) {
            m_lists.emplace_back();
            place = sizeOf(m_lists);
        }
        return m_lists[place - 1];
    }

private:
    std::vector<QHash<int, int>> m_places; // From 1.
    std::deque<FewLinks> m_lists;
};

} // namespace railyard::captures
