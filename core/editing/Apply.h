#pragma once

#include "core/model/design/Edits.h"

namespace railyard {

// Refuses an edit that would leave a design that cannot be wired, or saved and opened again.
Result<Design> applyEdit(Design design, const Edit& edit);

} // namespace railyard
