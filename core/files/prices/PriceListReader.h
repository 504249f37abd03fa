#pragma once

#include "core/analysis/materials/Prices.h"

namespace railyard {

// CSV with any usual separator and number format, or XLSX.
Result<PriceList> readPriceList(const QByteArray& bytes, const QString& fileName,
                                const Encoding& encoding = {});

// An empty list when `source` names none.
Result<PriceList> loadPrices(const PriceSource& source);

} // namespace railyard
