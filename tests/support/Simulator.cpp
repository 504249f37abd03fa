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
    environment.insert("IBSIM_SOCK_NAME", "railyard-" + QFileInfo(m_folder.path()).fileName().right(6));
    environment.insert("OSM_CACHE_DIR", m_folder.path());
    environment.insert("OSM_TMP_DIR", m_folder.path());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.setStandardErrorFile(QProcess::nullDevice());
    process.start(pathOfTool(tool), arguments);
}

QByteArray Simulator::run(const QString& tool, const QStringList& arguments) {
    QProcess client;
    start(client, "ibsim-run", QStringList{pathOfTool(tool)} + arguments);
    if (!client.waitForFinished(180'000))
        stop(tool + " did not finish.");
    return client.readAll();
}

QByteArray Simulator::bringUp(const QString& routing) {
    const QString log = m_folder.filePath("osm.log");
    // Under the simulator's library OpenSM now and then hangs, so one whose log stands still is ended.
    for (int attempt = 0; attempt < 3; ++attempt) {
        QProcess manager;
        start(manager, "ibsim-run",
              {pathOfTool("opensm"), "-o", "-e", "-d2", "-R", routing, "-f", log, "--dump_files_dir",
               m_folder.path(), "-D", "0x43"});
        qint64 size = -1;
        while (!manager.waitForFinished(15'000) &&
               std::exchange(size, QFileInfo(log).size()) != QFileInfo(log).size()) {
        }
        const bool hangs = manager.state() != QProcess::NotRunning;
        manager.kill();
        manager.waitForFinished();
        if (!hangs || contentsOf(log).contains("SUBNET UP"))
            return contentsOf(log);
    }
    stop("OpenSM did not finish.");
}

} // namespace railyard::test
