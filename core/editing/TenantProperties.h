#pragma once

#include "core/editing/Property.h"
#include "core/tenancy/TenantEdits.h"

namespace railyard {

// Of a tenant or a GPU network as `design` has it now; scripts set them by their ids. The name is last,
// because the others are found by it.
Result<Properties> tenantProperties(const Design& design, const TenantPath& path);

} // namespace railyard
