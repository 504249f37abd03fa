#pragma once

#include "core/model/design/Edits.h"
#include "core/model/fabric/Fabric.h"

namespace railyard {

// Edits of things as the user names them: a device by its name or key, a rack, "su2", a cable id or a tray.
// An error gives the nearest names. `fabric` must outlive the edit.

Result<Edit> deleteNamed(const Fabric& fabric, const QString& what);           // With a *, all such devices.
Result<Edit> renameNamed(const Fabric& fabric, const QString& assignment);     // "OLD=NEW"
Result<Edit> addNodesToNamed(const Fabric& fabric, const QString& assignment); // "su2=4"

struct PartAssignment {
    std::vector<DeviceKey> devices;
    PartId part;
};

Result<PartAssignment> parsePartAssignment(const Fabric& fabric, const QString& assignment); // "gpu*=PART"

} // namespace railyard
