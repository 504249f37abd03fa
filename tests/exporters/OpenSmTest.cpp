#include "tests/support/Testing.h"

#include <QProcess>
#include <QStandardPaths>

namespace railyard::test {

// The real subnet manager and discovery tool, on the simulator's Unix sockets.
class OpenSmTest : public QObject {
    Q_OBJECT

    static QString tool(const QString& name) {
        return QStandardPaths::findExecutable(name, {"/usr/sbin", "/usr/bin"});
    }

private Q_SLOTS:
    void openSmAcceptsTheWiringAsAFatTree_data() {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("leastTiers");
        QTest::newRow("the published SuperPOD") << 127 << 2;
        QTest::newRow("three SUs") << 95 << 2;
        QTest::newRow("three tiers") << 128 << 3;
    }

    void openSmAcceptsTheWiringAsAFatTree() {
        if (tool("ibsim").isEmpty() || tool("opensm").isEmpty() || tool("ibnetdiscover").isEmpty())
            QSKIP("ibsim-utils, opensm or infiniband-diags is not installed.");
        QFETCH(const int, nodes);
        QFETCH(const int, leastTiers);
        Template source = templateNamed("dgx-h100");
        source.settings.fabrics.front().leastTiers = leastTiers;
        const EvaluationPtr evaluation = evaluated(must(designFromTemplate(source, {nodes, nodes})));
        const QTemporaryDir folder;
        writeFile(folder.filePath("fabric.net"), exported(evaluation, "ibsim"));

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("IBSIM_SOCK_NAME",
                           QString("railyard-%1-%2").arg(QCoreApplication::applicationPid()).arg(nodes));
        environment.insert("OSM_CACHE_DIR", folder.path());
        environment.insert("OSM_TMP_DIR", folder.path());
        const auto start = [&](QProcess& process, const QString& name, const QStringList& arguments) {
            process.setProcessEnvironment(environment);
            process.setWorkingDirectory(folder.path());
            process.setStandardErrorFile(QProcess::nullDevice());
            process.start(tool(name), arguments);
        };
        QProcess simulator;
        const auto stopSimulator = qScopeGuard([&] {
            simulator.kill();
            simulator.waitForFinished();
        });
        start(simulator, "stdbuf",
              {"-oL", tool("ibsim"), "-s", "-n", "-N", "4096", "-S", "512", "-P", "65536", "fabric.net"});
        QByteArray greeting;
        QTRY_VERIFY_WITH_TIMEOUT(greeting.append(simulator.readAll()).contains("simulator ready"), 60'000);

        QProcess client;
        start(client, "ibsim-run",
              {tool("opensm"), "-o", "-R", "ftree", "-f", folder.filePath("osm.log"), "--dump_files_dir",
               folder.path(), "-D", "0x43"});
        QVERIFY(client.waitForFinished(180'000));
        QVERIFY(contentsOf(folder.filePath("osm.log")).contains("ftree tables configured on all switches"));

        start(client, "ibsim-run", {tool("ibnetdiscover")});
        QVERIFY(client.waitForFinished(60'000));
        QCOMPARE(client.readAll().count("\n["), 2 * evaluation->fabric.installedLinks().size());
    }
};

RAILYARD_TEST(OpenSmTest);

} // namespace railyard::test

#include "OpenSmTest.moc"
