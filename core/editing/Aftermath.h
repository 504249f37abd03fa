#pragma once

#include "core/editing/Successors.h"
#include "core/planning/generate/Generate.h"

namespace railyard {

// What follows from an edit, once the design has been generated before and after it.

// Scenarios that name things by their names get their keys, which last.
void keyScenarios(Design& design, const Fabric& fabric);

// Equipment that came with a deleted SU stays, with its cables, as explicit devices and links.
void detachOrphanedEquipment(Design& design, const SeatedFabric& before);

// References to the ports of a generated device follow them to its new part. It is true when one has.
bool followPartChanges(Design& design, const Fabric& before, const Fabric& after);

// What was deleted takes its references with it, and its cables' labels are marked as used.
void forgetWhatIsGone(Design& design, Successors& successors, bool restoresCables);

// The installed cables that the rules have put on other ports, or taken out between devices that stay.
int countRewired(Successors& successors);

} // namespace railyard
