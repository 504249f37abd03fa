#pragma once

#include "core/catalog/Catalog.h"
#include "core/storage/YamlValue.h"

namespace railyard {

// These throw ReadError.
PanelType readPanel(const YamlValue& entry);
LicenceType readLicence(const YamlValue& entry);
BreakoutLimit readBreakout(const YamlValue& entry);

} // namespace railyard
