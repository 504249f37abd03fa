#pragma once

#include "app/cli/Options.h"

namespace railyard::cli {

Result<ExitStatus> identifyDevices(const Arguments& arguments);
void defineIdentifyCommand(CLI::App& app, Arguments& arguments, Command& chosen);

} // namespace railyard::cli
