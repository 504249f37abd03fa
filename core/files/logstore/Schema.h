#pragma once

#include "core/files/logstore/Database.h"

#include <span>

namespace railyard {

// Takes the log from one version to the next. A released one never changes.
using Migration = void (*)(Database& database);

std::span<const Migration> logMigrations();

// Applies those that the log lacks, all or none, and works its ledger out anew. Refuses a log that has had
// more.
Status migrate(Database& database, std::span<const Migration> migrations, Access access = Access::Write);

} // namespace railyard
