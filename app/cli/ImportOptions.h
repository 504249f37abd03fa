#pragma once

#include "app/cli/Commands.h"
#include "core/files/plans/ImportedPlan.h"

namespace railyard::cli {

Result<ImportOptions> importOptionsOf(const ImportArguments& own);

} // namespace railyard::cli
