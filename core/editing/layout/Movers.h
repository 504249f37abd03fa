#pragma once

#include "core/editing/layout/Pins.h"

#include <bitset>

namespace railyard::layout {

// What may move, and where there is room for it.

enum class MoverIndex : std::int32_t { None = -1 };

struct Slot {
    RackIndex rack{};
    int u = 0; // The lowest that is taken.

    bool operator==(const Slot&) const = default;
};

using Slots = Table<MoverIndex, Slot>;
using UnitSet = std::bitset<128>; // Bit n is U n of a rack.

UnitSet unitsOf(USpan span);

// A switch, or the switches of one box.
struct Mover {
    std::vector<DeviceIndex> devices; // From the bottom up.
    int heightU = 0;
    Power power;
    Mass mass;
    Slot start;
    Table<RackIndex, char> mayEnter;
};

// What a rack has for the movers, once all of them are taken out. It is never less than they have at the
// start.
struct RackRoom {
    UnitSet free;
    Power power;
    Mass mass;
    bool isEmpty = false; // At the start, so that using it means buying it.
};

struct Movers {
    Table<MoverIndex, Mover> all;
    Table<DeviceIndex, MoverIndex> ofDevice;
    Table<RackIndex, RackRoom> rooms;
    int racksWithoutPdus = 0; // Empty ones that cannot be used for that reason.
};

Movers moversOf(const Fabric& fabric, const Pins& pins, bool avoidsServerRacks);

} // namespace railyard::layout
