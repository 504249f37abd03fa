#include "core/model/fabric/ObjectRef.h"

#include "core/base/Text.h"

#include <functional>

namespace railyard {

QString nameOf(const Fabric& fabric, const ObjectRef& object) {
    if (const auto* device = std::get_if<DeviceIndex>(&object))
        return fabric[*device].name;
    if (const auto* link = std::get_if<LinkIndex>(&object))
        return fabric.cableId(*link);
    if (const auto* rack = std::get_if<RackIndex>(&object)) {
        const RackId& id = fabric.design().racks[*rack].id;
        return id.isEmpty() ? Text::tr("No rack given") : id.text;
    }
    if (const auto* index = std::get_if<UnitIndex>(&object)) {
        const Unit& unit = fabric.design().units[*index];
        return unit.name.isEmpty() ? Text::tr("SU %1").arg(number(unit.number)) : unit.name;
    }
    if (const auto* tray = std::get_if<TrayIndex>(&object))
        return fabric.design().trays[*tray].name;
    if (const auto* obstacle = std::get_if<ObstacleIndex>(&object))
        return fabric.design().obstacles[*obstacle].name;
    if (const auto* room = std::get_if<RoomIndex>(&object))
        return fabric.design().rooms[*room].name;
    return {};
}

QString objectKey(const Fabric& fabric, const ObjectRef& object) {
    if (const auto* device = std::get_if<DeviceIndex>(&object))
        return toText(fabric[*device].key);
    if (const auto* link = std::get_if<LinkIndex>(&object))
        return toText(fabric.keyOf(*link));
    if (const auto* rack = std::get_if<RackIndex>(&object))
        return "rack/" + fabric.design().racks[*rack].id.text;
    if (const auto* unit = std::get_if<UnitIndex>(&object))
        return "su" + QString::number(number(fabric.design().units[*unit].number));
    if (std::holds_alternative<RoomIndex>(object))
        return "room/" + nameOf(fabric, object);
    if (isNothing(object))
        return {};
    return (std::holds_alternative<TrayIndex>(object) ? "tray/" : "obstacle/") + nameOf(fabric, object);
}

ObjectRef findObject(const Fabric& fabric, const QString& key) {
    const auto orNothing = [](const auto& found) { return found ? ObjectRef(*found) : ObjectRef(); };
    const auto named = [&](const auto& table, auto name) -> ObjectRef {
        const QString wanted = key.section('/', 1);
        for (const auto index : table.indices()) {
            if (name(table[index]) == wanted)
                return index;
        }
        return {};
    };
    if (key.startsWith("rack/"))
        return named(fabric.design().racks, [](const Rack& rack) { return rack.id.text; });
    if (key.startsWith("tray/"))
        return named(fabric.design().trays, std::mem_fn(&Tray::name));
    if (key.startsWith("room/"))
        return named(fabric.design().rooms, std::mem_fn(&Room::name));
    if (key.startsWith("obstacle/"))
        return named(fabric.design().obstacles, std::mem_fn(&Obstacle::name));
    if (const std::optional<PortKey> port = parsePortKey(key))
        return orNothing(fabric.findLink(*port));
    if (const std::optional<DeviceKey> device = parseDeviceKey(key))
        return orNothing(fabric.findDevice(*device));
    return orNothing(fabric.design().findUnit(UnitNumber{key.mid(2).toInt()}));
}

std::vector<LinkIndex> linksTouching(const Fabric& fabric, const ObjectRef& object) {
    std::vector<LinkIndex> links;
    const auto addLinksOf = [&](DeviceIndex device) {
        std::ranges::copy(fabric.linksOf(device), std::back_inserter(links));
    };
    if (const auto* link = std::get_if<LinkIndex>(&object); link != nullptr && fabric[*link].isInstalled)
        links.push_back(*link);
    if (const auto* device = std::get_if<DeviceIndex>(&object))
        addLinksOf(*device);
    if (const auto* rack = std::get_if<RackIndex>(&object))
        std::ranges::for_each(fabric.devicesIn(*rack), addLinksOf);
    if (const auto* unit = std::get_if<UnitIndex>(&object)) {
        for (const DeviceIndex device : fabric.devices().indices()) {
            if (fabric[device].key.unit == fabric.design().units[*unit].number)
                addLinksOf(device);
        }
    }
    std::ranges::sort(links);
    links.erase(std::unique(links.begin(), links.end()), links.end());
    return links;
}

} // namespace railyard
