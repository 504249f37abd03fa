#pragma once

#include "core/model/design/Edits.h"

namespace railyard {

// In each room, a tray over each row that has none, and one across the rows of each direction. Then it does
// what rerouteTrays() does.
Edit layTrays();

// Leads trays round the columns and walls in their way, and joins what is loose.
Edit rerouteTrays();

} // namespace railyard
