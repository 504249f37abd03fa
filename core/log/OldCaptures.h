#pragma once

#include "core/log/IssueChain.h"

namespace railyard {

// A log of version 1 kept a capture's verdicts as stages, and did not know when it was taken.
bool isCaptureOfVersion1(const ActionHead& action);

// Makes such captures say what they would say today, as far as their files and summaries tell. `actions` are
// in the order of their stamps.
void adaptCapturesOfVersion1(std::vector<StoredAction>& actions, const IssueChain& issues);

} // namespace railyard
