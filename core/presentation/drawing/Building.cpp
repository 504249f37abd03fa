#include "core/presentation/drawing/Building.h"

#include "core/base/Text.h"
#include "core/presentation/drawing/Theme.h"

namespace railyard {
namespace {

// The lines between the tiles that cross `axis`, from wall to wall.
void drawTileLines(Sketch& sketch, const Room& room, Length Point::* axis, Length Point::* other) {
    const QRectF seen = toWorld(room.bounds()) & sketch.view().visible();
    if (seen.isEmpty() || toWorld(room.tile) * sketch.view().scale < 9)
        return;
    const Length first = toFloor(seen.topLeft()).*axis;
    const Length start =
        room.origin.*axis + (room.tile * std::llround(std::ceil((first - room.origin.*axis) / room.tile)));
    for (Length line = start; line < toFloor(seen.bottomRight()).*axis; line += room.tile) {
        std::vector<Point> crossings;
        for (Point from = room.outline.back(); const Point to : room.outline) {
            if ((from.*axis > line) != (to.*axis > line)) {
                Point& crossing = crossings.emplace_back(Point{line, line});
                crossing.*other = from.*other + ((to.*other - from.*other) * (line - from.*axis).amount /
                                                 (to.*axis - from.*axis).amount);
            }
            from = to;
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 1; i < crossings.size(); i += 2)
            sketch.bar(toWorld(crossings[i - 1]), toWorld(crossings[i]), 1,
                       translucent(sketch.theme().border, 110));
    }
}

// A box paints much sooner than a polygon.
void drawShapeOf(Sketch& sketch, const Room& room, const Paint& paint) {
    if (room.isRectangle())
        sketch.box(toWorld(room.bounds()), 0, paint);
    else
        sketch.outline(wallsOf(room), paint);
}

} // namespace

QList<QPointF> wallsOf(const Room& room) {
    QList<QPointF> points;
    for (const Point corner : room.outline)
        points += toWorld(corner);
    return points << toWorld(room.outline.front());
}

void drawRooms(Sketch& sketch, const Design& design, const HallPicture& picture) {
    const Theme& theme = sketch.theme();
    for (const Room& room : design.rooms)
        drawShapeOf(sketch, room, {theme.card});
    if (const std::optional<Underlay>& underlay = design.underlay; underlay && !picture.image.isNull()) {
        const double width = toWorld(underlay->width);
        const QRectF place(toWorld(underlay->corner) + (picture.part.topLeft() * width),
                           picture.part.size() * width);
        sketch.add({Photo{sketch.view().toPixels(place), picture.image}});
    }
    for (const RoomIndex index : design.rooms.indices()) {
        const Room& room = design.rooms[index];
        drawTileLines(sketch, room, &Point::x, &Point::y);
        drawTileLines(sketch, room, &Point::y, &Point::x);
        drawShapeOf(sketch, room, {.stroke = theme.muted, .width = 2});
        if (design.rooms.size() > 1)
            sketch.badge(sketch.view().toPixels(toWorld(std::ranges::min(
                             room.outline, {}, [](Point corner) { return std::pair(corner.y, corner.x); }))) -
                             QPointF(0, 13),
                         Qt::AlignLeft, room.name, theme.chassis, index);
    }
}

void drawObstacles(Sketch& sketch, const Design& design) {
    const Theme& theme = sketch.theme();
    // Openings go last, so that they show as gaps in the walls.
    for (const bool isOpening : {false, true}) {
        for (const ObstacleIndex index : design.obstacles.indices()) {
            const Obstacle& obstacle = design.obstacles[index];
            const QRectF area = toWorld(obstacle.area);
            if (isOpening != (obstacle.kind == ObstacleKind::Opening))
                continue;
            if (obstacle.kind != ObstacleKind::KeepOut) {
                sketch.box(area, 0, isOpening ? Paint{theme.card, theme.muted, 1, true} : Paint{theme.muted},
                           index);
                continue;
            }
            sketch.box(area, 0, {translucent(theme.warningWash, 200), theme.warning, 1, true}, index);
            sketch.label(area, Text::tr("Keep out"),
                         {std::max(12.0, 9 / sketch.view().scale), theme.warning});
        }
    }
}

void drawPathwayLength(Sketch& sketch, const Tray& pathway, LengthUnit unit) {
    const std::size_t middle = pathway.path.size() / 2;
    const Point place = Area::between(pathway.path[middle - 1], pathway.path[middle]).centre();
    sketch.badge(sketch.view().toPixels(toWorld(place)) - QPointF(0, 14), Qt::AlignCenter,
                 display(pathway.statedLength.value_or(Length()), unit), sketch.theme().chassis);
}

} // namespace railyard
