#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/catalog/Catalog.h"

namespace railyard {

// These throw ReadError.
PanelType readPanel(const YamlValue& entry);
LicenceType readLicence(const YamlValue& entry);
BreakoutLimit readBreakout(const YamlValue& entry);

} // namespace railyard
