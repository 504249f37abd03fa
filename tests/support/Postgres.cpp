#include "tests/support/Postgres.h"

#include "core/files/logstore/Database.h"
#include "tests/support/Testing.h"

#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace railyard::test {
namespace {

constexpr uid_t nobodyId = 65534;

int freeLoopbackPort() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    if (probe < 0 || bind(probe, generic, size) != 0 || getsockname(probe, generic, &size) != 0)
        stop("There is no free port.");
    close(probe);
    return ntohs(address.sin_port);
}

} // namespace

void becomeUnprivileged() {
    if (geteuid() == 0 && (setgid(nobodyId) != 0 || setuid(nobodyId) != 0))
        _exit(126);
}

Postgres::Postgres() {
    qputenv("PGPASSWORD", "test-password");
    writeFile(m_folder.filePath("password"), qgetenv("PGPASSWORD"));
    for (const QString& path : {m_folder.path(), m_folder.filePath("password")}) {
        if (geteuid() == 0 && chown(qPrintable(path), nobodyId, nobodyId) != 0)
            stop("Cannot hand over " + path);
    }
    launch("initdb", {"-D", "data", "-U", "crew", "-A", "scram-sha-256", "--pwfile=password", "-E", "UTF8",
                      "--no-locale", "--no-sync"});
    if (!m_process.waitForFinished(300'000) || m_process.exitCode() != 0)
        stop("initdb failed: " + contentsOf(m_folder.filePath("output")));
    // Another program may take the port between the probe and the start.
    for (int attempt = 0; attempt < 5 && m_process.state() == QProcess::NotRunning; ++attempt) {
        m_port = freeLoopbackPort();
        start();
    }
}

void Postgres::launch(const QString& program, const QStringList& arguments) {
    const QFileInfoList versions =
        QDir("/usr/lib/postgresql").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    m_process.setWorkingDirectory(m_folder.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(m_folder.filePath("output"));
    m_process.setChildProcessModifier([] {
        becomeUnprivileged();
        prctl(PR_SET_PDEATHSIG, SIGQUIT);
    });
    m_process.start(versions.isEmpty() ? program : versions.back().filePath() + "/bin/" + program, arguments);
    if (!m_process.waitForStarted(120'000))
        stop("PostgreSQL is not installed; tests/run.sh installs it.");
}

void Postgres::start() {
    // Without fsync a start after halt() is quick. The tests never cut the machine's own power.
    launch("postgres", {"-D", "data", "-h", "127.0.0.1", "-p", QString::number(m_port), "-k", "", "-F"});
    const auto hasSettled = [&] {
        return m_process.state() == QProcess::NotRunning || Database::open(addressWith({}), Access::Read);
    };
    if (!QTest::qWaitFor(hasSettled, 120'000))
        stop("PostgreSQL did not start: " + contentsOf(m_folder.filePath("output")));
}

void Postgres::halt() {
    if (m_process.state() != QProcess::Running)
        return;
    kill(static_cast<pid_t>(m_process.processId()), SIGQUIT);
    m_process.waitForFinished(120'000);
}

LogAddress Postgres::addressWith(const QString& query) const {
    return must(
        parseLogAddress("postgresql://crew@127.0.0.1:" + QString::number(m_port) + "/postgres" + query));
}

LogAddress Postgres::newLog() {
    const QString schema = "site" + QString::number(++m_schemas);
    const std::unique_ptr<Database> database = must(Database::open(addressWith({}), Access::Write));
    must(database->transaction(Access::Write, [&] { database->run("CREATE SCHEMA " + schema); }));
    return addressWith("?options=-csearch_path%3D" + schema);
}

} // namespace railyard::test
