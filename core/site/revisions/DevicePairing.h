#pragma once

#include "core/site/revisions/Changes.h"

namespace railyard {

// Tells which devices of the two revisions are the same, and so fills `renamed`, `replaced`, `added` and
// `devices`.
void pairDevices(Changes& changes);

} // namespace railyard
