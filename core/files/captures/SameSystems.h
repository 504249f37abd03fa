#pragma once

#include "core/base/DisjointSets.h"
#include "core/files/captures/Survey.h"

#include <span>

namespace railyard::captures {

// An LLDP list does not give its own chassis address. So a switch with a factory name is there several times:
// as each of its lists, and as its neighbours mention it. Joins those that have mostly the same cables.
// `systems` has an element for each node of each survey, in their order, and `rounds` for each source.
void uniteSystemsByCables(std::span<const int> rounds, std::span<const Survey> surveys,
                          DisjointSets& systems);

} // namespace railyard::captures
