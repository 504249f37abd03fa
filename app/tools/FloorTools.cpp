#include "app/tools/FloorTools.h"

#include "app/document/Appearance.h"
#include "app/tools/FailTool.h"
#include "app/tools/PathTool.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/NewUnits.h"
#include "core/editing/RoomEdits.h"
#include "core/model/design/Floor.h"

namespace railyard {
namespace {

// Places racks: a row by dragging, or the stamp of a whole SU.
class PlacingTool : public Tool {
public:
    PlacingTool(Document& document, bool stampsUnit) : Tool(document), m_stampsUnit(stampsUnit) {}

protected:
    void finish(const Pointer& start, const Pointer& end) override {
        const std::vector<Rack> racks = racksFor(start, end);
        if (wouldClash(document().snapshot(), areasOf(racks)))
            document().refuse(FloorToolText::tr("There is no room for the racks there."));
        else
            document().submit(m_stampsUnit ? stampUnit(toFloor(end.world)) : addRacks(racks));
        leave(); // Or the preview would clash with what was just placed.
    }

    void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const override {
        const std::vector<Area> areas = areasOf(racksFor(start.value_or(now), now));
        const bool clashes = wouldClash(document().snapshot(), areas);
        for (const Area& area : areas)
            sketch.box(toWorld(area), 0, ghost(sketch.theme(), clashes));
        tell(sketch, now, clashes ? FloorToolText::tr("No room here") : rackCount(sizeOf(areas)), clashes);
    }

private:
    [[nodiscard]] std::vector<Rack> racksFor(const Pointer& start, const Pointer& end) const {
        return m_stampsUnit ? unitStamp(design(), toFloor(end.world))
                            : rowBetween(design(), toFloor(start.world),
                                         toFloor(isDrag(start, end) ? end.world : start.world));
    }

    [[nodiscard]] std::vector<Area> areasOf(const std::vector<Rack>& racks) const {
        std::vector<Area> areas;
        std::ranges::transform(racks, std::back_inserter(areas),
                               [&](const Rack& rack) { return footprint(design().catalog(), rack); });
        return areas;
    }

    bool m_stampsUnit;
};

// Any tool whose gesture is a rectangle.
class AreaTool : public Tool {
public:
    using Shaper = std::function<Area(Point from, Point to)>;
    using Maker = std::function<void(Document&, const Area&)>;

    AreaTool(Document& document, Shaper shape, Maker make)
        : Tool(document), m_shape(std::move(shape)), m_make(std::move(make)) {}

protected:
    void finish(const Pointer& start, const Pointer& end) override {
        if (const Area area = areaFor(start, end); !area.size().x.isZero() && !area.size().y.isZero())
            m_make(document(), area);
    }

    void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const override {
        const Area area = areaFor(start.value_or(now), now);
        sketch.box(toWorld(area), 0, ghost(sketch.theme()));
        if (start)
            tell(sketch, now,
                 display(area.size().x, lengthUnit()) + " × " + display(area.size().y, lengthUnit()));
    }

private:
    [[nodiscard]] Area areaFor(const Pointer& start, const Pointer& end) const {
        return m_shape(gridPoint(design(), start), gridPoint(design(), end));
    }

    Shaper m_shape;
    Maker m_make;
};

// Measures between two points, and keeps the last line in view.
class LineTool : public Tool {
public:
    LineTool(Document& document, std::function<void(Point, Point)> use)
        : Tool(document), m_use(std::move(use)) {}

    bool cancel() override { return Tool::cancel() || std::exchange(m_last, std::nullopt).has_value(); }

protected:
    void finish(const Pointer& start, const Pointer& end) override {
        m_last = isDrag(start, end) && !m_use ? std::optional(std::pair(start, end)) : std::nullopt;
        if (!m_use || !isDrag(start, end))
            return;
        if (start.modifiers.testFlag(Qt::ControlModifier))
            document().submit(moveUnderlay(pointOf(end) - pointOf(start)));
        else
            m_use(pointOf(start), pointOf(end));
    }

    void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const override {
        if (!start && !m_last)
            return;
        const auto [from, to] = start ? std::pair(*start, now) : m_last.value_or(std::pair(now, now));
        sketch.outline({toWorld(pointOf(from)), toWorld(pointOf(to))},
                       {.stroke = sketch.theme().accent, .width = 2});
        for (const Pointer& end : {from, to})
            sketch.ring({toWorld(pointOf(end)), QSizeF()}, ghost(sketch.theme()));
        tell(sketch, to, spanText(pointOf(from), pointOf(to)));
    }

private:
    // A picture that is not calibrated yet has nothing to do with the grid.
    [[nodiscard]] Point pointOf(const Pointer& pointer) const {
        return m_use ? toFloor(pointer.world) : gridPoint(design(), pointer);
    }

    std::function<void(Point, Point)> m_use;
    std::optional<std::pair<Pointer, Pointer>> m_last;
};

Area wallBetween(Point from, Point to) {
    constexpr Length half = millimetres(75);
    const bool isLevel = distance(from.x, to.x) >= distance(from.y, to.y);
    return isLevel ? Area::between({from.x, from.y - half}, {to.x, from.y + half})
                   : Area::between({from.x - half, from.y}, {from.x + half, to.y});
}

Area columnBetween(Point from, Point to) {
    constexpr Point half{millimetres(300), millimetres(300)};
    return from.x == to.x || from.y == to.y ? Area{from - half, from + half} : Area::between(from, to);
}

// Thick enough to cover a wall that it is drawn along.
Area openingBetween(Point from, Point to) {
    const Area drawn = Area::between(from, to);
    const auto atLeast = [](Length side) { return std::max(Length(), millimetres(600) - side) / 2; };
    const Point more{atLeast(drawn.size().x), atLeast(drawn.size().y)};
    return {drawn.least - more, drawn.most + more};
}

void makeUnitIn(Document& document, const Area& area) {
    const std::vector<ObjectRef> racks =
        racksWithin(document.snapshot(), toWorld(area).adjusted(-1, -1, 1, 1));
    document.submit(makeUnit(FloorItems(document.evaluation().design(), racks).racks));
}

} // namespace

std::vector<ToolEntry> floorTools(Document& document, const std::function<void(const LengthQuestion&)>& ask) {
    const auto obstacle = [&](ObstacleKind kind, const AreaTool::Shaper& shape) {
        return std::make_shared<AreaTool>(document, shape, [kind](Document& target, const Area& area) {
            target.submit(addObstacle(kind, area));
        });
    };
    const auto tray = [&document](const std::vector<Point>& path, bool) { document.submit(addTray(path)); };
    const auto room = [&document](const std::vector<Point>& outline, bool isNew) {
        document.submit(drawRoom(outline, isNew));
    };
    const auto pathway = [ask](const std::vector<Point>& path, bool) {
        ask({FloorToolText::tr("Pathway"),
             FloorToolText::tr("How long is the cables' way between its two ends, in %1?"),
             [path](Length length) { return addPathway(path, length); }});
    };
    const auto calibrate = [ask](Point a, Point b) {
        ask({FloorToolText::tr("Calibrate the picture"),
             FloorToolText::tr("How far apart are the two points in the real hall, in %1?"),
             [a, b](Length apart) { return calibrateUnderlay(a, b, apart); }});
    };
    return {
        {"select", FloorToolText::tr("Select"),
         FloorToolText::tr(
             "Drag to move, or around things to select them. Shift leaves the grid; the middle button pans."),
         Qt::Key_V, makeFloorSelectTool(document)},
        {"rack", FloorToolText::tr("Rack"),
         FloorToolText::tr("Click to place a rack, or drag to place a row."), Qt::Key_R,
         std::make_shared<PlacingTool>(document, false)},
        {"tray", FloorToolText::tr("Tray"),
         FloorToolText::tr(
             "Drag a straight tray, or click its corners and double-click the last. Trays join where "
             "they cross."),
         Qt::Key_T, std::make_shared<PathTool>(document, PathTool::Shape::Line, tray)},
        {"pathway", FloorToolText::tr("Pathway"),
         FloorToolText::tr(
             "Drag from one room into another, and state how long the way is. Lay trays joins its ends."),
         Qt::Key_P, std::make_shared<PathTool>(document, PathTool::Shape::Line, pathway)},
        {"unit", FloorToolText::tr("SU"),
         FloorToolText::tr(
             "Drag around racks to make them a scalable unit. The middle one takes the leaves."),
         Qt::Key_U, std::make_shared<AreaTool>(document, Area::between, makeUnitIn)},
        {"stamp", FloorToolText::tr("Stamp SU"),
         FloorToolText::tr("Click to place a whole SU with its racks and tray."), Qt::Key_S,
         std::make_shared<PlacingTool>(document, true)},
        {"room", FloorToolText::tr("Room"),
         FloorToolText::tr("Drag a rectangle, or click the corners and double-click the last. Over a room it "
                           "redraws that one, unless Ctrl is down."),
         Qt::Key_O, std::make_shared<PathTool>(document, PathTool::Shape::Ring, room)},
        {"wall", FloorToolText::tr("Wall"), FloorToolText::tr("Drag along a wall."), Qt::Key_W,
         obstacle(ObstacleKind::Wall, wallBetween)},
        {"opening", FloorToolText::tr("Opening", "in a wall"),
         FloorToolText::tr("Click a wall where trays may pass through it, or drag over the gap."), Qt::Key_N,
         obstacle(ObstacleKind::Opening, openingBetween)},
        {"column", FloorToolText::tr("Column"),
         FloorToolText::tr("Click to place a column, or drag its outline."), Qt::Key_L,
         obstacle(ObstacleKind::Column, columnBetween)},
        {"keep-out", FloorToolText::tr("Keep out"),
         FloorToolText::tr("Drag an area in which no rack may stand."), Qt::Key_K,
         obstacle(ObstacleKind::KeepOut, Area::between)},
        {"measure", FloorToolText::tr("Measure"),
         FloorToolText::tr("Drag between two points. Shift leaves the grid."), Qt::Key_M,
         std::make_shared<LineTool>(document, nullptr)},
        {"calibrate", FloorToolText::tr("Calibrate"),
         FloorToolText::tr("Drag along a known distance in the picture. Ctrl+drag moves the picture."),
         Qt::Key_B, std::make_shared<LineTool>(document, calibrate)},
        failTool(document)};
}

} // namespace railyard
