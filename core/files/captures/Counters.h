#pragma once

#include "core/files/captures/Survey.h"

namespace railyard::captures {

// What one run of one tool measured.
struct ReadingRun {
    QString tool;
    QDateTime time;
    std::vector<PortReading> readings;
    std::optional<CounterSweep> sweep;
    std::vector<SeenIndex> nodes; // Those that a sweep names.
};

// The newest figures of each port of `capture`, whose links are settled, and how its counters rose between
// each tool's last two runs. The runs are oldest first.
std::vector<PortReading> mergeReadings(const Capture& capture, const std::vector<ReadingRun>& runs);

// Gives the counters of `capture` that have not been compared yet their rise between it and `other`, which
// was taken `secondsLater`. That is negative for an earlier one.
void compareCounters(Capture& capture, const Capture& other, qint64 secondsLater);

} // namespace railyard::captures
