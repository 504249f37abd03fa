#pragma once

#include "core/editing/layout/Pairing.h"

namespace railyard::layout {

using MediaByNetwork = std::map<NetworkId, std::vector<PartId>>;

// All that the optimiser may do to a design.
struct LayoutChanges {
    std::map<DeviceKey, Place> places;
    LinkSeats links;
    MediaByNetwork copper; // For links between switches.
};

// Places and ports are kept as seats, so they pin nothing and a later run may change them again.
Result<EvaluationPtr> withChanges(const EvaluationPtr& start, const LayoutChanges& changes, const Pins& pins,
                                  const Progress& progress);

// The catalogue's passive and active copper that suits a network's links between switches, and that these
// would not try anyway.
MediaByNetwork copperThatSuits(const Fabric& fabric);

} // namespace railyard::layout
