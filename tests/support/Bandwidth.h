#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard::test {

// A pair that lacks full bandwidth, among the first and the last leaf of every spine group; empty if none
// does.
QString weakPair(const Evaluation& evaluation);

} // namespace railyard::test
