#include "core/files/storage/DesignFile.h"
#include "core/site/field/RepairRegister.h"
#include "tests/log/Logs.h"
#include "tests/support/Site.h"

#include <QDir>

namespace railyard::test {

// What captures say when they are taken again and again.
class DayTwoTest : public QObject {
    Q_OBJECT

    // As ibqueryerrors prints it, without the ports that have nothing to tell.
    [[nodiscard]] QByteArray linkDowns(const std::map<QString, int>& counts) const {
        QString text;
        for (const auto& [port, count] : counts)
            text += QString("Errors for \"adapter\"\n   GUID %1 port 1: [LinkDownedCounter == %2]\n")
                        .arg(toText(m_site->guidOf(m_site->port(port))))
                        .arg(count);
        return (text + "## Summary: 90 nodes checked, 1 bad nodes found\n## Thresholds:\n## Suppressed:\n")
            .toUtf8();
    }

    Terminal::Outcome capture(int day, const QByteArrayList& texts, const QString& options = {}) const {
        const QString folder = QString("day%1").arg(day);
        QDir().mkpath(m_shell->path(folder));
        for (int count = 0; const QByteArray& text : texts)
            writeFile(m_shell->path(QString("%1/%2.txt").arg(folder).arg(++count)), text);
        return m_shell->run(
            QString("log capture pod.yaml %1 --at 2026-03-0%2T12:00 %3").arg(folder).arg(day).arg(options));
    }

    // "severity rule subjects" of each open one.
    [[nodiscard]] QStringList findings() const {
        QStringList found;
        for (const QJsonValue one : m_shell->run("log check pod.yaml --json").json()["findings"].toArray()) {
            if (one["accepted"].isNull())
                found += one["severity"].toString() + ' ' + one["rule"].toString() + ' ' +
                         QString::number(one["subjects"].toArray().size());
        }
        return found;
    }

    [[nodiscard]] QString cableAt(const QString& device, const QString& port) const {
        return m_plan->fabric.cableId(linkAt(m_plan->fabric, device, port));
    }

    [[nodiscard]] CsvRow asBuilt(const QString& cable) const {
        m_shell->ok("log export pod.yaml --format as-built-csv -o built.csv");
        const QList<CsvRow> rows = parseCsv(contentsOf(m_shell->path("built.csv")));
        return *std::ranges::find(rows, cable, [](const CsvRow& row) { return row["cable_id"]; });
    }

    const EvaluationPtr m_plan = evaluated(designOf("dgx-h100", 8));
    std::unique_ptr<Site> m_site;
    std::unique_ptr<Terminal> m_shell;

private Q_SLOTS:
    void init() {
        m_site = std::make_unique<Site>(m_plan);
        m_shell = std::make_unique<Terminal>();
        must(saveDesign(m_plan->design(), m_shell->path("pod.yaml")));
        m_shell->ok("log issue pod.yaml");
    }

    void aMissingCableIsAFindingAlthoughNobodyMarkedItPatched() {
        m_site->unplug(m_site->port("dgx-001 OSFP3P1"));
        QCOMPARE(capture(1, {m_site->ibnetdiscover()}).status, 1);
        QCOMPARE(findings(), QStringList{"error install.faulty 1"});
        QCOMPARE(asBuilt(cableAt("dgx-001", "OSFP3P1"))["stage"], "planned");
        capture(2, {Site(m_plan).ibnetdiscover()});
        QCOMPARE(findings(), QStringList());
    }

    void aLateMailBringsBackNoFaultThatANewerCaptureShowsMended() {
        capture(5, {m_site->ibnetdiscover()});
        m_site->cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        writeFile(m_shell->path("links.txt"),
                  "# Topology file: generated on Mon Mar  2 09:30:00 2026\n" + m_site->ibnetdiscover());
        writeFile(m_shell->path("errors.txt"), linkDowns({{"dgx-002 OSFP3P1", 1}}));
        QCOMPARE(m_shell->run("log capture pod.yaml links.txt errors.txt").status, 1);
        QCOMPARE(findings(), QStringList());
    }

    void undatedCountersHoldBackOnlyWhatTheyMeasure() {
        m_site->cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        capture(1, {m_site->ibnetdiscover(), linkDowns({{"dgx-002 OSFP3P1", 500}})});
        QCOMPARE(findings(), (QStringList{"error install.faulty 2", "warning install.faulty 1"}));
        const QString now = QLocale::c().toString(QDateTime::currentDateTime(), "ddd MMM d HH:mm:ss yyyy");
        writeFile(m_shell->path("links.txt"),
                  "# Topology file: generated on " + now.toUtf8() + '\n' + Site(m_plan).ibnetdiscover());
        writeFile(m_shell->path("errors.txt"), linkDowns({{"dgx-002 OSFP3P1", 1}}));
        QCOMPARE(m_shell->run("log capture pod.yaml links.txt errors.txt").status, 3);
        QCOMPARE(findings(), QStringList{"warning install.faulty 1"});
    }

    void aLinkFlapsWhenItsCountRoseBetweenTwoCaptures_data() {
        QTest::addColumn<int>("before");
        QTest::addColumn<int>("after");
        QTest::addColumn<int>("rise"); // 0 for no fault.
        QTest::newRow("steady") << 40 << 40 << 0;
        QTest::newRow("reseated") << 40 << 42 << 0;
        QTest::newRow("flapping") << 40 << 47 << 7;
        QTest::newRow("not listed before") << 0 << 5 << 5;
        QTest::newRow("cleared") << 40 << 0 << 0;
        QTest::newRow("cleared and flapping") << 40 << 6 << 6;
    }

    void aLinkFlapsWhenItsCountRoseBetweenTwoCaptures() {
        QFETCH(const int, before);
        QFETCH(const int, after);
        QFETCH(const int, rise);
        const auto counted = [&](int count) {
            return count == 0 ? linkDowns({}) : linkDowns({{"dgx-001 OSFP4P2", count}});
        };
        const Verification check = m_site->check({counted(before), counted(after), m_site->ibnetdiscover()});
        QCOMPARE(check.measured, check.tally.planned());
        QCOMPARE(kindsOf(check).size(), rise > 0 ? 1 : 0);
        QVERIFY(rise == 0 || check.faults.front().problem.contains(QString("down %1 times").arg(rise)));
    }

    void aRestartIsNoFlapping() {
        std::map<QString, int> counts;
        const DeviceIndex host = deviceNamed(m_plan->fabric, "dgx-002");
        for (const LinkIndex link : m_plan->fabric.linksOf(host))
            counts["dgx-002 " + m_plan->fabric.port(m_plan->fabric.endAt(link, host)).name] = 4;
        QCOMPARE(m_site->check({m_site->ibnetdiscover(), linkDowns({}), linkDowns(counts)}).faults.size(), 0);
        counts.begin()->second = 9;
        QCOMPARE(m_site->check({m_site->ibnetdiscover(), linkDowns({}), linkDowns(counts)}).faults.size(), 1);
    }

    void theLogComparesCountersWithItsLastCapture() {
        const auto counted = [&](int count) {
            return QByteArrayList{m_site->ibnetdiscover(), linkDowns({{"dgx-001 OSFP4P2", count}})};
        };
        capture(1, counted(40));
        QCOMPARE(findings(), QStringList());
        QVERIFY(capture(2, counted(47), "--dry-run").out.contains("down 7 times"));
        capture(2, counted(47));
        QCOMPARE(findings(), QStringList{"warning install.faulty 1"});
        capture(3, {m_site->ibnetdiscover()});
        QCOMPARE(findings().size(), 1);
        capture(4, counted(48));
        QCOMPARE(findings(), QStringList());
    }

    void aFlappingLinkShowsWhenTheOlderCaptureComesLast() {
        capture(2, {m_site->ibnetdiscover(), linkDowns({{"dgx-001 OSFP4P2", 47}})});
        capture(1, {m_site->ibnetdiscover(), linkDowns({{"dgx-001 OSFP4P2", 40}})});
        QCOMPARE(findings(), QStringList{"warning install.faulty 1"});
    }

    void aSpineThatHasNotArrivedIsOneFindingAndMakesNoCableFaulty() {
        const auto countAt = [&](const char* stage) {
            return m_shell->ok("log status pod.yaml --json").json()["cables"][stage].toInt();
        };
        const DeviceIndex spine = deviceNamed(m_plan->fabric, "spine-01");
        const int cables = sizeOf(m_plan->fabric.linksOf(spine));
        m_site->off = {spine};
        for (const int day : {1, 2}) {
            capture(day, {m_site->ibnetdiscover()});
            QCOMPARE(findings(), QStringList{QString("error install.faulty %1").arg(cables)});
            QCOMPARE((QList{countAt("faulty"), countAt("planned")}), (QList{0, cables}));
        }
        m_shell->ok("log accept pod.yaml " + m_plan->fabric.cableId(m_plan->fabric.linksOf(spine).front()) +
                    " Later");
        QCOMPARE(findings(), QStringList());
        m_site->off.clear();
        capture(3, {m_site->ibnetdiscover()});
        QCOMPARE(countAt("verified"), m_plan->fabric.installedLinks().size());
    }

    void aQuietMinuteClearsNoFlappingLink() {
        const auto add = [&](int count, const QString& time) {
            writeFile(m_shell->path("a.txt"), m_site->ibnetdiscover());
            writeFile(m_shell->path("b.txt"), linkDowns({{"dgx-001 OSFP4P2", count}}));
            m_shell->run("log capture pod.yaml a.txt b.txt --at " + time);
        };
        add(40, "2026-03-01T12:00");
        add(47, "2026-03-02T12:00");
        add(47, "2026-03-02T12:01");
        QCOMPARE(findings().size(), 1);
        add(47, "2026-03-02T14:00");
        QCOMPARE(findings(), QStringList());
    }

    void oneCaptureClosesNoRepairOfAFlappingLink() {
        const auto counted = [&](int count) { return linkDowns({{"dgx-001 OSFP4P2", count}}); };
        Verification both = m_site->check({m_site->ibnetdiscover(), counted(10), counted(19)});
        Verification one = m_site->check({m_site->ibnetdiscover(), counted(47)});
        RepairRegister repairs = numberRepairs(m_plan->fabric, both, {});
        repairs.captures.clear();
        numberRepairs(m_plan->fabric, one, repairs);
        QCOMPARE(one.fixed, QStringList());
        QCOMPARE(one.unconfirmed.size(), 1);
    }

    void aReplacedSwitchThatIsOnlyAssumedIsNotSignedOff() {
        const QByteArray old = toText(m_site->guidOf(m_site->port("leaf-01-7 1/1/1"))).mid(2).toUtf8();
        capture(1, {m_site->ibnetdiscover()});
        m_shell->ok("log check pod.yaml");
        for (const DeviceIndex device : m_plan->fabric.devices().indices())
            m_site->unnamed.insert(device);
        capture(2, {m_site->ibnetdiscover().replace(old, "0200000000abcdef")});
        QCOMPARE(findings(), QStringList{"warning install.replaced 1"});
    }

    void aMiswiredCableThatIsPulledIsMissingAndNoLongerANote() {
        m_site->cross("leaf-01-0 1/1/1", "leaf-01-0 1/2/1");
        capture(1, {m_site->ibnetdiscover()});
        QCOMPARE(findings(), QStringList{"note install.faulty 2"});
        m_site->unplug(m_site->port("leaf-01-0 1/1/1"));
        m_site->unplug(m_site->port("leaf-01-0 1/2/1"));
        capture(2, {m_site->ibnetdiscover()});
        QCOMPARE(findings(), QStringList(2, "error install.faulty 1"));
    }

    void anotherGuidIsAnotherSwitch() {
        const QByteArray old = toText(m_site->guidOf(m_site->port("leaf-01-0 1/1/1"))).mid(2).toUtf8();
        capture(1, {m_site->ibnetdiscover()});
        m_shell->ok("log firmware pod.yaml leaf-01-0 31.2010 --at 2026-03-01T13:00");
        capture(2, {m_site->ibnetdiscover()});
        QVERIFY(capture(3, {m_site->ibnetdiscover().replace(old, "0200000000abcdef")}).status == 0);
        QCOMPARE(findings(), QStringList{"warning install.replaced 1"});
        const QByteArray history = m_shell->ok("log scan pod.yaml leaf-01-0").out;
        QCOMPARE(history.count("GUID: 0x" + old), 1);
        QCOMPARE(history.count("GUID: 0x0200000000abcdef"), 1);
        QCOMPARE(asBuilt("C-L01-0-01.1")["b_device_guid"], "0x0200000000abcdef");
        m_shell->ok("log firmware pod.yaml leaf-01-0 31.2012");
        QCOMPARE(findings(), QStringList());
    }

    void serialNumbersAndFirmwareReachTheAsBuiltList() {
        const QByteArray leaf = toText(m_site->guidOf(m_site->port("leaf-01-0 1/1/1"))).toUtf8();
        const QByteArray database =
            "START_NODES\nNodeDesc,NumPorts,NodeType,NodeGUID\n\"MF0;leaf-01-0:MQM9700/U1\",65,2," + leaf +
            "\nEND_NODES\nSTART_NODES_INFO\nNodeGUID,FWInfo_Extended_Major,FWInfo_Extended_Minor,FWInfo_"
            "Extended_SubMinor\n" +
            leaf +
            ",0x1f,0x7dc,0x400\nEND_NODES_INFO\nSTART_SYSTEM_GENERAL_INFORMATION\nNodeGuid,SerialNumber\n" +
            leaf +
            ",SW0001\nEND_SYSTEM_GENERAL_INFORMATION\nSTART_CABLE_INFO\nNodeGuid,PortNum,SN,FWVersion\n" +
            leaf + ",1,\"MOD0001 \",46.1\n" + leaf + ",2,\"MOD0001 \",46.1\nEND_CABLE_INFO\n";
        const QByteArray mlxlink =
            "root@dgx-001:~# mlxlink -d mlx5_0 -m\nOperational Info\nState : Active\nSpeed : IB-NDR\n"
            "Firmware Version : 28.39.1002\nModule Info\nVendor Serial Number : MOD0002\n";
        capture(1, {database, m_site->ibnetdiscover(), mlxlink});
        const CsvRow row = asBuilt("C-L01-0-01.1");
        QCOMPARE((QStringList{row["a_serial"], row["b_serial"], row["b_firmware"], row["b_device_serial"],
                              row["b_device_firmware"], row["a_device_firmware"]}),
                 (QStringList{"MOD0002", "MOD0001", "46.1", "SW0001", "31.2012.1024",
                              "NIC firmware: 28.39.1002"}));
        QCOMPARE(findings(), QStringList());
    }

    void oneSerialNumberOnTwoModulesIsAFinding() {
        for (const char* cable : {"C-L01-0-17.1", "C-L01-0-17.2"})
            m_shell->ok(QString("log serial pod.yaml %1 M1 --end a").arg(cable));
        QCOMPARE(findings(), QStringList());
        m_shell->ok("log serial pod.yaml C-L01-0-18.1 m1 --end a");
        QCOMPARE(findings(), QStringList{"warning install.same-serial 3"});
        m_shell->ok("log withdraw pod.yaml --action 4");
        m_shell->ok("log serial pod.yaml C-L01-0-17.1 M1 --end b");
        QCOMPARE(findings(), QStringList{"warning install.same-serial 2"});
    }

    void oneCauseIsOneFindingWithTheChecksSeverity() {
        m_site->cross("dgx-001 OSFP4P2", "dgx-002 OSFP4P2");
        const QJsonDocument preview = capture(1, {m_site->ibnetdiscover()}, "--json").json();
        QCOMPARE(preview["new_findings"].toInt(), 1);
        QCOMPARE(findings(), QStringList{"note install.faulty 2"});
        QCOMPARE(m_shell->run("log check pod.yaml").status, 3);
        m_shell->ok("log accept pod.yaml " + cableAt("dgx-002", "OSFP4P2") + " harmless");
        QCOMPARE(m_shell->run("log check pod.yaml").status, 0);

        m_site->cross("dgx-003 OSFP4P1", "dgx-003 OSFP4P2");
        m_site->off.insert(deviceNamed(m_plan->fabric, "leaf-01-5"));
        QCOMPARE(capture(2, {m_site->ibnetdiscover()}, "--dry-run").out.count("Error: "), 2);
        capture(2, {m_site->ibnetdiscover()});
        QCOMPARE(findings().size(), 2);
        QVERIFY(findings().contains("error install.faulty 2"));
        QCOMPARE(m_shell->run("log check pod.yaml").status, 1);
    }
};

RAILYARD_TEST(DayTwoTest);

} // namespace railyard::test

#include "DayTwoTest.moc"
