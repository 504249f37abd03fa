#include "core/log/FieldLog.h"

#include "core/log/Overtaken.h"
#include "core/log/Schema.h"
#include "core/log/Tables.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtSql/QSqlQuery>

namespace railyard {
namespace {

std::vector<LogEntry> applyingEntries(Database& database, std::vector<LogEntry> entries) {
    constexpr int mostLookedUp = 5000; // Past that, reading every cable's stage is quicker.
    if (std::ranges::all_of(entries, [](const LogEntry& entry) { return entry.onlyFrom.all(); }))
        return entries;
    QString sql = "SELECT folded, content FROM log_latest WHERE topic = 'stage'";
    QVariantList values;
    if (sizeOf(entries) <= mostLookedUp) {
        QJsonArray asked;
        for (const LogEntry& entry : entries)
            asked.append(QJsonArray{entry.subject.toCaseFolded()});
        sql += " AND folded IN (SELECT value ->> 0 FROM " + database.boundRows() + ')';
        values += QString::fromUtf8(QJsonDocument(asked).toJson(QJsonDocument::Compact));
    }
    QHash<QString, Stage> stages;
    database.run(sql, values, [&](const QSqlQuery& row) {
        stages.insert(row.value(0).toString(),
                      fromKeyword<Stage>(row.value(1).toString()).value_or(Stage::Planned));
    });
    std::erase_if(entries, [&](const LogEntry& entry) {
        return !entry.onlyFrom.test(number(stages.value(entry.subject.toCaseFolded(), Stage::Planned)));
    });
    return entries;
}

// A kink or a torn boot shows in no capture.
void spareFaultsMarkedByHand(Database& database, std::vector<LogEntry>& entries) {
    QSet<QString> faulty;
    database.run("SELECT folded FROM log_latest AS e JOIN log_actions AS a ON a.id = e.action_id "
                 "WHERE topic = 'stage' AND content = 'faulty' AND kind <> 'capture'",
                 {}, [&](const QSqlQuery& row) { faulty += row.value(0).toString(); });
    if (!faulty.isEmpty())
        std::erase_if(entries,
                      [&](const LogEntry& entry) { return faulty.contains(entry.subject.toCaseFolded()); });
}

std::vector<LogEntry> entriesToRecord(Database& database, const LogAction& action) {
    std::vector<LogEntry> entries;
    std::optional<OvertakenMarks> overtaken;
    if (action.kind == ActionKind::Mark || action.kind == ActionKind::Capture)
        overtaken.emplace(database);
    for (const LogEntry& entry : action.entries) {
        const std::optional<LogEntry> correction =
            overtaken ? overtaken->correction(action, entry) : std::nullopt;
        entries.push_back(correction ? LogEntry{entry.subject,
                                                Topic::Note,
                                                {},
                                                (correction->detail + ' ' + entry.detail).trimmed()}
                                     : entry);
    }
    if (action.kind == ActionKind::Capture)
        spareFaultsMarkedByHand(database, entries);
    return applyingEntries(database, std::move(entries));
}

void readRevisions(Database& database, LogState& state) {
    const QString current = state.revisions.empty() ? QString() : state.revisions.back().uid;
    state.revisions = readHeads(database, "kind = 'issue'");
    if (!state.revisions.empty() && state.revisions.back().uid != current)
        state.revision = readRevision(database, state.revisions.back());
    state.restage();
}

LogStatePtr readState(Database& database, const LogStatePtr& known) {
    const auto uidOf = [&](qint64 id) {
        return database.valueOf("SELECT uid FROM log_actions WHERE id = ?", {id}).toString();
    };
    const qint64 last = database.valueOf("SELECT coalesce(max(id), 0) FROM log_actions").toLongLong();
    // The log may have been replaced by a copy.
    const bool continues = known && uidOf(known->lastId) == known->lastUid;
    if (continues && known->lastId == last)
        return known;
    auto state = continues ? std::make_shared<LogState>(*known) : std::make_shared<LogState>();
    readEntries(database, "log_latest", "e.action_id > ?", {state->lastId},
                [&](const Recorded& entry, const QString& /*uid*/) { state->take(entry); });
    state->lastId = last;
    state->lastUid = uidOf(last);
    state->captures = readHeads(database, "kind = 'capture'");
    readRevisions(database, *state);
    return state;
}

} // namespace

Result<FieldLog> FieldLog::open(const LogAddress& address, Access access, const Progress& progress) {
    Result<std::unique_ptr<Database>> database = Database::open(address, access, progress);
    if (const Status current = database ? migrate(**database, logMigrations()) : database.error(); !current)
        return current.error();
    return FieldLog(std::move(*database));
}

Result<int> FieldLog::record(const LogAction& action) {
    Database& database = *m_database;
    std::vector<StoredAction> stored{{static_cast<const ActionHead&>(action)}};
    for (const KeptFile& file : action.files)
        stored.front().files.push_back(pack(file));
    return within(Access::Write, [&] {
        if (const std::vector<ActionHead> same = readHeads(database, "uid = ?", {action.uid}); !same.empty())
            return same.front().summary["entries"].toInt();
        for (const ActionHead& issue : action.kind == ActionKind::Issue
                                           ? readHeads(database, "kind = 'issue'")
                                           : std::vector<ActionHead>()) {
            if (issue.title.compare(action.title, Qt::CaseInsensitive) == 0)
                database.fail(
                    failure(Text::tr("Revision %1 was issued on %2 and cannot change. Give this one "
                                     "another name.")
                                .arg(issue.title, timeText(issue.by.at))));
        }
        StoredAction& own = stored.front();
        own.stamp = nextStamp(database, action.by);
        own.entries = entriesToRecord(database, action);
        own.summary["entries"] = sizeOf(own.entries);
        QStringList subjects;
        for (const LogEntry& entry : own.entries)
            subjects += action.files.empty() ? QStringList{entry.subject} : QStringList();
        own.summary["subjects"] = shortList(subjects);
        appendActions(database, stored);
        return sizeOf(own.entries);
    });
}

Result<LogStatePtr> FieldLog::state(const LogStatePtr& known) {
    return within(Access::Read, [&] { return readState(*m_database, known); });
}

Result<LogStatePtr> FieldLog::revisionsOnly() {
    return within(Access::Read, [&] {
        LogState state;
        readRevisions(*m_database, state);
        return std::make_shared<const LogState>(std::move(state));
    });
}

Result<std::vector<Recorded>> FieldLog::historyOf(const QString& subject) {
    return within(Access::Read, [&] {
        std::vector<Recorded> history;
        readEntries(*m_database, "log_entries", "folded = ? ORDER BY stamp, place", {subject.toCaseFolded()},
                    [&](Recorded entry, const QString& /*uid*/) { history.push_back(std::move(entry)); });
        return history;
    });
}

Result<bool> FieldLog::isEmpty() {
    return within(Access::Read,
                  [&] { return m_database->valueOf("SELECT max(id) FROM log_actions").isNull(); });
}

Result<std::vector<ActionHead>> FieldLog::actions() {
    return within(Access::Read, [&] { return readHeads(*m_database, "id > 0"); });
}

Result<std::vector<KeptFile>> FieldLog::filesOf(const ActionHead& action) {
    return within(Access::Read, [&] {
        std::vector<KeptFile> files;
        for (const PackedFile& file : readFiles(*m_database, action.uid))
            files.push_back(unpack(*m_database, file));
        return files;
    });
}

Result<RevisionPtr> FieldLog::revision(const ActionHead& issue) {
    return within(Access::Read, [&] { return readRevision(*m_database, issue); });
}

Status FieldLog::eachStageEntry(const std::function<void(const QString&, Stage, qint64, qint64)>& visit) {
    return m_database->transaction(Access::Read, [&] {
        m_database->run(
            "SELECT folded, content, stamp, made_at FROM log_entries AS e JOIN log_actions AS a ON "
            "a.id = e.action_id WHERE topic = 'stage'",
            {}, [&](const QSqlQuery& row) {
                visit(row.value(0).toString(),
                      fromKeyword<Stage>(row.value(1).toString()).value_or(Stage::Planned),
                      row.value(2).toLongLong(), row.value(3).toLongLong());
            });
    });
}

Status FieldLog::checkIntegrity() {
    Database& database = *m_database;
    return database.transaction(Access::Read, [&] {
        if (!database.isServer() && database.valueOf("PRAGMA integrity_check").toString() != "ok")
            database.failAsDamaged();
        for (const ActionHead& head : readHeads(database, "kind IN ('issue', 'capture')")) {
            for (const PackedFile& file : readFiles(database, head.uid))
                unpack(database, file);
        }
    });
}

} // namespace railyard
