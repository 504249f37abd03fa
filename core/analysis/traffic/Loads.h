#pragma once

#include "core/analysis/traffic/LinkGraph.h"

#include <span>

namespace railyard {

struct ArcLoad {
    Arc arc{};
    double amount = 0;
};
// What one rail of one job puts on the arcs while it runs at a rate of 1. No arc is listed twice.
using Loads = std::vector<ArcLoad>;

// Adds amounts up by arc, and can be used again at no cost in the size of the fabric.
class LoadSum {
public:
    explicit LoadSum(const LinkGraph& graph) : m_amounts(graph.arcCount()) {}

    void add(Arc arc, double amount) {
        if (m_amounts[arc] == 0 && amount > 0)
            m_loaded.push_back(arc);
        m_amounts[arc] += amount;
    }
    void add(const Loads& loads, double factor = 1);
    [[nodiscard]] double at(Arc arc) const { return m_amounts[arc]; }
    // Both leave the sum empty.
    Loads take();
    void moveTo(Loads& loads);

private:
    Table<Arc, double> m_amounts;
    std::vector<Arc> m_loaded;
};

// The max-min fair rate of each rail: all speed up together, and each stops when one of its arcs is full. A
// rail that loads nothing gets infinity. `scratch` is empty before and after.
std::vector<double> fairRates(const LinkGraph& graph, std::span<const Loads> rails, LoadSum& scratch);

} // namespace railyard
