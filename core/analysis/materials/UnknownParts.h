#pragma once

#include "core/analysis/materials/Prices.h"
#include "core/model/catalog/Catalog.h"

namespace railyard {

// Names the rows of `prices` that match no part of the catalogue, first those that are a slip of the pen away
// from one of `unpriced`. Empty when every row is of a known part.
QString unknownPartsText(const PriceList& prices, const Catalog& catalog, const QStringList& unpriced);

} // namespace railyard
