#pragma once

#include "core/design/Design.h"

namespace railyard {

// What a hall is laid out from when a design does not draw its own.
struct HallRecipe {
    PartId node;
    int unitSize = 32;
    int nodesPerRack = 4;
    PartId rack;
    Power computeRackLimit;
    Power networkRackLimit;
    Length aisle = millimetres(1800);
    Length trayHeight = millimetres(2700);
};

struct ClusterSize {
    int nodes = 0;
    int plannedNodes = 0; // At least `nodes`.
};

// Gives `settings` its SUs, filled in order, without any racks.
Result<Design> withUnits(Design settings, const HallRecipe& recipe, ClusterSize size);

// Gives `settings` its SUs, room, racks and trays.
Result<Design> layOutHall(Design settings, const HallRecipe& recipe, ClusterSize size);

// A, B ... Z, AA, AB ... for row 0, 1 ...
QString rowName(int row);

} // namespace railyard
