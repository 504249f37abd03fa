#pragma once

#include "core/files/floorplans/DxfRecords.h"

#include <QPolygonF>

#include <span>

namespace railyard {

// The line that the first of `records` draws, with curves as short strokes. A POLYLINE's vertices follow it.
// Unset for a kind of entity that draws none.
std::optional<QPolygonF> lineOfEntity(std::span<const DxfRecord> records);

// A mirrored entity looks down and not up, which turns its own x axis round.
bool isMirrored(const DxfRecord& entity);

} // namespace railyard
