#pragma once

#include "core/editing/Property.h"

namespace railyard {

// Of the storage, in-band or out-of-band network. The first says whether the design has it at all.
Properties networkProperties(const Design& design, FabricKind kind);

} // namespace railyard
