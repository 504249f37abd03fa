#include "app/canvas/RackCanvas.h"

#include "core/editing/WiringEdits.h"

namespace railyard {

RackCanvas::RackCanvas(Document& document) : Canvas(document), m_tool(std::make_shared<RackTool>(document)) {
    setObjectName("racks");
    setAccessibleName(tr("Rack elevations"));
    setTools({{"select", tr("Select"), tr("Drag devices, also from the catalogue. Double-click to zoom."),
               Qt::Key_V, m_tool}});
}

void RackCanvas::carry(const PartId& type, QPoint globalPosition, bool isDropped) {
    const QPoint pixel = mapFromGlobal(globalPosition);
    const bool isOver = rect().contains(pixel);
    m_tool->carry(isOver ? type : PartId());
    m_tool->move(pointerAt(pixel, {}));
    if (isDropped && isOver && m_tool->press(pointerAt(pixel, {})))
        m_tool->release(pointerAt(pixel, {}));
    if (isDropped)
        m_tool->carry({});
    update();
}

// Up and down go to the next free slot; left and right to the same U of the next rack.
bool RackCanvas::nudge(QPoint direction, bool /*isFine*/) {
    const std::vector<DeviceIndex> devices = allOf<DeviceIndex>(document().selection());
    if (devices.size() != 1)
        return false;
    const Fabric& fabric = document().fabric();
    const Device& device = fabric[devices.front()];
    for (int step = 1; step <= 100; ++step) {
        const int rack = number(device.rack) + (step * direction.x());
        if (rack < 0 || rack >= sizeOf(fabric.design().racks))
            break;
        if (const Result<Edit> edit =
                placeDevice(fabric, devices.front(), RackIndex{rack}, device.u - (step * direction.y())))
            return document().submit(*edit);
    }
    return true;
}

Drawing RackCanvas::markCheck(const FieldState& state, const View& view) const {
    return markElevations(document().snapshot().floor, state, view, currentTheme());
}

} // namespace railyard
