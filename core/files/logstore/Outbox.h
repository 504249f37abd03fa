#pragma once

#include "core/files/logstore/FieldLog.h"

namespace railyard {

using ConflictListener = std::function<void(const LogConflict&)>;

// Entries that a log could not take. They wait in the user's own data folder, a file to an action.
class Outbox {
public:
    explicit Outbox(const LogAddress& address);
    explicit Outbox(QString folder) : m_folder(std::move(folder)) {}

    [[nodiscard]] const QString& folder() const { return m_folder; }
    [[nodiscard]] bool isEmpty() const { return paths().isEmpty(); }
    [[nodiscard]] Status keep(const LogAction& action) const;
    [[nodiscard]] std::vector<LogAction> waiting() const; // Oldest first, without files that cannot be read.

    // `onConflict` hears of each entry that does not count, or that overrules another. It may be null.
    Status sendTo(FieldLog& log, const ConflictListener& onConflict) const;

    // Unlike sendTo(), this leaves the files where they are, and fills an empty log too.
    [[nodiscard]] Result<MergeOutcome> copyTo(const LogAddress& address) const;

private:
    [[nodiscard]] QStringList paths() const;

    QString m_folder;
};

// Opens the log, having sent it what waits. A log that takes nothing can still be read.
Result<FieldLog> openAndSend(const LogAddress& address, Access access, const Progress& progress = {},
                             const ConflictListener& onConflict = {});

// `state` with the entries that still wait for the log, so that no report leaves out a fault among them.
LogStatePtr withWaiting(const FieldLog& log, const LogStatePtr& state);

// Records `action`, or keeps it in the outbox; the error then says so.
Result<Receipt> recordOrKeep(const LogAddress& address, LogAction action,
                             const ConflictListener& onConflict = {});

} // namespace railyard
