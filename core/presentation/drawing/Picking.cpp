#include "core/presentation/drawing/Drawing.h"

#include <QLineF>

namespace railyard {
namespace {

constexpr double tolerance = 3.5; // Pixels.

bool isNearLine(QPointF a, QPointF b, QPointF point) {
    const double squared = QPointF::dotProduct(b - a, b - a);
    const double along =
        squared > 0 ? std::clamp(QPointF::dotProduct(point - a, b - a) / squared, 0.0, 1.0) : 0.0;
    return QLineF(a + (b - a) * along, point).length() <= tolerance;
}

bool hits(const Box& box, QPointF pixel) {
    return box.rect.contains(pixel);
}
bool hits(const Label& label, QPointF pixel) {
    return label.rect.contains(pixel);
}

bool hits(const Photo& photo, QPointF pixel) {
    return photo.rect.contains(pixel);
}

bool hits(const Outline& outline, QPointF pixel) {
    if (outline.paint.fill.isValid())
        return outline.points.containsPoint(pixel, Qt::OddEvenFill);
    for (qsizetype i = 1; i < outline.points.size(); ++i) {
        if (isNearLine(outline.points[i - 1], outline.points[i], pixel))
            return true;
    }
    return false;
}

bool hits(const Curve& curve, QPointF pixel) {
    if (!QRectF(curve.from, curve.to)
             .normalized()
             .adjusted(-tolerance, -tolerance, tolerance, tolerance)
             .contains(pixel))
        return false;
    constexpr int pieces = 32;

    QPointF before = curve.from;
    for (int i = 1; i <= pieces; ++i) {
        const QPointF after = curve.at(static_cast<double>(i) / pieces);
        if (isNearLine(std::exchange(before, after), after, pixel))
            return true;
    }
    return false;
}

} // namespace

ObjectRef objectAt(const Drawing& drawing, QPointF pixel) {
    const auto found = std::find_if(drawing.rbegin(), drawing.rend(), [&](const Shape& shape) {
        return !isNothing(shape.object) &&
               std::visit([&](const auto& form) { return hits(form, pixel); }, shape.form);
    });
    return found == drawing.rend() ? ObjectRef() : found->object;
}

} // namespace railyard
