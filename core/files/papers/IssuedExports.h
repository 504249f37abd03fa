#pragma once

#include "core/files/exporters/Exporters.h"
#include "core/site/log/LogState.h"

namespace railyard {

// Tells an export what the design's log knows: which revisions were issued, and which cables are really
// there. Without this, no stamp reads as issued. It is quick, since the cables are compared only when they
// are needed. Where the log could not be read, the formats that list cables' parts or lengths fail.
ExportRequest withLogState(ExportRequest request, const Result<LogStatePtr>& known);

} // namespace railyard
