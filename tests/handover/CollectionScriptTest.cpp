#include "core/files/storage/DesignFile.h"
#include "tests/support/Captured.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QDir>

namespace railyard::test {

// The script runs against stand-ins for ssh and the tools, which print files that the test has written.
class CollectionScriptTest : public QObject {
    Q_OBJECT

    void addTool(const QString& name, const QByteArray& body) const {
        writeFile(m_shell->path("bin/" + name), "#!/bin/sh\n" + body + '\n');
        QFile::setPermissions(m_shell->path("bin/" + name), QFile::ReadOwner | QFile::ExeOwner);
    }

    // Gives what the script says of failures.
    QString collect(const QByteArray& variables = {}) {
        const QString cli = std::exchange(m_shell->program, "/bin/sh");
        QString complaints =
            m_shell->ok({}, variables + " PATH=$PWD/bin:$PATH SSH=$PWD/bin/ssh sh collect.sh 'my captures'")
                .err;
        m_shell->program = cli;
        return complaints;
    }

    void exportFor(const Design& design) const {
        must(saveDesign(design, m_shell->path("pod.yaml")));
        m_shell->ok("export pod.yaml --format collect-sh -o collect.sh");
    }

    std::unique_ptr<Terminal> m_shell;

private Q_SLOTS:
    void init() {
        m_shell = std::make_unique<Terminal>();
        QDir().mkpath(m_shell->path("bin"));
        addTool(
            "ssh",
            R"([ -e "$1.off" ] && { echo "ssh: connect to host $1 port 22: No route to host" >&2; exit 255; }
if [ -e "$1.lldp" ]; then [ "$2" = "show lldp neighbors" ] && cat "$1.lldp" || echo "% Invalid input"; exit; fi
HOST=$1 exec sh -c "$2")");
        addTool("sudo", R"(shift; exec "$@")");
        for (const char* tool :
             {"ls", "ip", "lldpctl", "ibstat", "ibdev2netdev", "ibnetdiscover", "ibqueryerrors"})
            addTool(tool, "cat \"$HOST." + QByteArray(tool) + "\" 2>/dev/null");
    }

    void anInfiniBandFabricReadsBackWithItsAdapters() {
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 3));
        const Site site(plan);
        const Guid guid = site.guidOf(site.port("dgx-002 OSFP4P2"));
        exportFor(plan->design());
        writeFile(m_shell->path("dgx-001.ibnetdiscover"), site.ibnetdiscover());
        writeFile(m_shell->path("dgx-002.ls"), "lrwxrwxrwx 1 root root 0 Mar 1 10:00 mlx5_0 -> "
                                               "../../devices/pci0000:15/0000:18:00.0/infiniband/mlx5_0\n");
        writeFile(m_shell->path("dgx-002.ibstat"),
                  "CA 'mlx5_0'\n\tPort 1:\n\t\tPhysical state: LinkUp\n\t\tPort GUID: " +
                      toText(guid).toUtf8() + '\n');
        writeFile(m_shell->path("dgx-003.off"), {});
        QCOMPARE(collect(), "collect: dgx-003: ssh failed\n");
        const Capture capture = capturedFiles({m_shell->path("my captures")});
        QCOMPARE(capture.adapters.size(), 1);
        QCOMPARE(capture.adapters.front().host + ' ' + capture.adapters.front().pciAddress,
                 "dgx-002 0000:18:00.0");
        QCOMPARE(capture.adapters.front().guid, guid);
        const Terminal::Outcome checked = m_shell->run("verify pod.yaml \"my captures\"");
        QVERIFY2(checked.out.contains(QString("%1 of %1").arg(plan->fabric.installedLinks().size()).toUtf8()),
                 checked.out);
        QVERIFY2(checked.err.contains("usable output: dgx-003"), qPrintable(checked.err));
        QCOMPARE(checked.status, 3);
    }

    void anEthernetFabricReadsBackAndStatesItsTime() {
        const EvaluationPtr plan = evaluated(designOf("hgx-spectrum-x", 2));
        const Site site(plan);
        exportFor(plan->design());
        for (const DeviceIndex device : plan->fabric.devices().indices()) {
            if (const QByteArray list = site.lldp(device); isSwitch(plan->fabric[device].role()))
                writeFile(m_shell->path(plan->fabric[device].name + ".lldp"),
                          list.mid(list.indexOf('\n') + 1));
        }
        QCOMPARE(collect(), QString());
        m_shell->ok("verify pod.yaml \"my captures\"");
        m_shell->ok("log issue pod.yaml");
        QVERIFY(!m_shell->ok("log capture pod.yaml \"my captures\"").out.contains("time of its files"));
    }

    void onDayOneItAsksOnlyTheAddressesThatItIsGiven() {
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 64));
        Site site(plan);
        site.giveSwitchesFactoryNames();
        site.turnHostsOff();
        exportFor(plan->design());
        writeFile(m_shell->path("laptop.ibnetdiscover"), site.ibnetdiscover());
        writeFile(m_shell->path("sw9.off"), {});
        QCOMPARE(collect("SUBNETS='laptop laptop:mlx5_1' SWITCHES=sw9"), "collect: sw9: ssh failed\n");
        QCOMPARE(QDir(m_shell->path("my captures")).entryList(QDir::Files),
                 (QStringList{"laptop.mlx5_1.txt", "laptop.txt", "sw9.txt"}));
        QVERIFY(m_shell->run("verify pod.yaml \"my captures\"").out.contains("Matched: 512 of"));
    }

    void aNameThatIsNoHostNameNeverReachesTheShell() {
        writeFile(m_shell->path("plan.csv"), "Source device,Source port,Destination device,Destination port\n"
                                             "gpu01,ens1,leaf1,swp1\n$(touch made),ens1,leaf1,swp2\n");
        const Terminal::Outcome exported = m_shell->ok("export plan.csv --format collect-sh -o collect.sh");
        QVERIFY2(exported.err.contains("no host names: $(touch made)"), qPrintable(exported.err));
        const QByteArray script = contentsOf(m_shell->path("collect.sh"));
        QVERIFY(script.contains("ask host gpu01\n") && !script.contains("touch"));
    }
};

RAILYARD_TEST(CollectionScriptTest);

} // namespace railyard::test

#include "CollectionScriptTest.moc"
