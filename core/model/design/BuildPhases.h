#pragma once

#include "core/model/design/Design.h"

namespace railyard {

void installUpToPhase(Design& design); // Sets every SU's installed nodes from its racks' phases.
// Only the rack's own SU follows: a later phase installs no node, and an earlier one takes none out.
void setRackPhase(Design& design, RackIndex index, int phase);

} // namespace railyard
