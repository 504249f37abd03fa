#pragma once

#include "core/analysis/traffic/Predictor.h"
#include "core/site/acceptance/RingBound.h"
#include "core/site/acceptance/Trials.h"

namespace railyard {

// What tests should measure in one state of the planned fabric. It points into the network.
class TrialModel {
public:
    TrialModel(const Network& network, const Failures& failures);

    [[nodiscard]] const RingBound& bound() const { return m_bound; }

    // Gives `trial`, which must have its hosts and its percentage, the figures of jobs[position] while all of
    // `jobs` run. False where the fabric does not join their GPUs.
    bool rate(Trial& trial, std::span<const Job> jobs, int position = 0);

private:
    void findBlindSpots(Trial& trial, const Prediction& prediction, int position) const;

    RingBound m_bound;
    Predictor m_predictor;
    std::map<int, double> m_setCapacities;
};

// Whether the trial fails when `host` has the cables of two GPUs swapped that are on different leaves. Unset
// where all its GPUs share their leaves.
std::optional<bool> failsWithCrossedRails(const Fabric& fabric, const Trial& trial, const Job& job,
                                          const JobHost& host);

} // namespace railyard
