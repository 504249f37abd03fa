#pragma once

#include "core/design/Handover.h"
#include "core/storage/YamlValue.h"

namespace railyard {

// The “handover” section of a design. Reading throws ReadError.
Handover readHandover(const YamlValue& value);
QString handoverBlock(const Handover& handover); // Empty for the usual settings.

} // namespace railyard
