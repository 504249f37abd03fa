#include "core/presentation/drawing/Topology.h"

namespace railyard {

TopologyScene::TopologyScene(EvaluationPtr source, NetworkId kind)
    : evaluation(std::move(source)), layout(layOutTopology(fabric(), kind)), cardMarks(layout.cards.size()),
      bankMarks(layout.banks.size()) {
    for (const Device& device : fabric().devices())
        rails = std::max(rails, kind == NetworkId::Compute ? device.type->gpus : 0);
    for (const auto& [subject, finding] : evaluation->findingsBySubject) {
        if (!finding->isOpenError())
            continue;
        if (const auto* link = std::get_if<LinkIndex>(&subject); link != nullptr && isDrawn(*link))
            faultyLinks[*link] = std::max(faultyLinks[*link], finding->rule.mark);
        if (const auto* device = std::get_if<DeviceIndex>(&subject))
            faultyDevices.insert(*device);
        // Racks are not in this view, so the top device stands for its rack.
        if (const auto* rack = std::get_if<RackIndex>(&subject);
            rack != nullptr && !fabric().devicesIn(*rack).empty())
            faultyDevices.insert(fabric().devicesIn(*rack).back());
    }
    const auto markOverridden = [&](const DeviceKey& key) {
        if (const std::optional<DeviceIndex> device = fabric().findDevice(key);
            device && !layout.devices[*device].rect.isNull())
            overriddenDevices.insert(*device);
    };
    for (const LinkOverride& entry : fabric().design().linkOverrides)
        markOverridden(entry.link.device);
    for (const DeviceOverride& entry : fabric().design().deviceOverrides)
        markOverridden(entry.device);
    for (const PortOverride& entry : fabric().design().portOverrides)
        markOverridden(entry.port.device);
    const auto count = [&](DeviceIndex device, Mark mark) {
        const DeviceBox& box = layout.devices[device];
        if (box.card >= 0 || box.bank >= 0)
            ++(box.card >= 0 ? cardMarks[box.card] : bankMarks[box.bank]).at(number(mark));
    };
    for (const auto& [link, mark] : faultyLinks)
        count(fabric()[link].a.device, mark);
    for (const DeviceIndex device : faultyDevices)
        count(device, Mark::Other);
}

bool TopologyScene::isDrawn(LinkIndex link) const {
    return fabric()[link].fabric == layout.kind && !layout.devices[fabric()[link].a.device].rect.isNull() &&
           !layout.devices[fabric()[link].b.device].rect.isNull();
}

QRectF TopologyScene::areaOf(const ObjectRef& object) const {
    QRectF area;
    if (const auto* device = std::get_if<DeviceIndex>(&object))
        area = layout.devices[*device].rect;
    if (const auto* link = std::get_if<LinkIndex>(&object))
        area = areaOf(fabric()[*link].a.device) | areaOf(fabric()[*link].b.device);
    if (const auto* rack = std::get_if<RackIndex>(&object)) {
        for (const DeviceIndex device : fabric().devicesIn(*rack))
            area |= areaOf(device);
    }
    if (std::holds_alternative<UnitIndex>(object)) {
        if (const auto card = std::ranges::find(layout.cards, object, &UnitCard::object);
            card != layout.cards.end())
            area = card->rect;
    }
    return area;
}

} // namespace railyard
