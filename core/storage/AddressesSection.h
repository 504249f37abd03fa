#pragma once

#include "core/design/AddressSettings.h"
#include "core/storage/YamlValue.h"

namespace railyard {

AddressSettings readAddressSettings(const YamlValue& value); // Throws ReadError.
QString addressesBlock(const AddressSettings& settings);

} // namespace railyard
