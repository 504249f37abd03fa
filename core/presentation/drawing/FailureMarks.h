#pragma once

#include "core/analysis/capacity/Throughput.h"
#include "core/presentation/drawing/FloorPlan.h"

namespace railyard {

struct Outage;

// The wash behind a ratio: `plain` up to 1:1, and deepest from 2:1.
QColor ratioWash(const Theme& theme, QColor plain, double ratio);
QString ratioDigits(double ratio); // "1.07", or "1.004" where that would read as 1.00.
QColor cutColour(const Theme& theme);
QString cutGlyph();
QString isolatedGlyph(); // For nodes that storage, in-band or out-of-band has isolated.

// A job's load on a link, from 0 to 1. Busy links are drawn, and full ones stand out.
constexpr double busyLoad = 0.6;
constexpr double fullLoad = 0.995;
QColor loadColour(const Theme& theme, double fill);

// Over drawFloor(): each rack's worst ratio, its GPUs cut off, its nodes isolated, and what is down.
void addFloorOutage(Drawing& floor, const FloorScene& scene, const FloorState& state, const Outage& outage,
                    const View& view, const Theme& theme);

// The SU-to-SU heat map, in cells of one size below and beside a row and a column of names.
struct MatrixScene {
    const Network& network;
    const UnitMatrix& healthy;
    const UnitMatrix& now;

    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] std::optional<Span> spanAt(QPointF world) const;
};

QRectF matrixCell(int row, int column);
Drawing drawMatrix(const MatrixScene& scene, const std::optional<Span>& chosen, const View& view,
                   const Theme& theme);

Drawing drawOutageLegend(bool isOfFloor, const QRectF& area, const Theme& theme);
Drawing drawOutageSheetLegend(int rails, const QRectF& area, const Theme& theme); // Of the topology, in full.
Drawing drawLoadLegend(const QRectF& area, const Theme& theme);
Drawing drawMatrixLegend(const QRectF& area, const Theme& theme);

} // namespace railyard
