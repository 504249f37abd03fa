#include "core/files/logstore/Replay.h"

#include "core/files/logstore/OldCaptures.h"
#include "core/site/log/CaptureDating.h"
#include "core/site/log/Readings.h"

namespace railyard {

namespace {

// A capture that may be a copy stands where the older one does. But it may also show a fault that has come
// back, so what is not sound in it takes its place at the time of its files.
void splitPossibleCopies(std::vector<StoredAction>& actions) {
    std::vector<StoredAction> later;
    for (StoredAction& action : actions) {
        if (!action.summary.value("repeats").toBool())
            continue;
        const auto sound = std::ranges::stable_partition(action.entries, isBadReading);
        later.push_back({static_cast<const ActionHead&>(action), {action.entries.begin(), sound.begin()}});
        later.back().stamp =
            std::max(action.stamp + 1, action.captureTimes().last.toMSecsSinceEpoch() * 1000);
        action.entries.erase(action.entries.begin(), sound.begin());
    }
    actions.insert(actions.end(), later.begin(), later.end());
}

} // namespace

Replay::Replay(IssueChain& issues, Ledger ledger, Watchers watchers)
    : m_issues(issues), m_ledger(std::move(ledger)), m_watchers(std::move(watchers)) {}

Ledger Replay::play(std::vector<StoredAction> actions) {
    splitPossibleCopies(actions);
    std::ranges::sort(actions, comesBefore);
    addStraysOfVersion1(actions);
    // Whoever added a capture to another copy of the log could not know that it repeats an older one.
    if (std::ranges::any_of(actions,
                            [](const ActionHead& action) { return action.summary.contains("digest"); }))
        m_timesOfCopies = timesOfCopies(m_issues.capturesAndWithdrawals());
    const QSet<QString> withdrawn = withdrawnUids(actions);
    m_revision = 0;
    while (!actions.empty() && m_revision + 1 < m_issues.size() &&
           comesBefore(m_issues.issue(m_revision + 1), actions.front()))
        ++m_revision;
    for (const StoredAction& action : actions) {
        if (action.kind == ActionKind::Issue)
            playIssue(action);
        else if (!withdrawn.contains(action.uid))
            playAction(action);
        for (const QString& subject : std::exchange(m_changed, {}))
            m_ledger.dropSpentDeviations(subject);
        if (m_watchers.onAction && !m_touched.isEmpty())
            m_watchers.onAction(action, m_touched, m_ledger);
        m_touched.clear();
    }
    return std::move(m_ledger);
}

// An issue's own entries only tell what it did at the time. Its step is applied to what is known by now.
void Replay::playIssue(const ActionHead& issue) {
    if (m_revision + 1 >= m_issues.size() || m_issues.issue(m_revision + 1).uid != issue.uid)
        return;
    const RevisionStep& step = m_issues.stepTo(++m_revision);
    for (const Recorded& row : step.applyTo(m_ledger, issue)) {
        if (m_watchers.onEntry)
            m_watchers.onEntry(row, {false, step.setBack(row.subject, issue)});
    }
    for (const Recorded* row : m_ledger.rows()) {
        if (step.touches(row->subject))
            m_touched += row->subject;
    }
    for (const Recorded& reading : std::exchange(m_awaitingIssue[m_revision], {}))
        apply(reading);
}

void Replay::playAction(const StoredAction& action) {
    const int workedTo = m_issues.workedTo(action).value_or(m_revision);
    const bool isOfVersion1 = isCaptureOfVersion1(action);
    CaptureTimes times = action.captureTimes();
    times.first = m_timesOfCopies.value(action.uid, times.first);
    const bool isJudgedAgain = action.summary["judged_again"].toBool();
    const bool isTimeUnconfirmed = action.summary["time_unconfirmed"].toBool();
    for (const LogEntry& given : action.entries) {
        Recorded entry = recordedIn(
            action, isOfVersion1 && given.topic == Topic::Stage ? readingOfVersion1(given) : given);
        entry.isTimeUnconfirmed = isTimeUnconfirmed;
        entry.isOfVersion1 = isOfVersion1 || isJudgedAgain;
        if (entry.topic == Topic::Reading && times.first.isValid())
            entry.taken = (isBadReading(entry) ? times.last : times.first).toMSecsSinceEpoch();
        else if (times.first.isValid())
            entry.taken = times.first.toMSecsSinceEpoch();
        // A mark that is dated before its revision was copied from paper, and is of the one that held then.
        if (workedTo > m_revision && (entry.topic == Topic::Reading || times.first.isValid()))
            playEarlyReading(entry, workedTo);
        else
            playOlderEntry(std::move(entry), workedTo);
    }
}

// The entry goes where its hardware has gone since the revision that its maker had.
void Replay::playOlderEntry(Recorded entry, int workedTo) {
    for (int position = workedTo + 1; position <= m_revision; ++position) {
        const RevisionStep& step = m_issues.stepTo(position);
        if (const std::optional<Recorded> scrap = step.scrapped(entry, m_issues.issue(position)))
            m_ledger.put(*scrap);
        std::optional<Recorded> later = step.follow(entry);
        if (!later) {
            if (m_watchers.onEntry)
                m_watchers.onEntry(entry, {false, step.setBack(entry.subject, m_issues.issue(position))});
            return;
        }
        entry = std::move(*later);
    }
    apply(entry);
}

// A capture may be judged by a revision that was issued after it was taken. It shows that a cable is in the
// revision's ports, but not that it was replaced or rerouted since.
void Replay::playEarlyReading(const Recorded& reading, int workedTo) {
    std::optional<int> lastTouch;
    for (int position = m_revision + 1; position <= workedTo; ++position) {
        const RevisionStep& step = m_issues.stepTo(position);
        if (step.outdatesCapturesOf(reading.subject)) {
            if (m_watchers.onEntry)
                m_watchers.onEntry(reading, {false, step.setBack(reading.subject, m_issues.issue(position))});
            return;
        }
        lastTouch = step.touches(reading.subject) ? position : lastTouch;
    }
    if (lastTouch)
        m_awaitingIssue[*lastTouch].push_back(reading);
    else
        apply(reading);
}

void Replay::apply(const Recorded& entry) {
    const EntryOutcome outcome = m_ledger.apply(entry);
    if (entry.topic != Topic::Deviation && !m_ledger.facts.empty())
        m_changed += entry.subject;
    if (m_watchers.onEntry)
        m_watchers.onEntry(entry, outcome);
    if (m_watchers.onAction && (entry.topic == Topic::Stage || entry.topic == Topic::Reading))
        m_touched += entry.subject;
}

std::vector<StoredAction> readHistory(Database& database, const SubjectFilter& subjects) {
    std::vector<StoredAction> actions;
    QHash<qint64, int> places;
    for (const ActionHead& head : readHeads(
             database,
             "kind IN ('issue', 'capture', 'withdraw') OR id IN (SELECT action_id FROM log_entries WHERE " +
                 subjects.condition(database) + ')',
             subjects.values())) {
        places.insert(head.number, sizeOf(actions));
        actions.push_back({head});
    }
    readEntries(database, subjects.condition(database), subjects.values(),
                [&](qint64 action, LogEntry entry) {
                    if (const auto place = places.constFind(action); place != places.cend())
                        actions[*place].entries.push_back(std::move(entry));
                });
    return actions;
}

} // namespace railyard
