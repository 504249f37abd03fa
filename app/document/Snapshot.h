#pragma once

#include "core/drawing/FloorPlan.h"
#include "core/drawing/Topology.h"
#include "core/evaluate/Outage.h"
#include "core/evaluate/Summary.h"
#include <map>

namespace railyard {

// All that the views read of one design, made off the GUI thread.
struct Snapshot {
    explicit Snapshot(EvaluationPtr source)
        : evaluation(std::move(source)), summary(summarise(*evaluation)),
          unitStates(worstByUnit(*evaluation)), topology(evaluation, FabricKind::Compute), floor(evaluation) {
        for (const FabricSpec& spec : evaluation->design().fabrics) {
            if (spec.kind != FabricKind::Compute && !spec.shares)
                otherTopologies.try_emplace(spec.kind, evaluation, spec.kind);
        }
    }

    EvaluationPtr evaluation;
    Summary summary;
    Table<UnitIndex, std::optional<Severity>> unitStates;
    TopologyScene topology;
    FloorScene floor;
    std::map<FabricKind, TopologyScene> otherTopologies;
};

} // namespace railyard
