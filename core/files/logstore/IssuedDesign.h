#pragma once

#include "core/files/logstore/Tables.h"

namespace railyard {

// Opens the design that is kept among the files of an issue.
Result<Design> issuedDesign(Database& database, const std::vector<PackedFile>& packed);

} // namespace railyard
