#pragma once

#include "core/base/Progress.h"
#include "core/model/fabric/Fabric.h"

namespace railyard {

// Sizes, places and wires the complete design, then applies its overrides.
Result<Fabric> generateFabric(DesignPtr design, const Progress& progress = {});

} // namespace railyard
