#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/Design.h"

namespace railyard {

// The “field” section of a design. Reading throws ReadError.
FieldSettings readFieldSettings(const YamlValue& value);
QString fieldBlock(const FieldSettings& settings);

} // namespace railyard
