#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// Line rates between the installed nodes and arrays, one way, over all networks that carry storage. What the
// arrays themselves can deliver is not known.
struct StorageFigures {
    int nodes = 0;
    Bandwidth nodePeak;  // The weakest node's, reading alone.
    Bandwidth aggregate; // With all nodes reading: the least of their leaves' uplinks and the arrays' links.
};

StorageFigures storageFigures(const Fabric& fabric);

QString bytesText(Bandwidth bandwidth); // "50 GB/s"

} // namespace railyard
