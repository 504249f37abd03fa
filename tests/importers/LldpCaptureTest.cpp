#include "tests/support/Captured.h"
#include "tests/support/Testing.h"

namespace railyard::test {
namespace {

QByteArray keyValueEntry(const QByteArray& port, const QByteArray& name, const QByteArray& id) {
    const QByteArray key = "lldp." + port;
    return key + ".via=LLDP\n" + key + ".chassis.name=" + name + '\n' + key + ".port." + id + '\n';
}

QByteArray asJson(QByteArray text) {
    return text.replace('\'', '"');
}

} // namespace

class LldpCaptureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEachDialect_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cables");
        const auto row = [](const char* name, const QByteArray& text, const char* cables) {
            QTest::newRow(name) << text << QString(cables);
        };
        row("keyvalue with a dotted interface", keyValueEntry("bond0.12", "tor", "ifname=swp3"),
            "leaf1:bond0.12 tor:swp3");
        row("lldpd json with one nameless neighbour",
            asJson("{'lldp': {'interface': {'eth1': {'chassis': {'id': {'type': 'mac', 'value': "
                   "'02:00:00:00:00:01'}},"
                   "'port': {'id': {'type': 'ifname', 'value': 'p2'}}}}}}"),
            ":p2 leaf1:eth1");
        row("NVUE detail",
            "Interface:    swp1\n------\n  Time:\n    0 days, 00:00:09\n  Chassis:\n    SysName:  gpu1\n"
            "  Port:\n    PortID:  ifname 02:00:00:00:00:01\n    PortDescr: rail1\n"
            "Interface:    swp2\n  Chassis:\n    ChassisID: mac 02:00:00:00:00:02\n  Port:\n    PortID: "
            "ifname e0\n",
            ":e0 leaf1:swp2, gpu1:rail1 leaf1:swp1");
        row("NVUE json",
            asJson("{'swp1': {'lldp': {'neighbor': {'tor': {'port': {'name': 'swp9'}}}}}, 'lo': {}}"),
            "leaf1:swp1 tor:swp9");
        row("NVUE with status columns",
            "Interface  Admin Status  Oper Status  Type  Remote Host  Remote Port  Summary\n"
            "---------  ------------  -----------  ----  -----------  -----------  -------\n"
            "swp1s0     up            up           swp   tor          swp9         IP Address: 192.0.2.1/31\n"
            "                                                                      IP Address: 192.0.2.3/31\n"
            "swp1s1     up            down         swp\n",
            "leaf1:swp1s0 tor:swp9");
        row("NCLU",
            "LocalPort  Speed  Mode     RemoteHost  RemotePort\n---------  -----  -------  ----------  "
            "----------\n"
            "swp1       100G   Default  tor         swp9\n",
            "leaf1:swp1 tor:swp9");
        row("EOS with blanks and no name",
            "Port     Neighbor Device ID     Neighbor Port ID    TTL\n"
            "Et1      top of rack            Gig 0/2             120\n"
            "Et2                             Gig 0/3             120\n",
            ":Gig 0/3 leaf1:Et2, leaf1:Et1 top of rack:Gig 0/2");
        row("EOS json",
            asJson("{'lldpNeighbors': [{'port': 'Et1', 'neighborDevice': 'tor', 'neighborPort': 'Et9'}]}"),
            "leaf1:Et1 tor:Et9");
        row("NX-OS json with a lone row",
            asJson("{'TABLE_nbor_detail': {'ROW_nbor_detail': {'chassis_id': '0200.0000.0001', 'sys_name': "
                   "'tor',"
                   "'l_port_id': 'Eth1/1', 'port_id': 'Eth1/9'}}}"),
            "leaf1:Eth1/1 tor:Eth1/9");
        row("a name that runs into the port",
            "Device ID           Local Intf     Hold-time  Capability      Port ID\n"
            "twenty-letters-long1Gi1/0/1        120        B,R             Gi0/2\n",
            "leaf1:Gi1/0/1 twenty-letters-long1:Gi0/2");
        row("Junos with a description and no name",
            "Local Interface    Chassis Id          Port info     System Name\n"
            "et-0/0/1           02:00:00:00:00:01   to the second leaf tor\n"
            "et-0/0/2           02:00:00:00:00:02   Port 4\n",
            ":Port 4 leaf1:et-0/0/2, leaf1:et-0/0/1 tor:to the second leaf");
        row("Junos detail",
            "LLDP Neighbor Information:\nLocal Information:\nLocal Interface    : et-0/0/1\nLocal Port ID    "
            "  : 510\n"
            "Neighbour Information:\nPort ID            : et-0/0/9\nSystem name        : tor\n",
            "leaf1:et-0/0/1 tor:et-0/0/9");
        row("Junos brief json",
            asJson(
                "{'lldp-neighbors-information': [{'lldp-neighbor-information': [{'lldp-local-port-id': "
                "[{'data': "
                "'et-0/0/1'}], 'lldp-remote-port-description': [{'data': 'p9'}], 'lldp-remote-system-name': "
                "[{'data': 'tor'}]}]}]}"),
            "leaf1:et-0/0/1 tor:p9");
    }

    void readsEachDialect() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cables);
        const Capture capture = captured({text});
        QCOMPARE(cablesOf(capture).join(", "), cables);
        QCOMPARE(capture.sources[0].unreadCount, 0);
        QCOMPARE(capture.sources[0].state, CaptureState::Whole);
    }

    void theDeviceIsTheOneNamedThenThePromptsThenTheOutputsThenTheFiles() {
        const QByteArray list = keyValueEntry("swp1", "tor", "ifname=swp9");
        const QByteArray own = "local-chassis.chassis.name=stated\n" + list;
        const auto local = [](const CaptureInput& input) {
            return must(readCaptures({input})).nodes.front().name();
        };
        QCOMPARE(local({"a/file.txt", "me@prompt:mgmt:~$ lldpctl\n" + own, {}, "named"}), "named");
        QCOMPARE(local({"a/file.txt", "me@prompt:mgmt:~$ lldpctl\n" + own}), "prompt");
        QCOMPARE(local({"a/file.txt", "me@jump:~$ ssh -q me@remote lldpctl\n" + list}), "remote");
        QCOMPARE(local({"a/file.txt", own}), "stated");
        QCOMPARE(local({"a/show_lldp_neighbors-leaf-01.lldp.txt", list}), "leaf-01");
        QCOMPARE(local({"-", list}), "");
        QVERIFY(must(readCaptures({{"-", list}})).sources[0].remark.contains("which device"));
    }

    void aLogWithSeveralPromptsHoldsSeveralDevices() {
        const Capture capture =
            captured({"me@a:~$ lldpctl\n" + keyValueEntry("swp1", "B.example.net", "ifname=swp2") +
                      "me@b:~$ lldpctl\n" + keyValueEntry("swp2", "a", "ifname=swp1") +
                      keyValueEntry("swp3", "c", "ifname=swp1")});
        QCOMPARE(cablesOf(capture), (QStringList{"B.example.net:swp2 a:swp1", "B.example.net:swp3 c:swp1"}));
        QCOMPARE(capture.sources[0].links, 2);
    }

    void aHostsOwnListNamesThePortThatItsSwitchKnowsByAddress() {
        const Capture capture = captured(
            {keyValueEntry("rail1", "leaf2", "ifname=swp1") + keyValueEntry("rail2", "leaf2", "ifname=swp2"),
             keyValueEntry("swp2", "leaf1", "mac=02:00:00:00:00:02") +
                 keyValueEntry("swp1", "leaf1", "mac=02:00:00:00:00:01")});
        QCOMPARE(cablesOf(capture), (QStringList{"leaf1:rail1 leaf2:swp1", "leaf1:rail2 leaf2:swp2"}));
        QCOMPARE(capture.links[0].b.guid, Guid{0x020000000002});
    }

    void aRecheckOfOneInterfaceLeavesTheOthers() {
        const QByteArray all =
            keyValueEntry("swp1", "a", "ifname=e0") + keyValueEntry("swp2", "b", "ifname=e0");
        const QByteArray one = keyValueEntry("swp1", "c", "ifname=e0");
        QCOMPARE(cablesOf(captured({all, "me@leaf1:~$ lldpctl -f keyvalue swp1\n" + one})),
                 (QStringList{"b:e0 leaf1:swp2", "c:e0 leaf1:swp1"}));
        QCOMPARE(cablesOf(captured({all, "me@leaf1:~$ lldpctl -f keyvalue\n" + one})),
                 QStringList{"c:e0 leaf1:swp1"});
    }

    void hostsWithADefaultNameStayApart() {
        const Capture capture = captured({keyValueEntry("swp1", "localhost", "ifname=e0") +
                                          keyValueEntry("swp2", "localhost", "ifname=e0") +
                                          keyValueEntry("swp2", "None", "ifname=e0")});
        QCOMPARE(sizeOf(capture.links), 3);
        QCOMPARE(sizeOf(capture.nodes), 4);
        QVERIFY(capture.nodes.back().description.isEmpty());
    }

    void capabilitiesTellHostsFromSwitches() {
        const Capture capture =
            captured({keyValueEntry("p1", "host", "ifname=e0") +
                      "lldp.p1.chassis.Bridge.enabled=off\nlldp.p1.chassis.Station.enabled=on\n" +
                      keyValueEntry("p2", "tor", "ifname=e0") + "lldp.p2.chassis.Router.enabled=on\n"});
        QCOMPARE(seenNode(capture, "host").kind, SeenKind::Adapter);
        QCOMPARE(seenNode(capture, "tor").kind, SeenKind::Switch);
        QCOMPARE(seenNode(capture, "leaf1").kind, SeenKind::Unknown);
    }

    void aListThatIsCutShortKeepsItsWholeEntries() {
        const QByteArrayList texts{asJson("{'lldpNeighbors': [{'port': 'Et1', 'neighborDevice': 'tor', "
                                          "'neighborPort': 'Et9'}, {'port': 'E"),
                                   "Port  Neighbor Device ID  Neighbor Port ID  TTL\nEt1   tor               "
                                   "  Et9               120\nEt2   to",
                                   keyValueEntry("Et1", "tor", "ifname=Et9") + "lldp.Et2.via=LLDP\n"};
        for (const QByteArray& text : texts) {
            const Capture capture = captured({text});
            QCOMPARE(cablesOf(capture), QStringList{"leaf1:Et1 tor:Et9"});
            QCOMPARE(capture.sources[0].state, CaptureState::Truncated);
            QVERIFY(!capture.nodes.front().listsAllPorts);
        }
    }
};

RAILYARD_TEST(LldpCaptureTest);

} // namespace railyard::test

#include "LldpCaptureTest.moc"
