#include "core/presentation/drawing/ScreenPainter.h"

#include <QPainterPath>

#include <cmath>

namespace railyard {
namespace {

void paintExactly(const Box& box, QPainter& painter) {
    if (!box.paint.fill.isValid() && !box.paint.stroke.isValid())
        return;
    usePaint(box.paint, painter);
    if (box.radius > 0)
        painter.drawRoundedRect(box.rect, box.radius, box.radius);
    else
        painter.drawRect(box.rect);
}

void paintExactly(const Curve& curve, QPainter& painter) {
    const double middle = (curve.from.y() + curve.to.y()) / 2;
    QPainterPath path(curve.from);
    path.cubicTo({curve.from.x(), middle}, {curve.to.x(), middle}, curve.to);
    usePaint(curve.paint, painter);
    painter.drawPath(path);
}

void paintExactly(const Outline& outline, QPainter& painter) {
    usePaint(outline.paint, painter);
    if (outline.paint.fill.isValid())
        painter.drawPolygon(outline.points);
    else
        painter.drawPolyline(outline.points);
}

void paintExactly(const Photo& photo, QPainter& painter) {
    painter.setOpacity(0.55);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(photo.rect, photo.image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.setOpacity(1);
}

void paintExactly(const Label& label, QPainter& painter) {
    QFont font = painter.font();
    const int size = std::max(1, static_cast<int>(std::lround(label.lettering.size)));
    font.setPixelSize(size);
    font.setBold(label.lettering.isBold);
    // No glyph is much wider than its size, so most labels need no measuring.
    if (static_cast<double>(label.text.size() * size) > label.rect.width()) {
        if (const double width = QFontMetricsF(font).horizontalAdvance(label.text);
            width > label.rect.width())
            font.setPixelSize(std::max(1, static_cast<int>(size * label.rect.width() / width)));
    }
    painter.setFont(font);
    painter.setPen(label.lettering.colour);
    painter.drawText(label.rect,
                     static_cast<int>(label.lettering.align) | Qt::AlignVCenter | Qt::TextSingleLine |
                         Qt::TextDontClip,
                     label.text);
}

} // namespace

void usePaint(const Paint& paint, QPainter& painter) {
    if (paint.stroke.isValid())
        painter.setPen({paint.stroke, paint.width, paint.isDashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap,
                        Qt::RoundJoin});
    else
        painter.setPen(Qt::NoPen);
    painter.setBrush(paint.fill.isValid() ? QBrush(paint.fill) : QBrush());
}

void paint(const Drawing& drawing, QPainter& painter, Surface surface) {
    const QFont font = painter.font();
    painter.setRenderHint(QPainter::Antialiasing);
    std::optional<ScreenPainter> screen;
    if (surface == Surface::Screen)
        screen.emplace(painter);
    for (const Shape& shape : drawing) {
        std::visit(
            [&](const auto& form) {
                if (!screen || !screen->paint(form))
                    paintExactly(form, painter);
            },
            shape.form);
    }
    painter.setFont(font);
}

} // namespace railyard
