#include "core/log/Tables.h"

#include "core/base/Index.h"
#include "core/log/Uncompress.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QSet>
#include <QTimeZone>
#include <QtSql/QSqlQuery>

namespace railyard {
namespace {

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Signature signatureAt(const QSqlQuery& row, int column) {
    return {row.value(column).toString(),
            QDateTime::fromMSecsSinceEpoch(row.value(column + 1).toLongLong(), QTimeZone::utc())};
}

// Gathers rows and inserts them many to a statement.
class Inserter {
public:
    // `cells` has N for each column of numbers and T for each of text.
    Inserter(Database& database, const QString& table, const QString& cells) : m_database(database) {
        QStringList columns;
        for (const QChar cell : cells)
            columns +=
                QString(cell == 'N' ? "CAST(value ->> %1 AS BIGINT)" : "value ->> %1").arg(columns.size());
        m_sql = "INSERT INTO " + table + " SELECT " + columns.join(", ") + " FROM " + database.boundRows();
    }

    void add(const QJsonArray& row) {
        constexpr int mostRows = 20'000;
        m_rows.append(row);
        if (m_rows.size() == mostRows)
            flush();
    }

    void flush() {
        if (!m_rows.isEmpty())
            m_database.run(
                m_sql,
                {QString::fromUtf8(QJsonDocument(std::exchange(m_rows, {})).toJson(QJsonDocument::Compact))});
    }

private:
    Database& m_database;
    QString m_sql;
    QJsonArray m_rows;
};

bool hasRepeats(const std::vector<StoredAction>& actions) {
    QSet<QString> subjects;
    for (const StoredAction& action : actions) {
        for (const LogEntry& entry : action.entries) {
            const qsizetype before = subjects.size();
            subjects += entry.subject.toCaseFolded();
            if (subjects.size() == before)
                return true;
        }
    }
    return false;
}

// Notes and conflicts add up; the rest replace one another. One statement may touch a row only once, so among
// repeats the newest is picked first, which takes a sort.
void updateLatest(Database& database, qint64 firstId, qint64 lastId, bool picksNewest) {
    const QString age =
        picksNewest ? "row_number() OVER (PARTITION BY folded, topic, item ORDER BY stamp DESC, place DESC)"
                    : "1";
    database.run(
        "INSERT INTO log_latest (action_id, folded, subject, topic, item, content, detail, stamp) "
        "SELECT action_id, folded, subject, topic, item, content, detail, stamp FROM (SELECT e.*, stamp, " +
            age +
            " AS age FROM log_entries AS e JOIN log_actions AS a ON a.id = e.action_id "
            "WHERE e.action_id BETWEEN ? AND ? AND topic NOT IN ('note', 'conflict')) AS fresh WHERE age = "
            "1 "
            "ON CONFLICT (folded, topic, item) DO UPDATE SET action_id = excluded.action_id, "
            "subject = excluded.subject, content = excluded.content, detail = excluded.detail, "
            "stamp = excluded.stamp WHERE excluded.stamp > log_latest.stamp",
        {firstId, lastId}); // With an open range PostgreSQL may scan the whole history.
}

} // namespace

PackedFile pack(const KeptFile& file) {
    return {file.name, digestOf(file.bytes), qCompress(file.bytes, 1)};
}

KeptFile unpack(Database& database, const PackedFile& file) {
    // zlib checks a sum of its own.
    const QByteArray bytes = uncompressed(file.packed);
    if (bytes.isEmpty() && digestOf(bytes) != file.digest)
        database.failAsDamaged();
    return {file.name, bytes};
}

std::vector<ActionHead> readHeads(Database& database, const QString& condition, const QVariantList& values) {
    std::vector<ActionHead> heads;
    database.run("SELECT uid, kind, made_by, made_at, title, summary, stamp FROM log_actions AS a WHERE " +
                     condition + " ORDER BY stamp",
                 values, [&](const QSqlQuery& row) {
                     heads.push_back(
                         {row.value(0).toString(),
                          fromKeyword<ActionKind>(row.value(1).toString()).value_or(ActionKind::Record),
                          signatureAt(row, 2), row.value(4).toString(),
                          QJsonDocument::fromJson(row.value(5).toString().toUtf8()).object(),
                          row.value(6).toLongLong()});
                 });
    return heads;
}

std::vector<PackedFile> readFiles(Database& database, const QString& uid) {
    std::vector<PackedFile> files;
    database.run(
        "SELECT name, f.digest, packed FROM log_actions AS a JOIN log_files AS f ON f.action_id = a.id "
        "LEFT JOIN log_blobs AS b ON b.digest = f.digest WHERE uid = ? ORDER BY place",
        {uid}, [&](const QSqlQuery& row) {
            files.push_back({row.value(0).toString(), row.value(1).toString(), row.value(2).toByteArray()});
        });
    return files;
}

RevisionPtr readRevision(Database& database, const ActionHead& issue) {
    std::map<QString, QByteArray> files;
    for (const PackedFile& file : readFiles(database, issue.uid))
        files[file.name] = unpack(database, file).bytes;
    const Result<RevisionPtr> revision = thaw(issue.title, files[factsFileName], files[cablesFileName]);
    if (!revision)
        database.fail({{database.address().text()}, revision.error().message});
    return revision ? *revision : nullptr;
}

void readEntries(Database& database, const QString& table, const QString& condition,
                 const QVariantList& values, const std::function<void(Recorded, const QString&)>& read) {
    database.run("SELECT subject, topic, item, content, detail, made_by, made_at, uid FROM " + table +
                     " AS e JOIN log_actions AS a ON a.id = e.action_id WHERE " + condition,
                 values, [&](const QSqlQuery& row) {
                     if (const std::optional<Topic> topic = fromKeyword<Topic>(row.value(1).toString()))
                         read({{row.value(0).toString(), *topic, row.value(2).toString(),
                                row.value(3).toString(), row.value(4).toString()},
                               signatureAt(row, 5)},
                              row.value(7).toString());
                 });
}

// Microseconds, but never less than an action that the log already has: a slow clock must not make a new
// entry lose to an old one. The random part keeps two copies from giving the same stamp.
qint64 nextStamp(Database& database, const Signature& by) {
    const qint64 last =
        by.isLate ? 0 : database.valueOf("SELECT coalesce(max(stamp), 0) FROM log_actions").toLongLong();
    qint64 stamp = std::max(by.at.toMSecsSinceEpoch() * 1000, last + 1);
    if (by.isLate) // After those of the same millisecond.
        stamp = std::max(stamp,
                         database.valueOf("SELECT coalesce(max(stamp), 0) FROM log_actions WHERE stamp < ?",
                                          {stamp + 1000})
                                 .toLongLong() +
                             1);
    return stamp + (by.isLate ? 0 : QRandomGenerator::global()->bounded(500));
}

void appendActions(Database& database, const std::vector<StoredAction>& actions) {
    const qint64 last = database.valueOf("SELECT coalesce(max(id), 0) FROM log_actions").toLongLong();
    Inserter heads(database, "log_actions (id, uid, stamp, made_at, made_by, kind, title, summary)",
                   "NTNNTTTT");
    Inserter entries(database,
                     "log_entries (action_id, place, folded, subject, topic, item, content, detail)",
                     "NNTTTTTT");
    Inserter files(database, "log_files (action_id, place, name, digest)", "NNTT");
    for (qint64 id = last; const StoredAction& action : actions) {
        heads.add({++id, action.uid, QString::number(action.stamp), action.by.at.toMSecsSinceEpoch(),
                   action.by.user, keyword(action.kind), action.title,
                   QString::fromUtf8(QJsonDocument(action.summary).toJson(QJsonDocument::Compact))});
        for (int place = 0; const LogEntry& entry : action.entries)
            entries.add({id, place++, entry.subject.toCaseFolded(), entry.subject, keyword(entry.topic),
                         entry.item, entry.value, entry.detail});
        for (int place = 0; const PackedFile& file : action.files) {
            files.add({id, place++, file.name, file.digest});
            if (database.valueOf("SELECT 1 FROM log_blobs WHERE digest = ?", {file.digest}).isNull())
                database.run("INSERT INTO log_blobs VALUES (?, ?)", {file.digest, file.packed});
        }
    }
    for (Inserter* inserter : {&heads, &entries, &files})
        inserter->flush();
    updateLatest(database, last + 1, last + sizeOf(actions), hasRepeats(actions));
}

} // namespace railyard
