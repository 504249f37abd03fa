#pragma once

#include "core/site/field/CaptureInput.h"
#include "core/site/field/RepairRegister.h"

// The wiring check of pod.yaml outlasts the program in two files beside it: pod.captures and pod.repairs.
// Where there is no file, there is nothing kept, and that is no error.
namespace railyard {

bool hasKeptCaptures(const QString& planPath);
Result<std::vector<CaptureInput>> readKeptCaptures(const QString& planPath);
Status keepCaptures(const QString& planPath,
                    const std::vector<CaptureInput>& inputs); // None removes the file.

bool hasKeptRepairs(const QString& planPath);
Result<RepairRegister> readKeptRepairs(const QString& planPath);
Status keepRepairs(const QString& planPath, const RepairRegister& repairs);

} // namespace railyard
