#pragma once

#include "core/site/revisions/Changes.h"

namespace railyard {

// What an edit would do to a design, for the user to see before it is applied.
struct EditPreview {
    Changes changes;
    int movedCables = 0;     // In place, and to be taken out, replaced, rerouted or replugged.
    int movedNodeCables = 0; // Those of them that end at a node.
    int addedDevices = 0;
    int removedDevices = 0;
    int movedDevices = 0; // To another rack or U.
    int renamedDevices = 0;
    int newErrors = 0;

    [[nodiscard]] QString headline() const;
    [[nodiscard]] QStringList details() const;
};

Result<EditPreview> previewEdit(DesignPtr before, DesignPtr after, const Progress& progress = {});

} // namespace railyard
