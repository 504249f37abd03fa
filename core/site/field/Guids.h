#pragma once

#include "core/model/fabric/Fabric.h"
#include "core/site/field/Capture.h"

#include <set>

namespace railyard {

// The InfiniBand GUIDs that a capture shows for the plan's devices.
struct Guids {
    // Of the adapters that may join a partition. Either an inventory or the plan confirms the GUID, or the
    // switch port is planned for the same GPU network as the name that the adapter gives itself.
    std::map<End, Guid> ofPorts;
    std::set<End> disputed;        // Ports whose name is claimed by an adapter for which neither holds.
    std::map<Guid, QString> names; // Of switches and adapters, by node GUID: "leaf-01-0", "dgx-001 mlx5_0".
};

Guids guidsOf(const Fabric& fabric, const Capture& capture);

} // namespace railyard
