#pragma once

#include "core/files/exporters/Exporters.h"
#include "core/files/logstore/FieldLog.h"
#include "core/site/install/Readiness.h"

namespace railyard {

// Public names: never renamed.
enum class LogFormat : std::uint8_t {
    SignOff,
    AsBuilt,
    ProgressTable,
    IssuedSchedule,
    IssuedDesign,
    CaptureFiles
};
template <>
struct Keywords<LogFormat> {
    static constexpr std::array words{"sign-off-pdf", "as-built-csv", "progress-csv",
                                      "schedule-csv", "design",       "capture"};
};

QString suffixOf(LogFormat format); // Empty for a folder.

// The design as it is now, against the log.
struct LogComparison {
    LogStatePtr state;
    RevisionPtr draft;
    std::shared_ptr<const Changes> pending; // From the newest revision to the draft.
    std::vector<InstallFinding> findings;
    DesignGaps designGaps;
    KeptCables kept; // In the draft, once the pending work is done.
    QString verdict; // Whether the site is ready for sign-off.

    [[nodiscard]] QStringList
    movedCables() const; // Installed ones that the draft moves, unless that was accepted.
    [[nodiscard]] qint64 openFindings() const {
        return std::ranges::count_if(findings,
                                     [](const InstallFinding& finding) { return !finding.deviation; });
    }
};

// `earlier` is of the same evaluation, or empty; what still holds of it is kept.
Result<LogComparison> compareWithLog(const Evaluation& evaluation, LogStatePtr state,
                                     const LogComparison& earlier = {}, const Progress& progress = {});

struct LogExport {
    LogFormat format = LogFormat::SignOff;
    QString path;
    QString revision; // The newest when empty.
    int capture = 0;  // From 1; the newest when 0.
    std::vector<Waiver> waivers;
};

// Only the sign-off and the as-built list read the findings of `standing`.
Status exportFromLog(FieldLog& log, const LogComparison& standing, const LogExport& request,
                     const Progress& progress = {});

} // namespace railyard
