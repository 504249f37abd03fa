#include "core/files/logstore/Settlement.h"

#include "core/site/log/EndMarks.h"
#include "core/site/log/Readings.h"

namespace railyard {
namespace {

// The subjects whose rows the actions can change directly.
SubjectFilter subjectsOf(const std::vector<StoredAction>& actions) {
    QSet<QString> subjects;
    for (const StoredAction& action : actions) {
        if (action.kind == ActionKind::Issue || action.kind == ActionKind::Withdraw)
            return {};
        for (const LogEntry& entry : action.entries)
            subjects += entry.subject.toCaseFolded();
    }
    return actions.empty() ? SubjectFilter() : SubjectFilter{subjects};
}

// A step, a reading and a finding all speak of a cable's stage.
Ledger::FactKey matterOf(const Recorded& entry) {
    const bool isOfStage = entry.topic == Topic::Reading || entry.topic == Topic::Finding;
    return isOfStage ? Ledger::FactKey{entry.subject.toCaseFolded(), Topic::Stage, {}} : keyOf(entry);
}

bool isSameRow(const Recorded& a, const Recorded& b) {
    return std::tie(a.subject, a.value, a.detail, a.knew, a.measures, a.taken, a.action) ==
           std::tie(b.subject, b.value, b.detail, b.knew, b.measures, b.taken, b.action);
}

// The rows of `after` that are new or other, and those of `before` that are gone, without their values.
std::vector<Recorded> changedRows(const Ledger& before, const Ledger& after) {
    std::vector<Recorded> rows;
    rows.reserve(after.marks.size() + after.facts.size());
    for (const Recorded* row : after.rows()) {
        if (const Recorded* old = before.find(keyOf(*row)); old == nullptr || !isSameRow(*old, *row))
            rows.push_back(*row);
    }
    for (const Recorded* old : before.rows()) {
        if (after.find(keyOf(*old)) == nullptr)
            rows.emplace_back(*old).value.clear();
    }
    return rows;
}

LogEntry stageForChange(const Ledger& ledger, const QString& cable) {
    const Recorded mark = ledger.stageEntryOf(cable);
    LogEntry entry{cable, Topic::Stage, {}, keyword(stageOf(mark)), mark.detail};
    if (ledger.isVerifiedByHandOnly(cable))
        entry.detail = Text::tr("by hand only");
    else if (const std::optional<int> side = onlyPatchedSide(ledger, cable);
             side && stageOf(mark) == Stage::Pulled)
        entry.detail = onlyPatchedText(*side);
    if (const std::vector<Recorded> findings = ledger.findingsOn(cable); !findings.empty())
        entry.item = keyword(severityOf(std::ranges::min(findings, {}, severityOf)));
    return entry;
}

} // namespace

Settlement::Settlement(Database& database, std::vector<StoredAction>& fresh,
                       std::optional<QSet<QString>> unshared)
    : m_database(database), m_unshared(std::move(unshared)), m_lastOld(lastActionNumber(database)) {
    const qint64 lastStamp = database.valueOf("SELECT coalesce(max(stamp), 0) FROM log_actions").toLongLong();
    for (qint64 count = m_lastOld; StoredAction & action : fresh)
        action.number = ++count;
    // Actions that come after all others only carry on from the ledger, which spares reading the history.
    m_isInOrder = !fresh.empty() && std::ranges::all_of(fresh, [&](const StoredAction& action) {
        return action.stamp > lastStamp && action.kind != ActionKind::Withdraw;
    });
    IssueChain issues(database, fresh);
    const bool areOfNewest = std::ranges::all_of(fresh, [&](const StoredAction& action) {
        return issues.workedTo(action).value_or(issues.size() - 1) == issues.size() - 1;
    });
    SubjectFilter subjects = subjectsOf(fresh);
    if (subjects.only && !(m_isInOrder && areOfNewest))
        issues.addRelatives(*subjects.only);
    subjects.widenIfLong();
    readLedger(database, subjects.condition(database), subjects.values(), m_before);

    std::vector<StoredAction> actions =
        m_isInOrder ? std::vector<StoredAction>() : readHistory(database, subjects);
    actions.insert(actions.end(), fresh.begin(), fresh.end());
    m_after = Replay(issues, m_isInOrder ? m_before : Ledger(), {std::bind_front(&Settlement::watch, this)})
                  .play(std::move(actions));
    // A capture of version 1 may have brought rows on subjects whose history was not read.
    std::erase_if(m_after.facts, [&](const auto& row) {
        return subjects.only && !subjects.only->contains(std::get<0>(row.first));
    });
    m_changed = changedRows(m_before, m_after);
}

bool Settlement::isConflict(const LogConflict& conflict, bool wasRefused) const {
    const auto& [kept, other] = conflict;
    if (kept.topic == other.topic && kept.value == other.value)
        return false;
    if (m_unshared && isFresh(other)) {
        // A fault may stand for those of both copies, and then bears the name of the later.
        const QStringList reports = kept.knew.value_or(QString()).split(betweenFaults) << kept.uid;
        return std::ranges::any_of(reports, [&](const QString& uid) { return m_unshared->contains(uid); });
    }
    if (m_unshared)
        return isFresh(kept) && m_unshared->contains(other.uid);
    // A new entry that replaces an old one is the usual course of the work.
    if (kept.kind == ActionKind::Issue)
        return isFresh(other);
    return wasRefused ? isFresh(kept) || isFresh(other) : isFresh(other) && !isFresh(kept);
}

void Settlement::watch(const Recorded& entry, const EntryOutcome& outcome) {
    if (isFresh(entry) && outcome.counts)
        ++m_counted[entry.action];
    if (outcome.awaits == Awaiting::Mark && isFresh(entry))
        ++m_awaitingMark;
    if (outcome.awaits == Awaiting::Time && (isFresh(entry) || (outcome.rival && isFresh(*outcome.rival))))
        ++m_awaitingTime[entry.action];
    if (isFresh(entry) && !outcome.hasChanged && !entry.onlyFrom.all())
        m_idle.insert({entry.action, entry.subject});
    const auto earlier = m_conflicts.empty() ? m_conflicts.end() : m_conflicts.find(matterOf(entry));
    if (outcome.counts && earlier != m_conflicts.end() && entry.topic != Topic::Reading) {
        // The side that gave way has had a later word, or the other side has gone on.
        if (isFresh(entry) == isFresh(earlier->second.other))
            m_conflicts.erase(earlier);
        else if (earlier->second.other.topic != Topic::Reading &&
                 earlier->second.kept.kind != ActionKind::Issue)
            earlier->second.kept = entry;
    }
    if (!outcome.rival)
        return;
    const LogConflict conflict =
        outcome.counts ? LogConflict{entry, *outcome.rival} : LogConflict{*outcome.rival, entry};
    if (isConflict(conflict, !outcome.counts))
        m_conflicts[matterOf(entry)] = conflict;
}

bool Settlement::isIdle(const ActionHead& action, const LogEntry& entry) const {
    return m_isInOrder && m_idle.contains({action.number, entry.subject});
}

std::vector<LogConflict> Settlement::conflicts() const {
    std::vector<LogConflict> all;
    for (const auto& [matter, conflict] : m_conflicts) {
        if (conflict.kept.topic != conflict.other.topic || conflict.kept.value != conflict.other.value)
            all.push_back(conflict);
    }
    return all;
}

Receipt Settlement::receipt() const {
    Receipt receipt{std::accumulate(m_counted.begin(), m_counted.end(), 0), conflicts()};
    receipt.awaitingTime = std::accumulate(m_awaitingTime.begin(), m_awaitingTime.end(), 0);
    receipt.awaitingMark = m_awaitingMark;
    QSet<QString> cables;
    receipt.changes.reserve(m_changed.size());
    for (const Recorded& row : m_changed) {
        LedgerChange change{{row.subject, row.topic, row.item}, row};
        if (row.topic == Topic::Stage || (row.topic == Topic::Finding && aspectOf(row) != Aspect::Stray)) {
            if (cables.contains(row.subject))
                continue;
            cables += row.subject;
            change = {stageForChange(m_before, row.subject), stageForChange(m_after, row.subject)};
        } else if (const Recorded* old = m_before.find(keyOf(row))) {
            change.before = static_cast<const LogEntry&>(*old);
        }
        if (row.topic != Topic::Scrap &&
            (change.before.value != change.after.value || change.before.detail != change.after.detail))
            receipt.changes.push_back(change);
    }
    std::ranges::sort(receipt.changes, [](const LedgerChange& a, const LedgerChange& b) {
        return a.after.subject != b.after.subject ? naturalLess(a.after.subject, b.after.subject)
                                                  : keyOf(a.after) < keyOf(b.after);
    });
    return receipt;
}

void Settlement::writeLedger() const {
    writeLedgerRows(m_database, m_changed);
    if (!m_isInOrder)
        keepMissingSteps(m_database);
}

} // namespace railyard
