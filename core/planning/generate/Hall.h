#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// Gives `settings` its SUs, filled in order, without any racks.
Result<Design> withUnits(Design settings, const HallRecipe& recipe, ClusterSize size);

// Gives `settings` its SUs, room, racks and trays.
Result<Design> layOutHall(Design settings, const HallRecipe& recipe, ClusterSize size);

// A, B ... Z, AA, AB ... for row 0, 1 ...
QString rowName(int row);

} // namespace railyard
