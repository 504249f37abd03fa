#pragma once

#include "core/model/design/Edits.h"
#include "core/model/fabric/Fabric.h"

namespace railyard {

// These change a device whether it is generated or explicit: one by an override, the other in its table.
void eraseDevices(Design& design, const std::vector<DeviceKey>& devices);
void eraseExplicitDevices(Design& design, const std::function<bool(const ExplicitDevice&)>& isChosen);
void pinDevice(Design& design, const DeviceKey& key, const Place& place);
// An override of each one's present place, which the optimiser leaves alone.
Edit pinInPlace(const Fabric& fabric, const std::vector<DeviceIndex>& devices);
// An empty name gives a generated device its name by the pattern again.
Status renameDevice(Design& design, const DeviceKey& key, const QString& name);

// Whether a device of this role can be a part of this class.
bool canBePart(Role role, DeviceClass deviceClass);

// Gives devices a part of the catalogue. Their cables keep their ids, and go to the part's ports of the same
// name or number. Refused where the part lacks a port that is in use, or the network's protocol.
Status changeParts(Design& design, const std::vector<DeviceKey>& devices, const PartId& part);
Edit assignPart(std::vector<DeviceKey> devices, PartId part);

// What the user should check after that, where ports were matched by their order. Otherwise empty.
QString portsMatchedByOrder(const Fabric& fabric, const std::vector<DeviceKey>& devices, const PartId& part);

} // namespace railyard
