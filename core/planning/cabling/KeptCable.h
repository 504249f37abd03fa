#pragma once

#include "core/base/Units.h"

#include <map>

namespace railyard {

// A longer cable that serves in place of the one that the design lists.
struct KeptCable {
    QString part;
    Length length;
};
using KeptCables = std::map<QString, KeptCable>; // By cable id.

} // namespace railyard
