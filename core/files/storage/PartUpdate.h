#pragma once

#include "core/model/design/Edits.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// Replaces every held part that the built-in catalogue has corrected. It fails when the design would then
// not open again.
Edit updateParts();

// What that edit would do.
struct PartUpdate {
    DesignPtr updated;
    Changes changes;
    QStringList movedDevices; // The names of those that get another rack or U, sorted.
    QStringList newErrors;    // The problems that open errors state only after the update.
};

Result<PartUpdate> previewPartUpdate(const DesignPtr& design, const Progress& progress = {});

} // namespace railyard
