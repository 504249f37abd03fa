#include "core/site/field/Guids.h"

#include "core/planning/tenancy/Occupancy.h"
#include "core/site/field/Matching.h"

namespace railyard {

Guids guidsOf(const Fabric& fabric, const Capture& capture) {
    Guids guids;
    const Occupancy occupancy(fabric, fabric.design().tenancy);
    const auto agrees = [&](End claimed, const FieldPort& far) {
        const std::optional<End> port = far.end();
        const std::optional<End> planned =
            port && isSwitch(fabric.roleAt(*port)) ? plannedFarEnd(fabric, *port) : std::nullopt;
        return planned && occupancy.ownerAt(fabric, *planned) == occupancy.ownerAt(fabric, claimed);
    };
    const auto note = [&](const FieldPort& spot, const SeenPort& port, const FieldPort& far) {
        const SeenNode& node = capture.nodes[port.node];
        const std::optional<End> end = spot.end();
        if (!end || node.protocol != Protocol::InfiniBand)
            return;
        const bool isAdapter = !isSwitch(fabric[end->device].role());
        if (isAdapter && !spot.isConfirmed && !agrees(*end, far))
            guids.disputed.insert(*end);
        else if (isAdapter && port.guid != Guid::None)
            guids.ofPorts[*end] = port.guid;
        const Port& own = fabric.port(*end);
        const QString& adapter = own.toolName.isEmpty() ? own.name : own.toolName;
        if (node.guid != Guid::None)
            guids.names.try_emplace(node.guid, isAdapter ? spot.deviceName + ' ' + adapter : spot.deviceName);
    };
    for (const Sighting& sighting : matchCapture(fabric, capture).sightings) {
        note(sighting.a, sighting.source->a, sighting.b);
        note(sighting.b, sighting.source->b, sighting.a);
    }
    return guids;
}

} // namespace railyard
