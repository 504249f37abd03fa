#pragma once

#include "core/base/Units.h"

#include <QRectF>

namespace railyard {

// The floor plan's world has 50 units to a metre.
constexpr double millimetresPerUnit = 20;

inline double toWorld(Length length) {
    return static_cast<double>(length.amount) / millimetresPerUnit;
}
inline QPointF toWorld(Point point) {
    return {toWorld(point.x), toWorld(point.y)};
}
inline QRectF toWorld(const Area& area) {
    return {toWorld(area.least), toWorld(area.most)};
}

} // namespace railyard
