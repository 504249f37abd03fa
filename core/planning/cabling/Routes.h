#pragma once

#include "core/base/Progress.h"
#include "core/model/fabric/Fabric.h"

namespace railyard {

// Each term is rounded up to a centimetre, so that the terms shown add up to the total shown.
struct Route {
    Length rise; // From end A up to its tray; inside one rack, from port to port.
    Length alongTrays;
    Length drop;       // From the tray down to end B.
    Length portToSide; // Both ends.
    Length loops;      // Both ends.

    [[nodiscard]] Length total() const { return rise + alongTrays + drop + portToSide + loops; }
};

// Gives `keep` each planned link's route. A link between racks that no trays connect has none.
Status routeLinks(const Fabric& fabric, const std::function<void(LinkIndex, const Route&)>& keep,
                  const Progress& progress);

// Of the middle of `span`, where a device's ports are taken to be.
Length heightAboveFloor(const Policies& policies, USpan span);

} // namespace railyard
