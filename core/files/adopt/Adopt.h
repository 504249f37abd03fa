#pragma once

#include "core/base/Result.h"
#include "core/model/design/CableList.h"
#include "core/model/design/Design.h"

namespace railyard {

// A design whose wiring is `list`, with the tiers, planes, rails and SUs that its structure shows.
Result<Design> adoptPlan(CableList list, const QString& name, CatalogPtr catalog);

} // namespace railyard
