#include "core/field/Guids.h"

#include "core/field/Matching.h"

namespace railyard {

Guids guidsOf(const Fabric& fabric, const Capture& capture) {
    Guids guids;
    const auto note = [&](const Spot& spot, const SeenPort& port) {
        const SeenNode& node = capture.nodes[port.node];
        const std::optional<End> end = spot.end();
        if (!end || node.protocol != Protocol::InfiniBand)
            return;
        const bool isAdapter = !isSwitch(fabric[end->device].role());
        if (isAdapter && port.guid != Guid::None)
            guids.ofPorts[*end] = port.guid;
        const Port& own = fabric.port(*end);
        const QString& adapter = own.toolName.isEmpty() ? own.name : own.toolName;
        if (node.guid != Guid::None)
            guids.names.try_emplace(node.guid, isAdapter ? spot.deviceName + ' ' + adapter : spot.deviceName);
    };
    for (const Sighting& sighting : matchCapture(fabric, capture).sightings) {
        note(sighting.a, sighting.source->a);
        note(sighting.b, sighting.source->b);
    }
    return guids;
}

} // namespace railyard
