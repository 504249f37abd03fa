#pragma once

#include "core/presentation/drawing/TopologyLayout.h"

namespace railyard {

// Every card, arranged inside and standing at the origin, and every bank, not yet arranged. The cores come
// last.
TopologyLayout makeBlocks(const Fabric& fabric, NetworkId kind);

// Sets the switches out at the origin, in `columns` columns, or in as many as fit when that is 0.
void arrangeBank(TopologyLayout& layout, SwitchBank& bank, double width, int columns);

void moveCard(TopologyLayout& layout, UnitCard& card, QPointF by);
void moveBank(TopologyLayout& layout, SwitchBank& bank, QPointF by);

} // namespace railyard
