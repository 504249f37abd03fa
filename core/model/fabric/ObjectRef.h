#pragma once

#include "core/model/fabric/Fabric.h"

#include <variant>

namespace railyard {

// Anything that can be selected or be the subject of a finding.
using ObjectRef = std::variant<std::monostate, DeviceIndex, LinkIndex, RackIndex, UnitIndex, TrayIndex,
                               ObstacleIndex, RoomIndex>;

inline bool isNothing(const ObjectRef& object) {
    return object.index() == 0;
}

// As the user knows it: a host name, a cable id, a rack name, "SU 2".
QString nameOf(const Fabric& fabric, const ObjectRef& object);

// Survives regeneration and renaming: "su2/node10", "su2/node10:OSFP3P2", "rack/B03", "su2".
QString objectKey(const Fabric& fabric, const ObjectRef& object);
ObjectRef findObject(const Fabric& fabric, const QString& key);

// Those of `objects` that are of one kind.
template <typename Index>
std::vector<Index> allOf(std::span<const ObjectRef> objects) {
    std::vector<Index> indices;
    for (const ObjectRef& object : objects) {
        if (const auto* index = std::get_if<Index>(&object))
            indices.push_back(*index);
    }
    return indices;
}

// The installed links that end at or in `object`, in schedule order.
std::vector<LinkIndex> linksTouching(const Fabric& fabric, const ObjectRef& object);

} // namespace railyard
