#pragma once

#include "core/files/floorplans/Dxf.h"
#include "core/presentation/drawing/FloorPlan.h"

namespace railyard {

bool isDxfFile(const QString& path); // By its name.
Result<DxfDrawing> loadDxf(const QString& path, const Progress& progress = {});

// The pages of a PDF; 1 for any other picture.
int pagesOf(const QString& path);

// Reads the file, and draws the page or the layers that are chosen.
Result<HallPicture> loadPicture(const Underlay& underlay, const Progress& progress = {});

// Whether they give the same HallPicture, wherever they lie.
bool showTheSame(Underlay a, const Underlay& b);

// A drawing at its own scale. It stays at its own coordinates if those lie over the rooms, and otherwise its
// shown layers start at their top left.
Result<Underlay> underlayOfDxf(const Design& design, const QString& path, const DxfDrawing& drawing,
                               const QStringList& hiddenLayers, double unitMillimetres);

} // namespace railyard
