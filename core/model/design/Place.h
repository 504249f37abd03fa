#pragma once

#include "core/base/Id.h"

namespace railyard {

struct Place {
    RackId rack; // Empty when it is not known.
    int u = 1;   // The lowest that the device takes; 0 when it is not known.

    bool operator==(const Place&) const = default;
};

} // namespace railyard
