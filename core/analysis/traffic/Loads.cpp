#include "core/analysis/traffic/Loads.h"

#include <limits>
#include <utility>

namespace railyard {

void LoadSum::add(const Loads& loads, double factor) {
    for (const ArcLoad& load : loads)
        add(load.arc, load.amount * factor);
}

Loads LoadSum::take() {
    Loads loads;
    moveTo(loads);
    return loads;
}

void LoadSum::moveTo(Loads& loads) {
    loads.resize(loads.size() + m_loaded.size());
    std::ranges::transform(m_loaded, loads.end() - sizeOf(m_loaded),
                           [this](Arc arc) { return ArcLoad{arc, std::exchange(m_amounts[arc], 0)}; });
    m_loaded.clear();
}

std::vector<double> fairRates(const LinkGraph& graph, std::span<const Loads> rails, LoadSum& scratch) {
    constexpr double unlimited = std::numeric_limits<double>::infinity();
    for (const Loads& loads : rails)
        scratch.add(loads);
    // By arc: the load of the rails that still speed up, and the capacity that the others leave.
    Loads rising = scratch.take();
    std::vector<double> spare;
    spare.reserve(rising.size());
    for (const ArcLoad& load : rising) {
        spare.push_back(graph.capacity(load.arc));
        scratch.add(load.arc, sizeOf(spare)); // So the scratch tells each arc's position, from 1.
    }
    const auto positionOf = [&](const ArcLoad& load) {
        return static_cast<std::size_t>(scratch.at(load.arc)) - 1;
    };
    const auto limitOf = [&](const Loads& loads) {
        double limit = unlimited;
        for (const ArcLoad& load : loads) {
            const std::size_t position = positionOf(load);
            limit = std::min(limit, spare[position] / std::max(rising[position].amount, load.amount));
        }
        return limit;
    };
    // A limit only rises when other rails stop, so the lowest is final if it has not moved since it was
    // queued.
    std::set<std::pair<double, int>> queue;
    for (int rail = 0; rail < sizeOf(rails); ++rail)
        queue.emplace(limitOf(rails[rail]), rail);
    std::vector<double> rates(rails.size(), unlimited);
    while (!queue.empty()) {
        const auto [queued, rail] = queue.extract(queue.begin()).value();
        if (const double limit = limitOf(rails[rail]); limit > queued * (1 + 1e-9)) {
            queue.emplace(limit, rail);
            continue;
        }
        rates[rail] = queued;
        for (const ArcLoad& load : rails[rail]) {
            rising[positionOf(load)].amount -= load.amount;
            spare[positionOf(load)] -= load.amount * queued;
        }
    }
    scratch.take();
    return rates;
}

} // namespace railyard
