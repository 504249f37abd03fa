#include "app/tools/RackTool.h"

#include "core/editing/WiringEdits.h"

namespace railyard {

bool RackTool::takes(const Pointer& pointer) {
    return !m_carried.isEmpty() || (std::holds_alternative<DeviceIndex>(pointer.object) &&
                                    !pointer.modifiers.testFlag(Qt::ControlModifier));
}

std::optional<RackTool::Drop> RackTool::dropFor(const Pointer& start, const Pointer& end) const {
    const Fabric& fabric = document().fabric();
    const Elevations elevations(document().snapshot().floor);
    const std::optional<RackSlot> slot = elevations.slotAt(end.world);
    const std::optional<RackSlot> grip = elevations.slotAt(start.world);
    const auto* device = m_carried.isEmpty() ? std::get_if<DeviceIndex>(&start.object) : nullptr;
    const DeviceType* type =
        device != nullptr ? fabric[*device].type : design().catalog().shelfOf(m_carried).find(m_carried);
    if (!slot || type == nullptr)
        return std::nullopt;
    // A device keeps the grip that it was picked up by, and is nudged back inside the rack at either end.
    const int below = device != nullptr && grip ? grip->u - fabric[*device].u : type->heightU / 2;
    const int u =
        std::max(1, std::min(slot->u - below, design().typeOf(slot->rack).heightU - type->heightU + 1));
    return Drop{elevations.slotRect(slot->rack, {u, u + type->heightU - 1}),
                device != nullptr ? placeDevice(fabric, *device, slot->rack, u)
                                  : placeNewDevice(fabric, m_carried, slot->rack, u),
                tr("%1 U%2").arg(nameOf(fabric, slot->rack), QString::number(u))};
}

void RackTool::finish(const Pointer& start, const Pointer& end) {
    if (m_carried.isEmpty())
        document().select({start.object});
    const std::optional<Drop> drop = dropFor(start, end);
    if (!drop || (m_carried.isEmpty() && !isDrag(start, end)))
        return;
    if (drop->edit)
        document().submit(*drop->edit);
    else
        document().refuse(drop->edit.error().message);
}

void RackTool::show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const {
    if (m_carried.isEmpty() && (!start || !isDrag(*start, now)))
        return;
    if (const std::optional<Drop> drop = dropFor(start.value_or(now), now)) {
        sketch.box(drop->rect, 0, ghost(sketch.theme(), !drop->edit));
        tell(sketch, now,
             drop->edit ? tr("%1: %2").arg(drop->edit->name, drop->place) : drop->edit.error().message,
             !drop->edit);
    }
}

} // namespace railyard
