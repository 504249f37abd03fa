#pragma once

#include "core/design/Design.h"
#include "core/storage/YamlValue.h"

namespace railyard {

// The “field” section of a design. Reading throws ReadError.
FieldSettings readFieldSettings(const YamlValue& value);
QString fieldBlock(const FieldSettings& settings);

} // namespace railyard
