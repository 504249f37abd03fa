#pragma once

#include <QRectF>

#include <algorithm>

namespace railyard {

// Which part of a drawing's world fills a picture of `size` pixels.
struct View {
    QPointF origin;   // The world point at the top left.
    double scale = 1; // Pixels to a world unit.
    QSizeF size;

    [[nodiscard]] QPointF toPixels(QPointF point) const { return (point - origin) * scale; }
    [[nodiscard]] QRectF toPixels(const QRectF& rect) const {
        return {toPixels(rect.topLeft()), rect.size() * scale};
    }
    [[nodiscard]] QPointF toWorld(QPointF pixel) const { return origin + pixel / scale; }
    [[nodiscard]] QRectF visible() const { return {origin, size / scale}; }

    // Keeps the world point under `pixel` where it is.
    void zoomAt(QPointF pixel, double newScale) {
        origin = toWorld(pixel) - pixel / newScale;
        scale = newScale;
    }

    void centreOn(QPointF point) { origin = point - QPointF(size.width(), size.height()) / (2 * scale); }

    [[nodiscard]] double scaleToFit(const QRectF& area) const {
        constexpr double least = 1e-6;
        return std::max(least, std::min(size.width() / std::max(area.width(), least),
                                        size.height() / std::max(area.height(), least)));
    }
};

} // namespace railyard
