#pragma once

#include "app/cli/Options.h"

namespace railyard::cli {

Result<ExitStatus> editPlan(const Arguments& arguments);
// --racks with its options, and --pathway.
void addHallOptions(CLI::App& command, EditArguments& own);
Result<Design> withListedHall(Design design, const Arguments& arguments);

void defineEditCommand(CLI::App& app, Arguments& arguments, Command& chosen);

} // namespace railyard::cli
