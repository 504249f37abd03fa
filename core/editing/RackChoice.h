#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// An empty rack that filling may use.
struct FreeRack {
    RackIndex index{};
    bool takesNodes = false;
    RoomIndex room{};
    bool isBuilt = false; // In the present phase.
};

struct UnitDemand {
    int nodeRacks = 0;
    int builtNodeRacks = 0; // Of those, for the nodes that are installed now.

    bool operator==(const UnitDemand&) const = default;
};

struct RackDemand {
    std::vector<UnitDemand> units;
    int leafRacks = 0; // For each SU.
    int spineRacks = 0;
    int coreRacks = 0;
    int serviceRacks = 0;

    [[nodiscard]] int nodeRacks(bool builtOnly) const;
    [[nodiscard]] int switchRacks(bool builtOnly) const;
};

struct RackChoice {
    struct OfUnit {
        std::vector<RackIndex> nodes; // The built ones first.
        std::vector<RackIndex> leaves;
    };

    std::vector<OfUnit> units;
    std::vector<RackIndex> spines;
    std::vector<RackIndex> cores;
    std::vector<RackIndex> services;
};

// Puts the spines and cores in the middle, and makes each SU of racks that are near each other along the
// trays, and in one room if any has enough. `racks` come in the order in which they are walked. Unset when
// there are too few of some kind.
std::optional<RackChoice> chooseRacks(const Design& design, const std::vector<FreeRack>& racks,
                                      const RackDemand& demand);

} // namespace railyard
