#pragma once

#include "core/model/design/Edits.h"

namespace railyard {

// In any letter case.
std::optional<RoomIndex> findRoom(const Design& design, const QString& name);

// The outline takes the place of that of the room which it covers most. On free floor, or with `isNew`, it
// makes another room.
Edit drawRoom(std::vector<Point> outline, bool isNew = false);

Edit removeRooms(QStringList names); // What stands in them stays. The last room cannot go.

// With all that is in it, and the ends of the pathways that lead there.
void moveRoom(Design& design, RoomIndex room, Point by);

// Makes a rectangular room large enough for `area`, with an aisle beyond it. Nothing changes when
// it has another shape or would grow into another room.
void growRoom(Design& design, RoomIndex room, const Area& area);

Edit addPathway(std::vector<Point> path, Length length);

// From "DH1:DH2=35": a pathway of so many metres between the walls that the two rooms turn to each other.
Result<Edit> pathwayBetweenNamed(const Design& design, const QString& assignment);

} // namespace railyard
