#pragma once

#include "core/editing/layout/Arrangement.h"

#include <QDeadlineTimer>

namespace railyard::layout {

struct SearchResult {
    Slots slots;
    Score score;
    bool wasCutShort = false;
};

// Simulated annealing, from fixed seeds and for a fixed number of moves. Only the deadline can make two runs
// differ. `effort` scales the number of moves.
SearchResult search(const Problem& problem, double effort, const QDeadlineTimer& deadline,
                    const Progress& progress);

} // namespace railyard::layout
