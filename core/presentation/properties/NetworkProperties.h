#pragma once

#include "core/planning/generate/Template.h"
#include "core/presentation/properties/Property.h"

namespace railyard {

// Of the storage, in-band or out-of-band network, or of any in a design without rules. The first says whether
// the design has it at all. A new one is copied from one of `templates`, which must outlive the properties.
Properties networkProperties(const Design& design, NetworkId kind, std::span<const Template> templates);

} // namespace railyard
