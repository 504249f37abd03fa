#pragma once

#include "core/planning/tenancy/TenantEdits.h"
#include "core/presentation/properties/Property.h"

namespace railyard {

// Of a tenant or a GPU network as `design` has it now; scripts set them by their ids. The name is last,
// because the others are found by it.
Result<Properties> tenantProperties(const Design& design, const TenantPath& path);

} // namespace railyard
