#include "tests/support/Captured.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Output that was gathered in a loop, narrowed or filtered is read rightly, or refused.
class DamagedCaptureTest : public QObject {
    Q_OBJECT

    static QByteArray lldpctlHearing(const QByteArray& port) {
        return "LLDP neighbors:\nInterface:    ens1, via: LLDP, RID: 1\n  Chassis:\n    SysName:      leaf1\n"
               "  Port:\n    PortID:       ifname " +
               port + '\n';
    }

    static QString refusalOf(const QByteArray& text) {
        const Result<Capture> capture = readCaptures({{"all.txt", text}});
        return capture ? QString() : capture.error().text();
    }

private Q_SLOTS:
    void theListsOfManyHostsGoToEachOrToNone() {
        QCOMPARE(cablesOf(captured({"ops@n1:~$ ansible all -a lldpctl\nn1 | CHANGED | rc=0 >>\n" +
                                    lldpctlHearing("swp2") + "n2 | CHANGED | rc=0 >>\n" +
                                    lldpctlHearing("swp1")})),
                 (QStringList{"leaf1:swp1 n2:ens1", "leaf1:swp2 n1:ens1"}));
        QVERIFY(refusalOf(lldpctlHearing("swp2") + "== n2 ==\n" + lldpctlHearing("swp1"))
                    .startsWith("all.txt:8:1: Another list"));
    }

    void aNameThatIsCutShortNamesNothing() {
        const Capture capture = captured({"Interface  State  Remote Host  Remote Port\n"
                                          "---------  -----  ----------…  -----------\n"
                                          "swp1       up     hall2-gpu-…  ens1\n"
                                          "swp2       up     hall2-gpu-…  ens1\n"});
        QCOMPARE(capture.links.size(), 2);
        QVERIFY(capture.links[0].b.node != capture.links[1].b.node);
        QCOMPARE(capture.nodes[capture.links[0].b.node].name(), "");
        QVERIFY(capture.sources[0].remark.contains("cut short"));
    }

    void iblinkinfoWithoutItsHeadingsIsRefused() {
        QVERIFY(refusalOf("  0x0200000000000b01  3  1[  ] ==( 4X 106.25 Gbps Active/ LinkUp)==>  1  2[  ] "
                          "\"leaf1\" ( )\n"
                          "  1  1[  ] ==( 4X 106.25 Gbps Active/ LinkUp)==>  2  1[  ] \"n1 mlx5_0\" ( )\n")
                    .contains("lack the headings"));
    }

    void theDetailOfIosXrIsWhole() {
        const Capture capture =
            captured({"RP/0/RP0/CPU0:spine1#show lldp neighbors detail\nLocal Interface: Fo0/0/0/1\n"
                      "Chassis id: 0200.5e10.0001\nPort id: Ethernet33/1\nSystem Name: leaf9\n"
                      "Total entries displayed: 1\n"});
        QCOMPARE(cablesOf(capture), QStringList{"leaf9:Ethernet33/1 spine1:Fo0/0/0/1"});
        QCOMPARE(capture.sources[0].state, CaptureState::Whole);
    }
};

RAILYARD_TEST(DamagedCaptureTest);

} // namespace railyard::test

#include "DamagedCaptureTest.moc"
