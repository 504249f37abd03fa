#pragma once

#include "core/model/design/Tenancy.h"

namespace railyard {

// Digits that change with whatever switches hold of the tenants: ids, GPUs and shut ports, but no name.
QString tenantDigest(const Tenancy& tenancy);

} // namespace railyard
