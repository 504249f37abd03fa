#pragma once

#include "core/files/logstore/Tables.h"

namespace railyard {

// Version 1 of the log overlooked dead switches, and let a mark or the capture that was added last clear
// anything. This judges its kept captures again, each against the design of its revision, and gives actions
// that take back what they do not prove. A log whose verdicts all hold gets none. It runs inside the
// upgrade's transaction.
std::vector<StoredAction> correctionsOfVersion1(Database& database);

} // namespace railyard
