#include "app/document/Appearance.h"
#include "app/tools/FloorTools.h"
#include "core/editing/FloorEdits.h"
#include "core/model/design/Floor.h"

namespace railyard {
namespace {

class FloorSelectTool : public Tool {
public:
    using Tool::Tool;

protected:
    bool takes(const Pointer& pointer) override {
        m_corner = cornerAt(pointer);
        m_items = {};
        if (m_corner || isNothing(pointer.object) || pointer.modifiers.testFlag(Qt::ControlModifier))
            return true;
        if (!document().isSelected(pointer.object) && !pointer.isFree())
            document().select({pointer.object});
        m_items = {design(), document().isSelected(pointer.object) ? document().selection()
                                                                   : Selection{pointer.object}};
        return true;
    }

    void finish(const Pointer& start, const Pointer& end) override {
        const bool adds = start.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        if (!isDrag(start, end))
            adds ? document().toggle(start.object) : document().select({start.object});
        else if (m_corner)
            document().submit(setTrayPath(m_tray.name, reshaped(end)));
        else if (!m_items.isEmpty())
            document().submit(moveItems(m_items, offset(start, end)));
        else
            document().select(banded(QRectF(start.world, end.world).normalized(),
                                     adds ? document().selection() : Selection()));
    }

    void show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const override {
        if (!start || !isDrag(*start, now))
            return;
        if (m_corner) {
            showPath(sketch, reshaped(now), {});
        } else if (m_items.isEmpty()) {
            sketch.box(QRectF(start->world, now.world).normalized(), 0,
                       {ghost(sketch.theme()).fill, sketch.theme().accent});
        } else {
            showMove(sketch, offset(*start, now), now);
        }
    }

private:
    // The corner of the one selected tray that the pointer is on. The middle of a stretch becomes a new one.
    std::optional<std::size_t> cornerAt(const Pointer& pointer) {
        const std::vector<TrayIndex> trays = allOf<TrayIndex>(document().selection());
        if (trays.size() != 1 || document().selection().size() != 1)
            return std::nullopt;
        m_tray = design().trays[trays.front()];
        std::vector<Point>& path = m_tray.path;
        const auto isUnderPointer = [&](Point point) {
            return (toWorld(point) - pointer.world).manhattanLength() * pointer.scale < 10;
        };
        if (const auto found = std::ranges::find_if(path, isUnderPointer); found != path.end())
            return found - path.begin();
        for (int i = 1; i < sizeOf(path); ++i) {
            if (const Point middle = Area::between(path[i - 1], path[i]).centre(); isUnderPointer(middle)) {
                path.insert(path.begin() + i, middle);
                return i;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<Point> reshaped(const Pointer& pointer) const {
        std::vector<Point> path = m_tray.path;
        path[m_corner.value_or(0)] = trayPoint(design(), pointer);
        return path;
    }

    // Racks land with a corner on the tile grid; other things move by half tiles.
    [[nodiscard]] Point offset(const Pointer& start, const Pointer& end) const {
        const Point by = toFloor(end.world - start.world);
        const auto rack = std::ranges::find_if(
            design().racks, [&](const Rack& one) { return m_items.racks.contains(one.id); });
        if (end.isFree() || rack == design().racks.end())
            return snapped(by, end.isFree() ? millimetres(10) : design().tile() / 2);
        const Point corner = footprint(design().catalog(), *rack).least;
        return snapped(corner + by, design().tile()) - corner;
    }

    [[nodiscard]] Selection banded(const QRectF& band, Selection selection) const {
        const FloorScene& scene = document().snapshot().floor;
        std::ranges::copy(racksWithin(document().snapshot(), band), std::back_inserter(selection));
        const auto addWithin = [&](auto indices) {
            for (const auto index : indices) {
                if (band.contains(scene.areaOf(index)))
                    selection.emplace_back(index);
            }
        };
        addWithin(design().trays.indices());
        addWithin(design().obstacles.indices());
        std::ranges::sort(selection);
        selection.erase(std::unique(selection.begin(), selection.end()), selection.end());
        return selection;
    }

    static void showPath(Sketch& sketch, const std::vector<Point>& path, Point by) {
        QList<QPointF> points;
        for (const Point point : path)
            points += toWorld(point + by);
        sketch.outline(points, {.stroke = sketch.theme().accent, .width = 3});
    }

    void showMove(Sketch& sketch, Point by, const Pointer& now) const {
        std::vector<Area> areas;
        for (const Rack& rack : design().racks) {
            if (m_items.racks.contains(rack.id))
                areas.push_back(footprint(design().catalog(), rack).moved(by));
        }
        const bool clashes = wouldClash(document().snapshot(), areas, m_items.racks);
        for (const Obstacle& obstacle : design().obstacles) {
            if (m_items.obstacles.contains(obstacle.name))
                areas.push_back(obstacle.area.moved(by));
        }
        for (const Area& area : areas)
            sketch.box(toWorld(area), 0, ghost(sketch.theme(), clashes));
        for (const Tray& tray : design().trays) {
            if (m_items.trays.contains(tray.name))
                showPath(sketch, tray.path, by);
        }
        tell(sketch, now,
             clashes ? FloorToolText::tr("No room here")
                     : display(by.x, lengthUnit()) + ", " + display(by.y, lengthUnit()),
             clashes);
    }

    FloorItems m_items;
    Tray m_tray;
    std::optional<std::size_t> m_corner;
};

} // namespace

std::shared_ptr<Tool> makeFloorSelectTool(Document& document) {
    return std::make_shared<FloorSelectTool>(document);
}

bool wouldClash(const Snapshot& snapshot, const std::vector<Area>& areas, const std::set<RackId>& moving) {
    const Design& design = snapshot.evaluation->design();
    if (areas.empty())
        return false;
    const QRectF vicinity =
        toWorld(std::accumulate(areas.begin(), areas.end(), areas.front(), std::mem_fn(&Area::united)));
    for (const RackIndex rack : design.racks.indices()) {
        if (!snapshot.floor.racks[rack].rect.intersects(vicinity) || moving.contains(design.racks[rack].id))
            continue;
        const Area taken = footprint(design.catalog(), design.racks[rack]);
        if (std::ranges::any_of(areas, [&](const Area& area) { return area.overlaps(taken); }))
            return true;
    }
    return std::ranges::any_of(areas, [&](const Area& area) { return isObstructed(design, area); });
}

std::vector<ObjectRef> racksWithin(const Snapshot& snapshot, const QRectF& world) {
    std::vector<ObjectRef> racks;
    for (const RackIndex rack : snapshot.floor.racks.indices()) {
        if (world.contains(snapshot.floor.racks[rack].rect.center()))
            racks.emplace_back(rack);
    }
    return racks;
}

Point trayPoint(const Design& design, const Pointer& pointer) {
    Point point = gridPoint(design, pointer);
    if (pointer.isFree())
        return point;
    const Point exact = toFloor(pointer.world);
    const Point halfTile{design.tile() / 2, design.tile() / 2};
    const Area around{exact - halfTile, exact + halfTile};
    for (const Rack& rack : design.racks)
        point = around.contains({rack.centre, rack.centre}) ? rack.centre : point;
    for (const Tray& tray : design.trays) {
        const Area line = boundsOf(tray);
        if (Area{line.least - halfTile, line.most + halfTile}.contains({exact, exact}))
            point = {line.size().x.isZero() ? line.least.x : point.x,
                     line.size().y.isZero() ? line.least.y : point.y};
    }
    return point;
}

Point gridPoint(const Design& design, const Pointer& pointer) {
    return snapped(toFloor(pointer.world), pointer.isFree() ? millimetres(10) : design.tile() / 2);
}

} // namespace railyard
