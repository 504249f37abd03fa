#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/Resilience.h"

namespace railyard {

Resilience readResilience(const YamlValue& value); // Throws ReadError.
QString failuresBlock(const Resilience& resilience);

} // namespace railyard
