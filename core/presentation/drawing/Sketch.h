#pragma once

#include "core/presentation/drawing/Drawing.h"
#include "core/presentation/drawing/Theme.h"
#include "core/presentation/drawing/View.h"

namespace railyard {

// Collects shapes given in world units, and leaves out what the view cannot show.
class Sketch {
public:
    Sketch(const View& view, const Theme& theme) : m_view(view), m_theme(theme), m_visible(view.visible()) {}

    [[nodiscard]] const View& view() const { return m_view; }
    [[nodiscard]] const Theme& theme() const { return m_theme; }
    [[nodiscard]] bool shows(const QRectF& area) const;
    [[nodiscard]] bool isLegible(double size) const { return size * m_view.scale >= 6.5; } // Of letters.

    void box(const QRectF& rect, double radius, const Paint& paint, const ObjectRef& object = {});
    void curve(QPointF from, QPointF to, const Paint& paint, const ObjectRef& object = {});
    void outline(QList<QPointF> points, const Paint& paint, const ObjectRef& object = {});
    void label(const QRectF& rect, const QString& text,
               Lettering lettering); // Left out when too small to read.

    // These keep their size in pixels, so that they show at every zoom.
    void bar(QPointF from, QPointF to, double pixels, QColor colour); // Upright or level.
    void ring(const QRectF& rect, const Paint& paint, const ObjectRef& object = {});
    QRectF badge(QPointF pixel, Qt::Alignment side, const QString& text, QColor colour,
                 const ObjectRef& object = {}, double size = 11);

    void add(Shape shape) { m_drawing.push_back(std::move(shape)); } // Already in pixels.
    [[nodiscard]] std::size_t size() const { return m_drawing.size(); }
    void unpickFrom(std::size_t first); // Later shapes let the pointer through.
    // Puts the text among the shapes before `first`, and the pills that back it, above all that came since.
    void raiseLabels(std::size_t first);
    Drawing take() { return std::move(m_drawing); }

private:
    View m_view;
    const Theme& m_theme;
    QRectF m_visible;
    Drawing m_drawing;
};

// Near enough to make room for text without asking a font, which only the painting thread may do.
double roughWidth(const QString& text, double size);

} // namespace railyard
