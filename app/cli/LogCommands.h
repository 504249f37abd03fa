#pragma once

#include "app/cli/Commands.h"
#include "core/files/exporters/Exporters.h"
#include "core/files/papers/LogExports.h"

namespace railyard::cli {

Result<ExitStatus> diffDesigns(const Arguments& arguments);
Result<ExitStatus> printGrowth(const Arguments& arguments);

Result<ExitStatus> issueRevision(const Arguments& arguments);
Result<ExitStatus> markCables(const Arguments& arguments);
Result<ExitStatus> recordFact(const Arguments& arguments, Topic topic);
Result<ExitStatus> acceptDeviation(const Arguments& arguments);
// Adds judged results to the plan's log or its outbox, and tells what became of them.
Status keepResults(const Fabric& fabric, const AcceptancePlan& plan, const std::vector<Verdict>& verdicts,
                   const Arguments& arguments);
Result<ExitStatus> recordCapture(const Arguments& arguments);
Result<ExitStatus> withdrawFromLog(const Arguments& arguments);
Result<ExitStatus> connectLog(const Arguments& arguments);
Result<ExitStatus> mergeLog(const Arguments& arguments);
Result<ExitStatus> copyLog(const Arguments& arguments);

Result<ExitStatus> printLogStatus(const Arguments& arguments);
Result<ExitStatus> scanLabel(const Arguments& arguments);
Result<ExitStatus> printLogHistory(const Arguments& arguments);
Result<ExitStatus> checkLog(const Arguments& arguments);
Result<ExitStatus> exportLog(const Arguments& arguments);

// With what the plan's log knows. It tells when a revision's name cannot be printed as issued.
ExportRequest withLogOf(const QString& plan, const LogArguments& own, ExportRequest request);

Result<Signature> signatureFor(const LogArguments& own);
void tellConflict(const LogConflict& conflict);

struct OpenedLog {
    FieldLog log;
    LogStatePtr state;
};

enum class LogDepth : std::uint8_t { Revisions, Everything };

Result<LogAddress> addressFor(const QString& plan, const LogArguments& own);

// For reading. What waits for the log is sent first, and told if it still waits.
Result<OpenedLog> readLog(const QString& plan, const LogArguments& own, LogDepth depth);
// For a command that is not about the log. It is empty when the plan has none, or with --without-log.
Result<LogStatePtr> knownStateOf(const QString& plan, const LogArguments& own, LogDepth depth);
Result<OpenedLog> readIssuedLog(const Arguments& arguments, LogDepth depth = LogDepth::Everything);
Result<LogComparison> logComparisonFor(const Arguments& arguments, const LogStatePtr& state,
                                       std::vector<Waiver>* waivers = nullptr);

} // namespace railyard::cli
