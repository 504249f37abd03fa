#pragma once

#include "core/planning/cabling/Cable.h"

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

// Zero when a module does not state a reach on this grade: unknown reach is no pass.
Length reachOn(const Cable& cable, const CableType& type, const QString& grade);

// Null when the medium has none for this cage, speed and protocol.
const ModuleType* moduleFor(const Fabric& fabric, const MediumParts& parts, End end, Protocol protocol);

} // namespace railyard
