#pragma once

#include "core/base/Progress.h"
#include "core/model/fabric/Fabric.h"

namespace railyard {

// Sizes, places and wires the complete design, then applies its overrides.
Result<Fabric> generateFabric(DesignPtr design, const Progress& progress = {});

struct SeatedFabric {
    Fabric fabric;
    Seats seats; // Of every generated thing, whether the rules or the design's own seats gave it.
};

Result<SeatedFabric> generateWithSeats(DesignPtr design);

} // namespace railyard
