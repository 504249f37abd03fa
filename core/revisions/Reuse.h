#pragma once

#include "core/revisions/Changes.h"

namespace railyard {

// The same part, or a cable of the same type, between the same modules, that is at most half as long again.
bool canServe(const CableTable& before, RowIndex old, const CableTable& after, RowIndex now);

// Gives freed cables to the links that need one, and works out what is then to buy and what is left over.
void planReuse(Changes& changes);

} // namespace railyard
