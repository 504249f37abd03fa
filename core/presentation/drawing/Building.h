#pragma once

#include "core/presentation/drawing/FloorPlan.h"

namespace railyard {

// The parts of the floor plan that are the building's.

inline QColor translucent(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

// Closed, in world units.
QList<QPointF> wallsOf(const Room& room);

void drawRooms(Sketch& sketch, const Design& design, const HallPicture& picture);
void drawObstacles(Sketch& sketch, const Design& design);

// A pathway is not as long as it looks, so its length stands on it.
void drawPathwayLength(Sketch& sketch, const Tray& pathway, LengthUnit unit);

} // namespace railyard
