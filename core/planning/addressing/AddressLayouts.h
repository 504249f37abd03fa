#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// The layout that a new design with these devices would get. It has only what routed networks need.
AddressLayout layoutByRule(const Fabric& fabric);

// That of the design's seats, with room for whatever has come since. Without one there, it is by rule.
AddressLayout addressLayoutOf(const Fabric& fabric);

int tiersOfNetwork(const Fabric& fabric, NetworkId network);

} // namespace railyard
