#include "core/log/Overtaken.h"

#include "core/log/Issuing.h"

namespace railyard {

OvertakenMarks::OvertakenMarks(Database& database)
    : m_database(database), m_issues(readHeads(database, "kind = 'issue'")) {}

QJsonObject OvertakenMarks::newest() const {
    return m_issues.empty() ? QJsonObject()
                            : QJsonObject{{"revision", m_issues.back().title},
                                          {"fingerprint", m_issues.back().summary["fingerprint"]}};
}

// A merge may have renamed the revision, so its fingerprint counts first.
const ActionHead* OvertakenMarks::issueWorkedTo(const ActionHead& action) const {
    const QJsonValue fingerprint = action.summary["fingerprint"];
    const ActionHead* found = nullptr;
    for (const ActionHead& issue : m_issues) {
        if (issue.summary["fingerprint"] != fingerprint)
            continue;
        found = &issue;
        if (issue.title == action.summary["revision"].toString())
            break;
    }
    // An entry that is copied from paper is of the revision that held at its time.
    while (action.by.isLate && found != nullptr && found != m_issues.data() && found->by.at > action.by.at)
        found = std::prev(found);
    return found;
}

std::optional<LogEntry> OvertakenMarks::correction(const ActionHead& action, const LogEntry& entry) {
    const ActionHead* issue =
        m_issues.size() > 1 && entry.topic == Topic::Stage ? issueWorkedTo(action) : nullptr;
    if (issue == nullptr || issue == &m_issues.back())
        return std::nullopt;
    if (!m_changesSince.contains(issue->uid)) {
        QHash<QString, CableChange>& changes = m_changesSince[issue->uid];
        m_newest = m_newest ? m_newest : readRevision(m_database, m_issues.back());
        if (const RevisionPtr older = readRevision(m_database, *issue); older && m_newest) {
            for (const CableChange& change : changesBetween(older, m_newest).cables)
                changes.insert(change.id.toCaseFolded(), change);
        }
    }
    const CableChange change = m_changesSince[issue->uid].value(entry.subject.toCaseFolded());
    if (stagesHolding(change).test(number(stageOf(entry))))
        return std::nullopt;
    return LogEntry{entry.subject,
                    Topic::Stage,
                    {},
                    keyword(lastValidStage(change)),
                    Text::tr("Marked %1 to revision %2, but revision %3 says: %4.")
                        .arg(display(stageOf(entry)).toLower(), issue->title, m_issues.back().title,
                             display(change.task))};
}

} // namespace railyard
