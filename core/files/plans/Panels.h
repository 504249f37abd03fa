#pragma once

#include "core/files/plans/ImportedPlan.h"

namespace railyard::plans {

// No capture shows a patch panel, so the cords and trunks between two devices become one link. A panel's
// front and rear ports of one number are taken to be joined. What leads to no second device stays, with a
// note.
void passThroughPanels(ImportedPlan& plan);

} // namespace railyard::plans
