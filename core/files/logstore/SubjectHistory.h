#pragma once

#include "core/files/logstore/Database.h"
#include "core/site/log/LogAction.h"

namespace railyard {

// Whose history is meant, since a label or a name may pass from one cable or device to another.
enum class Bearer : std::uint8_t {
    Present, // The one that has it in the newest revision.
    Last,    // The one that had it last, where the newest revision lacks it.
    Any      // All that had it, each for as long as it did.
};

// The entries of one cable or device, also from before it was renamed or relabelled. The oldest come first,
// and all are under `subject`.
std::vector<Recorded> readSubjectHistory(Database& database, const QString& subject, Bearer bearer);

} // namespace railyard
