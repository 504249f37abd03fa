#pragma once

#include "core/base/Result.h"
#include "core/design/CableList.h"

#include <vector>

namespace railyard {

struct ImportedPlan {
    CableList list;
    QString format;             // An id, such as "ndt", "netbox", "dot" or "sheet".
    std::vector<Error> remarks; // Rows that were left out or repaired, each with its place.
};

} // namespace railyard
