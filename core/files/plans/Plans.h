#pragma once

#include "core/base/Encoding.h"
#include "core/base/Progress.h"
#include "core/files/plans/ImportedPlan.h"
#include "core/files/plans/PlanSheet.h"
#include "core/model/design/CableList.h"

#include <QByteArray>

namespace railyard {

constexpr qint64 maxPlanBytes = qint64{64} << 20;

// A cable plan in any format but Railyard's design file, recognised by its content.
Result<ImportedPlan> readPlan(const QByteArray& bytes, const QString& fileName, const Progress& progress = {},
                              const Encoding& encoding = {}, const ImportOptions& options = {});

// Its first step, for those who choose the columns themselves. The cables of a graph (DOT or an ibdm
// topology) are certain. The sheets of a table (XLSX or delimited text) go on to planFromSheets().
using PlanContent = std::variant<ImportedPlan, std::vector<PlanSheet>>;
Result<PlanContent> readPlanContent(const QByteArray& bytes, const QString& fileName,
                                    const Progress& progress = {}, const Encoding& encoding = {});

} // namespace railyard
