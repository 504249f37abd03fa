#pragma once

#include "core/analysis/capacity/Analysis.h"
#include "core/analysis/capacity/Service.h"
#include "core/analysis/capacity/Target.h"
#include "core/analysis/evaluate/Evaluation.h"

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace railyard {

struct Verification;

// What all failure states of one network share.
struct NetworkStudy {
    NetworkStudy(const Evaluation& source, const std::optional<Found>& differences, NetworkId id);

    [[nodiscard]] const Network& network() const { return found ? *found : plan; }

    Network plan;
    std::optional<Network> found; // The fabric as a capture found it.
    Analysis healthy;             // Of the plan, with nothing failed and nothing in maintenance.
};

// What all failure states of one evaluation share. What it inherits is of the compute fabric.
struct FailureStudy : NetworkStudy {
    FailureStudy(EvaluationPtr source, const std::optional<Found>& differences);

    // Of the network that carries `id`, or of the compute fabric when the design has no such network.
    [[nodiscard]] const NetworkStudy& of(NetworkId id) const;

    EvaluationPtr evaluation;
    std::map<NetworkId, NetworkStudy> others;  // Those that have switches of their own.
    std::vector<Service> services;             // As found, where there is a capture.
    std::vector<ServiceState> healthyServices; // Of the plan.
    int unseenComputeLinks = 0;                // That the capture says nothing of.
    PowerGaps powerGaps;
    std::vector<RackIndex> overloadedRacks; // With nothing lost.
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
    Analysis analysis; // Of the compute fabric.
    std::map<NetworkId, Analysis> others;
    std::vector<ServiceState> services; // In the study's order.
    PowerState power;
    NetworkId shown = NetworkId::Compute; // The network whose boundaries and flows are asked for.
    std::optional<Between> between;       // On that network.

    [[nodiscard]] bool differsFromPlan() const {
        return study && (study->found || !targets.empty() || !maintenance.empty());
    }
    [[nodiscard]] const Analysis& analysisOf(NetworkId id) const {
        return others.contains(id) ? others.at(id) : analysis;
    }
    [[nodiscard]] const Between* betweenOn(NetworkId id) const {
        return between && id == shown ? &*between : nullptr;
    }
    [[nodiscard]] const Throughput& flowOn(NetworkId id) const {
        const Between* asked = betweenOn(id);
        return asked != nullptr ? asked->now : analysisOf(id).halves;
    }
    // Whether a service that `carrier` carries, or without it any service, has isolated a node that had
    // access.
    [[nodiscard]] bool isolates(DeviceIndex node, std::optional<NetworkId> carrier = {}) const;
};

using OutagePtr = std::shared_ptr<const Outage>;

// Devices in maintenance are down too.
Outage outageOf(FailureStudyPtr study, std::vector<Target> targets, const std::optional<Span>& span = {},
                const QString& scenario = {}, NetworkId shown = NetworkId::Compute);

// A saved scenario's things and then those named. An error names the nearest matches.
Result<std::vector<Target>> findTargets(const Evaluation& evaluation, const QString& scenario,
                                        QStringList names);

} // namespace railyard
