#include "core/files/importers/WiringFiles.h"

#include "core/files/importers/Opening.h"
#include "core/model/fabric/Way.h"
#include "tests/support/Terminal.h"
#include "tests/support/User.h"

#include <QPlainTextEdit>
#include <QTableWidget>

namespace railyard::test {

// The wiring files of NVIDIA Air, containerlab and Hedgehog.
class WiringFilesTest : public QObject {
    Q_OBJECT

    static Result<ImportedPlan> read(const QString& text) {
        return readWiringFile(must(wiringFormatOf(text)), text, "plan");
    }

    static QString endsOf(const ImportedPlan& plan) {
        QStringList cables;
        for (const auto& link : plan.list.links)
            cables +=
                QStringList{link.a.kind, link.a.device, link.a.port, link.b.kind, link.b.device, link.b.port}
                    .join(' ')
                    .simplified();
        return cables.join(", ");
    }

    static QString lab() {
        return R"(name: pod
topology:
  defaults: {kind: nokia_srlinux}
  nodes:
    top: {group: spines}
    tor:
    n1: {kind: linux}
  links:
    - endpoints: ["tor:e1-1", "n1:eth1"]
    - type: veth
      endpoints: [{node: tor, interface: e1-3-1}, {node: top, interface: e1-1}]
    - endpoints: ["tor:e1-9", "host:tor-9"]
    - {type: dummy, endpoint: {node: n1, interface: eth7}}
    - endpoints: ["tor:e1-10", "${PEER}:eth1"]
)";
    }

private Q_SLOTS:
    void anAirTopologyIsReadWithOrWithoutItsWrapper() {
        const QString content =
            R"({"nodes": {"a": {"os": "cumulus-vx-5.9"}, "b": {"os": "generic/ubuntu2204"}},
            "links": [[{"node": "a", "interface": "swp1"}, {"node": "b", "interface": "eth1"}],
                      [{"node": "b", "interface": "eth0"}, "outbound"], [{"node": "a"}, {"node": "b"}]]})";
        for (const QString& text : {content, R"({"format": "JSON", "content": )" + content + '}'}) {
            const ImportedPlan plan = must(read(text));
            QCOMPARE(endsOf(plan), "switch a swp1 host b eth1");
            QVERIFY(plan.notes.at(0).message.contains("1 (b eth0)"));
            QCOMPARE(plan.unreadRows, 1);
        }
        QVERIFY(read(content.left(150)).error().text().startsWith("plan:2:1: This is not valid JSON"));
        QVERIFY(read(R"({"nodes": [], "links": [{"source": 1}]})").error().message.contains("no topology"));
    }

    void aLabIsReadInBothFormsOfLink() {
        const ImportedPlan plan = must(read(lab()));
        QCOMPARE(endsOf(plan), "switch tor e1-1 n1 eth1, switch tor e1-3-1 spine top e1-1");
        QCOMPARE(plan.list.links.at(1).a.toolPort, "ethernet-1/3/1");
        QVERIFY(plan.notes.at(0).message.contains("2 (tor e1-9; n1 eth7)"));
        QCOMPARE(plan.remarks.at(0).where.line, 14);
        QVERIFY(read(lab() + "{{- range $i := seq 1 4 }}\n")
                    .error()
                    .text()
                    .startsWith("plan:15:1: This is a template"));
        const QString withoutLinux = lab().replace("{kind: linux}", "").replace("n1", "host1");
        QCOMPARE(must(read(withoutLinux)).list.links.at(0).b.kind, "");
        QVERIFY(!wiringFormatOf("format: 2\n" + lab()));
    }

    void aLabIsCheckedByTheNamesThatItsSystemsGive() {
        const Terminal shell;
        writeFile(shell.path("pod.clab.yml"), lab().section("    - endpoints: [\"tor:e1-9", 0, 0).toUtf8());
        writeFile(shell.path("tor.txt"), "tor#show lldp neighbors\n"
                                         "Port            Neighbor Device ID    Neighbor Port ID    TTL\n"
                                         "ethernet-1/1    n1                    eth1                120\n"
                                         "ethernet-1/3/1  top                   ethernet-1/1        120\n");
        shell.ok("verify pod.clab.yml tor.txt");
    }

    void aMisspeltKindLosesNoCable() {
        const QString head = "---\napiVersion: wiring.githedgehog.com/v1beta1\nkind: ";
        const QString spec =
            "\nspec: {unbundled: {link: {server: {port: %1/p1}, switch: {port: l1/E1/%2}}}}\n";
        const QString text =
            head + "Connection" + spec.arg("n1", "1") + head + "Conection" + spec.arg("n2", "2");
        QCOMPARE(sizeOf(must(read(text)).list.links), 2);
    }

    void everyTypeOfHedgehogConnectionIsRead() {
        const QString head = "---\napiVersion: wiring.githedgehog.com/v1beta1\nkind: ";
        QString text = "# Wiring\n";
        for (const char* spec :
             {"eslag: {links: [{server: {port: n1/p1}, switch: {port: l1/E1/1/2}}]}",
              "mclagDomain: {peerLinks: [{switch1: {port: l1/E1/7}, switch2: {port: l2/E1/7}}]}",
              "external: {link: {switch: {port: l1/E1/9}}}", "unbundled: {link: {server: {port: n2/p1}}}"})
            text += head + "Connection\nspec:\n  " + spec + '\n';
        text +=
            head +
            "Switch\nmetadata: {name: l1}\nspec: {role: server-leaf, portBreakouts: {E1/1: 2x400G}}\n---\n";
        const ImportedPlan plan = must(read(text));
        QCOMPARE(endsOf(plan), "host n1 p1 server-leaf l1 E1/1/2, server-leaf l1 E1/7 switch l2 E1/7");
        QVERIFY(plan.list.links.at(0).speed == gbps(400) && plan.list.links.at(1).speed.isZero());
        QVERIFY(plan.notes.at(0).message.contains("1 (l1 E1/9)"));
        QCOMPARE(plan.remarks.at(0).where.line, 21);
        QCOMPARE(read(text + "a: b\n\tc: d\n").error().where.line, 29);
    }

    void aLabIsOpenedInTheWindow() {
        User user;
        writeFile(user.file("pod.clab.yaml"), lab().toUtf8());
        dropOn(user.window(), user.file("pod.clab.yaml"));
        user.settle();
        QTRY_VERIFY(user.textOf("cableCount").startsWith("2 cables"));
        user.click("Import");
        QCOMPARE(user.fabric()[deviceNamed(user.fabric(), "top")].role(), Role::Spine);
    }

    // Nothing in the cables says which two of the nodes' four ports are their front end.
    void aFrontEndThatCannotBeToldIsNamedAndCorrected() {
        QByteArray sheet = "From,From port,From type,To,To port,Protocol\n";
        for (int host = 1; host <= 6; ++host) {
            const bool isNode = host <= 4;
            for (int port = 0; port < (isNode ? 4 : 2); ++port)
                sheet += QString("%1%2,ens%3,%4,leaf%5,swp%2s%3,ethernet\n")
                             .arg(isNode ? "gpu" : "login")
                             .arg(host)
                             .arg(port)
                             .arg(isNode ? "node" : "server")
                             .arg(port % 2)
                             .toUtf8();
        }
        sheet += "leaf0,swp60,leaf,leaf1,swp60,ethernet\n";
        const Terminal shell;
        writeFile(shell.path("plan.csv"), sheet);
        const auto saysDoubt = [](const Terminal::Outcome& outcome) {
            return (outcome.err + outcome.out).contains("may be the nodes' front end");
        };
        QVERIFY(saysDoubt(shell.ok("import plan.csv -o all.yaml")));
        QVERIFY(!saysDoubt(shell.ok("import plan.csv -o two.yaml --rail ens0=none --rail ens1=none")));
        QCOMPARE(summarise(*evaluated(must(openPlan(shell.path("two.yaml"))).design)).gpus, 8);

        User user;
        user.willChooseFile(shell.path("plan.csv"));
        user.click("Import a cable plan…");
        QTRY_VERIFY(user.find<QPlainTextEdit>("remarks").toPlainText().contains("front end"));
        user.clickTab("Planes and rails");
        for (const int left : {3, 2}) {
            user.pick("rail1", "None: front end");
            QTRY_COMPARE(user.find<QTableWidget>("portGroups").rowCount(), left);
        }
        user.click("Import");
        QCOMPARE(summarise(*user.document().snapshot().evaluation).gpus, 8);
    }

    void theEnterpriseDesignIsOnePairOfSwitches() {
        const QString path = sharedFile("cases/public/nvidia-enterprise-2-8-9-400.json");
        if (path.isEmpty())
            QSKIP("The shared files are not beside the checkout.");
        const EvaluationPtr evaluation = evaluated(must(openPlan(path)).design);
        const Fabric& fabric = evaluation->fabric;
        const Summary summary = summarise(*evaluation);
        QCOMPARE(fabric.installedLinks().size(), 250);
        QCOMPARE((QList{summary.nodes, summary.gpus, summary.leaves, summary.spines}), (QList{4, 32, 2, 0}));
        int peerLinks = 0;
        for (const LinkIndex link : fabric.installedLinks())
            peerLinks += wayOf(fabric, link) == Way::Peer ? 1 : 0;
        QCOMPARE(peerLinks, 48);
        QCOMPARE(fabric[deviceNamed(fabric, "cust-net-edge-01")].role(), Role::Border);
        QCOMPARE(fabric[deviceNamed(fabric, "oob-switch-01")].key.fabric, NetworkId::Oob);
        QVERIFY(!evaluation->hasOpenError());
    }
};

RAILYARD_TEST(WiringFilesTest);

} // namespace railyard::test

#include "WiringFilesTest.moc"
