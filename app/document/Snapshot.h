#pragma once

#include "core/analysis/evaluate/Summary.h"
#include "core/presentation/drawing/FloorPlan.h"
#include "core/presentation/drawing/Topology.h"
#include "core/site/field/Outage.h"

#include <future>
#include <map>

namespace railyard {

// All that the views read of one design, made off the GUI thread.
struct Snapshot {
    explicit Snapshot(const EvaluationPtr& source)
        : Snapshot(source, std::async(std::launch::async, [source] { return summarise(*source); })) {}

    EvaluationPtr evaluation;
    Summary summary;
    Table<UnitIndex, std::optional<Severity>> unitStates;
    TopologyScene topology;
    FloorScene floor;
    std::map<NetworkId, TopologyScene> otherTopologies;

private:
    Snapshot(EvaluationPtr source, std::future<Summary> summing)
        : evaluation(std::move(source)), unitStates(worstByUnit(*evaluation)),
          topology(evaluation, NetworkId::Compute), floor(evaluation) {
        for (const FabricSpec& spec : evaluation->design().fabrics) {
            if (spec.id != NetworkId::Compute && !spec.shares)
                otherTopologies.try_emplace(spec.id, evaluation, spec.id);
        }
        summary = summing.get();
    }
};

} // namespace railyard
