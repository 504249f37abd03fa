#pragma once

#include "core/files/storage/YamlValue.h"
#include "core/model/design/Design.h"
#include "core/model/design/Tenancy.h"

namespace railyard {

// The keys of an imported plan shift when its list is edited, so there nodes go by the list's names.
Tenancy readTenancy(const YamlValue& value, const ExplicitWiring& wiring); // Throws ReadError.
// Of a design as Railyard saved it. It needs neither the design's catalogues nor its nodes.
Tenancy tenancyWithoutGpusIn(const QString& savedDesign);
QString tenancyBlock(const Tenancy& tenancy, const ExplicitWiring& wiring);

} // namespace railyard
