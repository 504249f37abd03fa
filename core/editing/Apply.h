#pragma once

#include "core/base/Progress.h"
#include "core/model/design/Edits.h"

namespace railyard {

struct EditOutcome {
    Design design;
    int rewiredCables = 0; // Installed ones that the edit did not name, and that had to move.
    bool isGrowth = false; // It added SUs or spines.
    QString remark;        // On what it did besides, such as moving switches to other racks.
};

// Changes only what the edit names: every other device keeps its name and place, and every other cable its id
// and ends, unless growth needs them moved. Refuses an edit that would leave a design that cannot be wired,
// or saved and opened again.
Result<EditOutcome> tryEdit(const Design& design, const Edit& edit, const Progress& progress = {});
Result<Design> applyEdit(const Design& design, const Edit& edit);

} // namespace railyard
