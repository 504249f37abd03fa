#pragma once

#include "core/base/Encoding.h"
#include "core/base/Progress.h"
#include "core/files/plans/ImportedPlan.h"

#include <memory>

namespace railyard {

// One input of an import. It is a table, whose columns can still be chosen, or cables that are certain.
// Copies share what was read.
struct PlanFile {
    QString path;
    std::shared_ptr<const std::vector<PlanSheet>> sheets;
    std::vector<SheetMapping> mappings; // Of each sheet, as guessed at first.
    std::shared_ptr<const ImportedPlan> cables;
};

// The cable plans in the order given, and then all captures as one entry, so that a plan outranks a capture.
Result<std::vector<PlanFile>> readPlanFiles(const QStringList& paths, const Progress& progress = {},
                                            const Encoding& encoding = {});

// Applies the options' heading row and columns to every table. Refuses options that no file has a use for.
Status chooseColumns(std::vector<PlanFile>& files, const ImportOptions& options);

Result<ImportedPlan> cablesOfFiles(const std::vector<PlanFile>& files, const Progress& progress = {},
                                   const ImportOptions& options = {});

} // namespace railyard
