#pragma once

#include "core/model/fabric/ObjectRef.h"

#include <QColor>
#include <QImage>
#include <QPolygonF>

class QPainter;

namespace railyard {

// An invalid colour is not painted.
struct Paint {
    QColor fill;
    QColor stroke;
    double width = 1; // Pixels, at any zoom.
    bool isDashed = false;
};

struct Lettering {
    double size = 12;
    QColor colour;
    Qt::Alignment align = Qt::AlignCenter;
    bool isBold = false;
};

struct Box {
    QRectF rect;
    double radius = 0;
    Paint paint;
};

// Leaves `from` and meets `to` upright.
struct Curve {
    QPointF from;
    QPointF to;
    Paint paint;

    // From 0 to 1 along the cubic whose control points are both at half height.
    [[nodiscard]] QPointF at(double t) const {
        const QPointF span = to - from;
        return from +
               QPointF(span.x() * t * t * (3 - (2 * t)), span.y() * ((1.5 * t * (1 - t)) + (t * t * t)));
    }
};

// Filled if its paint has a fill, and otherwise an open line.
struct Outline {
    QPolygonF points;
    Paint paint;
};

// Shrinks to fit its rectangle.
struct Label {
    QRectF rect;
    QString text;
    Lettering lettering;
};

// Painted faint, to be traced over.
struct Photo {
    QRectF rect;
    QImage image;
};

struct Shape {
    std::variant<Box, Curve, Outline, Label, Photo> form;
    ObjectRef object;
};

// Shapes in pixels, back to front. The screen, the SVG file and the mouse all read the same ones.
using Drawing = std::vector<Shape>;

enum class Surface : std::uint8_t { Screen, File }; // Text in a file is never cut short.

void paint(const Drawing& drawing, QPainter& painter, Surface surface = Surface::Screen);

// The frontmost object at `pixel`.
ObjectRef objectAt(const Drawing& drawing, QPointF pixel);

} // namespace railyard
