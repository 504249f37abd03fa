#pragma once

#include "core/planning/generate/Sizing.h"

namespace railyard {

// Given the leaves and their uplinks, fills in the tiers, the spine groups and the cores.
Status sizeUpperTiers(FabricSizing& sizing, const FabricSpec& spec, const Catalog& catalog);

} // namespace railyard
