#pragma once

#include "core/planning/generate/Template.h"

namespace railyard {

// What a template would install at a size, from sizing alone: quick enough to follow a slider.
struct Estimate {
    int gpus = 0;
    int units = 0;
    int tiers = 0;
    int leaves = 0;
    int spines = 0;
    int cores = 0;
    int links = 0;
    bool leavesUfmNoPort = false;
};

Result<Estimate> estimate(const Template& source, ClusterSize size);

} // namespace railyard
