#include "tests/support/Simulator.h"

#include "tests/support/Testing.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace railyard::test {

namespace {

QString pathOfTool(const QString& name) {
    return QStandardPaths::findExecutable(name, {"/usr/sbin", "/usr/bin"});
}

} // namespace

Simulator::Simulator(const QByteArray& network) {
    writeFile(m_folder.filePath("fabric.net"), network);
    restart();
}

void Simulator::restart() {
    constexpr int maxStarts = 10;
    if (++m_starts > maxStarts)
        stop("The simulator's clients fail again and again.");
    m_simulator.kill();
    m_simulator.waitForFinished();
    start(m_simulator, "stdbuf",
          {"-oL", pathOfTool("ibsim"), "-s", "-n", "-N", "4096", "-S", "512", "-P", "65536", "fabric.net"});
    for (QByteArray greeting; !greeting.contains("simulator ready"); greeting += m_simulator.readAll()) {
        if (!m_simulator.waitForReadyRead(60'000))
            stop("ibsim did not start: " + greeting.right(400));
    }
}

Simulator::~Simulator() {
    m_simulator.kill();
    m_simulator.waitForFinished();
}

bool Simulator::isInstalled() {
    return !pathOfTool("ibsim").isEmpty() && !pathOfTool("opensm").isEmpty() &&
           !pathOfTool("ibnetdiscover").isEmpty();
}

void Simulator::start(QProcess& process, const QString& tool, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("IBSIM_SOCKNAME", "railyard-" + QFileInfo(m_folder.path()).fileName().right(6) +
                                             QString::number(m_starts));
    environment.insert("OSM_CACHE_DIR", m_folder.path());
    environment.insert("OSM_TMP_DIR", m_folder.path());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(pathOfTool(tool), arguments);
}

QByteArray Simulator::run(const QString& tool, const QStringList& arguments) {
    while (true) {
        QProcess client;
        start(client, "ibsim-run", QStringList{pathOfTool(tool)} + arguments);
        // Now and then a client hangs or dies in ibsim's preloaded library.
        if (client.waitForFinished(30'000) && client.exitStatus() == QProcess::NormalExit &&
            client.exitCode() == 0 && client.bytesAvailable() > 0)
            return client.readAll();
        client.kill();
        client.waitForFinished();
        do
            restart();
        while (!m_managerOptions.isEmpty() && !tryToBringUp());
    }
}

QByteArray Simulator::bringUp(const QString& routing, const QStringList& options) {
    m_managerOptions = QStringList{"-R", routing} + options;
    while (true) {
        if (const std::optional<QByteArray> log = tryToBringUp())
            return *log;
        restart();
    }
}

QByteArray Simulator::dump(const QString& name) const {
    return contentsOf(m_folder.filePath(name));
}

// A manager whose log stands still is taken to hang. One may also end early.
std::optional<QByteArray> Simulator::tryToBringUp() {
    const QString log = m_folder.filePath("osm.log");
    QFile::remove(log);
    QProcess manager;
    start(manager, "ibsim-run",
          QStringList{pathOfTool("opensm"), "-o", "-e", "-d2", "-f", log, "--dump_files_dir", m_folder.path(),
                      "-D", "0x43"} +
              m_managerOptions);
    qint64 size = -1;
    while (!manager.waitForFinished(15'000) &&
           std::exchange(size, QFileInfo(log).size()) != QFileInfo(log).size()) {
    }
    manager.kill();
    manager.waitForFinished();
    return contentsOf(log).contains("SUBNET UP") ? std::optional(contentsOf(log)) : std::nullopt;
}

} // namespace railyard::test
