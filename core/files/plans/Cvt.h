#pragma once

#include "core/files/plans/PlanSheet.h"
#include "core/model/design/CableList.h"

#include <vector>

namespace railyard::plans {

// A sheet of NVIDIA's Cable Validation Tool that describes devices, not cables.
bool isCvtSideSheet(const PlanSheet& sheet);

// The unified workbook: places, kinds and RDMA names from its other sheets.
void applyCvtSheets(std::vector<ListedLink>& links, const std::vector<PlanSheet>& sheets);

// The legacy InfiniBand sheet: a host's port n is mlx5_(n-1).
void nameCvtHostPorts(std::vector<ListedLink>& links);

} // namespace railyard::plans
