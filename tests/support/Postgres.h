#pragma once

#include "core/site/log/LogAddress.h"

#include <QProcess>
#include <QTemporaryDir>

namespace railyard::test {

// A real PostgreSQL server of this run's own, on loopback. It asks for a password, which is in PGPASSWORD.
class Postgres {
public:
    Postgres();
    Postgres(const Postgres&) = delete;
    Postgres& operator=(const Postgres&) = delete;
    ~Postgres() { halt(); }

    void start();
    void halt();         // At once, as in a power cut.
    LogAddress newLog(); // In an empty schema.

private:
    [[nodiscard]] LogAddress addressWith(const QString& query) const;
    void launch(const QString& program, const QStringList& arguments);

    QTemporaryDir m_folder{"/tmp/railyard-postgres-XXXXXX"}; // Where an unprivileged user can reach it.
    QProcess m_process;
    int m_port = 0;
    int m_schemas = 0;
};

// For a child process. Root may write anywhere, and PostgreSQL refuses to run as root.
void becomeUnprivileged();

} // namespace railyard::test
