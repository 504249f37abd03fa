#pragma once

#include "core/model/design/Design.h"
#include "core/model/design/Tenancy.h"

namespace railyard {

// Of a design as Railyard saved it. It needs neither the design's catalogues nor its nodes.
Tenancy tenancyWithoutGpusIn(const QString& savedDesign);

} // namespace railyard
