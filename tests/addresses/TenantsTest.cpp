#include "tests/addresses/Tenants.h"

#include "core/files/importers/Opening.h"
#include "core/presentation/properties/TenantProperties.h"
#include "core/site/field/TenantHealth.h"
#include "tests/support/RandomDesigns.h"
#include "tests/support/Site.h"

namespace railyard::test {

class TenantsTest : public QObject {
    Q_OBJECT

    static QString membersOf(const Design& design) {
        const EvaluationPtr plan = evaluated(design);
        return gpuPhrases(plan->fabric, plan->occupancy.holdings().back().gpus).join(' ');
    }

    static QList<QByteArray> neighboursOfLeaves(const Site& site) {
        QList<QByteArray> captures;
        for (const DeviceIndex device : site.fabric().devices().indices()) {
            if (site.fabric()[device].role() == Role::Leaf)
                captures += site.lldp(device);
        }
        return captures;
    }

    // By trying every set of SUs.
    static int fewestUnitsFor(const std::vector<int>& free, int count) {
        int fewest = sizeOf(free);
        for (unsigned set = 1; set < 1U << free.size(); ++set) {
            int sum = 0;
            for (std::size_t unit = 0; unit < free.size(); ++unit)
                sum += ((set >> unit) & 1U) != 0 ? free[unit] : 0;
            fewest = sum >= count ? std::min(fewest, std::popcount(set)) : fewest;
        }
        return fewest;
    }

private Q_SLOTS:
    void freeGpusAreTakenAsWholeNodesOfFewUnits() {
        Design design = withGpuNetwork(designOf("hgx-spectrum-x", 96), "blue/a", "200");
        QCOMPARE(membersOf(design), "hgx-001..hgx-025");
        design = withGpuNetwork(design, "green/a", "68"); // The 56 left in SU 1 would not do.
        QCOMPARE(membersOf(design), "hgx-033..hgx-040 hgx-041:0..3");
        design = withGpuNetwork(design, "red/a", "50");
        QCOMPARE(membersOf(design), "hgx-026..hgx-031 hgx-032:0,1");
        QCOMPARE(openRules(*evaluated(design)), QStringList());
        const EvaluationPtr plan = evaluated(design);
        QVERIFY(attachFreeGpus(plan->fabric, design.tenancy, {"red", "a"}, 451)
                    .error()
                    .message.contains("in maintenance: 450"));
        // An NVL72 rack has leaves of its own, and is one NVLink domain.
        QCOMPARE(membersOf(withGpuNetwork(withGpuNetwork(designOf("gb200-nvl72", 72), "blue/a", "8"),
                                          "green/a", "8")),
                 "tray-0019 tray-0020");
    }

    void placementNeedsNoMoreUnitsThanAnyOther() {
        QVERIFY(forAll(15, [] {
            Design design = designOf("hgx-spectrum-x", 160);
            std::vector<int> free;
            QStringList taken;
            for (int unit = 1; unit <= 5; ++unit) {
                const int nodes = pick(1, 31);
                taken += QString("su%1/node1..su%1/node%2").arg(unit).arg(nodes);
                free.push_back(8 * (32 - nodes));
            }
            const int count = pick(1, std::accumulate(free.begin(), free.end(), 0));
            design = withGpuNetwork(withGpuNetwork(design, "blue/a", taken.join(' ')), "green/a",
                                    QString::number(count));
            const EvaluationPtr plan = evaluated(design);
            const GpuNetworkState state = gpuNetworkStates(*plan, nullptr, nullptr).back();
            require(sizeOf(state.holding->gpus) == count && state.nodes == ceilDiv(count, 8),
                    "Whole nodes first.");
            require(state.units == fewestUnitsFor(free, count), "Not the fewest SUs.");
        }));
    }

    void noIdIsGivenTwiceAndNoChangeTouchesAnotherNetwork() {
        QVERIFY(forAll(12, [] {
            Design design = withGpuNetwork(designOf("hgx-spectrum-x", 20, 40), "first/a", "8");
            QSet<QString> everGiven;
            for (int step = 0; step < 8; ++step) {
                const QList<CsvRow> before = parseCsv(exported(evaluated(design), "tenants-csv"));
                QString gone;
                if (const int choice = pick(0, 4); choice == 0 && design.tenancy.tenants.size() > 1) {
                    gone = design.tenancy.tenants.back().name;
                    design = must(applyEdit(design, removeFromTenancy({gone})));
                } else if (choice == 1) {
                    design = must(applyEdit(design, setUnitNodes(UnitNumber{1}, 21 + step, 32)));
                } else {
                    design = withGpuNetwork(design, QString("t%1/n%2").arg(pick(1, 3)).arg(step),
                                            QString::number(pick(1, 16)));
                    const EvaluationPtr plan = evaluated(design);
                    const GpuNetwork& made =
                        *std::ranges::max(plan->occupancy.holdings(), {}, [](const Holding& own) {
                             return own.network->id;
                         }).network;
                    for (const QString& id :
                         {made.vrf, QString::number(number(made.vni)), toText(made.key)}) {
                        require(!everGiven.contains(id), id + " is given twice.");
                        everGiven += id;
                    }
                }
                const QList<CsvRow> after = parseCsv(exported(evaluated(design), "tenants-csv"));
                for (const CsvRow& row : before)
                    require(after.contains(row) == (row["tenant"] != gone), "Changed: " + row["cable_id"]);
                require(must(parseDesign(designToYaml(design, {}), "saved.yaml")).tenancy == design.tenancy,
                        "Not saved whole.");
            }
        }));
    }

    void aGpuIsDetachedAloneAndIsInOneNetworkOnly() {
        Design design = withGpuNetwork(designOf("dgx-h100", 4), "blue/a", "dgx-001 dgx-002");
        const EvaluationPtr plan = evaluated(design);
        const std::vector<Gpu> gpus = must(findGpus(plan->fabric, {"DGX-002:3"}));
        design = must(applyEdit(design, createInTenancy({"blue", "b"})));
        QCOMPARE(applyEdit(design, attachGpus(plan->fabric, {"blue", "b"}, gpus)).error().message,
                 "dgx-002:3 is in blue/a already. Detach it there first.");
        design = must(applyEdit(design, removeFromTenancy({"blue", "b"})));
        design = must(applyEdit(design, detachGpus(plan->fabric, gpus)));
        QCOMPARE(membersOf(design), "dgx-001 dgx-002:0..2,4..7");
        QVERIFY(must(applyEdit(design, attachGpus(plan->fabric, {"blue", "a"}, gpus))).tenancy.tenants ==
                plan->design().tenancy.tenants);
        QVERIFY(findGpus(plan->fabric, {"dgx-002:8"}).error().message.contains("GPUs 0 to 7"));
        QVERIFY(findGpus(plan->fabric, {"dgx-02"}).error().message.contains("Did you mean dgx-002?"));
    }

    void theRulesNameWhatWeakensIsolation() {
        const auto rulesWith = [](const Design& design, const QString& blue, const QString& green) {
            return openRules(*evaluated(withYaml(
                                 design, QString("tenancy:\n  tenants:\n"
                                                 "    - {name: blue, networks: [{id: 1, name: a, %1}]}\n"
                                                 "    - {name: green, networks: [{id: 2, name: a, %2}]}\n")
                                             .arg(blue, green))))
                .filter("tenant.");
        };
        const Design compute = designOf("hgx-spectrum-x", 4);
        const QString first = "gpus: [su1/node1]";
        QCOMPARE(rulesWith(compute, first, "gpus: [su1/node2]"), QStringList());
        QCOMPARE(rulesWith(compute, first, "gpus: ['su1/node1:7']"), QStringList{"tenant.gpu-twice"});
        for (const char* id : {"vni: 100001", "vrf: GPUNET1", "pkey: 0x0001"})
            QCOMPARE(rulesWith(compute, first, id), QStringList{"tenant.id-twice"});
        QCOMPARE(rulesWith(compute, "gpus: ['su1/node1:0']", "gpus: ['su1/node1:7']"),
                 QStringList{"tenant.shared-nvlink"});
        QCOMPARE(rulesWith(designOf("gb200-nvl72", 36), first, "gpus: [su1/node18]"),
                 QStringList{"tenant.shared-nvlink"});
        QCOMPARE(rulesWith(designOf("gb200-nvl72", 36), first, "gpus: [su1/node19]"), QStringList());
        QCOMPARE(rulesWith(wholeDesignOf("hgx-spectrum-x", 4), first, "gpus: [su1/node2]"),
                 QStringList{"tenant.shared-network"});
        QCOMPARE(rulesWith(compute, first, "gpus: [su1/node5]"), QStringList{"tenant.absent-gpu"});
    }

    void aNameThatWouldBreakOutOfALineIsRefused() {
        const Design design = smallLetDesign();
        for (const QString name : {"a b", "a\nrouter bgp 1", "a;reboot", "$(id)", "a#b", "a\"b", "-a",
                                   "a=0x7fff", "机柜一", "a\n"}) {
            QVERIFY2(!applyEdit(design, createInTenancy({name, "a"})) &&
                         !applyEdit(design, createInTenancy({"a", name})) &&
                         !applyEdit(design, createInTenancy({"a", "a"}, name)) && !parseVrfName(name),
                     qPrintable(name));
        }
        for (const char* name : {"default", "mgmt", "swp1", "sixteen-letters-"})
            QVERIFY2(!parseVrfName(name), name);
        const Result<Design> read =
            parseDesign(designToYaml(design, {}).replace("vrf: blue", "vrf: \"blue; reboot\""), "let.yaml");
        QVERIFY(read.error().where.line > 0 && read.error().message.contains("A VRF cannot be called"));
        QVERIFY(!applyEdit(design, must(tenantProperties(design, {"blue"})).front().editTo("speech")));
    }

    void healthFollowsTheScenario() {
        const EvaluationPtr plan = evaluated(
            withGpuNetwork(withGpuNetwork(designOf("hgx-spectrum-x", 64), "blue/a", "hgx-001..hgx-004"),
                           "green/a", "hgx-040"));
        const auto rowsWith = [&](const QString& failed) {
            const Outage outage = outageOf(must(studyOf(plan)), must(findTargets(*plan, {}, {failed})));
            QStringList rows;
            for (const GpuNetworkState& state : gpuNetworkStates(*plan, &outage, nullptr))
                rows += gpuNetworkRow(plan->fabric, state).mid(5).join('|') + '|' +
                        gpuNetworkRow(plan->fabric, state)[1];
            return rows;
        };
        QCOMPARE(rowsWith("leaf-01-0"),
                 (QStringList{"32|4|1|4|9.6 Tb/s of 12.8 Tb/s|1:1|8 GPUs cut off, uplinks lost on 1 leaf",
                              "8|1|1|4|3.2 Tb/s|1:1|healthy"}));
        QCOMPARE(rowsWith("spine-01").back(),
                 "8|1|1|4|3.2 Tb/s|1.33:1|uplinks lost on 4 leaves"); // one of four spines
    }

    void aNetworkOnOneLeafNeedsNoSpine() {
        const EvaluationPtr plan =
            evaluated(withGpuNetwork(designOf("hgx-spectrum-x", 64), "blue/a", "hgx-001:0 hgx-002:0"));
        const Outage outage =
            outageOf(must(studyOf(plan)),
                     must(findTargets(*plan, {}, {"spine-01", "spine-02", "spine-03", "spine-04"})));
        QCOMPARE(gpuNetworkStates(*plan, &outage, nullptr).front().working, gbps(800));
    }

    void editingAnImportedListMovesNoNodeToAnotherTenant() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("plan.csv"),
                  exported(evaluated(designOf("hgx-spectrum-x", 6)), "schedule-csv"));
        const Design design =
            withGpuNetwork(must(openPlan(folder.filePath("plan.csv"))).design, "blue/a", "hgx-003..hgx-005");
        const auto without = [&](const QString& node) {
            return parseDesign(designToYaml(design, {}).remove(QRegularExpression(".*," + node + ",.*\n")),
                               "plan.yaml");
        };
        QCOMPARE(membersOf(must(without("hgx-002"))), "hgx-003..hgx-005");
        QVERIFY(without("hgx-004").error().message.contains("no node “hgx-004”"));
    }

    void aMiswireIntoAnotherVrfIsABreach() {
        const EvaluationPtr plan = evaluated(
            withGpuNetwork(withGpuNetwork(designOf("hgx-spectrum-x", 4), "blue/a", "hgx-001 hgx-002"),
                           "green/a", "hgx-003"));
        const auto crossing = [&](const QString& a, const QString& b) {
            Site site(plan);
            site.rotate({site.farFrom(site.port(a)), site.farFrom(site.port(b))});
            return site.check(neighboursOfLeaves(site));
        };
        const Verification breach = crossing("hgx-002 NIC3", "hgx-003 NIC3");
        QCOMPARE(breach.faults.size(), 1);
        QCOMPARE(breach.faults.front().title(), "Breach of isolation");
        QVERIFY(
            breach.faults.front().message().contains("GPU 3 of hgx-002 (blue/a) is in the VRF of green/a"));
        QVERIFY(!breach.faults.front().acceptance);
        for (const GpuNetworkState& state : gpuNetworkStates(*plan, nullptr, &breach))
            QVERIFY(state.breaches == 1 && state.faultyLinks == 1 && state.cutOffGpus == 1);
        Site site(plan);
        site.cross("leaf-01-0 swp3s0", "leaf-01-0 swp33s0");
        QVERIFY(site.check(neighboursOfLeaves(site))
                    .faults.at(0)
                    .message()
                    .contains("GPU 0 of hgx-003 (green/a) is in the underlay"));
        site = Site(plan);
        site.cross("leaf-01-0 swp1s0", "leaf-01-0 swp3s0");
        const Verification vague = site.check(
            {site.lldp(deviceNamed(plan->fabric, "leaf-01-0")).replace("enp26s0f0np0", "00:11:22:33:44:55")});
        QCOMPARE(vague.faults.size(), 2);
        QVERIFY(vague.faults.back().message().contains("(green/a) is in the VRF of blue/a"));
        QVERIFY(crossing("hgx-004 NIC0", "hgx-003 NIC0")
                    .faults.at(0)
                    .message()
                    .contains("(in no network) is in the VRF of green/a"));
        QVERIFY(crossing("hgx-001 NIC3", "hgx-002 NIC3").faults.at(0).breached.empty());
        // A host of another name may be the planned one, but in a tenant's VRF that cannot be let pass.
        for (const auto& [host, breaches] : {std::pair("hgx-003", 2), std::pair("hgx-004", 0)}) {
            site = Site(plan);
            site.renamed[deviceNamed(plan->fabric, host)] = "stranger";
            const QByteArray list =
                "ops@leaf-01-0:~$ lldpctl\n" + site.lldpctl(deviceNamed(plan->fabric, "leaf-01-0"));
            const Verification seen = site.check({list});
            QCOMPARE(sizeOf(seen.faults), breaches);
            QVERIFY(breaches == 0 || !seen.faults.front().breached.empty());
        }
    }
};

RAILYARD_TEST(TenantsTest);

} // namespace railyard::test

#include "TenantsTest.moc"
