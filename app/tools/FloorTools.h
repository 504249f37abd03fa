#pragma once

#include "app/tools/Tool.h"

namespace railyard {

struct FloorToolText {
    Q_DECLARE_TR_FUNCTIONS(FloorToolText)
};

// Selects, rubber-bands, moves things and reshapes trays.
std::shared_ptr<Tool> makeFloorSelectTool(Document& document);

// For a gesture that needs a length from the real hall before it is an edit.
struct LengthQuestion {
    QString title;
    QString text; // With a place for the unit.
    std::function<Edit(Length)> editFor;
};

std::vector<ToolEntry> floorTools(Document& document, const std::function<void(const LengthQuestion&)>& ask);

// Whether racks on `areas` would stand on an obstacle, outside the room, or on a rack that is not in
// `moving`.
bool wouldClash(const Snapshot& snapshot, const std::vector<Area>& areas,
                const std::set<RackId>& moving = {});

// The racks whose centres lie in `world`.
std::vector<ObjectRef> racksWithin(const Snapshot& snapshot, const QRectF& world);

// On the half-tile grid, which holds the centres of racks, unless the pointer is free.
Point gridPoint(const Design& design, const Pointer& pointer);

// On a rack's centre or a tray that is near, and otherwise on the grid.
Point trayPoint(const Design& design, const Pointer& pointer);

} // namespace railyard
