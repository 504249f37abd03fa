#pragma once

#include "core/files/captures/Survey.h"

namespace railyard::captures {

// Both lists are oldest first. The newest sighting of a port wins.
Result<Capture> merge(std::vector<CaptureSource> sources, std::vector<Survey> surveys,
                      const Progress& progress);

} // namespace railyard::captures
