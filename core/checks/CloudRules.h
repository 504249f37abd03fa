#pragma once

#include "core/addressing/CloudPlan.h"
#include "core/checks/Finding.h"

namespace railyard {

Findings cloudFindings(const CloudPlan& plan);

} // namespace railyard
