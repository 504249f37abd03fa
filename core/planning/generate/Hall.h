#pragma once

#include "core/model/design/Design.h"

namespace railyard {

struct ClusterSize {
    int nodes = 0;
    int plannedNodes = 0; // At least `nodes`.
};

// Gives `settings` its SUs, filled in order, without any racks.
Result<Design> withUnits(Design settings, const HallRecipe& recipe, ClusterSize size);

// Gives `settings` its SUs, room, racks and trays.
Result<Design> layOutHall(Design settings, const HallRecipe& recipe, ClusterSize size);

// How many racks of the recipe's network kind these switches take.
int racksForSpines(const Design& design, const HallRecipe& recipe);
int racksForCores(const Design& design, const HallRecipe& recipe);

// A, B ... Z, AA, AB ... for row 0, 1 ...
QString rowName(int row);

} // namespace railyard
