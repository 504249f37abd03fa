#include "core/files/logstore/IssueChain.h"

#include <QtSql/QSqlQuery>

namespace railyard {

IssueChain::IssueChain(Database& database, const std::vector<StoredAction>& fresh)
    : m_database(database), m_fresh(fresh), m_issues(readHeads(database, "kind = 'issue'")) {
    for (const StoredAction& action : fresh) {
        if (action.kind == ActionKind::Issue)
            m_issues.push_back(static_cast<const ActionHead&>(action));
    }
    std::ranges::sort(m_issues, comesBefore);
}

// A merge may have renamed the revision, so its fingerprint counts first.
std::optional<int> IssueChain::workedTo(const ActionHead& action) const {
    const QJsonValue fingerprint = action.summary["fingerprint"];
    std::optional<int> found;
    for (int position = 0; position < size() && fingerprint.isString(); ++position) {
        if (issue(position).summary["fingerprint"] != fingerprint)
            continue;
        found = position;
        if (issue(position).title == action.summary["revision"].toString())
            break;
    }
    return found;
}

std::vector<ActionHead> IssueChain::capturesAndWithdrawals() const {
    std::vector<ActionHead> heads = readHeads(m_database, "kind IN ('capture', 'withdraw')");
    for (const ActionHead& action : m_fresh) {
        if (action.kind == ActionKind::Capture || action.kind == ActionKind::Withdraw)
            heads.push_back(action);
    }
    return heads;
}

std::vector<PackedFile> IssueChain::filesOf(const ActionHead& action, const QString& name) const {
    const auto fresh = std::ranges::find(m_fresh, action.uid, &ActionHead::uid);
    return fresh != m_fresh.end() ? fresh->files : readFiles(m_database, action.uid, name);
}

// Version 1 of the log kept no steps, and after a merge a revision may follow another one than it was issued
// after. A cable was then kept out of reuse if the last plain entry before the issue called it faulty.
RevisionStep IssueChain::workOutStepTo(int position) const {
    const RevisionPtr before = thawFiles(m_database, issue(position - 1), filesOf(issue(position - 1)));
    const RevisionPtr after = thawFiles(m_database, issue(position), filesOf(issue(position)));
    if (!before || !after)
        return {};
    std::set<RowIndex> faulty;
    m_database.run("SELECT folded, content FROM log_entries AS e JOIN log_actions AS a ON a.id = e.action_id "
                   "WHERE topic = 'stage' AND knew = '*' AND stamp < ? AND folded IN "
                   "(SELECT folded FROM log_entries WHERE content = 'faulty') ORDER BY stamp, place",
                   {issue(position).stamp}, [&](const QSqlQuery& entry) {
                       const std::optional<RowIndex> row = before->cables.find(entry.value(0).toString());
                       if (row && entry.value(1).toString() == keyword(Stage::Faulty))
                           faulty.insert(*row);
                       else if (row)
                           faulty.erase(*row);
                   });
    return RevisionStep(changesBetween(before, after, faulty));
}

// A step that is worked out depends on the history before its issue. That only grows, so its size names it.
QString IssueChain::nameOfStepTo(int position) const {
    if (issue(position).summary["follows"].toString() == issue(position - 1).uid)
        return stepFileName;
    const qint64 stamp = issue(position).stamp;
    const qint64 earlier =
        m_database.valueOf("SELECT count(*) FROM log_actions WHERE stamp < ?", {stamp}).toLongLong() +
        std::ranges::count_if(m_fresh, [&](const ActionHead& action) { return action.stamp < stamp; });
    return QString("step-after-%1-actions.json").arg(earlier);
}

std::optional<PackedFile> IssueChain::storedStepTo(int position) const {
    const QString name = nameOfStepTo(position);
    const std::vector<PackedFile> files = filesOf(issue(position), name);
    const auto found = std::ranges::find(files, name, &PackedFile::name);
    return found == files.end() ? std::nullopt : std::optional(*found);
}

const RevisionStep& IssueChain::stepTo(int position) {
    const auto [step, isNew] = m_steps.try_emplace(position);
    if (!isNew || position == 0)
        return step->second;
    const std::optional<PackedFile> stored = storedStepTo(position);
    return step->second =
               stored ? RevisionStep::fromJson(unpack(m_database, *stored).bytes) : workOutStepTo(position);
}

void IssueChain::addRelatives(QSet<QString>& subjects) {
    QMultiHash<QString, QString> neighbours;
    for (int position = 1; position < size(); ++position) {
        for (const auto& [from, to] : stepTo(position).routes()) {
            neighbours.insert(from, to);
            neighbours.insert(to, from);
        }
    }
    for (QStringList open = subjects.values(); !open.isEmpty();) {
        for (const QString& relative : neighbours.values(open.takeLast())) {
            if (!subjects.contains(relative))
                open += *subjects.insert(relative);
        }
    }
}

void keepMissingSteps(Database& database) {
    const std::vector<StoredAction> none;
    const IssueChain issues(database, none);
    for (int position = 1; position < issues.size(); ++position) {
        if (!issues.storedStepTo(position))
            addFile(database, issues.issue(position),
                    {issues.nameOfStepTo(position), issues.workOutStepTo(position).toJson()});
    }
}

} // namespace railyard
