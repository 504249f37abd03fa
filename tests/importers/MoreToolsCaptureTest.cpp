#include "tests/support/Captured.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace railyard::test {
namespace {

QByteArray toolSample(const QString& name) {
    return contentsOf(QFINDTESTDATA("../fixtures/fuzz/" + name + ".txt"));
}

QStringList downPortsOf(const Capture& capture) {
    QStringList ports;
    for (const SeenPort& port : capture.downPorts)
        ports += (capture.nodes[port.node].name() + ' ' + port.label).trimmed();
    ports.sort();
    return ports;
}

const QByteArray macOwners = "host,slot,mac\ngpu01,BMC,02:00:00:00:00:01\ngpu02,BMC,02:00:00:00:00:02\n"
                             "gpu03,BMC,02:00:00:00:00:03\n";

} // namespace

class MoreToolsCaptureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEachDialectWholeOrSaysThatItIsCut_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("cables");
        const auto row = [](const char* format, const char* cables) {
            QTest::newRow(format) << format << cables;
        };
        row("dell-table", ":fortyGigE 0/56 tor:ethernet1/1/2, spine1:ethernet1/1/9 tor:ethernet1/1/1:2");
        row("dell-detail", "gpu01:ens1 tor:ethernet1/1/2, spine1:ethernet1/1/9 tor:ethernet1/1/1");
        row("aruba-table", ":1/1/7 tor:1/1/2, spine1:1/1/9 tor:1/1/1");
        row("aruba-detail", "gpu01:ens1 tor:1/1/2, spine1:1/1/9 tor:1/1/1");
        row("huawei-table", "gpu01:ens1 tor:100GE1/0/2, spine1:100GE1/0/9 tor:100GE1/0/1");
        row("huawei-detail", "gpu01:ens1 tor:100GE1/0/3, spine1:100GE1/0/9 tor:100GE1/0/1");
        row("h3c-table",
            "gpu01:ens1 tor:HGE1/0/2, spine1.hall-two.example.net:HundredGigE1/0/9 tor:HGE1/0/1");
        row("h3c-detail", "gpu01:ens1 tor:HundredGigE1/0/2, spine1:HundredGigE1/0/9 tor:HundredGigE1/0/1");
        row("srlinux-table",
            "gpu01:ens1 tor:ethernet-1/2, spine1.hall-two.example.net:ethernet-1/9 tor:ethernet-1/1");
        row("junos-xml", "gpu01:ens1 tor:et-0/0/2, spine1:et-0/0/9 tor:et-0/0/1");
    }

    void readsEachDialectWholeOrSaysThatItIsCut() {
        QFETCH(const QString, format);
        QFETCH(const QString, cables);
        const QByteArray text = toolSample("lldp/" + format);
        const Capture capture = captured({text});
        QCOMPARE(cablesOf(capture).join(", "), cables);
        QCOMPARE(capture.sources.front().format, format);
        QCOMPARE(capture.sources.front().state, CaptureState::Whole);
        QCOMPARE(capture.sources.front().unreadCount, 0);
        QVERIFY(seenNode(capture, "tor").listsAllPorts);
        // A line that is cut short never gives a link to another port.
        for (qsizetype size = 1; size < text.size(); ++size) {
            const Result<Capture> cut = readCaptures({{"tor.txt", text.first(size)}});
            for (const SeenLink& link : cut ? cut->links : std::vector<SeenLink>()) {
                QVERIFY2(link.b.label.isEmpty() || cables.contains(':' + link.b.label + ' '),
                         qPrintable(QString::number(size) + ' ' + link.b.label));
            }
        }
    }

    void neighboursUnderALostHeadingGoToNoPort() {
        const Capture capture =
            captured({toolSample("lldp/huawei-detail").replace("100GE1/0/3 has 1 neighbor(s):", "")});
        QCOMPARE(cablesOf(capture), QStringList{"spine1:100GE1/0/9 tor:100GE1/0/1"});
        QCOMPARE(capture.sources.front().state, CaptureState::Truncated);
    }

    void noCapabilitiesAreNoPartOfThePort() {
        QCOMPARE(cablesOf(captured({"Device ID  Local Intf  Hold-time  Capability  Port ID\n"
                                    "gpu01      Hu0/0/0/1   120        N/A         ens1\n"})),
                 QStringList{"gpu01:ens1 leaf1:Hu0/0/0/1"});
    }

    void aLinkFromAMacTableDoesNotMakeSilentHostsMissing() {
        const Terminal shell;
        writeFile(shell.path("plan.csv"), "Source device,Source port,Destination device,Destination port\n"
                                          "gpu01,ens1,leaf1,Ethernet1\ngpu02,ens1,leaf1,Ethernet2\n"
                                          "gpu02,ens2,leaf2,Ethernet1\n");
        const QByteArray heading = "#show lldp neighbors\nPort  Neighbor Device ID  Neighbor Port ID  TTL\n";
        const QByteArray table = "#show mac address-table\nVlan Mac Address Type Ports\n";
        const QByteArray text = "leaf1" + heading + "leaf1" + table + "1 0200.0000.0001 DYNAMIC Et1\nleaf2" +
                                table + "1 0200.0000.0002 DYNAMIC Et1\n";
        writeFile(shell.path("macs.csv"),
                  "host,slot,mac\ngpu01,ens1,02:00:00:00:00:01\ngpu02,ens2,02:00:00:00:00:02\n");
        const Terminal::Outcome checked = shell.run("verify plan.csv macs.csv -", text);
        QVERIFY2(checked.status == 3 && checked.out.contains("2 of 3"), checked.out);
        const QByteArray down = "leaf1#show interfaces status\nPort Name Status Vlan\nEt2 notconnect 1\n";
        QVERIFY(shell.run("verify plan.csv macs.csv -", text + down).out.contains("[missing]"));
    }

    void shortAndLongNamesOfAPortAreOneCable() {
        const QByteArray heading = "Local Interface Chassis ID      Port ID           System Name\n";
        const Capture capture =
            captured({heading + "HGE1/0/1        0200-0000-0002  HundredGigE1/0/5  leaf2\n"
                                "HGE1/0/2        0200-0000-0002  HundredGigE1/0/6  leaf2\n",
                      heading + "HGE1/0/5        0200-0000-0001  HundredGigE1/0/1  leaf1\n"
                                "HGE1/0/6        0200-0000-0001  HundredGigE1/0/2  leaf1\n"});
        QCOMPARE(capture.links.size(), 2);
    }

    void aHostsToolsAreJoinedIntoOneRowForEachAdapter() {
        const Capture capture = captured({toolSample("infiniband/host-tools")});
        QStringList rows;
        for (const HostAdapter& one : capture.adapters)
            rows +=
                QStringList{one.host, one.name, one.interface, one.pciAddress, toText(one.guid)}.join(' ');
        rows.sort();
        QCOMPARE(rows, (QStringList{"gpu01 mlx5_0 ibp24s0 0000:18:00.0 0x0200000000000a01",
                                    "gpu01 mlx5_1 ens1np0 0000:29:00.0 0x0000020000000a02"}));
        QCOMPARE(downPortsOf(capture), QStringList{"gpu01 ens1np0"});
        const auto measured = std::ranges::find(capture.readings, 7, &PortReading::linkDowns);
        QVERIFY(measured != capture.readings.end());
        QCOMPARE(capture.nodes[measured->port.node].name(), "gpu01 mlx5_0");
        QCOMPARE(measured->rawBer, 2e-9);
        QCOMPARE(measured->weakestRxDbm, -7.5);
        QCOMPARE(measured->module.serial, "MT2300FT00001");
        QCOMPARE(measured->adapter.firmware, "28.39.1002");
    }

    void aNewerTableOfPortsCorrectsASpeed() {
        const Capture capture =
            captured({"ops@leaf1:~$ nv show interface\nInterface  Speed  Remote Host  Remote Port\n"
                      "swp1       200G   gpu01        ens1\n",
                      "leaf1#show interfaces status\nPort   Name   Status      Vlan   Duplex  Speed\n"
                      "swp1          connected   1      full    400G\n"});
        QCOMPARE(capture.links.at(0).speed, gbps(400));
    }

    void mlxlinkIsReadAsJsonToo() {
        const Capture capture = captured({R"(root@gpu01:~# mlxlink -d mlx5_0 -m -c --json
{
    "result" :
    {
        "output" :
        {
            "Module Info" : {"Rx Power Current [dBm]" : "1.5,-7.5 [-8..6]", "Vendor Serial Number" : "MT01"},
            "Operational Info" :
            {
                "Speed" : "400G",
                "State" : "Active"
            },
            "Physical Counters and BER Info" : {"Link Down Counter" : "7", "Raw Physical BER" : "2E-9"}
        }
    },
    "status" : {"code" : 0, "message" : "success"}
}
)"});
        QCOMPARE(capture.readings.size(), 1);
        const PortReading& reading = capture.readings.front();
        QCOMPARE(reading.linkDowns, 7);
        QCOMPARE(reading.rawBer, 2e-9);
        QCOMPARE(reading.weakestRxDbm, -7.5);
        QCOMPARE(reading.module.serial, "MT01");
    }

    void mlxlinkOfNoKnownAdapterIsCalledSo() {
        const Capture capture =
            captured({"Operational Info\n----------------\nState : Active\nLink Down Counter : 900\n"});
        QVERIFY(capture.readings.empty());
        QVERIFY(capture.sources.front().remark.contains("which adapter"));
    }

    void aPortWithOneKnownAddressIsALink_data() {
        QTest::addColumn<QByteArray>("heading");
        QTest::addColumn<QString>("row"); // The address's last digit, and the port's number.
        const auto row = [](const char* name, const char* heading, const char* form) {
            QTest::newRow(name) << QByteArray(heading) << form;
        };
        row("EOS", "Vlan    Mac Address       Type        Ports      Moves",
            "  10    0200.0000.000%1    DYNAMIC     Et%2   1");
        row("NX-OS", "   VLAN     MAC Address      Type      age     Secure NTFY Ports",
            "*   10     0200.0000.000%1   dynamic  0         F      F    Eth1/%2");
        row("Junos", "Ethernet switching table : 4 entries, 4 learned",
            "  Vlan10   02:00:00:00:00:0%1   D   -   ge-0/0/%2.0");
        row("Huawei", "MAC Address    VLAN/VSI/BD   Learned-From   Type",
            "0200-0000-000%1 10/-/-   GE1/0/%2   dynamic");
        row("Aruba", "MAC Address          VLAN     Type     Port",
            "02:00:00:00:00:0%1    10       dynamic  1/1/%2");
        row("SONiC", "  No.    Vlan  MacAddress         Port       Type",
            "    1      10  02:00:00:00:00:0%1  Ethernet%2  Dynamic");
        row("bridge fdb", "02:00:00:00:00:99 dev swp1 master br0 permanent",
            "02:00:00:00:00:0%1 dev swp%2 vlan 10 master br0");
    }

    void aPortWithOneKnownAddressIsALink() {
        QFETCH(const QByteArray, heading);
        QFETCH(const QString, row);
        QByteArray table = heading + '\n';
        for (const auto& [address, port] : {std::pair(1, 1), {2, 8}, {3, 8}, {9, 4}})
            table += row.arg(address).arg(port).toUtf8() + '\n';
        const QStringList cables = cablesOf(captured({table, macOwners}));
        QCOMPARE(cables.size(), 1);
        QVERIFY2(cables.front().startsWith("gpu01:BMC leaf1:") && cables.front().endsWith('1'),
                 qPrintable(cables.front()));
        QCOMPARE(cablesOf(captured({"leaf1# show mac address-table | include 0001\n" + table, macOwners})),
                 QStringList());
        // Alone on the ports of two switches, it may be behind either.
        QCOMPARE(cablesOf(captured({table, table, macOwners})), QStringList());
    }

    void lldpOutranksAMacTableInEitherOrder() {
        const QByteArray macs = "tor#show mac address-table\nVlan Mac Address Type Ports\n"
                                "1 0200.0000.0001 DYNAMIC Et1\n1 0200.0000.0002 DYNAMIC Et9\n";
        const QByteArray lldp = "tor#show lldp neighbors\nPort  Neighbor Device ID  Neighbor Port ID  TTL\n"
                                "Et9   spine1              Ethernet1         120\n";
        const QStringList expected{"gpu01:BMC tor:Et1", "spine1:Ethernet1 tor:Et9"};
        QCOMPARE(cablesOf(captured(
                     {macs, lldp, "host,BMC MAC\ngpu01,02:00:00:00:00:01\ngpu02,02:00:00:00:00:02\n"})),
                 expected);
        QCOMPARE(cablesOf(captured({lldp, macs, macOwners})), expected);
    }

    void theStateOfAPortIsTheWordUnderItsTitle() {
        const QByteArray status = "tor#show interfaces status\n"
                                  "Port   Name            Status       Vlan   Duplex Speed  Type\n"
                                  "Et1    down to gpu01   connected    1      full   100G   400GBASE-DR4\n"
                                  "Et2    connected to b  notconnect   1      full   400G   400GBASE-DR4\n"
                                  "Po3                    notconnect   1      full   400G   N/A\n";
        const QByteArray lldp = "tor#show lldp neighbors\nPort  Neighbor Device ID  Neighbor Port ID  TTL\n"
                                "Et1   gpu01               ens1              120\n"
                                "Et2   gpu02               ens1              120\n";
        const Capture capture = captured({lldp, status});
        QCOMPARE(downPortsOf(capture), QStringList{"tor Et2"});
        QCOMPARE(cablesOf(capture), QStringList{"gpu01:ens1 tor:Et1"});
        QCOMPARE(capture.links.front().speed, gbps(100));
        QCOMPARE(downPortsOf(captured({status, QByteArray(status).replace("notconnect", "connected ")})),
                 QStringList());
        QCOMPARE(downPortsOf(captured(
                     {"Interface   Admin Link Proto\net-0/0/1    up    down\net-0/0/1.0  up    down inet\n"
                      "et-0/0/2    up    up\n"})),
                 QStringList{"leaf1 et-0/0/1"});
    }

    void theSharedCasesGiveTheirRightResults() {
        const QString folder = sharedFile("cases/captures");
        if (folder.isEmpty())
            QSKIP("The shared cases are absent.");
        for (const char* name : {"lldp-aruba-cx.txt", "lldp-h3c.txt", "lldp-huawei.txt", "lldp-junos.xml",
                                 "lldp-os10.txt", "lldp-srlinux.txt", "iosxr-detail.txt"}) {
            const Capture capture = capturedFiles({folder + '/' + name});
            QCOMPARE(cablesOf(capture).filter("spine").size(), 2);
            QCOMPARE(capture.sources.front().state, CaptureState::Whole);
            QCOMPARE(capture.sources.front().unreadCount, 0);
        }
        QCOMPARE(capturedFiles({folder + "/nvue-narrow.txt"}).links.size(), 4);
        const Terminal shell;
        const auto run = [&](const char* command) {
            return shell.run(QString(command).replace("@", folder + '/'));
        };
        for (const char* command : {"verify @many-hosts.plan.csv @many-hosts.ansible.txt --json",
                                    "verify @many-hosts.plan.csv @many-hosts.pdsh.txt --json"}) {
            const QJsonArray faults = run(command).json()["faults"].toArray();
            QCOMPARE(faults.size(), 1);
            QCOMPARE(faults[0][u"cause"].toString(), "swap");
        }
        QCOMPARE(run("verify @nvue-narrow.plan.csv @nvue-narrow.txt --partial").status, 0);
        QVERIFY(run("audit @iblinkinfo-grep.txt").err.contains("lack the headings"));
        shell.ok("new --template dgx-h100 --nodes 2 -o two.yaml");
        writeFile(shell.path("su-1.log"), contentsOf(folder + "/nccl-without-mpi.log"));
        const QByteArray verdicts = run("accept two.yaml su-1.log").out;
        QVERIFY2(verdicts.toLower().contains("not judged"), verdicts);
        shell.ok("new --template hgx-h200-ndr --nodes 2 -o hgx.yaml");
        QCOMPARE(run("nic-map hgx.yaml @topo-lost-tab.txt").status, 0);
    }
};

RAILYARD_TEST(MoreToolsCaptureTest);

} // namespace railyard::test

#include "MoreToolsCaptureTest.moc"
