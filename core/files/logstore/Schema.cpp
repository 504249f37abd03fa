#include "core/files/logstore/Schema.h"

#include "core/base/Index.h"
#include "core/files/logstore/IssuedDesign.h"
#include "core/files/logstore/Rejudging.h"
#include "core/files/logstore/Settlement.h"
#include "core/planning/generate/Generate.h"

namespace railyard {
namespace {

void forbidChanges(Database& database, const QStringList& tables) {
    if (database.isServer())
        database.run("CREATE FUNCTION log_refuse() RETURNS trigger LANGUAGE plpgsql AS "
                     "$$ BEGIN RAISE EXCEPTION 'The history is append-only'; END $$");
    for (const QString& table : tables) {
        if (database.isServer())
            database.run(QString("CREATE TRIGGER %1_kept BEFORE UPDATE OR DELETE OR TRUNCATE ON %1 "
                                 "EXECUTE FUNCTION log_refuse()")
                             .arg(table));
        for (const QString& change : database.isServer() ? QStringList() : QStringList{"update", "delete"})
            database.run(QString("CREATE TRIGGER %1_no_%2 BEFORE %2 ON %1 "
                                 "BEGIN SELECT RAISE(ABORT, 'The history is append-only'); END")
                             .arg(table, change));
    }
}

void createVersion1(Database& database) {
    const QString keyed = database.isServer() ? "" : " WITHOUT ROWID";
    const QString exact = database.isServer() ? " COLLATE \"C\"" : "";
    database.run("CREATE TABLE log_version (version INTEGER NOT NULL)");
    database.run("INSERT INTO log_version VALUES (0)");
    // `id` counts within this copy. `made_at` is in milliseconds since 1970, and `summary` is JSON.
    database.run("CREATE TABLE log_actions (id BIGINT PRIMARY KEY, uid TEXT NOT NULL UNIQUE, "
                 "stamp BIGINT NOT NULL, made_at BIGINT NOT NULL, made_by TEXT NOT NULL, kind TEXT NOT NULL, "
                 "title TEXT NOT NULL, summary TEXT NOT NULL)" +
                 keyed);
    database.run("CREATE INDEX log_actions_by_kind ON log_actions (kind)");
    database.run("CREATE INDEX log_actions_by_stamp ON log_actions (stamp)");
    // `folded` is the subject without letter case, which the two databases would each take away differently.
    // Key columns come first, or the integrity check of SQLite 3.40 reports NULLs that are not there.
    const QString fact = "folded TEXT" + exact +
                         " NOT NULL, topic TEXT NOT NULL, item TEXT NOT NULL, subject TEXT NOT NULL, "
                         "content TEXT NOT NULL, detail TEXT NOT NULL";
    database.run("CREATE TABLE log_entries (action_id BIGINT NOT NULL, place INTEGER NOT NULL, " + fact +
                 ", PRIMARY KEY (action_id, place))" + keyed);
    database.run("CREATE INDEX log_entries_by_subject ON log_entries (folded)");
    // The newest entry on each thing. It follows from the history, and spares reading all of that.
    database.run("CREATE TABLE log_latest (" + fact +
                 ", action_id BIGINT NOT NULL, stamp BIGINT NOT NULL, PRIMARY KEY (folded, topic, item))" +
                 keyed);
    // `packed` is qCompress() of the bytes whose SHA-256 is `digest`.
    database.run(QString("CREATE TABLE log_blobs (digest TEXT PRIMARY KEY, packed %1 NOT NULL)")
                     .arg(database.isServer() ? "BYTEA" : "BLOB"));
    database.run("CREATE TABLE log_files (action_id BIGINT NOT NULL, place INTEGER NOT NULL, "
                 "name TEXT NOT NULL, digest TEXT NOT NULL, PRIMARY KEY (action_id, place))" +
                 keyed);
    forbidChanges(database, {"log_actions", "log_entries", "log_blobs", "log_files"});
}

// The ledger now follows from playing the history, so entries keep their conditions.
void upgradeToVersion2(Database& database) {
    for (const char* change : {"log_entries ADD COLUMN only_from BIGINT NOT NULL DEFAULT 127",
                               "log_entries ADD COLUMN knew TEXT NOT NULL DEFAULT '*'",
                               "log_entries ADD COLUMN measures BIGINT NOT NULL DEFAULT 0",
                               "log_latest ADD COLUMN knew TEXT NOT NULL DEFAULT '*'",
                               "log_latest ADD COLUMN measures BIGINT NOT NULL DEFAULT 0",
                               "log_latest ADD COLUMN taken BIGINT NOT NULL DEFAULT 0",
                               // The number of the log's last action when the row was written.
                               "log_latest RENAME COLUMN stamp TO changed"})
        database.run(QString("ALTER TABLE ") + change);
    database.run("UPDATE log_latest SET changed = action_id, content = ''");
}

// Version 1 stored a revision's devices without their keys, but with the design that gives them.
void addDeviceKeys(Database& database) {
    for (const ActionHead& issue : readHeads(database, "kind = 'issue'")) {
        const std::vector<PackedFile> files = readFiles(database, issue.uid);
        const RevisionPtr revision = thawFiles(database, issue, files);
        Result<Design> design = issuedDesign(database, files);
        const Result<Fabric> fabric =
            design ? generateFabric(std::make_shared<const Design>(std::move(*design))) : design.error();
        if (revision && fabric)
            addFile(database, issue, {keyedFactsFileName, factsJson(withDeviceKeys(*revision, *fabric))});
    }
}

int versionOf(Database& database, int newest) {
    const QString tables =
        database.isServer()
            ? "SELECT count(*) FROM (SELECT tablename AS name FROM pg_tables WHERE schemaname = "
              "current_schema()) AS tables"
            : "SELECT count(*) FROM sqlite_master";
    if (database.valueOf(tables + " WHERE name = 'log_version'").toInt() == 0) {
        if (!database.isServer() && database.valueOf(tables).toInt() > 0)
            database.fail({{database.address().text()},
                           Text::tr("This is another program's database. Name a field log, or a new file.")});
        return 0;
    }
    const int version = database.valueOf("SELECT version FROM log_version").toInt();
    if (version < 1)
        database.failAsDamaged();
    if (version > newest)
        database.fail({{database.address().text()},
                       Text::tr("The field log has version %1, and this release reads up to %2. Install a "
                                "newer release of Railyard.")
                           .arg(version)
                           .arg(newest)});
    return std::clamp(version, 0, newest);
}

} // namespace

std::span<const Migration> logMigrations() {
    static constexpr std::array<Migration, 2> migrations{createVersion1, upgradeToVersion2};
    return migrations;
}

Status migrate(Database& database, std::span<const Migration> migrations, Access access) {
    const int newest = sizeOf(migrations);
    int version = 0;
    if (Status read = database.transaction(Access::Read, [&] { version = versionOf(database, newest); });
        !read || version == newest)
        return read;
    const auto upgrade = [&] {
        return database.transaction(Access::Write, [&] {
            // Another program may have been first.
            const int from = versionOf(database, newest);
            for (const Migration step : migrations.subspan(from))
                step(database);
            if (from == 1) {
                addDeviceKeys(database);
                keepMissingSteps(database);
                appendActions(database, correctionsOfVersion1(database));
            }
            database.run("UPDATE log_version SET version = ?", {newest});
            std::vector<StoredAction> none;
            Settlement(database, none).writeLedger();
        });
    };
    Status upgraded = upgrade();
    if (upgraded || version == 0)
        return upgraded;
    if (database.isServer())
        return Error{
            upgraded.error().where,
            Text::tr("The field log is of an earlier release. Have the owner of its tables open it once. %1")
                .arg(upgraded.error().message)};
    if (access == Access::Write)
        return upgraded;
    // An old log on a read-only disk can still be read. Nothing may be written to its copy, which is dropped.
    upgraded = database.continueInCopy();
    upgraded = upgraded ? upgrade() : upgraded;
    database.run("PRAGMA query_only = ON");
    return upgraded;
}

} // namespace railyard
