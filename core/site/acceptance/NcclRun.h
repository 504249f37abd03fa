#pragma once

#include "core/site/acceptance/Trials.h"

#include <QDateTime>

namespace railyard {

struct NcclRow {
    qint64 bytes = 0;
    ByteRate busBandwidth; // The lesser of out-of-place and in-place.
};

// One table of nccl-tests' output.
struct NcclRun {
    SourceLocation where;
    QString trialId;           // From the line that the plan's script prints.
    int ranks = 0;             // 0 when the log does not list them.
    QStringList hosts;         // In the order of their ranks.
    std::vector<NcclRow> rows; // By rising size; of several of one size, the slowest.
    std::optional<ByteRate> average;
    bool hasWrongValues = false;
    bool isComplete = false;
    int unreadRows = 0;
    QString collective;            // "all_reduce_perf"; older logs do not say.
    bool isOfSeparateJobs = false; // Several hosts list the same rank, as they do in a build without MPI.
    int groups = 0;                // The rings that the ranks were split into; 0 when the log does not say.
    QDateTime writtenAt;           // The file's time.
    QString printed;               // The rows with their times, which no two runs share.

    // Equal only for copies of one run.
    [[nodiscard]] QStringList identity() const { return QStringList{trialId, printed} + hosts; }
};

} // namespace railyard
