#pragma once

#include "core/editing/layout/Pins.h"

namespace railyard::layout {

// In what a layout is worse than the start, by the full evaluation.
struct Setbacks {
    QStringList reasons;
    // What they are about.
    std::set<DeviceKey> devices;
    std::set<RackId> racks;
};

struct JudgedLayout {
    EvaluationPtr evaluation;
    LayoutFigures figures;
};

Setbacks setbacksOf(const JudgedLayout& start, const JudgedLayout& next, const Pins& pins);

} // namespace railyard::layout
