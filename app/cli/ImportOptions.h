#pragma once

#include "app/cli/Commands.h"
#include "core/files/importers/RackTable.h"
#include "core/files/plans/ImportedPlan.h"

namespace railyard::cli {

Result<ImportOptions> importOptionsOf(const ImportArguments& own);

// The rack list that the options name, with its columns as they say.
Result<RackTable> rackTableOf(const EditArguments& own, const Encoding& encoding);

} // namespace railyard::cli
