#include "core/files/captures/AgeOrder.h"

#include "core/base/Text.h"
#include "core/site/field/CaptureTimes.h"

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <ranges>
#include <set>

namespace railyard::captures {
namespace {

// What has no time counts as the newest.
qint64 secondsOf(const QDateTime& time) {
    return time.isValid() ? time.toSecsSinceEpoch() : std::numeric_limits<qint64>::max();
}

// No file is written before it is taken.
qint64 ownSecondsOf(const CaptureSource& source) {
    if (!source.modified.isValid())
        return secondsOf({});
    return std::min(secondsOf(possibleTimes(source.taken, source.modified).first),
                    secondsOf(source.modified));
}

QString datedBackText(qint64 seconds) {
    return Text::tr("Files that state no time, as this one, were written together with a capture of %1, and "
                    "count as of then. If they are newer, capture them again.")
        .arg(timeText(QDateTime::fromSecsSinceEpoch(seconds)));
}

// Copying or mailing gives files a new time. So one that states none counts as no newer than the newest that
// does and was written in the same minute.
void dateBackCopies(std::vector<ReadSource>& read, std::vector<qint64>& seconds) {
    constexpr int togetherSeconds = 60;
    constexpr int remarkableSeconds = 3600;
    std::map<qint64, qint64> newestByFileTime;
    for (std::size_t i = 0; i < read.size(); ++i) {
        if (read[i].source.taken.isValid() && read[i].source.modified.isValid()) {
            qint64& newest = newestByFileTime[secondsOf(read[i].source.modified)];
            newest = std::max(newest, seconds[i]);
        }
    }
    std::set<qint64> remarked;
    for (std::size_t i = 0; i < read.size(); ++i) {
        CaptureSource& source = read[i].source;
        if (source.taken.isValid() || !source.modified.isValid())
            continue;
        const auto together =
            std::ranges::subrange(newestByFileTime.lower_bound(seconds[i] - togetherSeconds),
                                  newestByFileTime.upper_bound(seconds[i] + togetherSeconds));
        if (together.empty())
            continue;
        const qint64 newest = std::ranges::max(together | std::views::values);
        const bool showsLinks =
            std::ranges::any_of(read[i].surveys, [](const Survey& survey) { return !survey.links.empty(); });
        if (showsLinks && seconds[i] - newest > remarkableSeconds && remarked.insert(newest).second)
            source.remark = (source.remark + ' ' + datedBackText(newest)).trimmed();
        seconds[i] = std::min(seconds[i], newest);
    }
}

} // namespace

std::vector<int> ageOrder(std::vector<ReadSource>& read) {
    std::vector<qint64> seconds;
    seconds.reserve(read.size());
    for (const ReadSource& one : read)
        seconds.push_back(ownSecondsOf(one.source));
    dateBackCopies(read, seconds);
    std::vector<int> order(read.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [&](int i) { return std::tuple(seconds[i], secondsOf(read[i].source.modified), i); });

    // Among those that state their time, it alone counts, whatever their files say.
    const auto isDated = [&](int i) { return read[i].source.taken.isValid(); };
    std::vector<int> dated;
    std::ranges::copy_if(order, std::back_inserter(dated), isDated);
    std::ranges::sort(dated, {}, [&](int i) { return std::pair(secondsOf(read[i].source.taken), i); });
    for (auto next = dated.begin(); int& position : order) {
        if (isDated(position))
            position = *next++;
    }
    return order;
}

} // namespace railyard::captures
