#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard {

// What is installed of one network.
struct NetworkCounts {
    NetworkId id = NetworkId::Compute;
    int leaves = 0;
    int spines = 0;
    int cores = 0;
    int nodeLinks = 0;
    int endpointLinks = 0; // Of nodes and of everything else that is not its switch.
    int leafSpineLinks = 0;
    int spineCoreLinks = 0;
    int links = 0;
    int cables = 0; // A splitter or twin-port cable counts once.
    int modules = 0;

    [[nodiscard]] int switches() const { return leaves + spines + cores; }
    [[nodiscard]] int tiers() const { return 1 + (spines > 0 ? 1 : 0) + (cores > 0 ? 1 : 0); }
};

// In the order of the design's fabrics.
std::vector<NetworkCounts> countNetworks(const Evaluation& evaluation);

} // namespace railyard
