#pragma once

#include "core/base/Progress.h"

#include <QPolygonF>

#include <map>

namespace railyard {

constexpr qint64 maxDxfBytes = qint64{128} << 20;
constexpr int maxDxfPoints = 4'000'000; // With every block drawn out.

// The codes of $INSUNITS, with their millimetres.
constexpr std::array<std::pair<int, double>, 8> dxfUnits{
    {{1, 25.4}, {2, 304.8}, {4, 1}, {5, 10}, {6, 1000}, {10, 914.4}, {14, 100}, {21, 1'200'000.0 / 3937}}};

struct DxfText {
    QPointF place; // The left end of its base line, or its middle.
    double height = 0;
    double degrees = 0; // Counter-clockwise.
    bool isCentred = false;
    QString text;
};

struct DxfLayer {
    std::vector<QPolygonF> lines;
    std::vector<DxfText> texts;
    bool isOff = false; // Switched off or frozen in the drawing.
    QRectF bounds;
};

// The model space of a drawing, seen from above and in its own units. Its y grows to the north.
struct DxfDrawing {
    std::map<QString, DxfLayer> layers;       // Only those with something on them.
    std::optional<double> millimetresPerUnit; // Unset when the file does not say.
    std::map<QString, int> undrawn; // Counts of the kinds of entity that are left out, such as HATCH.

    [[nodiscard]] QRectF bounds(const QStringList& hiddenLayers = {}) const;
};

// Of a DXF in text form, of any version.
Result<DxfDrawing> readDxf(const QByteArray& bytes, const QString& fileName, const Progress& progress = {});

} // namespace railyard
