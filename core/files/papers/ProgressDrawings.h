#pragma once

#include "core/files/papers/Timeline.h"
#include "core/presentation/drawing/Sketch.h"
#include "core/site/log/Actions.h"

namespace railyard {

QColor stageColour(Stage stage, const Theme& theme);

// Stages stacked over time, with the count of faulty cables below. The legend reads the `chosen` moment.
Drawing drawProgressChart(const std::vector<ProgressPoint>& series, int chosen, const QRectF& area,
                          const Theme& theme);

// A bar of its stages across a rack's foot, and below that its faults or its percentage. `rack` is in world
// units.
void markRackProgress(Sketch& sketch, const QRectF& rack, const StageCounts& counts);

// The revision's own racks, for paper. Empty when it has no floor plan.
Drawing drawIssuedFloor(const LogState& state, const CableGroups& groups, QSizeF& size, const Theme& theme);

struct FacePort {
    QRectF rect;
    RowIndex row{};
};
struct IssuedFace {
    Drawing drawing;
    std::vector<FacePort> ports;
};

// The device at one end of a cable, with that port ringed. `ends` are those of the device's rack.
IssuedFace drawIssuedFace(const LogState& state, RackEnd end, const std::vector<RackEnd>& ends,
                          const QRectF& area, const Theme& theme);

} // namespace railyard
