#pragma once

#include "core/planning/cabling/Patch.h"
#include "core/planning/cabling/Routes.h"

#include <memory>

namespace railyard {

// From best to worst. It is Unknown, and not judged, while an end lacks its part or its rack's position.
enum class Fit : std::uint8_t { Good, TooShort, NotSold, OverReach, NoPart, NoRoute, Unknown };

// The physical side of one link. The links of a splitter or a twin-port copper cable share one `assembly`.
struct Cable {
    std::optional<Route> route;
    Fit fit = Fit::NoPart;
    bool isMediumForced = false; // On this link, or on one that shares a cage with it.
    LinkIndex assembly{};
    const Medium* medium = nullptr;
    const CableType* type = nullptr;
    const QString* partNumber = nullptr; // Null when there is nothing to order; `length` is then zero.
    const QString* grade = nullptr;
    Length length;
    Length reach;    // Of this length's fibre grade with these modules.
    Length maxReach; // The longest that this medium can be ordered and work.
    const ModuleType* aModule = nullptr;
    const ModuleType* bModule = nullptr;
    std::shared_ptr<Patch> patch; // Null when direct. Otherwise `type` is the cords', and `length` the sum.

    [[nodiscard]] bool canBeOrdered() const { return partNumber != nullptr; }
};

using Cables = Table<LinkIndex, Cable>;

} // namespace railyard
