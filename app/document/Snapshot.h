#pragma once

#include "core/drawing/FloorPlan.h"
#include "core/drawing/Topology.h"
#include "core/evaluate/Outage.h"
#include "core/evaluate/Summary.h"

namespace railyard {

// All that the views read of one design, made off the GUI thread.
struct Snapshot {
    explicit Snapshot(EvaluationPtr source)
        : evaluation(std::move(source)), summary(summarise(*evaluation)),
          unitStates(worstByUnit(*evaluation)), topology(evaluation, FabricKind::Compute), floor(evaluation) {
    }

    EvaluationPtr evaluation;
    Summary summary;
    Table<UnitIndex, std::optional<Severity>> unitStates;
    TopologyScene topology;
    FloorScene floor;
};

} // namespace railyard
