#include "core/site/field/CaptureTimes.h"

#include <QTimeZone>

#include <algorithm>

namespace railyard {

CaptureTimes possibleTimes(const QDateTime& stated, const QDateTime& modified) {
    constexpr int longestRunSeconds = 15 * 60;
    constexpr int furthestZoneSeconds = 14 * 3600;
    if (!stated.isValid() || stated.timeSpec() != Qt::LocalTime)
        return stated.isValid() ? CaptureTimes{stated, stated} : CaptureTimes{modified, modified};
    const auto [first, last] =
        std::minmax({stated.toUTC(), QDateTime(stated.date(), stated.time(), QTimeZone::utc())});
    if (!modified.isValid())
        return {first, last};
    // No file is written before it is taken.
    if (modified < first && modified.secsTo(first) <= furthestZoneSeconds)
        return {modified, first};
    if (modified.secsTo(last) > longestRunSeconds)
        return {first, first};
    return {last.secsTo(modified) <= longestRunSeconds ? last : first, last};
}

} // namespace railyard
