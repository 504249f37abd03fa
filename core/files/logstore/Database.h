#pragma once

#include "core/base/Progress.h"
#include "core/site/log/LogAddress.h"

#include <QVariantList>

#include <span>

class QSqlError;
class QSqlQuery;
class QTemporaryDir;

namespace railyard {

enum class Access : std::uint8_t { Read, Write };

// One connection, for the thread that opened it. It hides what differs between SQLite and PostgreSQL.
class Database {
public:
    using RowReader = std::function<void(const QSqlQuery& row)>;

    // Reading never creates a file: one that is not there reads as empty.
    static Result<std::unique_ptr<Database>> open(const LogAddress& address, Access access,
                                                  const Progress& progress = {});
    Database(LogAddress address, Progress progress);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    [[nodiscard]] const LogAddress& address() const { return m_address; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }
    [[nodiscard]] bool isServer() const { return m_address.isServer(); }

    // Writers take turns, and a reader sees one moment. After a failure the statements that follow in `work`
    // do nothing, all is rolled back, and the first error is returned.
    Status transaction(Access access, const std::function<void()>& work);
    void run(const QString& sql, const QVariantList& values = {}, const RowReader& read = {});
    void runForEach(const QString& sql, std::span<const QVariantList> rows);
    // Returns the first column of the last row.
    QVariant valueOf(const QString& sql, const QVariantList& values = {});
    void fail(const Error& error);
    void failAsDamaged();

    // For FROM: one bound JSON array as rows, and a cell of such a row. A statement for each row would take a
    // round trip to the server.
    [[nodiscard]] QString boundRows() const;
    [[nodiscard]] QString boundCell(int column) const;

    // Goes on in a private copy of the file, for a log that must be upgraded but cannot be written.
    Status continueInCopy();

private:
    Status connect(Access access);
    void retryWhileBusy(const std::function<bool(QSqlQuery&)>& attempt, const RowReader& read = {});
    [[nodiscard]] Error explain(const QSqlError& error) const;

    LogAddress m_address;
    Progress m_progress;
    QString m_name;
    std::unique_ptr<QTemporaryDir> m_copy;
    std::optional<Error> m_error;
};

} // namespace railyard
