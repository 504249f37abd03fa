#pragma once

#include "core/base/DisjointSets.h"
#include "core/model/design/CableList.h"
#include "core/site/field/Matching.h"

namespace railyard {

// The cables of a capture, as a plan. What has no name is called after its GUID.
CableList cablesOf(const Capture& capture);

// Adds crossed and lacking rails, uneven uplinks and loops.
void auditStructure(const Fabric& fabric, const Cables& cables, const Matching& matching,
                    Verification& verification);

// Its first part, which holds each host against the others of its SU.
void auditRails(const Fabric& fabric, const Cables& cables, const Matching& matching,
                Verification& verification);

// Switches that cables join, other than at a management port, are one network.
DisjointSets joinedSwitches(const Fabric& fabric);

bool isTruncated(const Capture& capture);

} // namespace railyard
