#pragma once

#include "app/cli/Options.h"

namespace railyard::cli {

// Before a command runs: refuses outputs that would destroy something, and notes the version of a design
// that it may replace.
Status prepareOutputs(Command command, Arguments& arguments);

// For inputs that show only once something has been read.
Status checkNotOutputs(const QStringList& inputs, const Arguments& arguments);

// To the output, or without one in place. Tells what became of a replaced file and of the field log.
Status writeDesignFile(const Design& design, const Arguments& arguments);

} // namespace railyard::cli
