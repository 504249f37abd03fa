#pragma once

#include "core/base/Listing.h"
#include "core/editing/layout/Optimise.h"

namespace railyard {

// What the optimiser found, for the window and the terminal alike.
QString layoutHeadline(const OptimisedLayout& layout);
Listing layoutFigures(const OptimisedLayout& layout, const PriceList& prices);
Listing layoutMoves(const OptimisedLayout& layout);
QString layoutNotes(const OptimisedLayout& layout); // Its remarks and its advice.

QString layoutText(const OptimisedLayout& layout, const PriceList& prices);
QByteArray layoutJson(const OptimisedLayout& layout, const PriceList& prices);

} // namespace railyard
