#pragma once

#include "core/base/Progress.h"
#include "core/model/design/Edits.h"

#include <set>

namespace railyard {

struct FillRequest {
    std::set<RackId> racks;           // Empty for all. Those that are in use are passed over.
    ClusterSize size;                 // Of the design's default type, besides the nodes that it has.
    std::optional<int> nodesPerRack;  // Unset for the design's usual number, or fewer where only that fits.
    std::vector<FabricSpec> networks; // Each is added unless the design has it.
    bool replacesUnits = false; // The generated SUs go first, with their switches and all that names them.
};

struct FillPlan {
    Edit edit;
    QString report; // What it makes, where the switches stand, and which racks it passes over.
};

// Makes SUs with exactly the nodes that are asked for, and sets racks aside for their switches. A hall
// without trays gets them. An error says what does not fit, and how many nodes do.
Result<FillPlan> planFill(const Design& design, const FillRequest& request, const Progress& progress = {});

} // namespace railyard
