#pragma once

#include "core/base/Result.h"

#include <cstdint>

namespace railyard::cli {

// A public contract.
enum class ExitStatus : std::uint8_t { Fine = 0, HasErrors = 1, BadInput = 2 };

struct Arguments {
    QString plan;
    QString output;
    QString templateId;
    QString format;
    QString fabric;
    int nodes = 0;
    std::optional<int> plannedNodes;
    bool wantsJson = false;
};

Result<ExitStatus> listTemplates(const Arguments& arguments);
Result<ExitStatus> newDesign(const Arguments& arguments);
Result<ExitStatus> printSummary(const Arguments& arguments);
Result<ExitStatus> checkDesign(const Arguments& arguments);
Result<ExitStatus> exportDesign(const Arguments& arguments);

// To standard error.
void tell(const QString& message);

} // namespace railyard::cli
