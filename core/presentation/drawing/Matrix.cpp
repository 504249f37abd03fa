#include "core/base/Text.h"
#include "core/presentation/drawing/FailureMarks.h"
#include "core/presentation/drawing/Sketch.h"

#include <algorithm>
#include <cmath>

namespace railyard {
namespace {

constexpr double matrixCellWidth = 84;
constexpr double cellHeight = 44;

// Unset where there never was a path.
std::optional<double> shareLeft(const MatrixScene& scene, int row, int column) {
    const Bandwidth healthy = scene.healthy.at(row, column);
    return row == column || healthy.isZero() ? std::nullopt
                                             : std::optional(scene.now.at(row, column) / healthy);
}

QColor shareWash(const Theme& theme, double share) {
    return share == 0 ? theme.error : ratioWash(theme, theme.accentWash, 1 / share);
}

void drawCell(Sketch& sketch, const MatrixScene& scene, int row, int column) {
    const Theme& theme = sketch.theme();
    const double gap = sketch.view().scale < 0.5 ? 0 : 1; // Under a pixel, gaps would come out uneven.
    const QRectF rect = matrixCell(row, column).adjusted(gap, gap, -gap, -gap);
    const std::optional<double> share = shareLeft(scene, row, column);
    const QColor fill = share ? shareWash(theme, *share) : theme.panel;
    sketch.box(rect, 0, {fill});
    if (row == column || !sketch.isLegible(12.5))
        return;
    const Bandwidth flow = scene.now.at(row, column);
    const QColor ink = share == 0 ? inkOn(fill) : theme.ink;
    sketch.label(rect.adjusted(2, 2, -2, share ? -17 : -2),
                 flow.isZero() ? Text::tr("no path") : capacityText(scene.network.fabric, flow),
                 {12.5, ink, Qt::AlignCenter, true});
    if (share) // Rounded down, so that no loss reads as 100 %.
        sketch.label(rect.adjusted(2, 21, -2, -3),
                     Text::tr("%1 %").arg(std::floor((*share * 1000) + 1e-6) / 10), {12, ink});
}

// From afar one box stands for several cells, and shows the worst of them.
void drawBlock(Sketch& sketch, const MatrixScene& scene, const QRect& cells) {
    double worst = 1;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            worst = std::min(worst, shareLeft(scene, row, column).value_or(1));
    }
    sketch.box(matrixCell(cells.top(), cells.left()) | matrixCell(cells.bottom(), cells.right()), 0,
               {shareWash(sketch.theme(), worst)});
}

} // namespace

QRectF matrixCell(int row, int column) {
    return {column * matrixCellWidth, row * cellHeight, matrixCellWidth, cellHeight};
}

QRectF MatrixScene::bounds() const {
    const int count = sizeOf(now.units);
    const double margin = std::max(8.0, count * 5.0);
    return (matrixCell(-1, -1) | matrixCell(count - 1, count - 1)).adjusted(-margin, -margin, 8, 8);
}

std::optional<Span> MatrixScene::spanAt(QPointF world) const {
    const auto row = static_cast<int>(std::floor(world.y() / cellHeight));
    const auto column = static_cast<int>(std::floor(world.x() / matrixCellWidth));
    if (std::min(row, column) < 0 || std::max(row, column) >= sizeOf(now.units) || row == column)
        return std::nullopt;
    return Span{now.units[row], now.units[column]};
}

Drawing drawMatrix(const MatrixScene& scene, const std::optional<Span>& chosen, const View& view,
                   const Theme& theme) {
    Sketch sketch(view, theme);
    const int count = sizeOf(scene.now.units);
    const QRectF visible = view.visible();
    const auto within = [&](double world, double pitch) {
        return static_cast<int>(std::clamp(world / pitch, 0.0, count - 1.0));
    };
    const QRect cells(QPoint(within(visible.left(), matrixCellWidth), within(visible.top(), cellHeight)),
                      QPoint(within(visible.right(), matrixCellWidth), within(visible.bottom(), cellHeight)));
    const auto every = [&](double pixels, double pitch) {
        return static_cast<int>(std::ceil(pixels / (pitch * view.scale)));
    };
    const int step = every(6, cellHeight);
    for (int row = cells.top(); row <= cells.bottom(); row += step) {
        for (int column = cells.left(); column <= cells.right(); column += step)
            step == 1 ? drawCell(sketch, scene, row, column)
                      : drawBlock(sketch, scene, QRect(column, row, step, step) & cells);
    }
    const auto position = [&](BoundaryIndex unit) {
        return static_cast<int>(std::ranges::find(scene.now.units, unit) - scene.now.units.begin());
    };
    if (chosen && std::max(position(chosen->a), position(chosen->b)) < count)
        sketch.ring(matrixCell(position(chosen->a), position(chosen->b)).adjusted(2, 2, -2, -2),
                    {.stroke = theme.accent, .width = 2});

    // The names keep their size and stay in view.
    const QSizeF name(60, 20);
    const QPointF corner(std::max(view.toPixels(QPointF()).x(), name.width()),
                         std::max(view.toPixels(QPointF()).y(), name.height()));
    sketch.add({Box{{0, 0, view.size.width(), corner.y()}, 0, {theme.paper}}});
    sketch.add({Box{{0, 0, corner.x(), view.size.height()}, 0, {theme.paper}}});
    for (int index = 0; index < count; ++index) {
        const QPointF centre = view.toPixels(matrixCell(index, index).center());
        const QString& text = scene.network.boundaries[scene.now.units[index]].name;
        if (index % every(name.width(), matrixCellWidth) == 0 && centre.x() > corner.x() &&
            centre.x() < view.size.width())
            sketch.add({Label{{{centre.x() - (name.width() / 2), corner.y() - name.height()}, name},
                              text,
                              {12, theme.muted}}});
        if (index % every(name.height(), cellHeight) == 0 && centre.y() > corner.y() &&
            centre.y() < view.size.height())
            sketch.add({Label{{{corner.x() - name.width(), centre.y() - (name.height() / 2)}, name},
                              text,
                              {12, theme.muted}}});
    }
    return sketch.take();
}

} // namespace railyard
