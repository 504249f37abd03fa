#pragma once

#include "core/files/logstore/IssueChain.h"
#include "core/site/log/Receipt.h"

namespace railyard {

// The ledger is what the history gives when it is played in the order of its stamps, without the actions that
// were withdrawn. So it does not matter when an action arrives, or whether from an outbox, a merge or paper.
class Replay {
public:
    struct Watchers {
        // An entry has met another on the same thing. `counts` says which of the two now stands.
        std::function<void(const Recorded& entry, const EntryOutcome& outcome)> onEntry;
        // After each action, with the subjects that it may have changed.
        std::function<void(const ActionHead& action, const QStringList& subjects, const Ledger& ledger)>
            onAction;
    };

    // `ledger` is empty, or what the whole history so far has given.
    Replay(IssueChain& issues, Ledger ledger, Watchers watchers);

    Ledger play(std::vector<StoredAction> actions);

private:
    void playIssue(const ActionHead& issue);
    void playAction(const StoredAction& action);
    void playOlderEntry(Recorded entry, int workedTo);
    void playEarlyReading(const Recorded& reading, int workedTo);
    void apply(const Recorded& entry);

    IssueChain& m_issues;
    Ledger m_ledger;
    Watchers m_watchers;
    int m_revision = 0; // The position of the one that holds at this point of the history.
    QStringList m_touched;
    QStringList m_changed; // The subjects on which the action at hand may have ended a deviation.
    QHash<QString, QDateTime> m_timesOfCopies; // By uid.
    std::map<int, std::vector<Recorded>> m_awaitingIssue;
};

// The actions that bear on `subjects`, with only their entries on those.
std::vector<StoredAction> readHistory(Database& database, const SubjectFilter& subjects);

} // namespace railyard
