#pragma once

#include "core/files/prices/PriceColumns.h"

namespace railyard {

// Which column holds what the buyer pays for one piece. A quotation has several amounts in each row, and its
// headings do not always tell them apart, so its quantities are used to check. The error names what is in
// doubt, and has no file.
Result<int> unitPriceColumn(const CsvRecord& headings, const PriceColumns& columns,
                            std::span<const CsvRecord> rows);

} // namespace railyard
