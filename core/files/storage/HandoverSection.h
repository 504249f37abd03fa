#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/Handover.h"

namespace railyard {

// The “handover” section of a design. Reading throws ReadError.
Handover readHandover(const YamlValue& value);
QString handoverBlock(const Handover& handover); // Empty for the usual settings.

} // namespace railyard
