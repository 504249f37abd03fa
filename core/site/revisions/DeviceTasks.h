#pragma once

#include "core/site/revisions/Changes.h"
#include "core/site/revisions/KeyEvidence.h"

namespace railyard {

// Fills `devices` and `displaced`, once the devices have been paired.
void listDeviceTasks(Changes& changes, const KeyEvidence& keys);

} // namespace railyard
