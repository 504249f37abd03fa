#pragma once

#include "core/analysis/traffic/Predictor.h"

namespace railyard {

struct HostOrder {
    Job job; // With its hosts in that order.
    // The hops of all rails that leave their leaf, in the job's own order and in this one.
    int crossingsBefore = 0;
    int crossings = 0;
};

// The order whose rings cross the spines least, and then the cores: hosts that share an NVLink domain, their
// leaves or their spines follow each other. It is the job's own order unless it is better than that.
HostOrder bestHostOrder(Predictor& predictor, const Job& job);

} // namespace railyard
