#pragma once

#include <QDateTime>

namespace railyard {

// The earliest and the latest time at which something was captured.
struct CaptureTimes {
    QDateTime first;
    QDateTime last;
};

// A time without a zone is that of the host that took the capture, whose clock is in this zone or in UTC. The
// file's own time often tells which. Where it does not, the capture was taken between the two. A time that is
// later than the file's is of a zone further east.
CaptureTimes possibleTimes(const QDateTime& stated, const QDateTime& modified);

} // namespace railyard
