#pragma once

#include "core/files/logstore/Tables.h"

namespace railyard {

// A log of version 1 kept a capture's verdicts as stages, and did not know when it was taken.
bool isCaptureOfVersion1(const ActionHead& action);

// Version 1 listed cables that are in no plan in a capture's summary. Those of its last capture counted,
// until other cables were issued. `actions` are in the order of their stamps.
void addStraysOfVersion1(std::vector<StoredAction>& actions);

} // namespace railyard
