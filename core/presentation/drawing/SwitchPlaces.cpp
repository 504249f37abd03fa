#include "core/presentation/drawing/SwitchPlaces.h"

#include "core/presentation/drawing/Theme.h"

namespace railyard {
namespace {

std::set<DeviceIndex> switchesOfRack(const Fabric& fabric, RackIndex rack) {
    std::set<DeviceIndex> switches;
    std::ranges::copy_if(fabric.devicesIn(rack), std::inserter(switches, switches.end()),
                         [&](DeviceIndex device) { return isSwitch(fabric[device].role()); });
    return switches;
}

} // namespace

Drawing drawSwitchPlaces(const FloorScene& scene, const FloorScene& other, QSizeF size, LengthUnit unit,
                         const Theme& theme) {
    View view{.size = size};
    view.scale = view.scaleToFit(scene.bounds);
    view.centreOn(scene.bounds.center());
    const FloorOverlay overlay;
    Drawing drawing = drawFloor(scene, {overlay, {}, unit}, view, theme);
    std::size_t most = 1;
    for (const RackIndex rack : scene.racks.indices())
        most = std::max({most, switchesOfRack(scene.evaluation->fabric, rack).size(),
                         switchesOfRack(other.evaluation->fabric, rack).size()});
    for (const RackIndex rack : scene.racks.indices()) {
        const std::set<DeviceIndex> switches = switchesOfRack(scene.evaluation->fabric, rack);
        const QRectF rect = view.toPixels(scene.racks[rack].rect);
        if (switches != switchesOfRack(other.evaluation->fabric, rack))
            drawing.push_back({Box{{rect.left() + 1, rect.bottom() + 2, std::max(1.0, rect.width() - 2), 3},
                                   0,
                                   {theme.accent}}});
        if (switches.empty())
            continue;
        const double empty =
            rect.height() * (1 - (static_cast<double>(switches.size()) / static_cast<double>(most)));
        drawing.push_back({Box{rect, 0, {theme.paper, theme.chassis}}});
        drawing.push_back({Box{rect.adjusted(0, empty, 0, 0), 0, {theme.ink}}});
        // Narrower numbers would run into their neighbours'.
        if (rect.width() >= 14)
            drawing.push_back({Label{{rect.left(), rect.bottom() + 5, rect.width(), 12},
                                     QString::number(switches.size()),
                                     {10, theme.ink}}});
    }
    return drawing;
}

} // namespace railyard
