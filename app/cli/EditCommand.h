#pragma once

#include "app/cli/Options.h"

namespace railyard::cli {

Result<ExitStatus> editPlan(const Arguments& arguments);
void defineEditCommand(CLI::App& app, Arguments& arguments, Command& chosen);

} // namespace railyard::cli
