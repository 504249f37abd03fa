#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/site/field/Verification.h"

#include <memory>

namespace railyard {

// Captures against one evaluation, whose indices it uses.
struct WiringCheck {
    EvaluationPtr evaluation;
    Verification verification;
};

using WiringCheckPtr = std::shared_ptr<const WiringCheck>;

// The captures of this sitting. They are no part of the design.
struct FieldInput {
    CapturePtr capture;
    bool isAudit = false;  // The design is the capture itself.
    WiringCheckPtr before; // The check before the last capture was added.
};

} // namespace railyard
