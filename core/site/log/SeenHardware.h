#pragma once

#include "core/site/field/Matching.h"
#include "core/site/log/LogAction.h"
#include "core/site/revisions/Revision.h"

namespace railyard {

// The serial numbers, addresses and firmware that a capture shows of switches, adapters and modules. Only the
// links in `matched` say for sure whose they are.
std::vector<LogEntry> hardwareEntries(const Revision& revision, const Fabric& fabric, const Capture& capture,
                                      const Matching& matching, const std::set<LinkIndex>& matched);

} // namespace railyard
