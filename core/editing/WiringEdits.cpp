#include "core/editing/WiringEdits.h"

#include "core/analysis/checks/RailRules.h"
#include "core/base/Text.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/HandCabling.h"
#include "core/editing/RoomEdits.h"
#include "core/editing/UnitEdits.h"
#include "core/planning/generate/Sizing.h"

namespace railyard {
namespace {

bool isSwitchPart(const Device& device) {
    return device.type->deviceClass == DeviceClass::Switch;
}

// An end that is back where the rules put it needs no override.
Edit setEnds(const Fabric& fabric, LinkIndex index, End lower, End upper) {
    const Link& link = fabric[index];
    const auto moved = [&](End end, End generated) {
        return end == generated ? std::nullopt : std::optional(fabric.keyOf(end));
    };
    const std::optional<PortKey> to = moved(upper, link.generatedB);
    return {{}, [key = fabric.keyOf(index), from = moved(lower, link.origin), to](Design& design) -> Status {
                changeOverride(design, key, [&](LinkOverride& entry) {
                    entry.from = from;
                    entry.to = to;
                });
                return Done{};
            }};
}

Edit moveEnd(const Fabric& fabric, LinkIndex link, End from, End to) {
    return fabric[link].a == from ? setEnds(fabric, link, to, fabric[link].b)
                                  : setEnds(fabric, link, fabric[link].a, to);
}

// A free port that suits `far` if there is one; otherwise the one with the number that the cable has now, as
// a tech would mistake it.
std::optional<PortIndex> portOn(const Fabric& fabric, DeviceIndex device, NetworkId network, End far,
                                std::optional<PortIndex> current) {
    for (const PortIndex port : fabric[device].type->ports.indices()) {
        if (number(port) < fabric[device].type->dataPorts() &&
            (isSwitchPart(fabric[device]) || fabric.networkAt({device, port}) == network) &&
            couldBeJoined(fabric, far, {device, port}) && !fabric.linkAt({device, port}) &&
            !fabric.blockedPorts().contains({device, port}))
            return port;
    }
    return current && number(*current) < sizeOf(fabric[device].type->ports) ? current : std::nullopt;
}

Result<Rewiring> planNewLink(const Fabric& fabric, End from, End to) {
    if (fabric.linkAt(to))
        return failure(Text::tr("%1 is in use. Drop on a free port.").arg(endText(fabric, to)));
    const Result<Edit> edit = linkByHand(fabric, from, to);
    if (!edit)
        return edit.error();
    const auto isAstray = [&](End end, End far) {
        return fabric[end.device].role() == Role::Node && isOffRail(fabric, end, far.device);
    };
    return Rewiring{*edit, Text::tr("New link to %1").arg(endText(fabric, to)),
                    isAstray(from, to) || isAstray(to, from)};
}

Status checkSlot(const Fabric& fabric, RackIndex rack, USpan slot, std::optional<DeviceIndex> mover) {
    if (slot.size() == 0)
        return Done{};
    if (!fabric.design().usableSpace(rack).contains(slot))
        return failure(Text::tr("That is outside the free space of rack %1.").arg(nameOf(fabric, rack)));
    for (const DeviceIndex other : fabric.devicesIn(rack)) {
        if (other != mover && fabric[other].u > 0 && fabric[other].space().overlaps(slot))
            return failure(Text::tr("%1 is in the way.").arg(fabric[other].name));
    }
    return Done{};
}

void sortRailGroups(std::vector<RailGroup>& groups) {
    std::erase_if(groups, [](const RailGroup& group) { return group.rails.empty(); });
    for (RailGroup& group : groups)
        std::ranges::sort(group.rails);
    std::ranges::sort(groups, {}, [](const RailGroup& group) { return group.rails.front(); });
}

} // namespace

Result<Rewiring> planRewiring(const Fabric& fabric, const CableDrag& drag) {
    const std::optional<LinkIndex> link = fabric.linkAt(drag.from);
    End moving = drag.from;
    End staying = drag.from;
    if (link) {
        const End far = fabric[*link].farFrom(drag.from.device);
        const auto tier = [&](DeviceIndex device) { return std::max(fabric[device].role(), Role::Ufm); };
        (tier(drag.device) == tier(drag.from.device) ? staying : moving) = far;
    }
    if (drag.device == staying.device || !fabric[drag.device].isInstalled ||
        (!isSwitchPart(fabric[drag.device]) && !isSwitchPart(fabric[staying.device])))
        return failure(Text::tr("A link needs a switch at one end, and two different devices."));
    const std::optional<PortIndex> port =
        drag.port ? drag.port
                  : portOn(fabric, drag.device, fabric.networkAt(drag.from), staying,
                           link ? std::optional(moving.port) : std::nullopt);
    if (!port)
        return failure(Text::tr("%1 has no free port that suits %2.")
                           .arg(fabric[drag.device].name, endText(fabric, staying)));
    const End target{drag.device, *port};
    if (fabric.blockedPorts().contains(target) || (!link && fabric.blockedPorts().contains(drag.from)))
        return failure(Text::tr("That port is marked dead or reserved."));
    if (!link)
        return planNewLink(fabric, drag.from, target);

    std::vector<Edit> edits{moveEnd(fabric, *link, moving, target)};
    QString summary = Text::tr("To %1").arg(endText(fabric, target));
    if (const std::optional<LinkIndex> other = fabric.linkAt(target); other && other != link) {
        if (fabric[*other].farFrom(target.device).device == moving.device)
            return failure(Text::tr("%1 is in use. Drop on a free port.").arg(endText(fabric, target)));
        edits.push_back(moveEnd(fabric, *other, target, moving));
        summary = Text::tr("Swap with %1").arg(endText(fabric, target));
    }
    return Rewiring{combine(Text::tr("Move a cable end"), std::move(edits)), summary,
                    isOffRail(fabric, staying, target.device) || isOffRail(fabric, target, staying.device)};
}

Edit setPortState(PortKey port, std::optional<PortState> state) {
    return {Text::tr("Mark a port"), [port = std::move(port), state](Design& design) -> Status {
                std::erase_if(design.portOverrides,
                              [&](const PortOverride& entry) { return entry.port == port; });
                if (state)
                    design.portOverrides.push_back({port, *state});
                return Done{};
            }};
}

Edit groupRails(std::vector<int> rails) {
    std::ranges::sort(rails);
    rails.erase(std::unique(rails.begin(), rails.end()), rails.end());
    return {Text::tr("Draw a rail group"), [rails = std::move(rails)](Design& design) -> Status {
                if (!design.compute().hasRules())
                    return failure(
                        Text::tr("The rails of explicit leaves follow from their cables. Move the cables."));
                if (rails.empty())
                    return failure(Text::tr("Select the leaves of the rail groups first."));
                std::vector<RailGroup>& groups = design.compute().railGroups;
                PartId leaf = groups.front().leaf;
                for (RailGroup& group : groups) {
                    if (std::ranges::find(group.rails, rails.front()) != group.rails.end())
                        leaf = group.leaf;
                    std::erase_if(group.rails,
                                  [&](int rail) { return std::ranges::binary_search(rails, rail); });
                }
                groups.push_back({rails, leaf});
                sortRailGroups(groups);
                return Done{};
            }};
}

Edit splitRailGroups(std::vector<int> rails) {
    std::vector<Edit> edits;
    std::ranges::transform(rails, std::back_inserter(edits), [](int rail) { return groupRails({rail}); });
    return combine(Text::tr("Split rail groups"), edits.empty() ? std::vector{groupRails({})} : edits);
}

Edit removeDevices(std::vector<DeviceKey> devices) {
    return {Text::tr("Remove devices"), [devices = std::move(devices)](Design& design) -> Status {
                eraseDevices(design, devices);
                return Done{};
            }};
}

Status renameCable(Design& design, const PortKey& link, const QString& id) {
    if (id.contains(' '))
        return failure(Text::tr("A cable id cannot hold a space. Use a hyphen."));
    changeOverride(design, link, [&](LinkOverride& entry) { entry.cableId = id; });
    return checkPlainText(id);
}

Edit addSpines() {
    return {Text::tr("Add spines"), [](Design& design) -> Status {
                FabricSpec& spec = design.compute();
                const Result<FabricSizing> sizing = sizeFabric(design, spec);
                if (!sizing || sizing->groups.empty())
                    return failure(Text::tr("The design has no spine tier. Add an SU, and choose two or "
                                            "three tiers in the settings."));
                const int fewest = std::ranges::min(sizing->groups, {}, &SpineGroupPlan::spines).spines;
                if (fewest == sizing->uplinksPerLeaf)
                    return failure(Text::tr("Each uplink of a leaf already has a spine of its own."));
                spec.minSpines = fewest + 1;
                return Done{};
            }};
}

Result<Edit> placeDevice(const Fabric& fabric, DeviceIndex device, RackIndex rack, int u) {
    if (comesWithRack(fabric[device].role()))
        return failure(Text::tr("%1 is a part of its rack. Move the rack.").arg(fabric[device].name));
    u = fabric[device].type->heightU > 0 ? u : 0;
    if (const Status free = checkSlot(fabric, rack, {u, u + fabric[device].type->heightU - 1}, device); !free)
        return free.error();
    return Edit{Text::tr("Move %1").arg(fabric[device].name),
                [key = fabric[device].key,
                 place = Place{fabric.design().racks[rack].id, u}](Design& design) -> Status {
                    pinDevice(design, key, place);
                    return Done{};
                }};
}

Status placeByText(Design& design, const DeviceKey& device, const QString& text) {
    const auto rack = std::ranges::find(design.racks, RackId{text.section(' ', 0, -2).trimmed()}, &Rack::id);
    const int u = text.section(' ', -1).toUpper().remove('U').toInt();
    if (rack == design.racks.end() || rack->id.isEmpty() || u < 1 || u > 100)
        return failure(
            Text::tr("Type the name of a rack and a U, as in %1 U11.").arg(design.racks.front().id.text));
    pinDevice(design, device, {rack->id, u});
    return Done{};
}

Result<Edit> placeNewDevice(const Fabric& fabric, const PartId& type, RackIndex rack, int u) {
    const int height = fabric.design().catalog().shelfOf(type)[type].heightU;
    u = height > 0 ? u : 0;
    if (const Status free = checkSlot(fabric, rack, {u, u + height - 1}, {}); !free)
        return free.error();
    const Place place{fabric.design().racks[rack].id, u};
    const std::optional<UnitIndex> index = fabric.design().findUnit(roleOf(fabric.design(), place.rack).unit);
    const DeviceType* server = fabric.design().catalog().servers.find(type);
    const std::optional<int> position =
        index && server != nullptr && speaks(server->protocols, fabric.design().compute().protocol)
            ? freePositionOf(fabric.design(), fabric.design().units[*index])
            : std::nullopt;
    if (index && position) {
        const DeviceKey key{.unit = fabric.design().units[*index].number, .ordinal = *position};
        const PartId own = fabric.design().units[*index].node == type ? PartId() : type;
        return Edit{Text::tr("Add a node to SU %1").arg(number(key.unit)), [place, key, own](Design& design) {
                        Status added = addNode(key.unit).change(design);
                        changeOverride(design, key, [&](DeviceOverride& entry) { entry.type = own; });
                        pinDevice(design, key, place);
                        return added;
                    }};
    }
    return Edit{Text::tr("Add an unwired %1").arg(type.text), [place, type](Design& design) -> Status {
                    const DeviceKey key = newExplicitKey(design, {.role = Role::Unwired});
                    design.wiring.toChange().devices.push_back({.key = key, .part = type, .place = place});
                    return Done{};
                }};
}

std::optional<int> freeSlot(const Fabric& fabric, RackIndex rack, int heightU) {
    for (int u = fabric.design().policies.firstNodeU; u <= fabric.design().usableSpace(rack).last; ++u) {
        if (checkSlot(fabric, rack, {u, u + heightU - 1}, {}))
            return u;
    }
    return std::nullopt;
}

Edit deleteObjects(const Fabric& fabric, std::span<const ObjectRef> objects) {
    std::vector<PortKey> links;
    std::vector<DeviceKey> devices;
    std::vector<UnitNumber> units;
    std::vector<ObjectRef> rest;
    std::ranges::transform(allOf<LinkIndex>(objects), std::back_inserter(links),
                           [&](LinkIndex link) { return fabric.keyOf(link); });
    std::ranges::transform(allOf<DeviceIndex>(objects), std::back_inserter(devices),
                           [&](DeviceIndex device) { return fabric[device].key; });
    std::ranges::transform(allOf<UnitIndex>(objects), std::back_inserter(units),
                           [&](UnitIndex unit) { return fabric.design().units[unit].number; });
    std::ranges::remove_copy_if(objects, std::back_inserter(rest), [](const ObjectRef& object) {
        return std::holds_alternative<UnitIndex>(object);
    });
    QStringList rooms;
    for (const RoomIndex room : allOf<RoomIndex>(objects))
        rooms += nameOf(fabric, room);
    const QString name = objects.size() == 1 ? Text::tr("Delete %1").arg(nameOf(fabric, objects.front()))
                                             : Text::tr("Delete %1 things").arg(objects.size());

    return combine(name, {removeLinks(links), removeDevices(devices), removeUnits(units),
                          deleteItems({fabric.design(), rest}), removeRooms(rooms)});
}

std::vector<int> railsOfLeaves(const Fabric& fabric, std::span<const ObjectRef> objects) {
    std::vector<int> rails;
    for (const DeviceIndex device : allOf<DeviceIndex>(objects)) {
        if (fabric[device].role() == Role::Leaf)
            std::ranges::copy(fabric.railsOf(device), std::back_inserter(rails));
    }
    return rails;
}

bool spansRailGroups(const Design& design, const std::vector<int>& rails) {
    return std::ranges::count_if(design.compute().railGroups, [&](const RailGroup& group) {
               return std::ranges::find_first_of(group.rails, rails) != group.rails.end();
           }) > 1;
}

} // namespace railyard
