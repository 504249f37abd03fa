#pragma once

#include "core/model/design/Edits.h"
#include "core/model/fabric/ObjectRef.h"

namespace railyard {

// A cable dragged from a port to a port, or to a device when `to.port` is unset.
struct CableDrag {
    End from;
    DeviceIndex device{};
    std::optional<PortIndex> port;
};

// What a drag would do, for its preview and for its release.
struct Rewiring {
    Edit edit;
    QString summary;
    bool isOffRail = false;
};

// From a free port it adds a link. From a used one it moves the end that is in the target's tier; onto a used
// port the two cables change places.
Result<Rewiring> planRewiring(const Fabric& fabric, const CableDrag& drag);

Edit setPortState(PortKey port, std::optional<PortState> state);
Edit groupRails(std::vector<int> rails);      // Into one rail group, out of whichever they were in.
Edit splitRailGroups(std::vector<int> rails); // Each of the groups that hold these, into single rails.
Edit removeDevices(std::vector<DeviceKey> devices);
Status renameCable(Design& design, const PortKey& link, const QString& id); // Empty for the id by rule.

// Leaves must spread evenly, so the count goes up to the next divisor of their uplinks.
Edit addSpines();

// Refused where the slot is taken or outside the rack's free space.
Result<Edit> placeDevice(const Fabric& fabric, DeviceIndex device, RackIndex rack, int u);

Status placeByText(Design& design, const DeviceKey& device, const QString& text); // "B03 U11"

// A server joins the rack's SU if that has a free position. Anything else is unwired until it is cabled.
Result<Edit> placeNewDevice(const Fabric& fabric, const PartId& type, RackIndex rack, int u);

// The lowest slot that `heightU` fits in.
std::optional<int> freeSlot(const Fabric& fabric, RackIndex rack, int heightU);

// Deletes links, devices, SUs and things on the floor, each in its own way.
Edit deleteObjects(const Fabric& fabric, std::span<const ObjectRef> objects);

std::vector<int> railsOfLeaves(const Fabric& fabric, std::span<const ObjectRef> objects);

bool spansRailGroups(const Design& design, const std::vector<int>& rails);

} // namespace railyard
