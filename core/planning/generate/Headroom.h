#pragma once

#include "core/planning/generate/Template.h"

namespace railyard {

// The template with the uplinks and spines that keep every leaf within `most` after any one spine is lost,
// with the fewest switches and then the fewest links, and with that policy. It keeps the switch models, the
// SU size and the rail groups. An error says why nothing can.
Result<Template> withSpineHeadroom(Template source, ClusterSize size, Ratio most);

} // namespace railyard
