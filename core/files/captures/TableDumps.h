#pragma once

#include "core/base/Encoding.h"
#include "core/base/Progress.h"
#include "core/site/field/TableBinding.h"

namespace railyard {

constexpr qint64 maxTableDumpBytes = qint64{1} << 30;
constexpr int maxDumpedSwitches = 8192;

// Reads opensm.fdbs and ibdiagnet2.fdbs, and opensm-lfts.dump with its twins from dump_fts and ibroute.
Result<TableDump> readTableDump(const QByteArray& utf8, const QString& fileName,
                                const Progress& progress = {});
Result<TableDump> loadTableDump(const QString& path, const Encoding& encoding = {},
                                const Progress& progress = {});

} // namespace railyard
