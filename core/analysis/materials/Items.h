#pragma once

#include "core/analysis/materials/Bill.h"

#include <functional>

namespace railyard {

// One thing to buy.
struct Item {
    std::optional<NetworkId> fabric;
    Category category = Category::Switch;
    const Part* type = nullptr;          // Null for a link without a cable, or a device without a part.
    const QString* partNumber = nullptr; // Of a cable or a trunk.
    Length length;
    std::optional<RackIndex> rack; // A cable's is that of its lower end.
    int phase = 1;                 // Up to the design's own for what is installed.
    bool isUnknown = false;        // The design does not say enough to choose it.
};

// Everything in the complete design, once.
void forEachItem(const Evaluation& evaluation, const std::function<void(const Item&)>& visit);

} // namespace railyard
