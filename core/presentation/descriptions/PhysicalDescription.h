#pragma once

#include "core/presentation/descriptions/Description.h"

namespace railyard {

// Of the complete design, like the findings.
Section rackHeatSection(const Evaluation& evaluation, RackIndex rack);
Section trayLoadSection(const Evaluation& evaluation, TrayIndex tray);

Section patchSection(const Fabric& fabric, LinkIndex link, const Cable& cable); // For a patched link.

} // namespace railyard
