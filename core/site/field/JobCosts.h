#pragma once

#include "core/site/field/Verification.h"

namespace railyard {

// Adds to each miswire and slow link of the compute fabric what it alone costs a job on all hosts, in SU
// order and with the design's routing. A fault that costs neither a ring nor all-to-all anything gets no
// words.
void addJobCosts(const Fabric& fabric, Verification& verification, const Progress& progress);

} // namespace railyard
