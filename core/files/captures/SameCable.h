#pragma once

#include "core/site/field/Capture.h"

namespace railyard::captures {

// One spelling for "Et1/1", "Eth1/1" and "Ethernet1/1". Linux's "eth0" stays apart from SONiC's "Ethernet0".
QString interfaceKey(const QString& name);

// When both are sightings of one InfiniBand link, gives `newer` what only `older` says of it.
void inheritOnInfiniBand(SeenLink& newer, const SeenLink& older);

// The same for LLDP entries between the same two systems. `isOnly` says that neither survey has another
// entry between them, which pairs entries whose port ids are addresses. True when they are one cable.
bool inheritOnEthernet(SeenLink& newer, const SeenLink& older, bool isOnly);

// For two LLDP entries that share the port `shared` of `newer`, and call the system at the other end
// differently. When that end's port is the same, gives `newer` the speed of `older`, and gives that system.
std::optional<SeenIndex> inheritAtSharedPort(SeenLink& newer, const SeenPort& shared, const SeenLink& older);

// Folds in the same link as its other end printed it.
void addOtherEnd(SeenLink& link, const SeenLink& other);

} // namespace railyard::captures
