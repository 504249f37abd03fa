#pragma once

#include "core/base/Encoding.h"
#include "core/site/acceptance/NcclRun.h"

namespace railyard {

constexpr qint64 maxLogBytes = 64 << 20;

// Whatever a launcher puts before each line is skipped.
Result<std::vector<NcclRun>> readNcclLog(const QString& text, const QString& fileName);

// Files, and the files in folders.
Result<std::vector<NcclRun>> loadNcclLogs(const QStringList& paths, const Progress& progress = {},
                                          const Encoding& encoding = {});

} // namespace railyard
