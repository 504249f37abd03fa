#pragma once

#include "core/design/CableList.h"
#include "core/field/Verification.h"

namespace railyard {

// The cables of a capture, as a plan. What has no name is called after its GUID.
CableList cablesOf(const Capture& capture);

// Adds crossed rails, uneven uplinks, loops, and links that are slower than their like.
void auditStructure(const Fabric& fabric, const Cables& cables, Verification& verification);

} // namespace railyard
