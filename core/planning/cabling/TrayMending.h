#pragma once

#include "core/model/design/Design.h"

namespace railyard {

// Leads each tray round the columns and walls in its way. Where no way round is near, the tray is cut there.
// A tray whose finding is waived stays as it is.
void leadTraysRoundBarriers(Design& design);

// Adds trays until all racks and pathways are joined, as far as the walls allow.
void joinLooseTrays(Design& design);

} // namespace railyard
