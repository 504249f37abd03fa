#pragma once

#include "core/editing/Successors.h"

namespace railyard {

// Each of these adds overrides to `design`, from which the later fabric was generated.

// A cable that was moved off a dead port stays where it went, also when a later port becomes free or another
// dies.
void keepDetours(Design& design, Successors& successors);

// A cable's id gives its port's cage and lane. Where another part has that port in another cage, the id
// stays.
void keepCableIds(Design& design, Successors& successors);

// A new cable whose port would give it an id that another has kept or was given gets "-2" after it.
void nameNewCables(Design& design, const Fabric& before, const Fabric& after);

} // namespace railyard
