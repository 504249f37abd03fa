#pragma once

#include "core/presentation/drawing/Drawing.h"

#include <QPainter>

#include <map>

namespace railyard {

void usePaint(const Paint& paint, QPainter& painter);

// Paints on whole pixels, many times quicker than antialiased paths. Each function gives false for a shape
// that it has no quicker way for.
class ScreenPainter {
public:
    explicit ScreenPainter(QPainter& painter);

    bool paint(const Box& box);
    bool paint(const Curve& curve);
    bool paint(const Outline& outline);
    bool paint(const Label& label);
    static bool paint(const Photo& /*photo*/) { return false; }

private:
    void fill(const QRect& rect, QColor colour);
    void paintEdges(const QRect& rect, int corner, const Paint& paint);
    void paintLines(const QPolygonF& points, const Paint& paint);
    const QImage& stampOf(QSize size, double radius, const Paint& paint);

    QPainter& m_painter;
    QFont m_font;
    QString m_fontKey;
    QRect m_visible;
    int m_density = 0;         // Device pixels to one; 0 when that is no whole number.
    QImage* m_image = nullptr; // What is painted on, when its pixels can be written directly.
    std::map<std::array<QRgb, 6>, QImage> m_stamps;
};

} // namespace railyard
