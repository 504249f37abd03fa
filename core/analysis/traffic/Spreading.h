#pragma once

#include "core/analysis/traffic/Loads.h"
#include "core/analysis/traffic/Paths.h"
#include "core/base/Progress.h"

namespace railyard {

struct LeafTraffic {
    SwitchIndex to{};
    SwitchIndex from{};
    double amount = 0;
};

// One rail's traffic, as far as it is known before routing.
struct RailTraffic {
    Loads atGpus;
    std::vector<LeafTraffic> betweenLeaves; // Sorted by where it goes.
};

// ECMP's expected load: each switch sends the same over every link that leads to the receiver.
std::vector<Loads> spreadEvenly(const LinkGraph& graph, Paths& paths, std::span<const RailTraffic> rails,
                                const Progress& progress);

// Adaptive routing: paths carry in proportion to their links' speeds, and then traffic moves away from any
// link that is fuller than it has to be.
std::vector<Loads> spreadAdaptively(const LinkGraph& graph, Paths& paths, std::span<const RailTraffic> rails,
                                    const Progress& progress);

// Arcs that can stand in for each other have the same number: the uplinks of one leaf, or of one spine group,
// in one direction. `arc` joins two switches.
int uplinkSetOf(const LinkGraph& graph, Arc arc);
std::map<int, double> uplinkSetCapacities(const LinkGraph& graph);

} // namespace railyard
