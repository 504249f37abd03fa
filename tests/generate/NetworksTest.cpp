#include "core/analysis/evaluate/Summary.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/site/field/Outage.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QTest>

namespace railyard::test {

class NetworksTest : public QObject {
    Q_OBJECT

    static QStringList errorsOf(const Evaluation& evaluation) {
        QStringList problems;
        for (const Finding& finding : evaluation.findings) {
            if (finding.isOpenError())
                problems += finding.problem;
        }
        return problems;
    }

    static QList<int> switchesOf(const Design& design) {
        const EvaluationPtr evaluation = evaluated(design);
        if (evaluation->hasOpenError())
            stop(errorsOf(*evaluation).join('\n'));
        const Summary summary = summarise(*evaluation);
        return {summary.gpus, summary.leaves, summary.spines, summary.cores};
    }

    template <typename Change>
    static Design changed(Template source, int nodes, const Change& change) {
        change(source.settings);
        return must(designFromTemplate(source, {nodes, nodes}));
    }

private Q_SLOTS:
    // NVIDIA RA-11333, tables 7 and 8.
    void theSuperPodHasThePublishedLinksOnItsOtherNetworks() {
        const Summary summary = summarise(*evaluated(wholeDesignOf("dgx-h100", 127)));
        QCOMPARE(summary.links, 2044);
        QCOMPARE((QList{summary.networks[1].nodeLinks, summary.networks[2].nodeLinks,
                        summary.networks[3].nodeLinks}),
                 (QList{254, 254, 127}));
        QCOMPARE(summary.networks[1].leafSpineLinks, 240);
        QCOMPARE(bytesText(summary.storage.nodePeak), "100 GB/s");
        QCOMPARE(bytesText(summary.storage.aggregate), "2.4 TB/s");
    }

    void everyTemplateHasFourSoundNetworksAndSavesWhole() {
        for (const Template& source : builtInTemplates()) {
            for (const int nodes : {1, (2 * source.recipe.unitSize) - 1, 1300}) {
                const EvaluationPtr evaluation = evaluated(wholeDesignOf(source.id, nodes));
                QCOMPARE(evaluation->design().fabrics.size(), 4U);
                QVERIFY2(!evaluation->hasOpenError(), qPrintable(QString("%1 at %2: %3")
                                                                     .arg(source.id)
                                                                     .arg(nodes)
                                                                     .arg(errorsOf(*evaluation).join('\n'))));
                QVERIFY(!openRules(*evaluation).contains("leaf.uneven-uplinks"));
                QCOMPARE(must(parseDesign(designToYaml(evaluation->design(), {}), "saved.yaml")).fabrics,
                         evaluation->design().fabrics);
            }
        }
    }

    void cableIdsAreUniqueAndGrowthMovesNoCableButUfms() {
        QMap<QString, CsvRow> later;
        const QList<CsvRow> rows =
            parseCsv(exported(evaluated(wholeDesignOf("dgx-h100", 127, 127)), "schedule-csv"));
        for (const CsvRow& row : rows)
            later[row["cable_id"]] = row;
        QCOMPARE(later.size(), rows.size());
        for (const CsvRow& row :
             parseCsv(exported(evaluated(wholeDesignOf("dgx-h100", 40, 127)), "schedule-csv"))) {
            if (row["a_role"] != "ufm")
                QCOMPARE(later[row["cable_id"]], row);
        }
    }

    void managementServersAreOnTwoLeavesWithoutLeavesOfTheirOwn() {
        for (const int nodes : {2, 8, 64}) {
            Design design = wholeDesignOf("dgx-h100", nodes);
            std::ranges::find(design.fabrics, NetworkId::Oob, &FabricSpec::id)->hasEquipmentLeaves = false;
            const EvaluationPtr evaluation = evaluated(design);
            const Fabric& fabric = evaluation->fabric;
            std::set<DeviceIndex> leaves;
            for (const LinkIndex link : fabric.installedLinks()) {
                if (fabric[link].fabric == NetworkId::Oob &&
                    fabric[fabric[link].a.device].role() == Role::Server)
                    leaves.insert(fabric[link].b.device);
            }
            QVERIFY2(leaves.size() >= 2, qPrintable(QString::number(nodes)));
        }
    }

    void aNodesTwoLinksEndOnTwoLeavesAndArraysGetOneToOne() {
        const EvaluationPtr evaluation = evaluated(wholeDesignOf("dgx-h100", 127));
        QMap<QString, QSet<QString>> leavesOfNode;
        QMap<QString, int> down;
        QMap<QString, int> up;
        for (const CsvRow& row : parseCsv(exported(evaluation, "schedule-csv"))) {
            if (row["a_role"] == "node" && (row["fabric"] == "storage" || row["fabric"] == "inband"))
                leavesOfNode[row["a_device"]] += row["b_device"];
            if (row["fabric"] == "storage" && row["a_role"] == "storage")
                ++down[row["b_device"]];
            up[row["a_device"]] += row["fabric"] == "storage" ? 1 : 0;
        }
        QCOMPARE(std::ranges::count(leavesOfNode.values(), 4, &QSet<QString>::size), 127);
        QCOMPARE(down.size(), 2);
        for (const QString& leaf : down.keys())
            QCOMPARE(up[leaf], down[leaf]);
    }

    void eachNetworkRuleFires_data() {
        QTest::addColumn<QString>("templateId");
        QTest::addColumn<QString>("override");
        QTest::addColumn<QString>("rule");
        QTest::newRow("a BMC unplugged")
            << "dgx-h100" << R"({link: "su1/node1:BMC", remove: true})" << "oob.no-path";
        QTest::newRow("both spines gone")
            << "dgx-h100" << "{device: oob/spine1, remove: true}\n  - {device: oob/spine2, remove: true}"
            << "oob.no-path";
        QTest::newRow("InfiniBand into Ethernet")
            << "dgx-h100" << R"({link: "su1/node1:Slot1P1", to: "inband/su1/leaf0:swp60"})"
            << "link.protocol";
        QTest::newRow("storage into compute")
            << "dgx-h100" << R"({link: "su1/node1:Slot1P1", to: "su2/leaf7:1/15/1"})" << "link.network";
        QTest::newRow("a leaf into a leaf")
            << "dgx-h100" << R"({add: "su2/leaf6:1/15/1", to: "su2/leaf7:1/15/1"})" << "link.same-tier";
        QTest::newRow("a BMC on compute")
            << "hgx-spectrum-x" << R"({link: "su1/node1:BMC", to: "su2/leaf0:swp30s0"})" << "oob.on-compute";
        QTest::newRow("storage links gone")
            << "hgx-spectrum-x"
            << "{link: \"su1/node1:DPU1\", remove: true}\n  - {link: \"su1/node1:DPU2\", remove: true}"
            << "storage.target";
        QTest::newRow("a tray in another rack")
            << "gb200-nvl72" << "{device: su1/node2, rack: B02, u: 40}" << "nvlink.split";
    }

    void eachNetworkRuleFires() {
        QFETCH(const QString, templateId);
        QFETCH(const QString, override);
        QFETCH(const QString, rule);
        const Design design = wholeDesignOf(templateId, 40);
        QVERIFY(!openRules(*evaluated(design)).contains(rule));
        QVERIFY(openRules(*evaluated(withYaml(design, "overrides:\n  - " + override + '\n'))).contains(rule));
    }

    void storageCanShareAnEthernetComputeFabricOnly() {
        const auto share = [](Design& design) { design.fabrics[1].shares = NetworkId::Compute; };
        const EvaluationPtr evaluation = evaluated(changed(*must(findTemplate("hgx-spectrum-x")), 64, share));
        QCOMPARE(errorsOf(*evaluation), QStringList());
        QCOMPARE(summarise(*evaluation).storage.aggregate, gbps(std::int64_t{2} * 3 * 4 * 400));
        QCOMPARE(must(studyOf(evaluation))->healthy.outcome.isolatedGpus, 0);
        QVERIFY(!exported(evaluation, "topology-svg").isEmpty());
        QVERIFY(!checkNetworkSettings(changed(*must(findTemplate("dgx-h100")), 8, share)));
    }

    void thePublishedClustersComeOutOfSettings() {
        QCOMPARE(switchesOf(example("small-016-gpus")), (QList{16, 2, 1, 0}));
        QCOMPARE(switchesOf(example("small-192-gpus")), (QList{192, 4, 2, 0}));
        QCOMPARE(switchesOf(example("small-576-gpus")), (QList{576, 8, 4, 0}));
        QCOMPARE(switchesOf(example("single-switch")), (QList{64, 1, 0, 0}));
        QCOMPARE(switchesOf(example("alibaba-hpn")), (QList{15'360, 240, 120, 0}));
        const EvaluationPtr llama = evaluated(example("meta-llama-3"));
        const Summary summary = summarise(*llama);
        QCOMPARE(errorsOf(*llama), QStringList());
        QCOMPARE((QList{summary.gpus, summary.leaves, summary.leafSpineLinks}),
                 (QList{24'576, 8 * 192, 24'576}));
        QCOMPARE(std::lround(static_cast<double>(summary.leafSpineLinks) / summary.spineCoreLinks), 7);
        QCOMPARE(llama->fabric[llama->fabric[LinkIndex{0}].a.device].rack,
                 llama->fabric[llama->fabric[LinkIndex{0}].b.device].rack);
    }

    void railOnlyDualHomedAndMixedDesignsAreSound() {
        // Eight rails of four leaves, each under two spines of its own.
        QCOMPARE(switchesOf(changed(templateNamed("dgx-h100"), 127,
                                    [](Design& design) { design.fabrics[0].topology = Topology::RailOnly; })),
                 (QList{1016, 32, 16, 0}));

        const Design dual = changed(templateNamed("dgx-b300-spectrum-x"), 64,
                                    [](Design& design) { design.fabrics[0].joinsPlanes = true; });
        QCOMPARE(switchesOf(dual), (QList{512, 16, 8, 0}));
        const EvaluationPtr homed = evaluated(dual);
        const Device& first =
            homed->fabric[homed->fabric[linkAt(homed->fabric, "dgx-001", "OSFP1P1")].b.device];
        const Device& second =
            homed->fabric[homed->fabric[linkAt(homed->fabric, "dgx-001", "OSFP1P2")].b.device];
        QVERIFY(first.name != second.name && first.spineGroup == second.spineGroup);

        Design mixed = wholeDesignOf("dgx-h100", 63);
        mixed.units.back().node = {"HGX-H200-CX7"};
        QCOMPARE(switchesOf(mixed), (QList{504, 16, 8, 0}));
    }

    void eachSystemSpellsASplitCageItsOwnWay() {
        const auto spelt = [](const QString& id) {
            return parseCsv(exported(evaluated(designOf(id, 4)), "schedule-csv")).at(24)["b_port"];
        };
        QCOMPARE((QStringList{spelt("roce-arista"), spelt("roce-juniper"), spelt("roce-sonic")}),
                 (QStringList{"Ethernet2/5", "et-0/0/1:1", "Ethernet12"}));
    }

    void aCaptureOfOneNetworkSaysNothingOfTheOthers() {
        const Design design = wholeDesignOf("dgx-h100", 60);
        Design powered = design;
        powered.field.poweredRacks = must(racksNamed(design, "all"));
        const Verification result =
            Site(evaluated(powered)).check({Site(evaluated(designOf("dgx-h100", 60))).ibnetdiscover()});
        QCOMPARE(kindsOf(result), QStringList());
        QCOMPARE(result.tally.of(LinkState::Matched), 996);
    }
};

RAILYARD_TEST(NetworksTest);

} // namespace railyard::test

#include "NetworksTest.moc"
