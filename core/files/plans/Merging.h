#pragma once

#include "core/files/plans/ImportedPlan.h"

namespace railyard {

// The ImportedPlan::format of the cables that captures show.
constexpr QStringView capturedFormat = u"capture";

// One plan from those of several files, or of one, with its patch panels passed through. A link that two of
// them list counts once. Where they disagree the earlier one holds, and a remark names both rows.
ImportedPlan mergePlans(std::vector<ImportedPlan> parts);

} // namespace railyard
