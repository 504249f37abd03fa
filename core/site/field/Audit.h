#pragma once

#include "core/model/design/CableList.h"
#include "core/site/field/Matching.h"

namespace railyard {

// The cables of a capture, as a plan. What has no name is called after its GUID.
CableList cablesOf(const Capture& capture);

// Adds crossed and lacking rails, uneven uplinks, loops, and links that are slower than their like.
void auditStructure(const Fabric& fabric, const Cables& cables, const Matching& matching,
                    Verification& verification);

// Its first part, which holds each host against the others of its SU.
void auditRails(const Fabric& fabric, const Cables& cables, const Matching& matching,
                Verification& verification);

bool isTruncated(const Capture& capture);

} // namespace railyard
