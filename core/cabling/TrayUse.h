#pragma once

#include "core/cabling/Cable.h"

#include <span>

namespace railyard {

// A straight piece of tray with one figure.
struct TrayStretch {
    TrayIndex tray{};
    Point from;
    Point to;
    double value = 0;
};

// The share of each stretch's cross-section that the planned cables take.
std::vector<TrayStretch> trayFill(const Fabric& fabric, const Cables& cables, const Progress& progress = {});

// Each link's way over the floor, from rack centre to rack centre; none for a link without one.
std::vector<std::vector<Point>> routePaths(const Fabric& fabric, std::span<const LinkIndex> links);

// The stretches that a cable from the top of `rack` can reach, with enough left to drop to the lowest node of
// a rack there. `value` is the position in `media` of the first that does.
std::vector<TrayStretch> reachFrom(const Design& design, RackIndex rack, const std::vector<PartId>& media);

// With the best of its modules.
Length longestReach(const Catalog& catalog, const Medium& medium);

} // namespace railyard
