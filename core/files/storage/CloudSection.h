#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/CloudNetwork.h"

namespace railyard {

// These throw ReadError.
CloudInstanceType readCloudInstance(const YamlValue& entry);
CloudProfile readCloudProfile(const YamlValue& entry, const Catalog& catalog);

} // namespace railyard
