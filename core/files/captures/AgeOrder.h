#pragma once

#include "core/files/captures/Source.h"

namespace railyard::captures {

// Works out when each was taken: as the user or it states, or else as its file says. One that must count from
// another time gets a remark.
void dateSources(std::vector<ReadSource>& read);

// The positions of dated sources, oldest first.
std::vector<int> ageOrder(const std::vector<ReadSource>& read);

} // namespace railyard::captures
