#pragma once

#include "core/base/Listing.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// One step of a growth plan, against the step before it.
struct PhaseStep {
    QString title;
    int phase = 0; // 0 for a later design.
    int nodes = 0;
    int added = 0;
    int moved = 0;    // Cables in place that are taken out, replaced, rerouted or replugged.
    int removed = 0;  // Those of them whose link is gone.
    int ufmMoved = 0; // Those of them that are UFM's, which borrow a node's ports until the node comes.
    std::shared_ptr<const Changes> changes;
    EvaluationPtr evaluation; // Of the step, for its labels.
};

// The design at each of its phases, and then each of the `later` designs as it stands.
Result<std::vector<PhaseStep>> growthPlan(const Design& design, const std::vector<Design>& later = {},
                                          const Progress& progress = {});

Listing growthListing(const std::vector<PhaseStep>& steps);
QByteArray growthJson(const std::vector<PhaseStep>& steps);

} // namespace railyard
