#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/model/design/FloorUnits.h"
#include "core/model/fabric/RackLoad.h"
#include "core/planning/cabling/TrayUse.h"
#include "core/presentation/drawing/Sketch.h"

#include <QImage>

#include <set>

namespace railyard {

inline Point toFloor(QPointF world) {
    return {millimetres(std::llround(world.x() * millimetresPerUnit)),
            millimetres(std::llround(world.y() * millimetresPerUnit))};
}

struct RackView {
    QRectF rect;
    RackLoad load;
    std::set<Role> holds;
    int nodes = 0;
    int installedNodes = 0;
    bool isGhost = false; // Of a later phase.
    bool hasError = false;
    Length longestRoute;
};

struct FloorGroup {
    QRectF rect;
    QString title;
    ObjectRef object;
};

// What the floor plan and the elevations need of an evaluation; built once, off the GUI thread.
struct FloorScene {
    explicit FloorScene(EvaluationPtr source);

    EvaluationPtr evaluation;
    Table<RackIndex, RackView> racks;
    std::vector<FloorGroup> units;
    std::vector<FloorGroup> pods;
    QRectF bounds;
    int tallestRack = 1; // In U.

    [[nodiscard]] const Design& design() const { return evaluation->design(); }
    [[nodiscard]] QRectF areaOf(const ObjectRef& object) const;
};

enum class OverlayKind : std::uint8_t { None, TrayFill, RackPower, LongestCable, Reach };

// An underlay, ready to paint.
struct HallPicture {
    QImage image;
    QRectF part; // What the image covers, from the underlay's corner and in shares of its width.
};

// What takes a search or a file to show.
struct FloorOverlay {
    OverlayKind kind = OverlayKind::None;
    std::vector<FilledStretch> fill;
    std::vector<ReachedStretch> reach;
    std::vector<std::vector<Point>> routes; // Of the selection's cables.
    HallPicture picture;
};

FloorOverlay computeOverlay(const Evaluation& evaluation, OverlayKind kind,
                            std::span<const ObjectRef> selection, const Progress& progress = {});

struct FloorState {
    const FloorOverlay& overlay;
    std::span<const ObjectRef> selection;
    LengthUnit unit = LengthUnit::Metres;
};

Drawing drawFloor(const FloorScene& scene, const FloorState& state, const View& view, const Theme& theme);
Drawing drawFloorLegend(const Design& design, OverlayKind kind, const QRectF& area, const Theme& theme);

// The colour of a share from 0 to 1, and of a medium by its place in the fabric's list.
QColor heatColour(const Theme& theme, double share);
QColor mediumColour(const Theme& theme, int position);

// Rulers along the top and the left of the view.
void drawRulers(Sketch& sketch, LengthUnit unit);

} // namespace railyard
