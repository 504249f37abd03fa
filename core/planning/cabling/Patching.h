#pragma once

#include "core/planning/cabling/Cable.h"

#include <optional>

namespace railyard {

// Whether the network's setting sends this link over panels, if it is of passive fibre.
bool wantsPatching(const Fabric& fabric, LinkIndex link, const std::optional<Route>& route);

// Null when the setting lists none that suits `cord`.
const CableType* trunkFor(const Catalog& catalog, const Patching& patching, const CableType& cord);
const PanelType* panelFor(const Catalog& catalog, const Patching& patching, const CableType& cord);

// `cable` comes with its route and modules, and leaves as two cords of `cord` and a trunk.
Cable orderPatched(Cable cable, const Design& design, const Patching& patching, const CableType& cord);

// Gives every patched link its trunk, its channel and its two panel ports.
void seatPatches(const Fabric& fabric, Cables& cables);

// "B", "B-A-B"; empty for a cable that states none.
QString polarityText(const Cable& cable);

// Parallel optics need the fibres reversed end to end. True when a part does not state its polarity.
bool hasRightPolarity(const Cable& cable);

// For a patched link. `side` is 0 for end A and 1 for end B.
QString trunkName(const Fabric& fabric, LinkIndex link, const Patch& patch);               // "C-A01-N01-2"
QString panelPortName(const Fabric& fabric, LinkIndex link, const Patch& patch, int side); // "C-A01-P1:17"

// A trunk, with the panel ports of those of some links that it carries.
struct TrunkRun {
    QString name;
    std::array<QString, 2> ends; // "C-A01-P1:1-8"
    Offer offer;
};

std::vector<TrunkRun> trunkRunsOf(const Fabric& fabric, const Cables& cables,
                                  std::span<const LinkIndex> links);

} // namespace railyard
