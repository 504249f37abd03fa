#include "core/editing/layout/Movers.h"

#include "core/model/fabric/Box.h"
#include "core/model/fabric/RackLoad.h"

namespace railyard::layout {
namespace {

// What a rack is like, as far as it decides who may enter.
struct RackTraits {
    bool isOpen = true;
    bool isInUseNow = false;
    bool holdsNodes = false;
    UnitNumber unit = UnitNumber::None; // With which it comes into use, if it is not yet.
};

// The fewest feeds on which it runs with one of them lost.
int feedsNeededBy(const DeviceType& type) {
    int feeds = 2;
    while (feeds < type.supplies && type.supplies - ceilDiv(type.supplies, feeds) < type.suppliesNeeded)
        ++feeds;
    return feeds;
}

// A box that is not full stays, since it would take in the next switch that came to stand beside it.
void addMovers(Movers& movers, const Fabric& fabric, const Pins& pins) {
    for (const DeviceIndex index : fabric.devices().indices()) {
        if (!isSwitch(fabric[index].role()) || fabric[index].isRemoved() ||
            movers.ofDevice[index] != MoverIndex::None)
            continue;
        Mover mover{.devices = devicesInBoxOf(fabric, index)};
        std::ranges::reverse(mover.devices);
        const auto isPinned = [&](DeviceIndex one) { return pins.switches.contains(fabric[one].key); };
        if (sizeOf(mover.devices) < fabric[index].type->switchesInBox || fabric[index].type->heightU == 0 ||
            std::ranges::any_of(mover.devices, isPinned))
            continue;
        mover.start = {fabric[index].rack, fabric[mover.devices.front()].u};
        if (unitsOf({mover.start.u, mover.start.u + (fabric[index].type->heightU * sizeOf(mover.devices))})
                .none())
            continue;
        for (const DeviceIndex device : mover.devices) {
            mover.heightU += fabric[device].type->heightU;
            mover.power += plannedPowerOf(fabric, device);
            mover.mass += fabric[device].type->mass;
            movers.ofDevice[device] = MoverIndex{sizeOf(movers.all)};
        }
        movers.all.add(std::move(mover));
    }
}

// With another feed lost, however the supplies are dealt. A mover counts in full, so that any may take its
// place.
Power mostOnOneFeed(const Fabric& fabric, RackIndex rack, const Movers& movers) {
    const int feeds = sizeOf(fabric.design().racks[rack].feeds);
    Power sum;
    for (const DeviceIndex device : fabric.devicesIn(rack)) {
        const Power power = plannedPowerOf(fabric, device);
        const int supplies = fabric[device].type->supplies > 0 ? fabric[device].type->supplies : feeds;
        const int onOne = ceilDiv(supplies, feeds);
        sum += movers.ofDevice[device] != MoverIndex::None
                   ? power
                   : power * onOne / std::max(onOne, supplies - onOne);
    }
    return sum;
}

RackRoom roomIn(const Fabric& fabric, RackIndex index, const Movers& movers) {
    const Design& design = fabric.design();
    const Rack& rack = design.racks[index];
    const SiteLimits& limits = design.materials.limits;
    const RackLoad load = loadOf(fabric, index);
    constexpr std::int64_t plenty = 1'000'000'000'000;
    // A limit that is not known leaves nothing to spare.
    Power spare = rack.hasPowerLimit && load.partless == 0 ? rack.powerLimit - load.power : Power();
    if (!rack.feedLimit.isZero() && !rack.feeds.isEmpty())
        spare = std::min(spare, rack.feedLimit - mostOnOneFeed(fabric, index, movers));

    spare = std::min({spare, limits.rackHeat.value_or(Power{plenty}) - load.power,
                      limits.rackAirHeat.value_or(Power{plenty}) - load.airHeat});
    const USpan usable = design.usableSpace(index);
    RackRoom room{unitsOf({rack.free ? usable.first : design.policies.firstNodeU, usable.last}),
                  std::max(spare, Power()),
                  std::max(limits.rackMass.value_or(Mass{plenty}) - load.mass, Mass()),
                  fabric.devicesIn(index).empty()};
    for (const Fixture& fixture : design.typeOf(index).fixtures)
        room.free &= ~unitsOf({fixture.firstU, fixture.lastU});
    for (const DeviceIndex one : fabric.devicesIn(index)) {
        const Device& device = fabric[one];
        if (movers.ofDevice[one] != MoverIndex::None)
            continue;
        if (!device.hasPart() || (device.u == 0 && device.type->heightU > 0))
            room.free.reset();
        const int missing = device.type->switchesInBox - sizeOf(devicesInBoxOf(fabric, one));
        room.free &= ~unitsOf({device.u - (missing * device.type->heightU), device.space().last});
    }
    return room;
}

Table<RackIndex, RackTraits> traitsOfRacks(const Fabric& fabric, int& racksWithoutPdus) {
    const Design& design = fabric.design();
    const bool needsPdus = std::ranges::count(fabric.devices(), Role::Pdu, &Device::role) > 0;
    // Positions that no planned node has, and those of deleted nodes, are kept for nodes.
    std::set<RackId> awaitNodes;
    for (const Unit& unit : design.units) {
        for (int position = unit.planned; unit.isGenerated() && position < unit.size; ++position) {
            if (const int rack = position / unit.nodesPerRack; rack < sizeOf(unit.racks))
                awaitNodes.insert(unit.racks[rack]);
        }
    }
    for (const Device& device : fabric.devices()) {
        if (device.isRemoved() && device.role() == Role::Node)
            awaitNodes.insert(design.racks[device.rack].id);
    }
    std::map<RackId, UnitNumber> units;
    for (const Unit& unit : design.units) {
        for (const auto* racks : {&unit.racks, &unit.leafRacks}) {
            for (const RackId& rack : *racks)
                units[rack] = unit.number;
        }
    }
    Table<RackIndex, RackTraits> all;
    for (const RackIndex index : design.racks.indices()) {
        const Rack& rack = design.racks[index];
        const std::span<const DeviceIndex> devices = fabric.devicesIn(index);
        RackTraits traits{.isOpen = rack.isPlaced && design.typeOf(index).fixtures.empty() &&
                                    !awaitNodes.contains(rack.id),
                          .isInUseNow = devices.empty(),
                          .unit = units[rack.id]};
        for (const DeviceIndex device : devices) {
            traits.isInUseNow = traits.isInUseNow || fabric[device].isInstalled;
            traits.holdsNodes = traits.holdsNodes || fabric[device].role() == Role::Node;
        }
        if (traits.isOpen && devices.empty() && needsPdus) {
            traits.isOpen = false;
            ++racksWithoutPdus;
        }
        all.add(traits);
    }
    return all;
}

// It comes in the same phase there, brings no rack's equipment forward, and is no worse off for feeds.
bool suits(const Fabric& fabric, DeviceIndex index, const Rack& rack, const RackTraits& traits) {
    const Design& design = fabric.design();
    const Device& device = fabric[index];
    const bool keepsPhase = device.isInstalled
                                ? rack.phase <= design.phase
                                : std::max(rack.phase, design.phase + 1) == phaseOf(fabric, index);
    // An SU may be built in part, and in any order, so only its leaf racks are sure to come with its leaves.
    const bool comesWithIt = !device.isInstalled && device.key.unit != UnitNumber::None &&
                             traits.unit == device.key.unit && !traits.holdsNodes;
    return traits.isOpen && keepsPhase && (traits.isInUseNow || comesWithIt) &&
           sizeOf(rack.feeds) >=
               std::min(sizeOf(design.racks[device.rack].feeds), feedsNeededBy(*device.type));
}

} // namespace

UnitSet unitsOf(USpan span) {
    span.first = std::max(span.first, 1);
    if (span.size() < 1 || span.last >= sizeOf(UnitSet()))
        return {};
    return ~UnitSet() >> (UnitSet().size() - span.size()) << span.first;
}

Movers moversOf(const Fabric& fabric, const Pins& pins, bool avoidsServerRacks) {
    const Design& design = fabric.design();
    Movers movers{.ofDevice = Table<DeviceIndex, MoverIndex>(fabric.devices().size(), MoverIndex::None)};
    addMovers(movers, fabric, pins);
    for (const RackIndex rack : design.racks.indices())
        movers.rooms.add(roomIn(fabric, rack, movers));
    for (const Mover& mover : movers.all) {
        RackRoom& room = movers.rooms[mover.start.rack];
        room.free |= unitsOf({mover.start.u, mover.start.u + mover.heightU - 1});
        room.power += mover.power;
        room.mass += mover.mass;
    }
    const Table<RackIndex, RackTraits> traits = traitsOfRacks(fabric, movers.racksWithoutPdus);
    for (Mover& mover : movers.all) {
        for (const RackIndex rack : design.racks.indices()) {
            const auto isSuited = [&](DeviceIndex device) {
                return suits(fabric, device, design.racks[rack], traits[rack]);
            };
            const bool fits = !pins.closedRacks.contains(design.racks[rack].id) &&
                              movers.rooms[rack].power >= mover.power && movers.rooms[rack].free.any() &&
                              !(avoidsServerRacks && traits[rack].holdsNodes) &&
                              std::ranges::all_of(mover.devices, isSuited);
            mover.mayEnter.add(fits || rack == mover.start.rack ? 1 : 0);
        }
    }
    return movers;
}

} // namespace railyard::layout
