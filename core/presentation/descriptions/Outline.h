#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard {

// One line of the design's outline. It reads the evaluation that it came from, which must outlive it.
struct OutlineEntry {
    QString title;
    QString detail;
    ObjectRef object;
    std::optional<Severity> severity;
    std::function<std::vector<OutlineEntry>()> children; // Unset on a line without any.
    std::function<bool(const ObjectRef&)> holds;
};

OutlineEntry outlineOf(const Evaluation& evaluation,
                       const Table<UnitIndex, std::optional<Severity>>& unitStates);

} // namespace railyard
