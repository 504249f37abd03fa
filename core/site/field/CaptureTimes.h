#pragma once

#include <QDateTime>

namespace railyard {

// When the oldest and the newest file of a capture were taken.
struct CaptureTimes {
    QDateTime first;
    QDateTime last;
};

// A time without a zone is that of the host that took the capture, whose clock is in this zone or in UTC. The
// file's own time often tells which. Where it does not, the capture was taken between the two.
CaptureTimes possibleTimes(const QDateTime& stated, const QDateTime& modified);

} // namespace railyard
