#pragma once

#include "core/planning/cabling/KeptCable.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// The same part, or a cable of the same type, between the same modules, that is at most half as long again.
bool canServe(const Revision& before, RowIndex old, const Revision& after, RowIndex now);

// Gives freed cables to the links that need one, and works out what is then to buy and what is left over.
void planReuse(Changes& changes);

// For Revision::kept of the newer revision, once the work is done.
std::map<RowIndex, StockKey> keptCables(const Changes& changes);
KeptCables keptById(const Revision& revision, const std::map<RowIndex, StockKey>& kept);

} // namespace railyard
