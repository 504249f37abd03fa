#pragma once

#include "core/files/exporters/Exporters.h"

namespace railyard {

// The request's evaluation with the cables that are really there: where a longer one was kept or reused, its
// part and length take the place of the design's. Stamps and bills stay those of the design.
Result<EvaluationPtr> withKeptCables(const ExportRequest& request);
EvaluationPtr withKeptCables(const EvaluationPtr& evaluation, KeptCables kept);

} // namespace railyard
