#pragma once

#include "core/files/captures/Survey.h"

#include <span>

namespace railyard::captures {

// Decides which nodes of the surveys are one device, and makes the surveys' ports refer to the table that
// it returns. What the newest survey says of a node stands. `indices` gets, for each survey, where its nodes
// went.
Table<SeenIndex, SeenNode> uniteNodes(std::span<const CaptureSource> sources, std::span<Survey> surveys,
                                      std::vector<std::vector<SeenIndex>>& indices);

} // namespace railyard::captures
