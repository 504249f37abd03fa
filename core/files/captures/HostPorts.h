#pragma once

#include "core/files/captures/Survey.h"

#include <span>

namespace railyard::captures {

// Each of a host's tools knows a port by some of its names. This joins them, oldest survey first, and gives
// each survey the nodes, port states and readings that follow from its `hostPorts`.
std::vector<HostAdapter> resolveHostPorts(std::span<Survey> surveys);

// Adds a link for each port that has none, and on which a switch learned just one address, if that is a known
// host's and is alone on no other such port.
void addMacLinks(Capture& capture, const std::vector<LoneMac>& macs);

} // namespace railyard::captures
