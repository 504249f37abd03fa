#pragma once

#include "core/site/log/LogAction.h"

namespace railyard {

// Two entries on one thing, of which only one can stand.
struct LogConflict {
    Recorded kept;
    Recorded other;

    [[nodiscard]] QString text() const;
};

// One thing that the log says otherwise after an action. An entry without a value stands for none. Where a
// capture has made a cable faulty, the item of that stage is the keyword of its severity.
struct LedgerChange {
    LogEntry before;
    LogEntry after;
};

// What actions did to the log, or would do.
struct Receipt {
    // How many entries took effect.
    int counted = 0;
    std::vector<LogConflict> conflicts; // Entries that do not count, and those that these have overruled.
    std::vector<LedgerChange> changes;  // In the natural order of their subjects.
    int awaitingTime = 0; // Readings that would clear something if their capture's time were confirmed.
    int awaitingMark = 0; // Readings of cables on which a revision has ordered work that no capture shows.
};

} // namespace railyard
