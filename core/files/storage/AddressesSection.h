#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/AddressSettings.h"
#include "core/model/design/Design.h"

namespace railyard {

AddressSettings readAddressSettings(const YamlValue& value, const Design& design); // Throws ReadError.
QString addressesBlock(const AddressSettings& settings);

} // namespace railyard
