#pragma once

#include "core/design/Resilience.h"
#include "core/storage/YamlValue.h"

namespace railyard {

Resilience readResilience(const YamlValue& value); // Throws ReadError.
QString failuresBlock(const Resilience& resilience);

} // namespace railyard
