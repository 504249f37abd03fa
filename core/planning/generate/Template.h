#pragma once

#include "core/planning/generate/Hall.h"

#include <set>

namespace railyard {

// An ordinary design without a size.
struct Template {
    QString id;
    Design settings;
    HallRecipe recipe;
};

// The most nodes that stay within the ports of three tiers, an InfiniBand subnet's addresses and maxGpus.
int largestSize(const Template& source);

// An error names the limit that `size` passes.
Status checkSize(const Template& source, ClusterSize size);
Result<Design> designFromTemplate(const Template& source, ClusterSize size);

// With compute and these networks only. Storage goes with a network that it shares.
Template withNetworks(Template source, const std::set<Purpose>& kinds);

// The template's compute fabric in an empty room, which remembers what it is to be filled with.
Design blankRoom(const Template& source, ClusterSize target = {});

} // namespace railyard
