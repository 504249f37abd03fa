#pragma once

#include "core/analysis/capacity/FlowGraph.h"

namespace railyard {

// A model, not a bound. Senders and receivers are paired off, on the same switch first and then on the same
// rail. Each pair's traffic splits without limit over its shortest up-then-down paths, and slows until the
// most overloaded link that it uses fits. Of the two directions, the worse counts.
struct Delivery {
    Bandwidth even;     // ECMP: each switch sends the same over every link that leads to the receiver.
    Bandwidth weighted; // Each switch splits by the capacity that is left towards the receiver.
};

Delivery deliveryOf(const SurvivingNetwork& remains, Terminals terminals);

} // namespace railyard
