#pragma once

#include "core/files/importers/RackList.h"

namespace railyard {

// Gives the design each room that the rows name and it lacks, as a rectangle round the room's racks. Rooms
// whose positions would overlap are set side by side, each with an origin of its own.
void addListedRooms(Design& design, const std::vector<ListedRack>& racks);

RackId nameAfterRoom(const ListedRack& row); // "DH1-A01"

// A room's racks are named after it if some already are, or if another room has a rack of the same name.
std::vector<ListedRack> withNamesOfTheirOwn(const Design& design, std::vector<ListedRack> rows);

// For a row without a room, that in which its rack stands, or else the first.
RoomIndex roomOfRow(const Design& design, const ListedRack& row, const Rack* known);

} // namespace railyard
