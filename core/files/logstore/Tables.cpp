#include "core/files/logstore/Tables.h"

#include "core/base/Index.h"
#include "core/files/logstore/Inserter.h"
#include "core/files/logstore/Uncompress.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTimeZone>
#include <QtSql/QSqlQuery>

#include <future>

namespace railyard {
namespace {

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Signature signatureAt(const QSqlQuery& row, int column) {
    return {row.value(column).toString(),
            QDateTime::fromMSecsSinceEpoch(row.value(column + 1).toLongLong(), QTimeZone::utc())};
}

// How the column `knew` spells an unset value.
constexpr const char* knewNothingStated = "*";

// Reads the columns subject, topic, item, content, detail, knew and measures. Most rows repeat the words of
// the one before, and then share its strings.
class EntryReader {
public:
    std::optional<LogEntry> entryAt(const QSqlQuery& row) {
        for (int column = 1; column < sizeOf(m_last); ++column) {
            if (QString text = row.value(column).toString(); text != m_last.at(column))
                m_last.at(column) = std::move(text);
        }
        const std::optional<Topic> topic = fromKeyword<Topic>(m_last[1]);
        if (!topic)
            return std::nullopt;
        return LogEntry{.subject = row.value(0).toString(),
                        .topic = *topic,
                        .item = m_last[2],
                        .value = m_last[3],
                        .detail = m_last[4],
                        .knew = m_last[5] == QLatin1String(knewNothingStated) ? std::nullopt
                                                                              : std::optional(m_last[5]),
                        .measures = row.value(6).toUInt()};
    }

private:
    std::array<QString, 6> m_last; // By column.
};

void storeBlob(Database& database, const PackedFile& file) {
    if (database.valueOf("SELECT 1 FROM log_blobs WHERE digest = ?", {file.digest}).isNull())
        database.run("INSERT INTO log_blobs VALUES (?, ?)", {file.digest, file.packed});
}

} // namespace

PackedFile pack(const KeptFile& file) {
    std::future<QString> digest = std::async(std::launch::async, digestOf, file.bytes);
    const QByteArray packed = qCompress(file.bytes, 1);
    return {file.name, digest.get(), packed};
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
    database.run(
        "SELECT uid, kind, made_by, made_at, title, summary, stamp, id FROM log_actions AS a WHERE " +
            condition + " ORDER BY stamp, uid",
        values, [&](const QSqlQuery& row) {
            heads.push_back({row.value(0).toString(),
                             fromKeyword<ActionKind>(row.value(1).toString()).value_or(ActionKind::Record),
                             signatureAt(row, 2), row.value(4).toString(),
                             QJsonDocument::fromJson(row.value(5).toString().toUtf8()).object(),
                             row.value(6).toLongLong(), row.value(7).toLongLong()});
        });
    return heads;
}

std::vector<PackedFile> readFiles(Database& database, const QString& uid, const QString& name) {
    std::vector<PackedFile> files;
    database.run(
        "SELECT name, f.digest, packed FROM log_actions AS a JOIN log_files AS f ON f.action_id = a.id "
        "LEFT JOIN log_blobs AS b ON b.digest = f.digest WHERE uid = ?" +
            QString(name.isEmpty() ? "" : " AND name = ?") + " ORDER BY place",
        name.isEmpty() ? QVariantList{uid} : QVariantList{uid, name}, [&](const QSqlQuery& row) {
            files.push_back({row.value(0).toString(), row.value(1).toString(), row.value(2).toByteArray()});
        });
    return files;
}

void addFile(Database& database, const ActionHead& action, const KeptFile& file) {
    const PackedFile packed = pack(file);
    const int place =
        database.valueOf("SELECT count(*) FROM log_files WHERE action_id = ?", {action.number}).toInt();
    database.run("INSERT INTO log_files VALUES (?, ?, ?, ?)",
                 {action.number, place, packed.name, packed.digest});
    storeBlob(database, packed);
}

RevisionPtr readRevision(Database& database, const ActionHead& issue) {
    return thawFiles(database, issue, readFiles(database, issue.uid));
}

RevisionPtr thawFiles(Database& database, const ActionHead& issue, const std::vector<PackedFile>& packed) {
    const auto bytesOf = [&](const char* name) {
        const auto file = std::ranges::find(packed, name, &PackedFile::name);
        return file == packed.end() ? QByteArray() : unpack(database, *file).bytes;
    };
    const QByteArray keyed = bytesOf(keyedFactsFileName);
    const Result<RevisionPtr> revision =
        thaw(issue.title, keyed.isEmpty() ? bytesOf(factsFileName) : keyed, bytesOf(cablesFileName));
    if (!revision)
        database.fail({{database.address().text()}, revision.error().message});
    return revision ? *revision : nullptr;
}

void SubjectFilter::widenIfLong() {
    constexpr int maxLookedUp = 5000;
    if (only && only->size() > maxLookedUp)
        only.reset();
}

QString SubjectFilter::condition(const Database& database) const {
    return only ? "folded IN (SELECT " + database.boundCell(0) + " FROM " + database.boundRows() + ')'
                : QString("1 = 1");
}

QVariantList SubjectFilter::values() const {
    if (!only)
        return {};
    QJsonArray rows;
    for (const QString& subject : *only)
        rows.append(QJsonArray{subject});
    return {QString::fromUtf8(QJsonDocument(rows).toJson(QJsonDocument::Compact))};
}

void readEntries(Database& database, const QString& condition, const QVariantList& values,
                 const std::function<void(qint64, LogEntry)>& read) {
    EntryReader reader;
    database.run("SELECT subject, topic, item, content, detail, knew, measures, only_from, action_id "
                 "FROM log_entries WHERE " +
                     condition + " ORDER BY action_id, place",
                 values, [&](const QSqlQuery& row) {
                     if (std::optional<LogEntry> entry = reader.entryAt(row)) {
                         entry->onlyFrom = StageSet(row.value(7).toUInt());
                         read(row.value(8).toLongLong(), std::move(*entry));
                     }
                 });
}

void readLedger(Database& database, const QString& condition, const QVariantList& values, Ledger& ledger) {
    QHash<qint64, Recorded> signatures; // What all rows of an action have, by its number.
    database.run("SELECT id, uid, kind, made_by, made_at FROM log_actions WHERE id IN "
                 "(SELECT action_id FROM log_latest WHERE " +
                     condition + ')',
                 values, [&](const QSqlQuery& row) {
                     const qint64 action = row.value(0).toLongLong();
                     signatures[action] = {
                         {},
                         signatureAt(row, 3),
                         row.value(1).toString(),
                         fromKeyword<ActionKind>(row.value(2).toString()).value_or(ActionKind::Record),
                         action};
                 });
    EntryReader reader;
    database.run("SELECT subject, topic, item, content, detail, knew, measures, action_id, taken FROM "
                 "log_latest WHERE " +
                     condition,
                 values, [&](const QSqlQuery& row) {
                     if (std::optional<LogEntry> entry = reader.entryAt(row)) {
                         Recorded recorded = signatures.value(row.value(7).toLongLong());
                         static_cast<LogEntry&>(recorded) = std::move(*entry);
                         recorded.taken = row.value(8).toLongLong();
                         ledger.put(recorded);
                     }
                 });
}

// A row that is gone stays without its value, so that a reader who asks what has changed learns of it.
void writeLedgerRows(Database& database, const std::vector<Recorded>& rows) {
    const qint64 last = lastActionNumber(database);
    Inserter inserter(database,
                      "log_latest (folded, topic, item, subject, content, detail, knew, measures, taken, "
                      "action_id, changed)",
                      "TTTTTTTNNNN",
                      " ON CONFLICT (folded, topic, item) DO UPDATE SET subject = excluded.subject, "
                      "content = excluded.content, detail = excluded.detail, knew = excluded.knew, "
                      "measures = excluded.measures, taken = excluded.taken, action_id = excluded.action_id, "
                      "changed = excluded.changed");
    for (const Recorded& row : rows) {
        const auto [folded, topic, item] = keyOf(row);
        inserter.add({folded, keyword(topic), item, row.subject, row.value, row.detail,
                      row.knew.value_or(knewNothingStated), qint64{row.measures}, row.taken, row.action,
                      last});
    }
    inserter.flush();
}

qint64 lastActionNumber(Database& database) {
    return database.valueOf("SELECT coalesce(max(id), 0) FROM log_actions").toLongLong();
}

// Microseconds, but never less than an action that the log already has: a slow clock must not make a new
// entry lose to an old one. The random part keeps two copies from giving the same stamp. A late action, and a
// capture, instead take their place at the time when they were made or taken.
qint64 nextStamp(Database& database, const ActionHead& action, qint64 notBefore) {
    qint64 at = action.by.at.toMSecsSinceEpoch();
    bool isLate = action.by.isLate;
    if (const QDateTime taken = action.captureTimes().first; taken.isValid()) {
        // A time that is stated in whole seconds may be the very end of its second.
        const qint64 latest = taken.toMSecsSinceEpoch() + (taken.time().msec() == 0 ? 999 : 0);
        isLate = isLate || latest < at;
        at = std::min(at, latest);
    }
    const qint64 stamp = at * 1000;
    const qint64 last = database
                            .valueOf("SELECT coalesce(max(stamp), 0) FROM log_actions WHERE stamp < ?",
                                     {isLate ? stamp + 1000 : std::numeric_limits<qint64>::max()})
                            .toLongLong();
    return std::max({stamp, last + 1, notBefore}) + (isLate ? 0 : QRandomGenerator::global()->bounded(500));
}

void appendActions(Database& database, const std::vector<StoredAction>& actions) {
    const qint64 last = lastActionNumber(database);
    Inserter heads(database, "log_actions (id, uid, stamp, made_at, made_by, kind, title, summary)",
                   "NTNNTTTT");
    Inserter entries(database,
                     "log_entries (action_id, place, folded, subject, topic, item, content, detail, "
                     "only_from, knew, measures)",
                     "NNTTTTTTNTN");
    Inserter files(database, "log_files (action_id, place, name, digest)", "NNTT");
    for (qint64 id = last; const StoredAction& action : actions) {
        heads.add({++id, action.uid, QString::number(action.stamp), action.by.at.toMSecsSinceEpoch(),
                   action.by.user, keyword(action.kind), action.title,
                   QString::fromUtf8(QJsonDocument(action.summary).toJson(QJsonDocument::Compact))});
        for (int place = 0; const LogEntry& entry : action.entries)
            entries.add({id, place++, entry.subject.toCaseFolded(), entry.subject, keyword(entry.topic),
                         entry.item, entry.value, entry.detail,
                         static_cast<qint64>(entry.onlyFrom.to_ulong()),
                         entry.knew.value_or(knewNothingStated), qint64{entry.measures}});
        for (int place = 0; const PackedFile& file : action.files) {
            files.add({id, place++, file.name, file.digest});
            storeBlob(database, file);
        }
    }
    for (Inserter* inserter : {&heads, &entries, &files})
        inserter->flush();
}

} // namespace railyard
