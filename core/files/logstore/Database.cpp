#include "core/files/logstore/Database.h"

#include "core/base/Readers.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <QUrlQuery>
#include <QUuid>
#include <QtSql/QSqlDatabase>
#include <QtSql/QSqlError>
#include <QtSql/QSqlQuery>

namespace railyard {
namespace {

constexpr int patienceMilliseconds = 60'000; // With another writer.

// The primary result codes of sqlite3.h.
enum class SqliteCode : std::uint8_t {
    Sql = 1,
    Permission = 3,
    Busy = 5,
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotDatabase = 26
};

SqliteCode sqliteCodeOf(const QSqlError& error) {
    return static_cast<SqliteCode>(error.nativeErrorCode().toInt() & 0xff);
}

QString damagedText() {
    return Text::tr("The field log is damaged, or the file is not one. Move it aside and restore a copy.");
}

QString busyText() {
    return Text::tr("Another program has kept the field log locked for a minute. Close it and try again.");
}

QString fileProblem(const QSqlError& error, const QString& reason) {
    switch (sqliteCodeOf(error)) {
    case SqliteCode::Busy: return busyText();
    case SqliteCode::Full: return Text::tr("The disk is full. Free some space and try again.");
    case SqliteCode::InputOutput:
        return Text::tr("The disk is full or failing: %1. Free some space, or check the drive.").arg(reason);
    case SqliteCode::Permission:
    case SqliteCode::ReadOnly:
    case SqliteCode::CannotOpen:
        return Text::tr("The field log or its folder is read-only or not there. Check the permissions, or "
                        "choose another place for the log.");
    case SqliteCode::Sql:
        // A statement that this SQLite does not understand says nothing against the log.
        if (reason.contains("syntax error") || reason.contains("no such function") ||
            reason.contains("json_each"))
            return Text::tr(
                       "This computer's SQLite cannot work with the field log, which is not damaged: %1. "
                       "Install SQLite 3.25 or later, with its JSON functions.")
                .arg(reason);
        [[fallthrough]];
    case SqliteCode::Corrupt:
    case SqliteCode::NotDatabase: return damagedText() + " (" + reason + ')';
    }
    return Text::tr("Cannot use the field log: %1. Check the file and its folder.").arg(reason);
}

// By SQLSTATE, which a connection that is gone does not give.
QString serverProblem(const QSqlError& error, const QString& reason) {
    const QString state = error.nativeErrorCode();
    if (error.type() == QSqlError::ConnectionError)
        return Text::tr("Cannot reach the server, or it refused: %1. Check the network and the address; a "
                        "password belongs in ~/.pgpass or PGPASSWORD.")
            .arg(reason);
    if (state.size() != 5 || state.startsWith("08") || state.startsWith("57P"))
        return Text::tr("The connection to the server was lost. Check the network and try again.");
    if (state == "55P03")
        return busyText();
    if (state == "42501")
        return Text::tr(
                   "The server refused: %1. Ask the log's owner for the rights that the manual lists under "
                   "“The field log”.")
            .arg(reason);
    if (state == "53100")
        return Text::tr("The server's disk is full. Have some space freed and try again.");
    return Text::tr("The server refused: %1. Show this to whoever runs it.").arg(reason);
}

// Nobody waits for minutes on a server that has gone silent. The address's own settings come later and win.
QString serverOptions(const QUrl& url) {
    QString options = "connect_timeout=5;tcp_user_timeout=15000;keepalives_idle=5;keepalives_interval=3;"
                      "fallback_application_name=railyard";
    for (auto [name, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded))
        options += ';' + name + "='" + value.replace('\\', "\\\\").replace('\'', "\\'") + '\'';
    return options;
}

// Before SQLite writes into the file. Its journal then gets the same permissions.
void limitLogReaders(const LogAddress& address) {
    // Closing any handle on a file drops SQLite's locks on it, so one that is in order is not opened.
    const QFileInfo log(address.file);
    if (address.design.isEmpty() || (log.exists() && !hasOtherReaders(address.file, address.design)))
        return;
    if (QFile file(address.file); file.open(QIODevice::ReadWrite))
        limitToReadersOf(address.design, file);
}

bool executeWith(QSqlQuery& query, const QVariantList& values) {
    static const QVariant empty = QString("");
    for (int place = 0; const QVariant& value : values) {
        // Qt would bind a null string as NULL.
        const bool isEmptyText = value.typeId() == QMetaType::QString && value.toString().isEmpty();
        // Binding is slow, and a value stays bound from the run before.
        if (query.boundValue(place) != value)
            query.bindValue(place, isEmptyText ? empty : value);
        ++place;
    }
    return query.exec();
}

} // namespace

Database::Database(LogAddress address, Progress progress)
    : m_address(std::move(address)), m_progress(std::move(progress)), m_name(QUuid::createUuid().toString()) {
}

Database::~Database() {
    QSqlDatabase::removeDatabase(m_name);
}

Result<std::unique_ptr<Database>> Database::open(const LogAddress& address, Access access,
                                                 const Progress& progress) {
    auto database = std::make_unique<Database>(address, progress);
    if (const Status connected = database->connect(access); !connected)
        return connected.error();
    return database;
}

Status Database::connect(Access access) {
    QSqlDatabase connection = QSqlDatabase::addDatabase(isServer() ? "QPSQL" : "QSQLITE", m_name);
    if (!connection.isValid())
        return failure(Text::tr("Qt's database driver is missing. Install the package %1.")
                           .arg(isServer() ? "libqt6sql6-psql" : "libqt6sql6-sqlite"));
    if (const QUrl& url = m_address.server; isServer()) {
        connection.setHostName(url.host());
        connection.setPort(url.port());
        connection.setUserName(url.userName());
        connection.setDatabaseName(url.path().mid(1));
        connection.setConnectOptions(serverOptions(url));
    } else {
        const QFileInfo file(m_address.file);
        if (file.exists() && !file.isFile())
            return Error{{m_address.file}, Text::tr("This is not an ordinary file. Name a field log.")};
        if (m_address.mustExist && !file.exists())
            return Error{
                {m_address.file},
                Text::tr("The field log is no longer there. Put it back, or connect its drive again. To "
                         "start a new log in its place, connect the design to it once more.")};
        if (access == Access::Write)
            limitLogReaders(m_address);
        connection.setDatabaseName(access == Access::Read && !file.exists() ? ":memory:" : m_address.file);
        connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=100"); // Short, so that run() can be cancelled.
    }
    if (!connection.open())
        return explain(connection.lastError());
    if (isServer()) {
        // A laptop that drops off the network in mid-write must not lock the crew out.
        run(QString("SET lock_timeout = %1; SET idle_in_transaction_session_timeout = %2; SET jit = off")
                .arg(patienceMilliseconds)
                .arg(patienceMilliseconds / 2));
    } else {
        // The default rollback journal keeps the log one file, which can be copied and can lie on a share.
        run("PRAGMA synchronous = EXTRA");
        run("PRAGMA cache_size = -32000");
    }
    return m_error ? Status(*m_error) : Done{};
}

Error Database::explain(const QSqlError& error) const {
    const QString reason = error.databaseText().section('\n', 0, 0).simplified();
    return {{m_address.text()}, isServer() ? serverProblem(error, reason) : fileProblem(error, reason)};
}

void Database::fail(const Error& error) {
    m_error = m_error.value_or(error);
}

void Database::failAsDamaged() {
    fail({{m_address.text()}, damagedText()});
}

// `attempt` runs the query. It is tried again for as long as another program holds the file.
void Database::retryWhileBusy(const std::function<bool(QSqlQuery&)>& attempt, const RowReader& read) {
    for (const QDeadlineTimer patience(patienceMilliseconds); !m_error;) {
        if (m_progress.stop.stop_requested())
            return fail(cancelled());
        QSqlQuery query(QSqlDatabase::database(m_name, false));
        query.setForwardOnly(true);
        const bool isDone = attempt(query);
        if (!isDone && !isServer() && sqliteCodeOf(query.lastError()) == SqliteCode::Busy &&
            !patience.hasExpired())
            continue;
        while (isDone && read && query.next())
            read(query);
        if (!isDone || query.lastError().isValid())
            fail(explain(query.lastError()));
        return;
    }
}

void Database::run(const QString& sql, const QVariantList& values, const RowReader& read) {
    retryWhileBusy(
        [&](QSqlQuery& query) {
            return values.isEmpty() ? query.exec(sql) : query.prepare(sql) && executeWith(query, values);
        },
        read);
}

void Database::runForEach(const QString& sql, std::span<const QVariantList> rows) {
    retryWhileBusy([&](QSqlQuery& query) {
        if (!query.prepare(sql))
            return false;
        while (!rows.empty() && executeWith(query, rows.front()))
            rows = rows.subspan(1);
        return rows.empty();
    });
}

QVariant Database::valueOf(const QString& sql, const QVariantList& values) {
    QVariant value;
    run(sql, values, [&](const QSqlQuery& row) { value = row.value(0); });
    return value;
}

Status Database::transaction(Access access, const std::function<void()>& work) {
    if (access == Access::Read)
        run(isServer() ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" : "BEGIN");
    else // The lock's number is arbitrary.
        run(isServer() ? "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1918986604)"
                       : "BEGIN IMMEDIATE");
    work();
    run("COMMIT");
    const std::optional<Error> error = std::exchange(m_error, {});
    if (!error)
        return Done{};
    QSqlQuery(QSqlDatabase::database(m_name, false)).exec("ROLLBACK");
    return *error;
}

QString Database::boundRows() const {
    return isServer() ? "jsonb_array_elements(CAST(? AS jsonb)) AS given(value)" : "json_each(?)";
}

// SQLite has the operator ->> only from 3.38 on.
QString Database::boundCell(int column) const {
    return QString(isServer() ? "value ->> %1" : "json_extract(value, '$[%1]')").arg(column);
}

Status Database::continueInCopy() {
    m_copy = std::make_unique<QTemporaryDir>();
    const QString path = m_copy->filePath("copy.fieldlog");
    if (!m_copy->isValid() || !QFile::copy(m_address.file, path) ||
        !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner))
        return Error{{m_address.file},
                     Text::tr("The field log is of an earlier release, and cannot be upgraded here or in a "
                              "temporary copy. Check the permissions and the free space.")};
    QSqlDatabase connection = QSqlDatabase::database(m_name, false);
    connection.close();
    connection.setDatabaseName(path);
    return connection.open() ? Status(Done{}) : explain(connection.lastError());
}

} // namespace railyard
