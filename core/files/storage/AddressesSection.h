#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/AddressSettings.h"

namespace railyard {

AddressSettings readAddressSettings(const YamlValue& value); // Throws ReadError.
QString addressesBlock(const AddressSettings& settings);

} // namespace railyard
