#pragma once

#include "core/presentation/properties/Property.h"

namespace railyard {

Properties spareProperties();
Properties siteLimitProperties();
Properties patchingProperties(const Design& design); // Of every network that has cables of its own.

Edit usePrices(const PriceSource& source);

} // namespace railyard
