#pragma once

#include "core/model/design/Edits.h"
#include "core/model/fabric/ObjectRef.h"

#include <set>

namespace railyard {

// Things on the floor by name, so that an edit still finds them in a later design. An SU brings its racks.
struct FloorItems {
    FloorItems() = default;
    FloorItems(const Design& design, std::span<const ObjectRef> objects);

    std::set<RackId> racks;
    std::set<QString> trays;
    std::set<QString> obstacles;

    [[nodiscard]] bool isEmpty() const { return racks.empty() && trays.empty() && obstacles.empty(); }
};

std::optional<Area> boundsOf(const Design& design, const FloorItems& items);

// The nearest multiple of `step`.
Length snapped(Length value, Length step);
Point snapped(Point point, Length step);

// Racks of the design's default kind from `from` towards `to`, on the tile grid; upright when `to` is more
// below or above.
std::vector<Rack> rowBetween(const Design& design, Point from, Point to);

// Names them on from the row that they join, or as a new row.
std::vector<RackId> addRow(Design& design, std::vector<Rack> racks);

enum class Alignment : std::uint8_t { Left, Right, Top, Bottom, CentreX, CentreY };

Edit addRacks(std::vector<Rack> racks);
Edit addTray(std::vector<Point> path);
Edit setTrayPath(const QString& name, std::vector<Point> path);
Edit addObstacle(ObstacleKind kind, Area area);
Edit moveItems(FloorItems items, Point by);
Edit rotateItems(FloorItems items); // A quarter turn clockwise about their middle.
Edit alignRacks(FloorItems items, Alignment alignment);
Edit distributeRacks(FloorItems items); // Evenly between the outermost, along their longer spread.
Edit deleteItems(FloorItems items);

// Copies `items` of `source`, with any SU whose racks are all among them.
Edit pasteItems(DesignPtr source, FloorItems items, Point by);

Edit setUnderlay(std::optional<Underlay> underlay);
Edit moveUnderlay(Point by);
Edit calibrateUnderlay(Point a, Point b, Length apart); // Scales it about `a`.

// A form or a tool may still show a rack that an undo has just taken away. A design that names one would not
// open.
Status checkNamedRacksExist(const Design& design);

Status renameRack(Design& design, const RackId& from, const QString& to);
Status renameTray(Design& design, const QString& from, const QString& to);

} // namespace railyard
