#pragma once

#include "core/analysis/traffic/Job.h"
#include "core/base/Encoding.h"

namespace railyard {

constexpr qint64 maxHostFileBytes = 16 << 20;

// Hosts in ring order, as MPI and Slurm list them. The job is named after the file, and has whole nodes.
Result<Job> readHostFile(const Fabric& fabric, const QString& text, const QString& fileName);
Result<Job> loadHostFile(const Fabric& fabric, const QString& path, const Encoding& encoding = {});

} // namespace railyard
