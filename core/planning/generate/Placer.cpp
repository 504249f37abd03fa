#include "core/planning/generate/Placer.h"

#include "core/base/Text.h"
#include "core/model/design/Walls.h"

namespace railyard {

namespace {

Status checkKeysDiffer(const Table<DeviceIndex, Device>& devices) {
    std::set<DeviceKey> explicitKeys;
    for (const Device& device : devices) {
        if (device.isExplicit)
            explicitKeys.insert(device.key);
    }
    for (const Device& device : devices) {
        if (!device.isExplicit && explicitKeys.contains(device.key))
            return failure(
                Text::tr(
                    "The rules now make a device with the key %1, which one that was placed by hand has. "
                    "Delete that one first.")
                    .arg(toText(device.key)));
    }
    return Done{};
}

} // namespace

std::vector<RackId> racksInTurn(const std::vector<RackId>& racks, int turn) {
    std::vector<RackId> side;
    for (std::size_t i = racks.size() > 1 ? turn % 2 : 0; i < racks.size(); i += 2)
        side.push_back(racks[i]);
    std::ranges::rotate(side, side.begin() + (turn / 2 % sizeOf(side)));
    return side;
}

Placer::Placer(Draft& draft, const Design& design) : m_draft(draft), m_design(design) {
    for (const RackIndex rack : design.racks.indices()) {
        USpan free = design.usableSpace(rack);
        free.first = design.racks[rack].free ? free.first : design.policies.firstNodeU;
        m_racks.emplace(design.racks[rack].id, rack);
        m_space.add({free, design.typeOf(rack).heightU + 1, {}, free.size(), design.racks[rack].powerLimit});
        for (const Fixture& fixture : design.typeOf(rack).fixtures) {
            m_space.back().pinned.push_back({fixture.firstU, fixture.lastU});
            m_space.back().leftU -= m_space.back().pinned.back().size();
        }
    }
    for (const DeviceOverride& entry : design.deviceOverrides)
        m_unused.emplace(entry.device, &entry);
}

DeviceIndex Placer::add(Device device, const RackId& rack, const DeviceNameFields& fields) {
    static const DeviceSeat noSeat;
    const auto stored = m_design.seats.devices.find(device.key);
    const DeviceSeat& seat =
        stored != m_design.seats.devices.end() && !device.isExplicit ? stored->second : noSeat;
    device.name = seat.name.isEmpty() ? device.name : seat.name;
    device.isInstalled = device.isInstalled || seat.isInstalled;
    std::optional<Place> place = seat.place;
    if (const auto entry = m_unused.extract(device.key)) {
        const DeviceOverride& own = *entry.mapped();
        device.overriddenBy = &own;
        device.name = own.name.isEmpty() ? device.name : own.name;
        device.isInstalled = device.isInstalled && !own.isRemoved;
        device.type = own.type.isEmpty() ? device.type : &m_design.catalog().shelfOf(own.type)[own.type];
        place = own.place ? own.place : place;
    }
    const RackId& home = seat.place ? seat.place->rack : rack;
    if (!home.isEmpty()) {
        reserve(home, *device.type, 1);
        m_space[indexOf(home)].isOccupiedByRule |= device.isInstalled && !servesItsRack(device.role());
    }
    const DeviceIndex index = m_draft.devices.add(std::move(device));
    m_requests.add({home.isEmpty() ? std::nullopt : std::optional(m_racks.at(home)), false, fields,
                    seat.isInstalled, seat.place.has_value()});
    if (place)
        pin(index, *place);
    return index;
}

DeviceIndex Placer::addFixture(Device device, const Place& place, const DeviceNameFields& fields) {
    const DeviceIndex index = add(std::move(device), {}, fields);
    if (!m_requests[index].rack)
        m_requests[index].rack = indexOf(place.rack);
    m_requests[index].isSeated = true;
    if (!m_requests[index].isPinned)
        pin(index, place);
    return index;
}

void Placer::reserve(const RackId& rack, const DeviceType& type, int count) {
    Space& space = m_space[indexOf(rack)];
    space.leftU -= type.heightU * count;
    space.leftPower = space.leftPower - (type.power * count);
}

RackId Placer::chooseRack(const std::vector<RackId>& racks, const DeviceType& type, Need need) {
    const FabricSpec* oob = m_design.firstFabricFor(Purpose::Oob);
    const DeviceType* kept =
        need == Need::Central && oob != nullptr ? &m_design.catalog().switches[oob->leaf] : nullptr;
    const Power power = type.power + (kept != nullptr ? kept->power : Power());
    const int heightU = type.heightU + (kept != nullptr ? kept->heightU : 0);
    const auto found = std::ranges::find_if(racks, [&](const RackId& rack) {
        const Space& space = m_space[indexOf(rack)];
        return space.leftU >= heightU && space.leftPower >= power;
    });
    if (found != racks.end())
        return *found;
    Shortfall& lack = m_draft.shortfall;
    lack.isInUnit = lack.isInUnit || need == Need::InUnit;
    lack.power += need == Need::Central ? type.power : Power();
    lack.heightU += need == Need::Central ? type.heightU : 0;
    return *std::ranges::max_element(racks, {},
                                     [&](const RackId& rack) { return m_space[indexOf(rack)].leftPower; });
}

void Placer::addExplicit(const ExplicitDevice& given) {
    Device device{.key = given.key, .name = given.name, .spineGroup = given.spineGroup, .isExplicit = true};
    device.type = given.part.isEmpty() ? &m_design.wiring->placeholders.at(given.placeholder)
                                       : &m_design.catalog().shelfOf(given.part)[given.part];
    const std::vector<RailGroup>& groups = m_design.compute().railGroups;
    if (const auto group = std::ranges::find(groups, given.rails, &RailGroup::rails);
        group != groups.end() && given.key.role == Role::Leaf && given.key.fabric == NetworkId::Compute)
        device.railGroup = static_cast<int>(group - groups.begin());
    const DeviceIndex index =
        add(std::move(device), {}, {.number = given.key.ordinal, .index = given.key.ordinal});
    m_requests[index].staysInstalled = true;
    if (!m_requests[index].isPinned)
        pin(index, given.place);
}

void Placer::pin(DeviceIndex index, const Place& place) {
    Device& device = m_draft.devices[index];
    device.rack = m_racks.at(place.rack);
    device.u = place.u;
    m_requests[index].isPinned = true;
    if (!device.isRemoved() && device.u > 0)
        m_space[device.rack].pinned.push_back(device.space());
}

int Placer::take(Space& space, const Device& device, bool avoidsPins) {
    const int height = device.type->heightU;
    if (height == 0)
        return 0;
    const bool fromBottom = device.role() == Role::Node;
    for (USpan free = space.free; free.size() >= height; fromBottom ? ++free.first : --free.last) {
        const USpan slot = fromBottom ? USpan{free.first, free.first + height - 1}
                                      : USpan{free.last - height + 1, free.last};
        if (avoidsPins && std::ranges::any_of(space.pinned, [&](USpan pin) { return pin.overlaps(slot); }))
            continue;
        space.free = fromBottom ? USpan{slot.last + 1, free.last} : USpan{free.first, slot.first - 1};
        return slot.first;
    }
    return std::exchange(space.overflow, space.overflow + height);
}

// The networks share the design's patterns, so there a switch's name starts with its network.
QString Placer::nameByPattern(const Device& device, DeviceNameFields fields) const {
    fields.su = number(device.key.unit);
    fields.plane = device.key.plane;
    fields.rack = m_design.racks[device.rack].id.text;
    fields.u = device.u;
    fields.room = roomOf(m_design, device.rack).name;
    const FabricSpec* spec = m_design.findFabric(device.key.fabric);
    if (spec != nullptr && spec->naming.switches.contains(device.role()))
        return deviceName(spec->naming.switches.at(device.role()), fields);
    return (device.key.fabric == NetworkId::Compute ? QString() : keyword(device.key.fabric) + '-') +
           deviceName(m_design.naming.of(device.role()), fields);
}

void Placer::installWhatServesRacks() {
    Table<RackIndex, char> isOccupied(m_design.racks.size());
    for (const Device& device : m_draft.devices) {
        if (device.isInstalled && !servesItsRack(device.role()))
            isOccupied[device.rack] = 1;
    }
    for (const DeviceIndex index : m_draft.devices.indices()) {
        Device& leaf = m_draft.devices[index];
        const RackIndex served = m_requests[index].rack.value_or(leaf.rack);
        if (m_requests[index].waitsForRack && !leaf.isRemoved() &&
            (isOccupied[served] != 0 || m_space[served].isOccupiedByRule)) {
            leaf.isInstalled = true;
            isOccupied[leaf.rack] = 1;
        }
    }
    for (const DeviceIndex index : m_draft.devices.indices()) {
        if (Device& device = m_draft.devices[index];
            servesItsRack(device.role()) && !m_requests[index].staysInstalled)
            device.isInstalled = device.isInstalled && isOccupied[device.rack] != 0;
    }
}

Status Placer::finish() {
    for (const DeviceIndex index : m_draft.devices.indices()) {
        Device& device = m_draft.devices[index];
        const Request& request = m_requests[index];
        // A device that was moved or removed by hand still holds its slot by rule, so that nothing else
        // moves.
        if (const std::optional<RackIndex>& rack = request.rack; rack && !request.isSeated) {
            const int u = take(m_space[*rack], device, !request.isPinned && !device.isRemoved());
            device.rack = request.isPinned ? device.rack : *rack;
            device.u = request.isPinned ? device.u : u;
        }
        if (device.name.isEmpty())
            device.name = nameByPattern(device, request.fields);
    }
    installWhatServesRacks();
    for (const auto& [key, entry] : m_unused)
        m_draft.orphans.devices.push_back(entry);
    return checkKeysDiffer(m_draft.devices);
}

} // namespace railyard
