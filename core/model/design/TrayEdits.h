#pragma once

#include "core/model/design/Edits.h"

namespace railyard {

// A tray over each row that has none, and one across the rows of each direction.
Edit layTrays();

} // namespace railyard
