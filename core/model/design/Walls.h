#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// What follows from the rooms' outlines and the obstacles: where a thing stands, and what is in its way.

// A point on the outline is inside.
bool encloses(const Room& room, Point point);

// Whether a part of the outline runs through the inside of `area`.
bool hasWallIn(const Room& room, const Area& area);

// Of a room within a room, such as a cage in a hall, the inner one.
std::optional<RoomIndex> roomAt(const Design& design, Point point);

// The first room for a rack that stands in none.
const Room& roomOf(const Design& design, RackIndex rack);

Area boundsOfRooms(const Design& design);

// Refuses too few or too many corners, and sides that cross.
Status checkOutline(const std::vector<Point>& outline);

// Whether the straight line runs through the inside of `area`.
bool runsThrough(Point from, Point to, const Area& area);

// The name of the column, the wall or the room whose wall a straight tray would pass through where there is
// no opening. Unset when its way is free.
std::optional<QString> barrierBetween(const Design& design, Point from, Point to);

// The same for a whole tray. Nothing stops a pathway.
std::optional<QString> barrierOf(const Design& design, const Tray& tray);

} // namespace railyard
