#include "core/presentation/drawing/Topology.h"

namespace railyard {

std::optional<DeviceIndex> TopologyScene::deviceAt(QPointF world) const {
    const auto among = [&](const std::vector<DeviceIndex>& devices) -> std::optional<DeviceIndex> {
        const auto found = std::ranges::find_if(devices, [&](DeviceIndex device) {
            return layout.devices[device].rect.adjusted(-1, -1, 1, 1).contains(world);
        });
        return found == devices.end() ? std::nullopt : std::optional(*found);
    };
    for (const UnitCard& card : layout.cards) {
        if (card.rect.contains(world))
            return among(card.leaves) ? among(card.leaves) : among(card.hosts);
    }
    const auto bank =
        std::ranges::find_if(layout.banks, [&](const SwitchBank& one) { return one.rect.contains(world); });
    return bank == layout.banks.end() ? std::nullopt : among(bank->switches);
}

std::optional<PortIndex> TopologyScene::portAt(DeviceIndex device, QPointF world, Detail detail) const {
    constexpr double tickReach = 4; // A switch's ports lie along its edges, and show only among the wires.
    const bool isTick = !layout.devices[device].isHost;
    std::optional<PortIndex> nearest;
    double least = std::numeric_limits<double>::max();
    for (const PortIndex port : fabric()[device].type->ports.indices()) {
        if (fabric().networkAt({device, port}) != layout.kind)
            continue;
        const QPointF gap = portRect(layout, fabric(), {device, port}).center() - world;
        if (std::abs(gap.x()) < least &&
            (!isTick || (detail == Detail::Wires && std::abs(gap.y()) < tickReach))) {
            least = std::abs(gap.x());
            nearest = port;
        }
    }
    return nearest;
}

} // namespace railyard
