#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/analysis/materials/Bill.h"

namespace railyard {

// The worst that the loss of any one rack does to one network. Each figure may come from another rack.
struct WorstRackLoss {
    struct Figure {
        double value = 0;
        std::set<RackId> racks; // Some of those whose loss gives it.
    };

    Figure ratio;
    Figure cutOffBoundaries;
    Figure isolated; // GPUs on the compute fabric, and nodes on the others.
};

// Of the complete design, and without spares.
struct LayoutFigures {
    int modules = 0;
    Length ordered;
    BillTotal cost; // Of modules, cables, trunks and panels.
    QStringList unpriced;
    OpticsPower modulePower;
    Length longestCable;
    int unfitLinks = 0; // No cable can be ordered for them, so they are in no other figure.
    int racksInUse = 0;
    Table<RackIndex, int> copperCables;
    int copperToMend = 0; // By which the racks pass a limit that the user has set.
    // As installed now, and then as complete if more is planned.
    std::vector<std::map<NetworkId, WorstRackLoss>> rackLosses;
    int errors = 0;
    int warnings = 0;
};

Result<LayoutFigures> layoutFiguresOf(const Evaluation& evaluation, const PriceList& prices,
                                      const Progress& progress = {});

// The passive and active ones that end in each rack.
Table<RackIndex, int> copperCablesOf(const Evaluation& evaluation);

// The usual limit only stops a rack from getting more. One that the user has set is also to be met.
bool mustMeetCopperLimit(const Design& design);

// The fabric as it will be when all is built. Unset when it is that already.
std::optional<Fabric> completedFabric(const Fabric& fabric);

constexpr bool isCopper(MediumKind kind) {
    return kind == MediumKind::Dac || kind == MediumKind::Acc;
}

} // namespace railyard
