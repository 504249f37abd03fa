#include "app/tools/PathTool.h"

#include "app/document/Appearance.h"
#include "app/tools/FloorTools.h"

namespace railyard {

QString spanText(Point a, Point b) {
    return display(millimetres(std::llround(std::hypot(inMetres(b.x - a.x), inMetres(b.y - a.y)) * 100) * 10),
                   lengthUnit());
}

bool PathTool::confirm() {
    std::vector<Point> path = std::exchange(m_path, {});
    path.erase(std::ranges::unique(path).begin(), path.end());
    if (m_shape == Shape::Ring && path.size() > 1 && path.back() == path.front())
        path.pop_back();
    if (path.size() > 1)
        m_use(path, m_hasControl);
    return true;
}

void PathTool::finish(const Pointer& start, const Pointer& end) {
    m_hasControl = start.modifiers.testFlag(Qt::ControlModifier);
    if (m_path.empty() && isDrag(start, end)) {
        m_path = dragged(start, end);
        confirm();
        return;
    }
    m_path.push_back(pointFor(end, m_path));
    if (m_shape == Shape::Ring && m_path.size() > 3 && m_path.back() == m_path.front())
        confirm();
}

void PathTool::show(Sketch& sketch, const std::optional<Pointer>& start, const Pointer& now) const {
    const bool isDragged = m_path.empty() && start;
    std::vector<Point> path = isDragged ? dragged(*start, now) : m_path;
    if (!isDragged)
        path.push_back(pointFor(now, path));
    QList<QPointF> points;
    for (const Point point : path)
        points += toWorld(point);
    sketch.ring({points.back(), QSizeF()}, ghost(sketch.theme()));
    if (m_shape == Shape::Ring)
        points += toWorld(path.front());
    sketch.outline(points, {.stroke = sketch.theme().accent, .width = 3});
    if (isDragged && m_shape == Shape::Ring)
        tell(sketch, now, spanText(path[0], path[1]) + " × " + spanText(path[1], path[2]));
    else if (path.size() > 1)
        tell(sketch, now, spanText(path[path.size() - 2], path.back()));
}

// A line goes level or upright from its last corner, unless the pointer is free.
Point PathTool::pointFor(const Pointer& pointer, const std::vector<Point>& path) const {
    if (m_shape == Shape::Ring)
        return gridPoint(design(), pointer);
    const Point point = trayPoint(design(), pointer);
    if (pointer.isFree() || path.empty())
        return point;
    return distance(point.x, path.back().x) >= distance(point.y, path.back().y)
               ? Point{point.x, path.back().y}
               : Point{path.back().x, point.y};
}

std::vector<Point> PathTool::dragged(const Pointer& start, const Pointer& end) const {
    const Point from = pointFor(start, {});
    const Point to = pointFor(end, {from});
    return m_shape == Shape::Ring ? cornersOf(Area::between(from, to)) : std::vector{from, to};
}

} // namespace railyard
