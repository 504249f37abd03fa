#include "core/editing/NamedEdits.h"

#include "core/base/NearestFew.h"
#include "core/base/Text.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/PartProposals.h"
#include "core/editing/UnitEdits.h"
#include "core/editing/WiringEdits.h"

namespace railyard {
namespace {

// Calls `visit` with everything that has a name, the kinds that are named most often first.
template <typename Visit>
void forEachNamedThing(const Fabric& fabric, Visit visit) {
    for (const DeviceIndex device : fabric.devices().indices()) {
        if (!fabric[device].isRemoved())
            visit(device, fabric[device].name);
    }
    for (const RackIndex rack : fabric.design().racks.indices())
        visit(rack, fabric.design().racks[rack].id.text);
    for (const UnitIndex unit : fabric.design().units.indices())
        visit(unit, objectKey(fabric, unit));
    for (const TrayIndex tray : fabric.design().trays.indices())
        visit(tray, nameOf(fabric, tray));
    for (const LinkIndex link : fabric.plannedLinks())
        visit(link, fabric.cableId(link));
}

Error nothingCalled(const Fabric& fabric, const QString& text) {
    QStringList names;
    forEachNamedThing(fabric, [&](const ObjectRef& /*thing*/, const QString& name) { names += name; });
    return failure(Text::tr("Nothing is called “%1”. The nearest are: %2.")
                       .arg(text, nearestFew(text, names).join(", ")));
}

Result<ObjectRef> thingCalled(const Fabric& fabric, const QString& text) {
    std::vector<ObjectRef> found;
    forEachNamedThing(fabric, [&](const ObjectRef& thing, const QString& name) {
        if (!name.isEmpty() && name.compare(text, Qt::CaseInsensitive) == 0)
            found.push_back(thing);
    });
    if (found.size() > 1)
        return failure(Text::tr("Several things are called “%1”. Give the key of one: %2 or %3.")
                           .arg(text, objectKey(fabric, found[0]), objectKey(fabric, found[1])));
    if (!found.empty())
        return found.front();
    const ObjectRef keyed = text.contains('/') || text.contains(':') || parseDeviceKey(text)
                                ? findObject(fabric, text)
                                : ObjectRef();
    const auto* device = std::get_if<DeviceIndex>(&keyed);
    if (isNothing(keyed) || std::holds_alternative<UnitIndex>(keyed) ||
        (device != nullptr && fabric[*device].isRemoved()))
        return nothingCalled(fabric, text);
    return keyed;
}

Result<std::pair<QString, QString>> splitAssignment(const QString& text, const QString& example) {
    const std::pair sides(text.section('=', 0, 0).trimmed(), text.section('=', 1).trimmed());
    if (sides.first.isEmpty() || sides.second.isEmpty())
        return failure(Text::tr("“%1” needs a text on each side of “=”, as in %2.").arg(text, example));
    if (const Status plain = checkPlainText(sides.second); !plain)
        return plain.error();
    return sides;
}

Status renameThing(Design& design, const Fabric& fabric, const ObjectRef& thing, const QString& name) {
    if (const auto* device = std::get_if<DeviceIndex>(&thing))
        return renameDevice(design, fabric[*device].key, name);
    if (const auto* rack = std::get_if<RackIndex>(&thing))
        return renameRack(design, fabric.design().racks[*rack].id, name);
    if (const auto* link = std::get_if<LinkIndex>(&thing))
        return renameCable(design, fabric.keyOf(*link), name);
    if (const auto* unit = std::get_if<UnitIndex>(&thing)) {
        design.units[*unit].name = name;
        return Done{};
    }
    return renameTray(design, nameOf(fabric, thing), name);
}

} // namespace

Result<Edit> deleteNamed(const Fabric& fabric, const QString& what) {
    if (what.contains('*')) {
        std::vector<DeviceKey> devices = devicesMatching(fabric, what);
        return devices.empty() ? Result<Edit>(nothingCalled(fabric, what))
                               : removeDevices(std::move(devices));
    }
    const Result<ObjectRef> thing = thingCalled(fabric, what.trimmed());
    return thing ? Result(deleteObjects(fabric, {&*thing, 1})) : thing.error();
}

Result<Edit> renameNamed(const Fabric& fabric, const QString& assignment) {
    const auto sides = splitAssignment(assignment, "A01=R101");
    const Result<ObjectRef> thing = sides ? thingCalled(fabric, sides->first) : sides.error();
    if (!thing)
        return thing.error();
    bool isTaken = false;
    forEachNamedThing(fabric, [&](const ObjectRef& other, const QString& name) {
        isTaken = isTaken || (other != *thing && other.index() == thing->index() &&
                              name.compare(sides->second, Qt::CaseInsensitive) == 0);
    });
    if (isTaken)
        return failure(Text::tr("The name “%1” is already taken. Give each its own.").arg(sides->second));
    return Edit{Text::tr("Rename %1").arg(sides->first),
                [&fabric, thing = *thing, name = sides->second](Design& design) {
                    return renameThing(design, fabric, thing, name);
                }};
}

Result<Edit> addNodesToNamed(const Fabric& fabric, const QString& assignment) {
    constexpr int most = 256;
    const auto sides = splitAssignment(assignment, "su2=4");
    const Result<ObjectRef> thing = sides ? thingCalled(fabric, sides->first) : sides.error();
    if (!thing)
        return thing.error();
    const auto* unit = std::get_if<UnitIndex>(&*thing);
    const int count = sides->second.toInt();
    if (unit == nullptr || count < 1 || count > most)
        return failure(Text::tr("Name an SU and from 1 to %1 nodes, as in su2=4.").arg(most));
    const Edit one = addNode(fabric.design().units[*unit].number);
    return Edit{one.name, [one, count](Design& design) {
                    Status added = Done{};
                    for (int node = 0; added && node < count; ++node) {
                        added = one.change(design);
                        refreshExplicitFacts(design);
                    }
                    return added;
                }};
}

Result<PartAssignment> parsePartAssignment(const Fabric& fabric, const QString& assignment) {
    const auto sides = splitAssignment(assignment, "leaf*=PART");
    if (!sides)
        return sides.error();
    std::vector<DeviceKey> devices = devicesMatching(fabric, sides->first);
    if (devices.empty())
        return nothingCalled(fabric, sides->first);
    return PartAssignment{std::move(devices), {sides->second}};
}

} // namespace railyard
