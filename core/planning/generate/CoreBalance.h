#pragma once

#include <vector>

namespace railyard {

// How many links each spine of one group has to each core.
using CoreLinks = std::vector<std::vector<int>>;

struct GroupAtCores {
    CoreLinks links;
    int uplinksPerSpine = 0; // That each is to have.
};

// Gives every spine its uplinks, so that a group's links to any two cores differ by at most one. Of the links
// that are there, it moves the fewest that allow this. Each core has `corePorts`, which must be enough.
void balanceOverCores(std::vector<GroupAtCores>& groups, int cores, int corePorts);

} // namespace railyard
