#pragma once

#include "core/editing/Property.h"

namespace railyard {

Properties spareProperties();
Properties siteLimitProperties();
Properties patchingProperties(const Design& design); // Of every network that has cables of its own.

Edit usePrices(const PriceSource& source);

} // namespace railyard
