#pragma once

#include "core/files/logstore/Database.h"
#include "core/files/logstore/SubjectHistory.h"
#include "core/site/log/LogState.h"

namespace railyard {

struct MergeOutcome {
    int actions = 0;
    std::vector<LogConflict> conflicts;
    std::vector<std::pair<QString, QString>> renamed; // Revisions whose name was taken, and their new names.
};

// The record of what was issued, installed and seen. It belongs to the thread that opened it.
class FieldLog {
public:
    static Result<FieldLog> open(const LogAddress& address, Access access, const Progress& progress = {});

    // Before a design is connected to it. A file elsewhere than beside the design is made now, so that it is
    // missed when its drive is away.
    static Result<FieldLog> openToConnect(const LogAddress& address, Access access,
                                          const Progress& progress = {});

    [[nodiscard]] const LogAddress& address() const { return m_database->address(); }

    // All of them or none, and each only once. Replay.h says which entries count.
    Result<Receipt> take(const std::vector<LogAction>& actions);
    Result<int> record(const LogAction& action); // Gives only the count of the entries that were taken.
    // Tells what take() would do now, without changing the log.
    Result<Receipt> preview(const std::vector<LogAction>& actions);

    // Reads only what is new since `known`, and gives that back when nothing is.
    Result<LogStatePtr> state(const LogStatePtr& known = {});
    Result<LogStatePtr> revisionsOnly(); // Quicker, and as if nothing had been marked or recorded.
    Result<std::vector<Recorded>> historyOf(const QString& subject, Bearer bearer = Bearer::Present);
    Result<bool> isEmpty();
    Result<std::vector<ActionHead>> actions(); // In the order of their arrival.
    Result<std::vector<KeptFile>> filesOf(const ActionHead& action);
    Result<RevisionPtr> revision(const ActionHead& issue);
    // Plays the history, and tells of each cable's stage after every action that bore on it.
    Status eachStage(const std::function<void(const QString& cable, Stage, const ActionHead& action)>& visit);

    // Adds the actions that only `source` has. The first merge into an empty log is a copy.
    Result<MergeOutcome> mergeFrom(FieldLog& source, const Signature& by);

    Status checkIntegrity();

private:
    explicit FieldLog(std::unique_ptr<Database> database) : m_database(std::move(database)) {}

    template <typename Work>
    auto within(Access access, const Work& work) -> Result<decltype(work())> {
        decltype(work()) value{};
        if (const Status done = m_database->transaction(access, [&] { value = work(); }); !done)
            return done.error();
        return value;
    }

    std::unique_ptr<Database> m_database;
};

} // namespace railyard
