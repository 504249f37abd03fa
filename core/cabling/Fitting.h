#pragma once

#include "core/cabling/Cable.h"

#include <span>

namespace railyard {

// A medium with its parts looked up once.
struct MediumParts {
    MediumParts(const Catalog& catalog, const PartId& id);

    const Medium* medium;
    std::vector<const CableType*> cables;
    std::vector<const ModuleType*> modules;
};

// Tries one medium on links that share cages. `cables` runs beside `links` and comes with the routes set.
void fitMedium(const Fabric& fabric, const MediumParts& parts, std::span<const LinkIndex> links,
               std::span<Cable> cables);

// The longest length of `type` that is within reach with `cable`'s modules.
Length longestThatWorks(const Cable& cable, const CableType& type);

} // namespace railyard
