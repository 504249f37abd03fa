#include "core/site/field/Forecast.h"

namespace railyard {

namespace {

bool spansGpuNetworks(const Evaluation& evaluation, const Job& job) {
    std::set<const Holding*> owners;
    for (const JobHost& host : job.hosts) {
        for (const int gpu : host.gpus)
            owners.insert(evaluation.occupancy.ownerOf({host.node, gpu}));
    }
    return evaluation.design().tenancy.isolatesGpus() && (owners.size() > 1 || owners.contains(nullptr));
}

} // namespace

Result<ForecastPtr> forecastOf(OutagePtr outage, ForecastRequest request, const Progress& progress) {
    for (Job& job : request.jobs)
        job.isSplitByTenants = job.hosts.size() > 1 && spansGpuNetworks(*outage->study->evaluation, job);
    Forecast forecast{std::move(outage), std::move(request)};
    const Fabric& fabric = forecast.fabric();
    const auto& [jobs, routing, tables] = forecast.request;
    if (const Status sound = checkJobs(fabric, jobs); !sound)
        return sound.error();
    forecast.predictor = std::make_shared<Predictor>(fabric, forecast.outage->study->network().found,
                                                     forecast.outage->failures, routing, tables.get());
    Result<Prediction> now = forecast.predictor->predict(jobs, progress);
    if (!now)
        return now.error();
    forecast.now = std::move(*now);
    if (forecast.outage->differsFromPlan() || tables) {
        RoutingSettings alike = routing;
        alike.kind = tables ? Routing::Static : routing.kind;
        Result<Prediction> healthy = Predictor(fabric, {}, {}, alike).predict(jobs, progress);
        if (!healthy)
            return healthy.error();
        forecast.healthy = std::move(*healthy);
    }
    for (const Job& job : jobs) {
        forecast.orders.push_back(bestHostOrder(*forecast.predictor, job));
        forecast.hops.push_back(forecast.predictor->hopsOf(job));
    }
    return std::make_shared<const Forecast>(std::move(forecast));
}

} // namespace railyard
