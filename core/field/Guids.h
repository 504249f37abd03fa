#pragma once

#include "core/fabric/Fabric.h"
#include "core/field/Capture.h"

namespace railyard {

// The InfiniBand GUIDs that a capture shows for the plan's devices, however they are cabled.
struct Guids {
    std::map<End, Guid> ofPorts;   // Of adapters.
    std::map<Guid, QString> names; // Of switches and adapters, by node GUID: "leaf-01-0", "dgx-001 mlx5_0".
};

Guids guidsOf(const Fabric& fabric, const Capture& capture);

} // namespace railyard
