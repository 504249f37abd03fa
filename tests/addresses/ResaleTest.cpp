#include "core/presentation/properties/TenantProperties.h"
#include "core/site/field/TenantHealth.h"
#include "tests/addresses/Tenants.h"
#include "tests/log/Logs.h"
#include "tests/support/Consumers.h"

namespace railyard::test {

// GPUs go from one tenant to another, on switches that already hold the first one's configuration.
class ResaleTest : public QObject {
    Q_OBJECT

    // NVUE's tree, as the path to each of its leaves. Setting keeps what is there, and unsetting takes out a
    // whole branch. Only an attribute that can hold one value replaces its old one.
    using Tree = std::set<QString>;

    static Tree replayed(Tree tree, const QByteArray& script) {
        static const QStringList single{"hostname",  "state", "vrf",     "autonomous-system",
                                        "router-id", "ebgp",  "breakout"};
        for (const QString& line : QString::fromUtf8(script).split('\n')) {
            const QString path = line.section(' ', 2) + ' ';
            const auto takeOut = [&](const QString& branch) {
                for (auto leaf = tree.lower_bound(branch); leaf != tree.end() && leaf->startsWith(branch);)
                    leaf = tree.erase(leaf);
            };
            if (line.startsWith("nv unset "))
                takeOut(path);
            if (line.startsWith("nv set ") && single.contains(line.section(' ', -2, -2)))
                takeOut(path.section(' ', 0, -3) + ' ');
            if (line.startsWith("nv set "))
                tree.insert(path);
        }
        return tree;
    }

    static std::map<QString, QByteArray> scriptsOf(const Design& design) {
        const std::vector<NamedBytes> files =
            must(filesInMemory(*must(findExporter("nvue")), {evaluated(design)}));
        return {files.begin(), files.end()};
    }

    static Result<Design> withSetting(const Design& design, const QString& network, const QString& key,
                                      const QString& value) {
        const Properties properties = must(tenantProperties(design, TenantPath::of(network)));
        return applyEdit(design, std::ranges::find(properties, key, &Property::id)->editTo(value));
    }

    static Design without(const Design& design, const QString& tenant) {
        return must(applyEdit(design, removeFromTenancy({tenant})));
    }

    static void startHall(const Terminal& shell) {
        shell.ok("new --template hgx-spectrum-x --nodes 4 --networks compute -o pod.yaml");
        shell.ok("tenant create pod.yaml blue/a --set vrf=blue --set vni=5001");
        shell.ok("tenant attach pod.yaml blue/a hgx-001..hgx-002");
    }

private Q_SLOTS:
    void lastWeeksFileGivesNoIssuedIdAgainAndIsNotIssued() {
        const Terminal shell;
        const auto let = [&](const QString& name) {
            shell.ok("tenant create pod.yaml " + name);
            shell.ok("tenant attach pod.yaml " + name + " --gpus 16");
        };
        shell.ok("new --template hgx-spectrum-x --nodes 4 --networks compute -o pod.yaml");
        let("red/t");
        shell.ok("log issue pod.yaml A");
        const QByteArray lastWeek = contentsOf(shell.path("pod.yaml"));
        shell.ok("tenant delete pod.yaml red");
        let("green/t");
        shell.ok("log issue pod.yaml B");
        const QString green =
            must(loadDesign(shell.path("pod.yaml"))).tenancy.tenants.at(0).networks.at(0).vrf;
        writeFile(shell.path("pod.yaml"), lastWeek);
        let("orange/t");
        for (const Tenant& tenant : must(loadDesign(shell.path("pod.yaml"))).tenancy.tenants)
            QVERIFY(tenant.networks.at(0).vrf != green);
        QVERIFY(shell.run("export pod.yaml --format nvue -o switches").err.contains("out of date"));
        QVERIFY(shell.run("log issue pod.yaml C").err.contains("out of date"));
        shell.ok("log issue pod.yaml C --force");
        shell.ok("export pod.yaml --format nvue --revision B -o switches");
        QVERIFY(contentsOf(shell.path("switches/leaf-01-0.sh")).contains("not as issued"));
    }

    static void aPhaseThatIsNotBuiltGetsNoConfigurationOfTheOneBefore() {
        const Terminal shell;
        shell.ok(
            "new --template hgx-spectrum-x --nodes 16 --planned-nodes 48 --networks compute -o hall.yaml");
        QVERIFY(shell.run("export hall.yaml --format nvue --phase 2 -o later")
                    .err.contains("only what is installed"));
    }

    static void oldThenNewEqualsNewAlone() {
        for (const CumulusRelease release : {CumulusRelease::V510, CumulusRelease::V518}) {
            const auto hall = [&](int nodes, const Tenancy& tenancy = {}) {
                Design design = designOf("hgx-spectrum-x", nodes);
                design.addresses.release = release;
                design.tenancy = tenancy;
                return design;
            };
            std::vector<Design> life{hall(8)};
            life.push_back(
                must(withSetting(withGpuNetwork(life.back(), "blue/a", "16"), "blue/a", "vrf", "blue")));
            life.push_back(
                must(withSetting(withGpuNetwork(life.back(), "red/a", "8"), "red/a", "vni", "777")));
            life.push_back(withGpuNetwork(without(life.back(), "blue"), "green/a", "24"));
            life.push_back(hall(70, life.back().tenancy));
            life.push_back(withYaml(hall(4, life.back().tenancy), {}));
            life.back().addresses.of(NetworkId::Compute).loopbacks = must(parsePrefix("10.9.0.0/16"));
            life.push_back(must(applyEdit(without(without(life.back(), "red"), "green"), openFreePorts())));
            const Tree foreign{"vrf mgmt router static 0.0.0.0/0 via 10.0.0.1 ",
                               "interface swp1s0 link mtu 9000 "};
            std::map<QString, Tree> switches;
            for (const Design& design : life) {
                for (const auto& [name, script] : scriptsOf(design)) {
                    Tree& held = switches.try_emplace(name, foreign).first->second;
                    held = replayed(held, script);
                    QVERIFY2(held == replayed(foreign, script), qPrintable(name));
                    QVERIFY(std::ranges::includes(held, foreign) && held.size() > 20);
                }
            }
        }
    }

    static void nvueRefusesAHostNameThatCumulusDoes() {
        Design design = designOf("hgx-spectrum-x", 2);
        design.deviceOverrides = {{must(parseDeviceKey("su1/leaf0")), "leaf_1"}};
        QVERIFY(Desk().tryExport({evaluated(design)}, "nvue", "out").error().message.contains("underscore"));
    }

    static void theGrammarChangesWithRelease515() {
        Design design = designOf("hgx-spectrum-x", 2);
        for (const QString& release : allKeywords<CumulusRelease>()) {
            design.addresses.release = must(fromKeyword<CumulusRelease>(release));
            const QByteArray script = scriptsOf(design).begin()->second;
            QCOMPARE(script.contains("router bgp state enabled"), release >= "5.15");
            QCOMPARE(script.contains("interface lo ip address"), release < "5.15");
        }
    }

    static void noIdGoesToAnotherTenant() {
        const Terminal shell;
        startHall(shell);
        shell.ok("tenant change pod.yaml blue/a --set vni=100003");
        shell.ok("tenant change pod.yaml blue --set name=navy");
        shell.ok("tenant change pod.yaml navy/a --set vni=5001");
        shell.ok("tenant delete pod.yaml navy");
        shell.ok("tenant create pod.yaml red/a");
        for (const QString id : {"vrf=BLUE", "vni=5001", "vni=100003", "vrf=gpunet1", "pkey=0x0001"})
            QVERIFY2(shell.run("tenant change pod.yaml red/a --set " + id).err.contains("may still hold"),
                     qPrintable(id));
        shell.ok("tenant create pod.yaml red/b");
        QCOMPARE(shell.ok("tenants pod.yaml --json").json()["tenants"][0]["networks"][1]["vni"], 100004);

        writeFile(shell.path("pod.yaml"),
                  contentsOf(shell.path("pod.yaml")).replace("vni: 100004", "vni: 5001"));
        QVERIFY(shell.run("export pod.yaml --format nvue -o out").err.contains("tenant.id-twice"));
    }

    static void aTenantThatLostANodeIsNotHealthy() {
        const Design let = withGpuNetwork(designOf("hgx-spectrum-x", 4), "blue/a", "hgx-001..hgx-002");
        const EvaluationPtr plan =
            evaluated(withYaml(let, "overrides:\n  - {device: su1/node2, remove: true}\n"));
        const GpuNetworkState state = gpuNetworkStates(*plan, nullptr, nullptr).at(0);
        QCOMPARE(gpuNetworkRow(plan->fabric, state).at(1), "GPUs gone on 1 node");
        QCOMPARE(state.severity(), Severity::Error);
    }

    static void deletingTheLastTenantOpensNoPort() {
        const Terminal shell;
        startHall(shell);
        QVERIFY(shell.ok("tenant delete pod.yaml blue").err.contains("stay shut"));
        shell.ok("export pod.yaml --format nvue -o shut");
        QVERIFY(contentsOf(shell.path("shut/leaf-01-0.sh")).contains("swp1s0 link state down"));
        shell.ok("tenant open pod.yaml");
        shell.ok("export pod.yaml --format nvue -o open");
        QVERIFY(!contentsOf(shell.path("open/leaf-01-0.sh")).contains("link state down"));
        shell.ok("tenant create pod.yaml red/a");
        shell.ok("tenant delete pod.yaml red");
        QVERIFY(shell.ok("tenants pod.yaml").out.contains("stay shut"));
    }

    static void diffAndTheSecondStampTellOfTenantsAndAddresses() {
        const Terminal shell;
        startHall(shell);
        shell.ok("log issue pod.yaml A");
        const auto stampIn = [&](const QString& folder) {
            shell.ok("export pod.yaml --format frr --revision A -o " + folder);
            return QString::fromUtf8(contentsOf(shell.path(folder + "/leaf-01-0.conf")))
                .section('\n', 0, 0)
                .split(" · ");
        };
        const QStringList issued = stampIn("issued");
        QCOMPARE(shell.ok("diff pod.yaml@A pod.yaml --json").json()["configuration"], QJsonArray());
        shell.ok("tenant detach pod.yaml blue/a hgx-002:0..3");
        const QJsonObject resold{
            {"setting", "gpus"}, {"subject", "hgx-002"}, {"before", "blue/a"}, {"after", "blue/a:4..7"}};
        QCOMPARE(shell.ok("diff pod.yaml@A pod.yaml --json").json()["configuration"], QJsonArray{resold});
        const QStringList detached = stampIn("detached");
        shell.ok("addresses pod.yaml --set loopbacks=10.9.0.0/16");
        const QByteArray text = shell.ok("diff pod.yaml@A pod.yaml").out;
        QVERIFY2(text.contains("Changes to tenants and addresses") && text.contains("10.9.0."), text);
        const QStringList readdressed = stampIn("readdressed");
        QVERIFY(issued[1].startsWith("Revision A (") && detached[1] == issued[1] &&
                readdressed[1] == issued[1]);
        QCOMPARE((QSet{issued[2], detached[2], readdressed[2]}).size(), 3);
    }
};

RAILYARD_TEST(ResaleTest);

} // namespace railyard::test

#include "ResaleTest.moc"
