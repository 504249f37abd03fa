#pragma once

#include "core/site/log/Ledger.h"
#include "core/site/log/Receipt.h"
#include "core/site/revisions/Changes.h"

namespace railyard {

// Where the log stood at one moment. Immutable once shared, so any thread may read it.
struct LogState : Ledger {
    qint64 lastId = 0;
    QString lastUid;
    std::vector<ActionHead> revisions; // Oldest first.
    std::vector<ActionHead> captures;  // In the order in which they were added, with the withdrawn ones.
    std::vector<ActionHead> withdrawals;
    std::vector<ActionHead> acceptances; // Oldest first, with the withdrawn ones.
    RevisionPtr revision;                // The newest, which the floor works to. Null until one is issued.
    Table<RowIndex, Stage> stages;

    [[nodiscard]] std::set<RowIndex> faultyCables() const; // Of `revision`.
    [[nodiscard]] Result<const ActionHead*> findRevision(const QString& name) const;
    [[nodiscard]] Status checkIssued() const;

    // The change order from one of the log's revisions. It reuses no cable that the log knows to be faulty.
    [[nodiscard]] Changes changesFrom(const ActionHead& issue, RevisionPtr before, RevisionPtr after) const;

    // Works out each cable's stage again. Call it after the ledger or the revision has changed.
    void restage();
};

using LogStatePtr = std::shared_ptr<const LogState>;

// `state` as it will be once the log has taken `actions`. Entries that will not count are added to `refused`.
LogStatePtr withActions(const LogState& state, const std::vector<LogAction>& actions,
                        std::vector<LogConflict>* refused = nullptr);

} // namespace railyard
