#include "core/files/captures/AgeOrder.h"

#include "core/base/Text.h"
#include "core/site/field/Rounds.h"

#include <algorithm>
#include <limits>
#include <map>
#include <set>

namespace railyard::captures {
namespace {

// What has no time counts as the newest.
qint64 secondsOf(const QDateTime& time) {
    return time.isValid() ? time.toSecsSinceEpoch() : std::numeric_limits<qint64>::max();
}

// The folders that hold a file, innermost first. The last is "", which holds all.
QStringList foldersAround(const QString& name) {
    QStringList folders;
    for (qsizetype end = name.lastIndexOf('/'); end > 0; end = name.lastIndexOf('/', end - 1))
        folders += name.left(end);
    return folders << QString();
}

// The sources that state their time, by where and when their files were written.
class DatedFiles {
public:
    void add(const CaptureSource& source) {
        for (const QString& folder : foldersAround(source.name)) {
            const CaptureSource*& newest = m_newest[folder][secondsOf(source.modified)];
            newest = newerOf(newest, source);
        }
    }

    // Of those that were written together with it, the newest in the nearest folder; null when there is none.
    [[nodiscard]] const CaptureSource* beside(const CaptureSource& source) const {
        // One run of ibdiagnet takes minutes to write its files.
        const int within = source.format.startsWith("ibdiagnet") ? longestRoundSeconds : sameMomentSeconds;
        const qint64 written = secondsOf(source.modified);
        for (const QString& folder : foldersAround(source.name)) {
            const auto files = m_newest.find(folder);
            if (files == m_newest.end())
                continue;
            const CaptureSource* newest = nullptr;
            const auto end = files->second.upper_bound(written + within);
            for (auto file = files->second.lower_bound(written - within); file != end; ++file)
                newest = newerOf(newest, *file->second);
            if (newest != nullptr)
                return newest;
        }
        return nullptr;
    }

private:
    static const CaptureSource* newerOf(const CaptureSource* a, const CaptureSource& b) {
        return a != nullptr && a->span.first >= b.span.first ? a : &b;
    }

    std::map<QString, std::map<qint64, const CaptureSource*>> m_newest;
};

void addTimeRemark(CaptureSource& source, const QString& remark) {
    source.remark = (source.remark + ' ' + remark + ' ' +
                     Text::tr("If that is wrong, set its time in the tab Captures, or with --taken."))
                        .trimmed();
}

void noteClockAhead(CaptureSource& source) {
    source.redated = source.modified;
    if (source.modified.secsTo(source.taken) > longestRoundSeconds)
        addTimeRemark(source, Text::tr("It states %1, which is after its file was written, so its host is in "
                                       "another time zone. It counts as of %2.")
                                  .arg(timeText(source.taken), timeText(source.modified)));
}

// Copying or mailing gives files a new time. So one that states none is as old as a copy that does and was
// written with it.
void dateBackCopies(std::vector<ReadSource>& read, const DatedFiles& dated) {
    std::set<const CaptureSource*> remarked;
    for (ReadSource& one : read) {
        CaptureSource& source = one.source;
        const bool isUndatedFile = !source.taken.isValid() && source.modified.isValid() && source.name != "-";
        const CaptureSource* copy = isUndatedFile ? dated.beside(source) : nullptr;
        if (copy == nullptr || copy->span.first.secsTo(source.modified) <= longestRoundSeconds)
            continue;
        source.span = {copy->span.first, std::min(copy->span.last, source.modified)};
        source.redated = copy->time();
        if (std::ranges::any_of(one.surveys, [](const Survey& survey) { return !survey.links.empty(); }) &&
            remarked.insert(copy).second)
            addTimeRemark(source, Text::tr("Files that state no time, as this one, were written together "
                                           "with a capture of %1, and count as of then.")
                                      .arg(timeText(source.redated)));
    }
}

} // namespace

void dateSources(std::vector<ReadSource>& read) {
    DatedFiles dated;
    for (ReadSource& one : read) {
        CaptureSource& source = one.source;
        const bool statesTime = source.taken.isValid();
        if (one.givenTime.isValid())
            source.taken = one.givenTime.toUTC();
        source.span = possibleTimes(source.taken, source.modified);
        if (!statesTime || !source.modified.isValid())
            continue;
        if (source.span.first == source.modified && source.span.first < source.span.last)
            noteClockAhead(source);
        dated.add(source);
    }
    dateBackCopies(read, dated);
}

std::vector<int> ageOrder(const std::vector<ReadSource>& read) {
    std::vector<std::tuple<qint64, qint64, int>> ages;
    for (const ReadSource& one : read) {
        const QDateTime& written = one.source.modified;
        ages.emplace_back(secondsOf(written.isValid() ? one.source.span.first : written), secondsOf(written),
                          sizeOf(ages));
    }
    std::ranges::sort(ages);

    // Times without a zone are as a rule of one clock, so they order their captures among themselves.
    const auto goesByItsClock = [&](int i) {
        const CaptureSource& source = read[i].source;
        return source.taken.isValid() &&
               (source.taken.timeSpec() == Qt::LocalTime || !source.modified.isValid());
    };
    std::vector<std::pair<qint64, int>> byClock;
    for (int i = 0; i < sizeOf(read); ++i) {
        if (goesByItsClock(i))
            byClock.emplace_back(secondsOf(read[i].source.taken), i);
    }
    std::ranges::sort(byClock);
    std::vector<int> order;
    order.reserve(ages.size());
    for (auto next = byClock.begin(); const auto& [taken, written, i] : ages)
        order.push_back(goesByItsClock(i) ? (next++)->second : i);
    return order;
}

} // namespace railyard::captures
