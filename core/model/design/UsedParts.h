#pragma once

#include "core/model/design/Design.h"

#include <set>

namespace railyard {

// Every part that the design names, that its media may choose from, or that applies to one of its devices.
std::set<PartKey> partsUsedBy(const Design& design);

} // namespace railyard
