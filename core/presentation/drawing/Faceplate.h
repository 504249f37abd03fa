#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/presentation/drawing/Drawing.h"
#include "core/presentation/drawing/Theme.h"

namespace railyard {

enum class PlanErrors : std::uint8_t { Marked, Unmarked };

// A device's ports in two rows, cage by cage, in pixels. A sketch of the order of ports, not of the real
// panel.
Drawing drawFaceplate(const Evaluation& evaluation, DeviceIndex device, std::span<const ObjectRef> selection,
                      const QRectF& area, const Theme& theme, PlanErrors errors = PlanErrors::Marked);

// Stands beside every faceplate, so that nobody counts sockets by it.
QString schematicText();

std::vector<QRectF> socketsOf(const DeviceType& type, const QRectF& area); // By port.

// A bar as long as the cable's reach, filled to its length.
Drawing drawReachBar(const Cable& cable, const QRectF& area, const Theme& theme);

} // namespace railyard
