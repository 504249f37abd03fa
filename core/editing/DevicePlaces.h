#pragma once

#include "core/model/design/Edits.h"
#include "core/model/fabric/Fabric.h"

namespace railyard {

// One row of a list of devices.
struct DevicePlacement {
    QString device;  // Its name or its key.
    QString newName; // Empty to keep it.
    std::optional<RackId> rack;
    std::optional<int> u;
    SourceLocation where;
};

// A rack that the design lacks is added without a position. A row whose name no device has renames the
// generated node that stands at its rack and U, and is otherwise passed over: asset lists hold other things
// too.
Edit placeDevices(std::vector<DevicePlacement> rows);

// What the user should know of the rows that it passes over; empty when there are none.
QString rowsOfNoDevice(const Fabric& fabric, const std::vector<DevicePlacement>& rows);

} // namespace railyard
