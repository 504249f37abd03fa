#include "core/site/field/CaptureTimes.h"

#include <QTimeZone>

#include <algorithm>

namespace railyard {

CaptureTimes possibleTimes(const QDateTime& stated, const QDateTime& modified) {
    constexpr int longestRunSeconds = 15 * 60;
    if (!stated.isValid() || stated.timeSpec() != Qt::LocalTime)
        return stated.isValid() ? CaptureTimes{stated, stated} : CaptureTimes{modified, modified};
    const auto [first, last] =
        std::minmax({stated.toUTC(), QDateTime(stated.date(), stated.time(), QTimeZone::utc())});
    if (!modified.isValid())
        return {first, last};
    if (modified.secsTo(last) > longestRunSeconds)
        return {first, first}; // No file is written before it is taken.
    return {last.secsTo(modified) <= longestRunSeconds ? last : first, last};
}

} // namespace railyard
