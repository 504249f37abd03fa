#pragma once

#include "core/analysis/capacity/Analysis.h"
#include "core/analysis/capacity/Target.h"
#include "core/analysis/evaluate/Evaluation.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace railyard {

struct Verification;

// What all failure states of one evaluation share.
struct FailureStudy {
    FailureStudy(EvaluationPtr source, std::optional<Found> differences);

    [[nodiscard]] const Network& network() const { return found ? *found : plan; }

    EvaluationPtr evaluation;
    Network plan;
    std::optional<Network> found; // The fabric as a capture found it.
    Analysis healthy;             // Of the plan, with nothing failed and nothing in maintenance.
};

using FailureStudyPtr = std::shared_ptr<const FailureStudy>;

// Of the plan, or with a verification of the fabric as found.
Result<FailureStudyPtr> studyOf(EvaluationPtr evaluation, const Verification* verification = nullptr,
                                const Progress& progress = {});

struct Between {
    Span span;
    Throughput healthy;
    Throughput now;
    std::map<int, std::pair<Bandwidth, Bandwidth>> byRail; // Healthy and now; empty for a single rail.
};

// The failure state being explored. It is no part of the design.
struct Outage {
    Failures failures;
    Capacity capacity;
    FailureStudyPtr study; // Null, and the rest empty, while nothing asks for an analysis.
    QString scenario;
    std::vector<Target> targets;
    std::vector<Target> maintenance;
    Analysis analysis;
    std::optional<Between> between;

    [[nodiscard]] bool differsFromPlan() const {
        return study && (study->found || !targets.empty() || !maintenance.empty());
    }
    [[nodiscard]] const Throughput& shownFlow() const { return between ? between->now : analysis.halves; }
};

using OutagePtr = std::shared_ptr<const Outage>;

// Devices in maintenance are down too.
Outage outageOf(FailureStudyPtr study, std::vector<Target> targets, const std::optional<Span>& span = {},
                const QString& scenario = {});

// A saved scenario's things and then those named. An error names the nearest matches.
Result<std::vector<Target>> findTargets(const Evaluation& evaluation, const QString& scenario,
                                        QStringList names);

} // namespace railyard
