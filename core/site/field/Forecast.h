#pragma once

#include "core/analysis/traffic/HostOrder.h"
#include "core/site/field/Outage.h"

namespace railyard {

struct ForecastRequest {
    std::vector<Job> jobs; // They run at once.
    RoutingSettings routing;
    std::shared_ptr<const ForwardingTables> tables; // They take the place of `routing` in the explored state.
};

// What jobs get in the state that is explored, beside the healthy plan.
struct Forecast {
    OutagePtr outage; // Keeps the fabric alive.
    ForecastRequest request;
    Prediction now;
    std::optional<Prediction> healthy; // Unset when the state is the healthy plan.
    std::vector<HostOrder> orders;     // Of each job, as are the hops.
    std::vector<std::vector<Hop>> hops;
    std::shared_ptr<Predictor> predictor; // Of this state, for the hops' paths.

    [[nodiscard]] const Fabric& fabric() const { return outage->study->evaluation->fabric; }
    [[nodiscard]] const Prediction& ofPlan() const { return healthy ? *healthy : now; }
};
using ForecastPtr = std::shared_ptr<const Forecast>;

// The outage must have its study.
Result<ForecastPtr> forecastOf(OutagePtr outage, ForecastRequest request, const Progress& progress = {});

} // namespace railyard
