#include "core/presentation/drawing/Sketch.h"

namespace railyard {

bool Sketch::shows(const QRectF& area) const {
    return area.left() <= m_visible.right() && area.right() >= m_visible.left() &&
           area.top() <= m_visible.bottom() && area.bottom() >= m_visible.top();
}

void Sketch::box(const QRectF& rect, double radius, const Paint& paint, const ObjectRef& object) {
    if (shows(rect))
        add({Box{m_view.toPixels(rect), radius * m_view.scale, paint}, object});
}

void Sketch::curve(QPointF from, QPointF to, const Paint& paint, const ObjectRef& object) {
    if (shows(QRectF(from, to).normalized()))
        add({Curve{m_view.toPixels(from), m_view.toPixels(to), paint}, object});
}

void Sketch::outline(QList<QPointF> points, const Paint& paint, const ObjectRef& object) {
    if (!shows(QPolygonF(points).boundingRect()))
        return;
    for (QPointF& point : points)
        point = m_view.toPixels(point);
    add({Outline{std::move(points), paint}, object});
}

void Sketch::label(const QRectF& rect, const QString& text, Lettering lettering) {
    if (!isLegible(lettering.size) || !shows(rect))
        return;
    lettering.size *= m_view.scale;
    add({Label{m_view.toPixels(rect), text, lettering}});
}

void Sketch::bar(QPointF from, QPointF to, double pixels, QColor colour) {
    const double half = pixels / (2 * m_view.scale);
    box(QRectF(from, to).normalized().adjusted(-half, -half, half, half), 0, {colour});
}

void Sketch::ring(const QRectF& rect, const Paint& paint, const ObjectRef& object) {
    constexpr double gap = 2.5;
    constexpr double minSide = 9;
    if (!shows(rect))
        return;
    const QRectF inner = m_view.toPixels(rect);
    QRectF outer({}, (inner.size() + QSizeF(2 * gap, 2 * gap)).expandedTo({minSide, minSide}));
    outer.moveCenter(inner.center());
    add({Box{outer, std::min(6.0, outer.height() / 5), paint}, object});
}

QRectF Sketch::badge(QPointF pixel, Qt::Alignment side, const QString& text, QColor colour,
                     const ObjectRef& object, double size) {
    const double height = size * 1.6;
    QRectF rect(0, 0, std::max(height, roughWidth(text, size) + (size * (text.size() > 1 ? 1.1 : 0))),
                height);
    rect.moveCenter(pixel);
    if (side.testFlag(Qt::AlignLeft))
        rect.moveLeft(pixel.x());
    if (side.testFlag(Qt::AlignRight))
        rect.moveRight(pixel.x());
    if (!rect.intersects(QRectF({}, m_view.size)))
        return rect;
    add({Box{rect, height / 2, {colour, m_theme.paper}}, object});
    add({Label{rect, text, {size, inkOn(colour), Qt::AlignCenter, true}}});
    return rect;
}

void Sketch::unpickFrom(std::size_t first) {
    for (Shape& shape : std::span(m_drawing).subspan(first))
        shape.object = {};
}

void Sketch::raiseLabels(std::size_t first) {
    const auto end = m_drawing.begin() + static_cast<std::ptrdiff_t>(first);
    if (end == m_drawing.end())
        return;
    const auto labels = std::stable_partition(m_drawing.begin(), end, [](const Shape& shape) {
        const Box* box = std::get_if<Box>(&shape.form);
        const bool isPill = box != nullptr && box->paint.fill.isValid() &&
                            box->radius * 2.01 >= box->rect.height() &&
                            box->rect.width() > 2 * box->rect.height() && box->rect.height() >= 8;
        return !isPill && !std::holds_alternative<Label>(shape.form);
    });
    // Under later badges, which bring text of their own.
    const auto badges = std::find_if(
        end, m_drawing.end(), [](const Shape& shape) { return std::holds_alternative<Label>(shape.form); });
    std::rotate(labels, end, badges == m_drawing.end() ? badges : std::max(end, badges - 1));
}

double roughWidth(const QString& text, double size) {
    double width = 0;
    for (const QChar letter : text)
        width += letter.unicode() < 0x2000 && letter != u'%' ? (letter.isSpace() ? 0.35 : 0.64) : 1.0;
    return width * size;
}

} // namespace railyard
