#pragma once

#include "core/analysis/traffic/Predictor.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// The first node of each SU, then the second of each, and so on, so that every hop crosses the spines.
inline Job ringAcrossUnits(const Fabric& fabric) {
    Job job = jobOfAll(fabric);
    std::ranges::stable_sort(job.hosts, {},
                             [&](const JobHost& host) { return fabric[host.node].key.ordinal; });
    return job;
}

inline Job asAllToAll(Job job) {
    job.collective = Collective::AllToAll;
    return job;
}

inline Prediction predicted(const Fabric& fabric, const Job& job, RoutingSettings routing,
                            const Failures& failures = {}, const Found& found = {}) {
    return must(Predictor(fabric, found, failures, routing).predict({&job, 1}));
}

// In GB/s.
inline double slowestRail(const Prediction& prediction, int job = 0) {
    return must(prediction.jobs.at(job).slowestRail) / ByteRate{1000};
}

} // namespace railyard::test
