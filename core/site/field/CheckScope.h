#pragma once

#include "core/analysis/evaluate/CableFilter.h"
#include "core/site/field/Verification.h"

namespace railyard {

// Keeps in scope only the links that pass `filter`. A network that is named is in scope even when no capture
// touches it, so that asking for it never gives "fine" for links that nobody saw.
Status narrowScope(Verification& verification, const Fabric& fabric, std::optional<NetworkId> network,
                   const CableFilter& filter);

// The SUs and racks among the selected objects.
CableFilter filterOfPlaces(const Design& design, std::span<const ObjectRef> selection);

} // namespace railyard
