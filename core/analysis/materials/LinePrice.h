#pragma once

#include "core/analysis/materials/Bill.h"

namespace railyard {

// Gives `line` its unit price and its note. Where the part's rows are all of something else, such as a drum,
// the note says so and the line stays without a price. `family` is the cable's name for all of its lengths.
void priceLine(BillLine& line, const PartId& family, const PriceList& prices);

} // namespace railyard
