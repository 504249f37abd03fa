#pragma once

#include "core/base/Result.h"
#include "core/design/CableList.h"
#include "core/design/Design.h"

namespace railyard {

// A design whose wiring is `list`, with the tiers, planes, rails and SUs that its structure shows.
Result<Design> adoptPlan(CableList list, const QString& name, CatalogPtr catalog);

// Begins the name that stands in for that of a host which gives none.
constexpr QStringView namelessHostPrefix = u"unidentified-";

// The same for the cables of a capture, which does not say what is the compute fabric and what is a node.
Result<Design> adoptSeenCables(CableList list, const QString& name, CatalogPtr catalog);

// What the names of like devices have in common.
QString withoutDigits(QString name);

} // namespace railyard
