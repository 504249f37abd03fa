#include "core/planning/generate/Placer.h"

namespace railyard {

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
    if (const auto entry = m_unused.extract(device.key)) {
        device.overriddenBy = entry.mapped();
        device.name = entry.mapped()->name;
        device.isInstalled = device.isInstalled && !device.isRemoved();
    }
    const std::optional<Place> place =
        device.overriddenBy != nullptr ? device.overriddenBy->place : std::nullopt;
    if (!rack.isEmpty())
        reserve(rack, *device.type, 1);
    const DeviceIndex index = m_draft.devices.add(std::move(device));
    m_requests.add({rack.isEmpty() ? std::nullopt : std::optional(m_racks.at(rack)), false, fields});
    if (place)
        pin(index, *place);
    return index;
}

void Placer::reserve(const RackId& rack, const DeviceType& type, int count) {
    Space& space = m_space[indexOf(rack)];
    space.leftU -= type.heightU * count;
    space.leftPower = space.leftPower - (type.power * count);
}

const RackId& Placer::chooseRack(const std::vector<RackId>& racks, const DeviceType& type, Need need) {
    const FabricSpec* oob = m_design.findFabric(FabricKind::Oob);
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

void Placer::addAt(Device device, const Place& place) {
    const int ordinal = device.key.ordinal;
    if (const DeviceIndex index = add(std::move(device), {}, {.number = ordinal, .index = ordinal});
        !m_requests[index].isPinned)
        pin(index, place);
}

void Placer::pin(DeviceIndex index, const Place& place) {
    Device& device = m_draft.devices[index];
    device.rack = m_racks.at(place.rack);
    device.u = place.u;
    m_requests[index].isPinned = true;
    if (!device.isRemoved())
        m_space[device.rack].pinned.push_back(device.space());
}

int Placer::take(Space& space, const Device& device, bool avoidsPins) {
    const int height = device.type->heightU;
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

void Placer::finish() {
    Table<RackIndex, char> isOccupied(m_design.racks.size());
    for (const DeviceIndex index : m_draft.devices.indices()) {
        Device& device = m_draft.devices[index];
        Request& request = m_requests[index];
        // A device that was moved or removed by hand still holds its slot by rule, so that nothing else
        // moves.
        if (const std::optional<RackIndex>& rack = request.rack) {
            const int u = take(m_space[*rack], device, !request.isPinned && !device.isRemoved());
            device.rack = request.isPinned ? device.rack : *rack;
            device.u = request.isPinned ? device.u : u;
        }
        request.fields.su = number(device.key.unit);
        request.fields.plane = device.key.plane;
        request.fields.rack = m_design.racks[device.rack].id.text;
        request.fields.u = device.u;
        if (device.name.isEmpty())
            device.name =
                (device.key.fabric == FabricKind::Compute ? QString() : keyword(device.key.fabric) + '-') +
                deviceName(m_design.naming.of(device.role()), request.fields);
        isOccupied[device.rack] =
            isOccupied[device.rack] != 0 || (device.isInstalled && device.role() != Role::Pdu) ? 1 : 0;
    }
    for (Device& device : m_draft.devices)
        device.isInstalled =
            device.isInstalled && (device.role() != Role::Pdu || isOccupied[device.rack] != 0);
    for (const auto& [key, entry] : m_unused)
        m_draft.orphans.devices.push_back(entry);
}

} // namespace railyard
