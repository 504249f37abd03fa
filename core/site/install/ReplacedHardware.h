#pragma once

#include "core/site/install/InstallFindings.h"

namespace railyard {

// A new serial number means another device, module or cable. This gives a finding for each one whose firmware
// was recorded, or whose cables were verified, only while the old one was there.
std::vector<InstallFinding> findingsOfReplacedHardware(const LogState& state);

// A finding for each place of a serial number that is on record for several pieces of hardware.
std::vector<InstallFinding> findingsOfSameSerials(const LogState& state);

} // namespace railyard
