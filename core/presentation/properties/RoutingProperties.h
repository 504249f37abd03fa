#pragma once

#include "core/presentation/properties/Property.h"

namespace railyard {

// How a network routes. Only what applies to its present routing is listed.
Properties routingProperties(const Design& design, NetworkId network);

} // namespace railyard
