#pragma once

#include "core/model/catalog/Accessories.h"

#include <array>

namespace railyard {

// One end of a patched link: a cord from the device to a panel that hangs at the tray above its rack.
struct PatchEnd {
    Offer cord;
    int panelNumber = 0; // From 1, within its rack and network.
    int panelPort = 0;   // From 1.
};

// A link's way over two panels and a trunk.
struct Patch {
    std::array<PatchEnd, 2> ends; // A, then B.
    const PanelType* panel = nullptr;
    const CableType* trunkType = nullptr;
    Offer trunk;
    int trunkNumber = 0; // From 1, among those between its two racks.
    int channel = 0;     // From 1.
    Loss loss;
    Loss budget;
    QString parts; // Cord, trunk and cord.
};

} // namespace railyard
