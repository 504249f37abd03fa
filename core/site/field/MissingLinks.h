#pragma once

#include "core/site/field/Verification.h"

namespace railyard {

// For a switch that is dead, or a device that is not seen although its rack is powered.
Fault missingOfSilentDevice(const Fabric& fabric, DeviceIndex device, const std::vector<LinkIndex>& links,
                            bool isDead);

// One fault for each host that has no link to a network, each cage that has none, and each other link.
std::vector<Fault> missingBetweenRunningDevices(const Fabric& fabric, std::set<LinkIndex> missing);

} // namespace railyard
