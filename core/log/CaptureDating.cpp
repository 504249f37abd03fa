#include "core/log/CaptureDating.h"

#include "core/log/Tables.h"

#include <QTimeZone>

namespace railyard {
namespace {

// A time without a zone is that of the host that took the capture, whose clock is in this zone or in UTC. The
// file's own time often tells which. Where it does not, the capture was taken between the two.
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

} // namespace

CaptureTimes whenTaken(const Capture& capture, const std::vector<CaptureInput>& inputs) {
    QMultiHash<QString, QDateTime> modified;
    for (const CaptureInput& input : inputs)
        modified.insert(input.name, input.modified);
    CaptureTimes times;
    for (const CaptureSource& source : capture.sources) {
        const auto [first, last] = possibleTimes(source.taken, modified.value(source.name));
        // An inventory or a name map shows no link, so its age says nothing.
        if (!first.isValid() || source.links == 0)
            continue;
        times.first = times.first.isValid() ? std::min(times.first, first) : first;
        times.last = times.last.isValid() ? std::max(times.last, last) : last;
    }
    return times;
}

QDateTime whenSameWasTaken(const Capture& capture, const std::vector<CaptureInput>& inputs,
                           const KeptFileTimes& kept) {
    QSet<QString> withLinks;
    for (const CaptureSource& source : capture.sources) {
        if (source.links > 0 && source.taken.isValid())
            return {};
        if (source.links > 0)
            withLinks += source.name;
    }
    QDateTime oldest;
    for (const CaptureInput& input : inputs) {
        if (!withLinks.contains(input.name))
            continue;
        const QDateTime taken = kept.value(digestOf(input.bytes));
        if (!taken.isValid())
            return {};
        oldest = oldest.isValid() ? std::min(oldest, taken) : taken;
    }
    return oldest;
}

} // namespace railyard
