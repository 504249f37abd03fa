#pragma once

#include "core/design/Tenancy.h"
#include "core/storage/YamlValue.h"

namespace railyard {

Tenancy readTenancy(const YamlValue& value); // Throws ReadError.
QString tenancyBlock(const Tenancy& tenancy);

} // namespace railyard
