#include "core/files/floorplans/DxfShapes.h"

#include <QLineF>
#include <QTransform>
#include <QtMath>

#include <numbers>

namespace railyard {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

// The points `centre + across * cos + up * sin`, over `sweep` radians from `start`.
void addArc(QPolygonF& line, QPointF centre, QPointF across, QPointF up, double start, double sweep) {
    constexpr int strokesInCircle = 32;
    const int strokes = std::clamp(static_cast<int>(std::ceil(std::abs(sweep) / fullTurn * strokesInCircle)),
                                   1, strokesInCircle);
    for (int i = 0; i <= strokes; ++i) {
        const double angle = start + (sweep * i / strokes);
        line += centre + (across * std::cos(angle)) + (up * std::sin(angle));
    }
}

// Counter-clockwise. Equal angles mean a full turn.
double sweepBetween(double start, double end) {
    const double sweep = std::fmod(end - start, fullTurn);
    return sweep > 1e-9 ? sweep : sweep + fullTurn;
}

// A bulge is the tangent of a quarter of the angle through which the side after a corner turns.
struct PolylineCorner {
    QPointF point;
    double bulge = 0;
};

QPolygonF polylineThrough(std::vector<PolylineCorner> corners, bool isClosed) {
    if (isClosed && !corners.empty())
        corners.push_back({corners.front().point});
    QPolygonF line;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto [from, bulge] = corners[i];
        line += from;
        if (std::abs(bulge) < 1e-6 || i + 1 == corners.size())
            continue;
        const QPointF chord = corners[i + 1].point - from;
        const QPointF centre =
            from + (chord / 2) + (QPointF(-chord.y(), chord.x()) * (1 - (bulge * bulge)) / (4 * bulge));
        const QPointF spoke = from - centre;
        addArc(line, centre, spoke, {-spoke.y(), spoke.x()}, 0, 4 * std::atan(bulge));
    }
    return line;
}

QPolygonF lightPolyline(const DxfRecord& entity) {
    std::vector<PolylineCorner> corners;
    for (const auto& [code, value] : entity.groups) {
        if (code == 10)
            corners.push_back({{value.toDouble(), 0}});
        else if (code == 20 && !corners.empty())
            corners.back().point.setY(value.toDouble());
        else if (code == 42 && !corners.empty())
            corners.back().bulge = value.toDouble();
    }
    return polylineThrough(std::move(corners), entity.hasFlag(1));
}

QPolygonF heavyPolyline(std::span<const DxfRecord> records) {
    constexpr int splineFrame = 16;
    std::vector<PolylineCorner> corners;
    for (std::size_t i = 1; i < records.size() && records[i].kind == "VERTEX"; ++i) {
        if (!records[i].hasFlag(splineFrame))
            corners.push_back({records[i].point(10), records[i].number(42)});
    }
    return polylineThrough(std::move(corners), records.front().hasFlag(1));
}

// Entities whose points are given in their own plane.
std::optional<QPolygonF> flatLine(std::span<const DxfRecord> records) {
    constexpr int anyMesh = 16 | 64;
    const DxfRecord& entity = records.front();
    if (entity.kind == "LWPOLYLINE")
        return lightPolyline(entity);
    if (entity.kind == "POLYLINE" && !entity.hasFlag(anyMesh))
        return heavyPolyline(records);
    if (entity.kind == "SOLID" || entity.kind == "TRACE")
        return QPolygonF({entity.point(10), entity.point(11),
                          entity.point(entity.text(13).isEmpty() ? 12 : 13), entity.point(12),
                          entity.point(10)});
    if (entity.kind != "CIRCLE" && entity.kind != "ARC")
        return std::nullopt;
    const double start = qDegreesToRadians(entity.number(50));
    QPolygonF line;
    addArc(line, entity.point(10), {entity.number(40), 0}, {0, entity.number(40)}, start,
           sweepBetween(start, qDegreesToRadians(entity.number(51))));
    return line;
}

} // namespace

bool isMirrored(const DxfRecord& entity) {
    return entity.number(230, 1) < 0;
}

std::optional<QPolygonF> lineOfEntity(std::span<const DxfRecord> records) {
    const DxfRecord& entity = records.front();
    if (entity.kind == "LINE")
        return QPolygonF({entity.point(10), entity.point(11)});
    if (entity.kind == "3DFACE")
        return QPolygonF(
            {entity.point(10), entity.point(11), entity.point(12), entity.point(13), entity.point(10)});
    // A spline is drawn straight through its fit points, or else its control points.
    if (entity.kind == "SPLINE" || entity.kind == "LEADER")
        return QPolygonF(entity.points(entity.text(11).isEmpty() ? 10 : 11));
    if (entity.kind == "ELLIPSE") {
        const QPointF major = entity.point(11);
        QPolygonF line;
        addArc(line, entity.point(10), major,
               QPointF(-major.y(), major.x()) * entity.number(40) * (isMirrored(entity) ? -1 : 1),
               entity.number(41), sweepBetween(entity.number(41), entity.number(42)));
        return line;
    }
    const std::optional<QPolygonF> line = flatLine(records);
    return line && isMirrored(entity) ? QTransform::fromScale(-1, 1).map(*line) : line;
}

} // namespace railyard
