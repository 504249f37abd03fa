#pragma once

#include "core/analysis/checks/Checks.h"
#include "core/planning/cabling/Optics.h"

namespace railyard {

// Everything that follows from one design. Immutable, so any thread may read it.
struct Evaluation {
    Fabric fabric;
    Cables cables;
    Capacity healthy;
    Findings findings;
    std::multimap<ObjectRef, const Finding*> findingsBySubject;
    TrayPeaks trayPeaks;
    Table<RackIndex, OpticsPower> optics;
    AddressPlan addresses;
    Occupancy occupancy;

    [[nodiscard]] const Design& design() const { return fabric.design(); }
    [[nodiscard]] std::vector<const Finding*> findingsOn(const ObjectRef& object) const;
    [[nodiscard]] bool hasOpenError() const;
    [[nodiscard]] bool knowsCables() const; // No link lacks a part or a place at an end.
};

using EvaluationPtr = std::shared_ptr<const Evaluation>;

Result<EvaluationPtr> evaluate(DesignPtr design, const Progress& progress = {});
Result<EvaluationPtr> evaluate(Design design, const Progress& progress = {});

// `link` and the other links of its splitter or twin-port cable.
std::vector<ObjectRef> linksOfCable(const Evaluation& evaluation, LinkIndex link);

// For each SU, the gravest open finding on it or on anything in it.
Table<UnitIndex, std::optional<Severity>> worstByUnit(const Evaluation& evaluation);

} // namespace railyard
