#pragma once

#include "app/cli/Options.h"

namespace railyard::cli {

void addPredictOptions(CLI::App& command, Arguments& arguments);
Result<ExitStatus> predictJobs(const Arguments& arguments);

} // namespace railyard::cli
