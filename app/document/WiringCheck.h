#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/site/field/RepairRegister.h"

#include <memory>

namespace railyard {

// Captures against one evaluation, whose indices it uses.
struct WiringCheck {
    EvaluationPtr evaluation;
    Verification verification;
    RepairRegister repairs; // With those of this check.
};

using WiringCheckPtr = std::shared_ptr<const WiringCheck>;

// The captures and their repairs. They are no part of the design.
struct FieldInput {
    CapturePtr capture;
    bool isAudit = false; // The design is the capture itself.
    RepairRegister repairs;
};

} // namespace railyard
