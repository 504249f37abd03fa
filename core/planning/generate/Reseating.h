#pragma once

#include "core/planning/generate/Draft.h"

namespace railyard {

// The links from `first` on are one plane's links between switches, as the rules wire a new design. This puts
// them on the ports that they have seats for. A link that must go to another switch keeps its lower end, and
// so its id, and a new one takes the ports by rule or else free ones.
Status reseatUplinks(Draft& draft, const Design& design, const FabricDraft& fabric, const PlaneDevices& plane,
                     LinkIndex first);

} // namespace railyard
