#include "core/presentation/descriptions/Outline.h"

#include "core/base/Text.h"
#include "core/model/design/UnitCounts.h"

#include <map>

namespace railyard {
namespace {

using Entries = std::vector<OutlineEntry>;

std::optional<Severity> gravest(const Evaluation& evaluation, const ObjectRef& object) {
    std::optional<Severity> worst;
    const auto consider = [&](const ObjectRef& subject) {
        for (const Finding* finding : evaluation.findingsOn(subject)) {
            if (finding->waiver == nullptr)
                worst = std::min(worst.value_or(Severity::Note), finding->rule.severity);
        }
    };
    consider(object);
    if (const auto* device = std::get_if<DeviceIndex>(&object)) {
        for (const LinkIndex link : evaluation.fabric.linksOf(*device)) {
            if (evaluation.fabric[link].a.device == *device)
                consider(link);
        }
    }
    return worst;
}

OutlineEntry lineFor(const Evaluation& evaluation, const ObjectRef& object) {
    const auto* device = std::get_if<DeviceIndex>(&object);
    return {nameOf(evaluation.fabric, object),
            device != nullptr ? placeText(evaluation.fabric, *device) : QString(), object,
            gravest(evaluation, object)};
}

// `title` has a place for the count. `objects` are sorted.
void addBranch(Entries& entries, const Evaluation& evaluation, const QString& title,
               std::vector<ObjectRef> objects) {
    if (objects.empty())
        return;
    const auto shared = std::make_shared<const std::vector<ObjectRef>>(std::move(objects));
    entries.push_back(
        {.title = title.arg(grouped(sizeOf(*shared))),
         .children =
             [&evaluation, shared] {
                 Entries lines;
                 for (const ObjectRef& object : *shared)
                     lines.push_back(lineFor(evaluation, object));
                 return lines;
             },
         .holds = [shared](const ObjectRef& object) { return std::ranges::binary_search(*shared, object); }});
}

std::vector<ObjectRef> devicesOf(const Fabric& fabric, Role role, UnitNumber unit) {
    std::vector<ObjectRef> devices;
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (const Device& device = fabric[index];
            device.role() == role && device.key.unit == unit && (device.isInstalled || device.isRemoved()))
            devices.emplace_back(index);
    }
    return devices;
}

// A branch for each network, so that the plain title counts what the status bar does: the compute fabric.
void addSwitches(Entries& entries, const Evaluation& evaluation, const QString& title, Role role,
                 UnitNumber unit) {
    std::map<NetworkId, std::vector<ObjectRef>> networks;
    for (const ObjectRef& device : devicesOf(evaluation.fabric, role, unit))
        networks[evaluation.fabric[std::get<DeviceIndex>(device)].key.fabric].push_back(device);
    for (auto& [kind, switches] : networks) {
        const QString tier = role == Role::Leaf ? Text::tr("Leaves (%1)") : title;
        addBranch(entries, evaluation,
                  kind == NetworkId::Compute ? title : Text::tr("%1: %2").arg(display(kind), tier),
                  std::move(switches));
    }
}

template <typename Index>
std::vector<ObjectRef> everyOne(IndexRange<Index> range) {
    std::vector<ObjectRef> objects;
    for (const Index index : range)
        objects.emplace_back(index);
    return objects;
}

// The SU of the lowest device in a rack that has one; the rest are the hall's own.
UnitNumber unitOfRack(const Fabric& fabric, RackIndex rack) {
    const std::span<const DeviceIndex> devices = fabric.devicesIn(rack);
    const auto found = std::ranges::find_if(
        devices, [&](DeviceIndex device) { return fabric[device].key.unit != UnitNumber::None; });
    return found == devices.end() ? UnitNumber::None : fabric[*found].key.unit;
}

std::vector<ObjectRef> racksOf(const Fabric& fabric, UnitNumber unit) {
    std::vector<ObjectRef> racks;
    for (const RackIndex rack : fabric.design().racks.indices()) {
        if (unitOfRack(fabric, rack) == unit)
            racks.emplace_back(rack);
    }
    return racks;
}

OutlineEntry unitEntry(const Evaluation& evaluation, UnitIndex index, std::optional<Severity> severity) {
    const Fabric& fabric = evaluation.fabric;
    const Unit& unit = fabric.design().units[index];
    return {nameOf(fabric, index),
            (unit.nodes > 0 ? nodeCount(installedNodesIn(fabric.design(), unit))
                            : Text::tr("%1 planned").arg(nodeCount(unit.planned))) +
                (unit.pod > 0 ? Text::tr(", pod %1").arg(unit.pod) : QString()),
            index,
            severity,
            [&evaluation, &fabric, &unit] {
                Entries entries;
                addSwitches(entries, evaluation, Text::tr("Leaves (%1)"), Role::Leaf, unit.number);
                addBranch(entries, evaluation, Text::tr("Nodes (%1)"),
                          devicesOf(fabric, Role::Node, unit.number));
                addBranch(entries, evaluation, Text::tr("Racks (%1)"), racksOf(fabric, unit.number));
                return entries;
            },
            [&fabric, &unit](const ObjectRef& object) {
                const auto* device = std::get_if<DeviceIndex>(&object);
                const auto* rack = std::get_if<RackIndex>(&object);
                return (device != nullptr && fabric[*device].key.unit == unit.number) ||
                       (rack != nullptr && unitOfRack(fabric, *rack) == unit.number);
            }};
}

} // namespace

OutlineEntry outlineOf(const Evaluation& evaluation,
                       const Table<UnitIndex, std::optional<Severity>>& unitStates) {
    return {
        .title = evaluation.design().rooms.size() == 1 ? evaluation.design().rooms.front().name
                                                       : evaluation.design().name,
        .children = [&evaluation, unitStates] {
            const Fabric& fabric = evaluation.fabric;
            Entries entries;
            for (const UnitIndex unit : fabric.design().units.indices())
                entries.push_back(unitEntry(evaluation, unit, unitStates[unit]));
            addSwitches(entries, evaluation, Text::tr("Spines (%1)"), Role::Spine, UnitNumber::None);
            addSwitches(entries, evaluation, Text::tr("Cores (%1)"), Role::Core, UnitNumber::None);
            addSwitches(entries, evaluation, Text::tr("Central leaves (%1)"), Role::Leaf, UnitNumber::None);
            addBranch(entries, evaluation, Text::tr("UFM (%1)"),
                      devicesOf(fabric, Role::Ufm, UnitNumber::None));
            addBranch(entries, evaluation, Text::tr("Unwired (%1)"),
                      devicesOf(fabric, Role::Unwired, UnitNumber::None));
            for (const auto& [role, title] :
                 {std::pair(Role::Storage, Text::tr("Storage arrays (%1)")),
                  std::pair(Role::Server, Text::tr("Management servers (%1)")),
                  std::pair(Role::Border, Text::tr("Border (%1)")),
                  std::pair(Role::Pdu, Text::tr("PDUs (%1)")),
                  std::pair(Role::NvlinkTray, Text::tr("NVLink switch trays (%1)")),
                  std::pair(Role::PowerShelf, Text::tr("Power shelves (%1)"))})
                addBranch(entries, evaluation, title, devicesOf(fabric, role, UnitNumber::None));
            addBranch(entries, evaluation, Text::tr("Other racks (%1)"), racksOf(fabric, UnitNumber::None));
            addBranch(entries, evaluation, Text::tr("Rooms (%1)"), everyOne(fabric.design().rooms.indices()));
            addBranch(entries, evaluation, Text::tr("Trays (%1)"), everyOne(fabric.design().trays.indices()));
            addBranch(entries, evaluation, Text::tr("Obstacles (%1)"),
                      everyOne(fabric.design().obstacles.indices()));
            return entries;
        }};
}

} // namespace railyard
