#pragma once

#include "core/presentation/drawing/TopologyFrame.h"

namespace railyard {

// Neighbouring numbers are far apart in hue. The number is drawn too, since many tenants share a look.
QColor tenantColour(int tenantNumber);

// In place of the rails' colours: a node's GPUs, and from afar an SU's nodes.
void drawTenantsOf(const TopologyFrame& frame, DeviceIndex node);
void drawTenantsOf(const TopologyFrame& frame, const UnitCard& card);

} // namespace railyard
