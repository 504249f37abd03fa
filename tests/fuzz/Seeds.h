#pragma once

#include "core/analysis/evaluate/Evaluation.h"

#include <map>

namespace railyard::test {

// By name: the files in tests/fixtures/fuzz/TARGET, the other fixtures, and what Railyard ships and exports.
// A name that starts with "found" is an input that once broke its target; the target takes all others.
std::map<QString, QByteArray> fuzzSeeds(const QString& target);

// Two nodes on three switches.
const EvaluationPtr& smallCluster();

// A folder that goes when the program ends.
QString scratchPath(const QString& name);

} // namespace railyard::test
