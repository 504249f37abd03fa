#pragma once

#include "core/files/logstore/Replay.h"

namespace railyard {

// What new actions do to a log, worked out before anything is written. It lives within one transaction.
class Settlement {
public:
    // The actions have their stamps, and get their numbers here. For a merge, `unshared` holds the uids of
    // the log's actions that the other copy lacks; only those can conflict with the new ones.
    Settlement(Database& database, std::vector<StoredAction>& fresh,
               std::optional<QSet<QString>> unshared = std::nullopt);

    [[nodiscard]] Receipt receipt() const;
    [[nodiscard]] std::vector<LogConflict> conflicts() const;
    [[nodiscard]] int countedIn(const ActionHead& action) const { return m_counted.value(action.number); }
    [[nodiscard]] bool awaitsTime(const ActionHead& action) const {
        return m_awaitingTime.contains(action.number);
    }

    // Whether an entry of a rack or a bundle found its cable already that far, and can be left out.
    [[nodiscard]] bool isIdle(const ActionHead& action, const LogEntry& entry) const;

    // Call this once the actions are in the log.
    void writeLedger() const;

private:
    void watch(const Recorded& entry, const EntryOutcome& outcome);
    [[nodiscard]] bool isFresh(const Recorded& entry) const { return entry.action > m_lastOld; }
    [[nodiscard]] bool isConflict(const LogConflict& conflict, bool wasRefused) const;

    Database& m_database;
    std::optional<QSet<QString>> m_unshared;
    qint64 m_lastOld = 0;
    bool m_isInOrder = false;
    Ledger m_before;
    Ledger m_after;
    std::vector<Recorded> m_changed;
    QHash<qint64, int> m_counted; // By the action's number, as is the next.
    QHash<qint64, int> m_awaitingTime;
    int m_awaitingMark = 0;
    QSet<std::pair<qint64, QString>> m_idle;
    std::map<Ledger::FactKey, LogConflict> m_conflicts;
};

} // namespace railyard
