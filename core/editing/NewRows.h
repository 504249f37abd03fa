#pragma once

#include "core/model/design/References.h"
#include "core/planning/cabling/TrayLaying.h"

namespace railyard {

// Where the first rack of a new row stands, south of all the others.
Point startOfNewRow(const Design& design, const RackType& type);

// Adds racks that stand in one row, with a tray over them that joins the nearest one. The room grows to hold
// them. They are named as addRow() names them, unless they have names.
std::vector<RackId> addRowWithTray(Design& design, std::vector<Rack> racks);

// A tray over these racks, which are in the order of their row, that joins the nearest of the others.
void layTrayOver(Design& design, const std::vector<Rack>& racks);

// Up to `count` of the hall's own, with at least that power, the nearest to the rack `near` first.
std::vector<RackId> emptyNetworkRacks(const Design& design, int count, const RackId& near, Power least);

// For switches: at the east end of the row of the rack `near`, else of the last row, else in a new one.
std::vector<RackId> addNetworkRacks(Design& design, int count, const RackId& near);

} // namespace railyard
