#pragma once

#include "core/log/Tables.h"
#include "core/revisions/Changes.h"

namespace railyard {

// Knows the marks that were made to an older revision, on cables that the newest has since disturbed. They
// come from a laptop, an outbox or a window that had not yet seen it. Lives within one transaction.
class OvertakenMarks {
public:
    explicit OvertakenMarks(Database& database);

    // What can be said of the cable in place of `entry`; nothing when the entry holds.
    std::optional<LogEntry> correction(const ActionHead& action, const LogEntry& entry);

    // For the summary of an action that speaks of the newest revision.
    [[nodiscard]] QJsonObject newest() const;

private:
    [[nodiscard]] const ActionHead* issueWorkedTo(const ActionHead& action) const;

    Database& m_database;
    std::vector<ActionHead> m_issues;
    RevisionPtr m_newest;
    QHash<QString, QHash<QString, CableChange>> m_changesSince; // By an issue's uid and a case-folded id.
};

} // namespace railyard
