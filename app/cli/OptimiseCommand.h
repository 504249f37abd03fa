#pragma once

#include "app/cli/Options.h"

namespace railyard::cli {

Result<ExitStatus> optimiseDesign(const Arguments& arguments);
void defineOptimiseCommand(CLI::App& app, Arguments& arguments, Command& chosen);

} // namespace railyard::cli
