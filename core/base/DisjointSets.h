#pragma once

#include <numeric>
#include <vector>

namespace railyard {

// Union-find whose representative is always a set's least member, which keeps results in a fixed order.
class DisjointSets {
public:
    explicit DisjointSets(int count) : m_parent(count) { std::iota(m_parent.begin(), m_parent.end(), 0); }

    int least(int member) {
        while (m_parent[member] != member) {
            m_parent[member] = m_parent[m_parent[member]];
            member = m_parent[member];
        }
        return member;
    }

    void join(int a, int b) {
        a = least(a);
        b = least(b);
        m_parent[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<int> m_parent;
};

} // namespace railyard
