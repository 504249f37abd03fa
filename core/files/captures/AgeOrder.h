#pragma once

#include "core/files/captures/Source.h"

namespace railyard::captures {

// Positions in `read`, oldest first: by the time that each states, or else by that of its file. A source that
// gets another time than either has a remark added.
std::vector<int> ageOrder(std::vector<ReadSource>& read);

} // namespace railyard::captures
