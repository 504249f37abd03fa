#pragma once

#include "core/presentation/drawing/Elevations.h"
#include "core/presentation/drawing/FloorPlan.h"
#include "core/presentation/drawing/Topology.h"
#include "core/site/field/Verification.h"

namespace railyard {

// A wiring check, to be painted over a view. A planned cable is dashed, and the one seen in its place solid.
struct FieldState {
    const Verification& verification;
    int chosen = -1; // The fault that is being read; the others are then only counted.
};

Drawing markTopology(const TopologyScene& scene, const FieldState& state, const View& view,
                     const Theme& theme);
Drawing markFloor(const FloorScene& scene, const FieldState& state, const View& view, const Theme& theme);
Drawing markElevations(const FloorScene& scene, const FieldState& state, const View& view,
                       const Theme& theme);

// Over drawFaceplate() in the same area.
Drawing markFaceplate(const Fabric& fabric, const FieldState& state, DeviceIndex device, const QRectF& area,
                      const Theme& theme);

Drawing drawFieldLegend(const QRectF& area, const Theme& theme);

// "✔", or "✖ 2  ? 12" for the faulty links and those that were not observed.
QString leftText(const Tally& tally);

} // namespace railyard
