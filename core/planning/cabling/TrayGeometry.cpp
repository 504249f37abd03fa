#include "core/planning/cabling/TrayGeometry.h"

#include <QLineF>

#include <cmath>

namespace railyard {
namespace {

constexpr double touching = 50; // mm: ends drawn this close to another tray join it.

QPointF toPointF(Point point) {
    return {static_cast<double>(point.x.amount), static_cast<double>(point.y.amount)};
}
Length nearestLength(double value) {
    return millimetres(std::llround(value));
}

struct Segment {
    QLineF line;
    double length = 0;
    Length height;
    TrayIndex tray{};
    std::vector<std::pair<Length, std::size_t>> stops; // How far along, and the vertex there.

    [[nodiscard]] QPointF nearestTo(QPointF point) const {
        const double along = QPointF::dotProduct(point - line.p1(), line.p2() - line.p1());
        return line.pointAt(length > 0 ? std::clamp(along / (length * length), 0.0, 1.0) : 0.0);
    }

    // A cheap test that rules out nearly every pair.
    [[nodiscard]] bool mayBeNear(QPointF point, double within) const {
        return point.x() >= std::min(line.x1(), line.x2()) - within &&
               point.x() <= std::max(line.x1(), line.x2()) + within &&
               point.y() >= std::min(line.y1(), line.y2()) - within &&
               point.y() <= std::max(line.y1(), line.y2()) + within;
    }
};

std::size_t addStop(TrayGeometry& geometry, Segment& segment, QPointF point) {
    segment.stops.emplace_back(nearestLength(QLineF(segment.line.p1(), point).length()),
                               geometry.points.size());
    geometry.points.push_back({nearestLength(point.x()), nearestLength(point.y())});
    geometry.trays.push_back(segment.tray);
    return geometry.points.size() - 1;
}

void joinAt(TrayGeometry& geometry, Segment& a, QPointF onA, Segment& b, QPointF onB) {
    const Length gap = nearestLength(QLineF(onA, onB).length()) + distance(a.height, b.height);
    geometry.edges.push_back({addStop(geometry, a, onA), addStop(geometry, b, onB), gap});
}

void joinEnds(TrayGeometry& geometry, Segment& ending, Segment& other) {
    for (const QPointF end : {ending.line.p1(), ending.line.p2()}) {
        if (other.mayBeNear(end, touching) && QLineF(end, other.nearestTo(end)).length() <= touching)
            joinAt(geometry, ending, end, other, other.nearestTo(end));
    }
}

void joinSegments(TrayGeometry& geometry, Segment& a, Segment& b) {
    if (QPointF crossing; a.line.intersects(b.line, &crossing) == QLineF::BoundedIntersection) {
        joinAt(geometry, a, crossing, b, crossing);
        return;
    }
    joinEnds(geometry, a, b);
    joinEnds(geometry, b, a);
}

// The nearest tray; of two as near, the one listed first.
std::optional<TrayDrop> dropTo(TrayGeometry& geometry, std::vector<Segment>& segments, QPointF rack,
                               Length reach) {
    Segment* best = nullptr;
    Length least = reach + millimetres(1);
    for (Segment& segment : segments) {
        if (!segment.mayBeNear(rack, static_cast<double>(least.amount)))
            continue;
        if (const Length gap = nearestLength(QLineF(rack, segment.nearestTo(rack)).length()); gap < least) {
            least = gap;
            best = &segment;
        }
    }
    if (best == nullptr)
        return std::nullopt;
    return TrayDrop{addStop(geometry, *best, best->nearestTo(rack)), {best->height, least}};
}

// Its stated length is shared out among its stretches. `ends` has those of the pathways before it.
void addPathwayTo(TrayGeometry& geometry, std::vector<Segment>& segments, std::vector<std::size_t>& ends,
                  const Design& design, TrayIndex index) {
    const Tray& pathway = design.trays[index];
    const std::size_t first = geometry.points.size();
    const int stretches = sizeOf(pathway.path) - 1;
    const Length whole = pathway.statedLength.value_or(Length());
    for (int i = 0; i <= stretches; ++i) {
        geometry.points.push_back(pathway.path[i]);
        geometry.trays.push_back(index);
        if (i > 0)
            geometry.edges.push_back(
                {first + i - 1, first + i, (whole * i / stretches) - (whole * (i - 1) / stretches)});
    }
    const std::array own{first, first + stretches};
    for (const std::size_t end : own) {
        const QPointF here = toPointF(geometry.points[end]);
        const auto join = [&](std::size_t other) {
            const Length climb = distance(pathway.height, design.trays[geometry.trays[other]].height);
            const double gap = QLineF(here, toPointF(geometry.points[other])).length();
            if (gap <= touching + 1)
                geometry.edges.push_back({end, other, nearestLength(gap) + climb});
        };
        for (Segment& segment : segments) {
            if (QLineF(here, segment.nearestTo(here)).length() <= touching)
                join(addStop(geometry, segment, segment.nearestTo(here)));
        }
        std::ranges::for_each(ends, join);
    }
    ends.insert(ends.end(), own.begin(), own.end());
}

} // namespace

TrayGeometry joinTrays(const Design& design) {
    std::vector<Segment> segments;
    for (const TrayIndex index : design.trays.indices()) {
        const Tray& tray = design.trays[index];
        for (std::size_t i = 1; !tray.statedLength && i < tray.path.size(); ++i) {
            const QLineF line(toPointF(tray.path[i - 1]), toPointF(tray.path[i]));
            segments.push_back({line, line.length(), tray.height, index});
        }
    }
    TrayGeometry geometry;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            joinSegments(geometry, segments[i], segments[j]);
    }
    std::vector<std::size_t> pathwayEnds;
    for (const TrayIndex index : design.trays.indices()) {
        if (design.trays[index].statedLength)
            addPathwayTo(geometry, segments, pathwayEnds, design, index);
    }
    for (const Rack& rack : design.racks)
        geometry.drops.add(rack.isPlaced
                               ? dropTo(geometry, segments, toPointF(rack.centre), design.policies.trayReach)
                               : std::nullopt);
    for (Segment& segment : segments) {
        addStop(geometry, segment, segment.line.p1());
        addStop(geometry, segment, segment.line.p2());
        std::ranges::sort(segment.stops);
        for (std::size_t i = 1; i < segment.stops.size(); ++i) {
            const auto& [before, after] = std::tie(segment.stops[i - 1], segment.stops[i]);
            geometry.edges.push_back({before.second, after.second, after.first - before.first});
        }
    }
    return geometry;
}

} // namespace railyard
