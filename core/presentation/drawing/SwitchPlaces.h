#pragma once

#include "core/presentation/drawing/FloorPlan.h"

namespace railyard {

// The whole floor plan, with a bar in each rack for its count of switches, and a line under each whose
// switches differ in `other`. Both scenes must have the same racks and devices.
Drawing drawSwitchPlaces(const FloorScene& scene, const FloorScene& other, QSizeF size, LengthUnit unit,
                         const Theme& theme);

} // namespace railyard
