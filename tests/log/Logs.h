#pragma once

#include "core/files/logstore/Issuing.h"
#include "core/files/logstore/Outbox.h"
#include "core/site/log/Actions.h"
#include "tests/support/Postgres.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTimeZone>

namespace railyard::test {

// Has every test of a class run once on each database.
class BothDatabases {
public:
    static void addRows() {
        QTest::addColumn<bool>("isServer");
        QTest::newRow("SQLite") << false;
        QTest::newRow("PostgreSQL") << true;
    }
    static bool isOnServer() {
        QFETCH_GLOBAL(const bool, isServer);
        return isServer;
    }

    LogAddress newFile() { return {m_folder.filePath(QString("%1.fieldlog").arg(++m_files))}; }
    LogAddress newLog() { return isOnServer() ? server().newLog() : newFile(); }
    Postgres& server() { return m_server ? *m_server : m_server.emplace(); }

private:
    QTemporaryDir m_folder;
    int m_files = 0;
    std::optional<Postgres> m_server;
};

inline FieldLog logAt(const LogAddress& address) {
    return must(FieldLog::open(address, Access::Write));
}

inline Signature signedOnDay(const QString& user, int day) {
    return {user, QDateTime({2026, 3, 1}, {8, 0}, QTimeZone::utc()).addDays(day - 1)};
}

inline int issue(FieldLog& log, const Design& design, const QString& name,
                 const Signature& by = signedOnDay("architect", 1)) {
    return must(
        log.record(must(issueAction(DraftRevision(*evaluated(design)), name, {}, *must(log.state()), by))));
}

inline LogAction entryAction(const LogEntry& entry, const Signature& by = signedNow("tech-1")) {
    LogAction action = newAction(ActionKind::Record, by, keyword(entry.topic));
    action.entries.push_back(entry);
    return action;
}

inline void mark(FieldLog& log, const QString& cable, Stage stage,
                 const Signature& by = signedNow("tech-1")) {
    must(log.record(entryAction({cable, Topic::Stage, {}, keyword(stage)}, by)));
}

inline QStringList historyOf(FieldLog& log, const QString& subject) {
    QStringList lines;
    for (const Recorded& entry : must(log.historyOf(subject)))
        lines += entry.by.user + ' ' + entry.value;
    return lines;
}

} // namespace railyard::test
