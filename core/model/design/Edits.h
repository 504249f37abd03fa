#pragma once

#include "core/model/design/Design.h"

#include <functional>

namespace railyard {

// One step of the undo history. It works on a copy, so one that fails half way changes nothing.
struct Edit {
    QString name;
    // It may be run more than once, on copies.
    std::function<Status(Design&)> change;
    // New switches that find no room get new racks.
    bool mayAddRacks = false;
    // Deleted cables that it brings back are the same cables, and not new ones on their ports.
    bool restoresCables = false;
};

// Several edits as one step.
Edit combine(QString name, std::vector<Edit> edits);

// Changes a link's override, making it first if need be, and dropping it if it then says nothing.
void changeOverride(Design& design, const PortKey& link, const std::function<void(LinkOverride&)>& change);
void changeOverride(Design& design, const DeviceKey& device,
                    const std::function<void(DeviceOverride&)>& change);

Edit revertOverrides(std::vector<PortKey> links, std::vector<DeviceKey> devices = {},
                     std::vector<PortKey> ports = {});
Edit removeLinks(std::vector<PortKey> links);
Edit setUnitNodes(UnitNumber unit, int nodes, int planned); // The planned count is at least `nodes`.
Edit addWaiver(Waiver waiver);
Edit removeWaiver(Waiver waiver);

} // namespace railyard
