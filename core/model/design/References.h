#pragma once

#include "core/model/design/Design.h"

#include <functional>

namespace railyard {

// What has become of things: each function gives a thing's key now, or nothing if the thing is gone. One
// that is left unset changes nothing.
struct KeyChanges {
    std::function<std::optional<DeviceKey>(const DeviceKey&)> device;
    // The name of a port, and of a cage, on a device that is given by its old key.
    std::function<QString(const PortKey&)> port;
    std::function<QString(const DeviceKey&, const QString& cage)> cage;
    std::function<bool(const PortKey& link)> isLinkGone;
    std::function<std::optional<UnitNumber>(UnitNumber)> unit;
    std::function<std::optional<RackId>(const RackId&)> rack;
    std::function<std::optional<QString>(const QString&)> tray;
    std::function<std::optional<QString>(const QString&)> obstacle;
};

// Visits everything in a design that names something else. A reference follows the thing that it names, and
// goes with it. The things themselves are the caller's to rename or delete.
void followReferences(Design& design, const KeyChanges& changes);

// For KeyChanges: `from` becomes `to`, and everything else stays.
template <typename Key>
std::function<std::optional<Key>(const Key&)> renaming(Key from, Key to) {
    return [from = std::move(from), to = std::move(to)](const Key& key) { return key == from ? to : key; };
}

// Every list of racks that says where the rules put things.
template <typename AnyDesign>
auto rackListsOf(AnyDesign& design) {
    std::vector<decltype(&design.compute().spineRacks)> lists;
    for (auto& unit : design.units)
        lists.insert(lists.end(), {&unit.racks, &unit.leafRacks});
    for (auto& spec : design.fabrics)
        lists.insert(lists.end(), {&spec.spineRacks, &spec.coreRacks});
    lists.push_back(&design.serviceRacks);
    return lists;
}

} // namespace railyard
