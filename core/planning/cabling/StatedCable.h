#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// The length that a link's plan stated. No shorter cable is chosen for it.
std::optional<Length> statedLength(const Fabric& fabric, LinkIndex link);

// Whether `medium` sells the part that the link's plan stated or, without a part, is of the stated kind.
bool isAsStated(const Catalog& catalog, const Medium& medium, const Fabric& fabric, LinkIndex link);

// The catalogue's media that have parts for some explicit link of `network` whose ends are known, in the
// order in which to try them. Copper and other short cables are among them only where a plan stated them, or
// where nothing else fits.
std::vector<PartId> mediaThatSuit(const Fabric& fabric, NetworkId network);

} // namespace railyard
