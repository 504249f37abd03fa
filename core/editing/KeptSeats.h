#pragma once

#include "core/planning/generate/Generate.h"

namespace railyard {

// An edit works on a design in which everything that exists has a seat. It gives up the seats of what it
// names, and afterwards the design keeps only those that the rules would not give anyway.

// The seats of `before`'s design, with one for everything in it.
Seats completeSeats(const SeatedFabric& before);

// The networks whose settings ask for another shape now, so that they are planned anew.
std::set<NetworkId> reshapedNetworks(const Design& before, const Design& after);

// Gives up the seats that changed settings name, and numbers the new SUs' nodes on from the highest.
void releaseSeats(const Fabric& before, Design& after);

// Cuts the complete seats of `design` down to the fewest with which it still gives `target`.
void keepFewestSeats(Design& design, const SeatedFabric& target);

} // namespace railyard
