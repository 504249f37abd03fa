#pragma once

#include "core/site/field/Diagnosis.h"

namespace railyard {

// Gives every planned link its state, and finds the faults and the gaps. Tallies and order come after.
void compareLinks(const Fabric& fabric, const Cables& cables, const Matching& matching,
                  Verification& verification);

} // namespace railyard
