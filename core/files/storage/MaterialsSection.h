#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/catalog/Catalog.h"
#include "core/model/design/MaterialSettings.h"

namespace railyard {

// The “materials” section of a design, and a network's “patching”. Reading throws ReadError.
MaterialSettings readMaterials(const YamlValue& value, const QString& folder);
Patching readPatching(const YamlValue& value, const Catalog& catalog);

// Empty for the usual settings.
QString materialsBlock(const MaterialSettings& settings, const QString& folder);
QString patchingRow(const Patching& patching);

} // namespace railyard
