#include "core/files/adopt/Adopt.h"
#include "core/files/adopt/Structure.h"
#include "core/files/importers/Opening.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Testing.h"

#include <random>

namespace railyard::test {

// The networks, roles, planes and rails that an import finds in a plan that does not state them.
class PlanStructureTest : public QObject {
    Q_OBJECT

    // A row with # stands for one row for each number from 1 to `count`.
    static QByteArray sheetOf(const QStringList& rows, int count = 2, const QString& headings = "From,To") {
        QStringList lines{headings};
        for (const QString& row : rows) {
            for (int each = 1; each <= (row.contains('#') ? count : 1); ++each)
                lines += QString(row).replace('#', QString::number(each));
        }
        return (lines.join('\n') + '\n').toUtf8();
    }

    static StatedPlan stated(const QByteArray& sheet, const ImportOptions& options = {}) {
        return must(stateStructure(must(readPlan(sheet, "plan")).list, options));
    }

    static EvaluationPtr imported(const CableList& list) {
        return evaluated(must(adoptPlan(list, "plan", builtInCatalog())));
    }

    // "2 nodes, 4 GPUs; compute 4/2/0 16" has each network's leaves, spines, cores and links.
    static QString countsOf(const Evaluation& evaluation) {
        const Summary summary = summarise(evaluation);
        QString text = QString("%1 nodes, %2 GPUs").arg(summary.nodes).arg(summary.gpus);
        for (const NetworkCounts& own : summary.networks) {
            if (own.links > 0)
                text += "; " + keyword(own.id) +
                        QString(" %1/%2/%3 %4").arg(own.leaves).arg(own.spines).arg(own.cores).arg(own.links);
        }
        return text;
    }

    static QString countsOf(const QByteArray& sheet, const ImportOptions& options = {}) {
        return countsOf(*imported(stated(sheet, options).list));
    }

    static QString roleOf(const StatedPlan& plan, const QString& name) {
        for (const DeviceGroup& group : plan.deviceGroups) {
            if (group.names.contains(name))
                return keyword(group.role);
        }
        return {};
    }

    // What a customer would send of a design: devices and ports, and no more unless it is anonymous. Then the
    // names say only what is a switch, and there are speeds.
    static QByteArray bareSheetOf(const EvaluationPtr& design, bool isAnonymous) {
        QHash<QString, QString> names;
        QStringList rows;
        for (const CsvRow& row : parseCsv(exported(design, "schedule-csv"))) {
            QStringList cells;
            for (const QString end : {"a_", "b_"}) {
                const QString name = row[end + "device"];
                if (!names.contains(name))
                    names[name] = (isSwitch(must(fromKeyword<Role>(row[end + "role"])))
                                       ? "sw"
                                       : "h" + row[end + "role"].left(1)) +
                                  QString::number(names.size());
                cells << (isAnonymous ? names[name] : name) << row[end + "port"];
            }
            rows += cells.join(',') + ',' + (isAnonymous ? row["speed_gbps"] + 'G' : QString());
        }
        return sheetOf(rows, 1, "From,From port,To,To port,Speed");
    }

    // All that the design says of each link, in an order of its own. Ids that the import gave are left out.
    static QStringList linksOf(const CableList& list) {
        const EvaluationPtr evaluation = imported(must(stateStructure(list)).list);
        QStringList links{countsOf(*evaluation)};
        for (const CsvRow& row : parseCsv(exported(evaluation, "schedule-csv"))) {
            QStringList ends;
            for (const QString end : {"a_", "b_"})
                ends += QStringList{row[end + "device"].toLower(), row[end + "port"], row[end + "role"],
                                    row[end + "su"]}
                            .join(' ');
            ends.sort();
            // A link between two planes' switches of one tier has no plane of its own.
            const QString plane = row["a_role"] == row["b_role"] ? QString() : row["plane"];
            links += (ends << row["fabric"] << plane << row["rail"]).join('|');
        }
        links.sort();
        return links;
    }

    static void checkInAnyOrder(const QByteArray& bytes, int rounds) {
        CableList list = must(readPlan(bytes, "plan")).list;
        const QStringList first = linksOf(list);
        for (int seed = 1; seed <= rounds; ++seed) {
            std::mt19937 random(seed);
            std::ranges::shuffle(list.links, random);
            for (ListedLink& link : list.links) {
                if (random() % 2 == 0)
                    std::swap(link.a, link.b);
            }
            QCOMPARE(linksOf(list), first);
        }
    }

    static void addSmallPlans() {
        QTest::addColumn<QByteArray>("sheet");
        QTest::addColumn<QString>("counts");
        QTest::newRow("planes, a front end and BMCs, by their names")
            << sheetOf({"n#:gpu0-a,plane-a-leaf1:swp#", "n#:gpu0-b,plane-b-leaf1:swp#",
                        "n#:gpu1-a,plane-a-leaf2:swp#", "n#:gpu1-b,plane-b-leaf2:swp#",
                        "n#:p0,frontend-sw:swp#", "n#:iLO,sw9:swp#"})
            << "2 nodes, 4 GPUs; compute 4/0/0 8; inband 1/0/0 2; oob 1/0/0 2";
        QTest::newRow("planes by the two ports of each adapter")
            << sheetOf(
                   {"n#:nic1p0,sw1:swp#", "n#:nic1p1,sw2:swp#", "n#:nic2p0,sw1:swp1#", "n#:nic2p1,sw2:swp1#"})
            << "2 nodes, 4 GPUs; compute 2/0/0 8";
        QTest::newRow("planes by the two ports of each cage")
            << sheetOf({"n#:OSFP1P1,la:swp#", "n#:OSFP1P2,lb:swp#", "n#:OSFP2P1,la:swp1#",
                        "n#:OSFP2P2,lb:swp1#", "la:swp3#,spine-a:swp#", "lb:swp3#,spine-b:swp#"})
            << "2 nodes, 4 GPUs; compute 2/2/0 12";
        QTest::newRow("switches that lead out of the cluster are no spines")
            << sheetOf(
                   {"n#:ens1,sw1:swp#", "n#:ens2,sw2:swp#", "sw1:swp2#,sw2:swp2#", "sw#:swp30,edge1:swp#"})
            << "2 nodes, 4 GPUs; compute 2/0/0 8";
        QTest::newRow("rails with a fabric each are no planes")
            << sheetOf({"n#:mlx5_0,leaf1:#", "n#:mlx5_1,leaf2:#", "leaf#:33,spine#:1"})
            << "2 nodes, 4 GPUs; compute 2/2/0 6";
        QTest::newRow("by speeds alone") << sheetOf({"n#:p1,sw1:swp#,400G", "n#:p2,sw2:swp#,25G",
                                                     "n#:p3,sw2:swp1#,25G", "n#:p4,sw3:swp#,1G"},
                                                    2, "From,To,Speed")
                                         << "2 nodes, 2 GPUs; compute 1/0/0 2; inband 1/0/0 4; oob 1/0/0 2";
        QTest::newRow("by structure alone") << sheetOf({"n#:ib0,sw1:2#", "n#:ib1,sw1:3#", "n#:ib2,sw1:4#",
                                                        "n#:ib3,sw2:2#", "nas1:ib0,sw2:30"})
                                            << "2 nodes, 6 GPUs; compute 1/0/0 6; storage 1/0/0 3";
        QTest::newRow("one switch that carries everything")
            << sheetOf(
                   {"n#:rail0,sw1:swp#", "n#:rail1,sw1:swp1#", "n#:storage0,sw1:swp2#", "mds1:ens1,sw1:swp3"})
            << "2 nodes, 4 GPUs; compute 1/0/0 5; storage 0/0/0 2";
        QTest::newRow("a storage leaf below the compute spines")
            << sheetOf({"n#:ens1,leaf1:swp#", "n#:ens2,storage-leaf:swp#", "leaf1:swp3#,spine1:swp#",
                        "storage-leaf:swp31,spine1:swp9"})
            << "2 nodes, 2 GPUs; compute 1/1/0 4; storage 1/0/0 3";
        QTest::newRow("a site's code is no purpose")
            << sheetOf({"n#:ens1,fe-leaf1:swp#", "n#:ens2,fe-storage1:swp#"})
            << "2 nodes, 2 GPUs; compute 1/0/0 2; storage 1/0/0 2";
        QTest::newRow("stated roles, and a management leaf below the others")
            << sheetOf({"a#:Et1,L3 leaf,top:Et#,Spine", "a#:Et2,L3 leaf,b:Et#,l2leaf", "a1:Et3,,a2:Et3,",
                        "a#:Et4,,n1:PCI#,server", "b:Et4,,n1:iDRAC,"},
                       2, "From,From role,To,To role")
            << "1 nodes, 2 GPUs; compute 2/1/0 5; oob 1/0/0 3";
        QTest::newRow("a network column in people's words")
            << sheetOf({"n#:ens1,sw1:swp#,Back-end", "n#:ens2,sw2:swp#,Front end", "n#:ens3,sw2:swp1#,"}, 2,
                       "From,To,Network")
            << "2 nodes, 2 GPUs; compute 1/0/0 2; inband 1/0/0 4";
        QTest::newRow("a lone network is the compute fabric")
            << sheetOf({"storage#:ens1,storage-leaf1:swp#"}) << "2 nodes, 2 GPUs; compute 1/0/0 2";
    }

private Q_SLOTS:
    void networksAreToldApart_data() { addSmallPlans(); }

    void networksAreToldApart() {
        QFETCH(const QByteArray, sheet);
        QFETCH(const QString, counts);
        const EvaluationPtr evaluation = imported(stated(sheet).list);
        QCOMPARE(countsOf(*evaluation), counts);
        QVERIFY2(!evaluation->hasOpenError(), qPrintable(openRules(*evaluation).join(' ')));
        const Design saved = must(parseDesign(designToYaml(evaluation->design(), {}), "saved.yaml"));
        QCOMPARE(exported(evaluated(saved), "schedule-csv"), exported(evaluation, "schedule-csv"));
        checkInAnyOrder(sheet, 20);
    }

    void noOrderOfRowsOrEndsChangesWhatIsFoundInATangle() {
        const QStringList devices{"n",       "gpu-",   "storage",      "x",      "leaf", "sw", "spine",
                                  "fe-leaf", "oob-sw", "plane-a-leaf", "mgmt-sw"};
        const QStringList ports{"", "p", "swp", "eth", "mlx5_", "gpu0-p", "fe", "bmc", "mgmt", "ib"};
        const QStringList roles{"", "", "", "", "", "", "server", "leaf", "spine", "node"};
        const QStringList speeds{"", "400G", "400G", "25G", "1G"};
        const QStringList networks{"", "", "", "", "", "compute", "storage", "oob"};
        for (int seed = 1; seed <= 200 && !QTest::currentTestFailed(); ++seed) {
            std::mt19937 random(seed);
            const auto any = [&](const QStringList& words) {
                return words[static_cast<int>(random() % words.size())];
            };
            QHash<QString, int> usedPorts;
            const auto anyEnd = [&] {
                QString device = any(devices);
                device += QString::number(random() % 2);
                const QString port = any(ports) + QString::number(usedPorts[device]++);
                return QStringList{device, port, seed % 2 == 0 ? any(roles) : QString()}.join(',');
            };
            QStringList rows;
            for (int row = 0; row < 3 + (seed % 40); ++row)
                rows +=
                    QStringList{anyEnd(), anyEnd(), any(speeds), seed % 3 == 0 ? any(networks) : QString()}
                        .join(',');
            checkInAnyOrder(sheetOf(rows, 1, "From,From port,From role,To,To port,To role,Speed,Network"), 2);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("Seed %1:\n").arg(seed) + rows.join('\n')));
        }
    }

    void aBareSheetOfATemplateGivesItsNetworks_data() {
        QTest::addColumn<QString>("templateId");
        for (const Template& source : builtInTemplates())
            QTest::newRow(qPrintable(source.id)) << source.id;
    }

    void aBareSheetOfATemplateGivesItsNetworks() {
        QFETCH(const QString, templateId);
        const EvaluationPtr design = evaluated(wholeDesignOf(templateId, 36));
        const QByteArray named = bareSheetOf(design, false);
        QCOMPARE(countsOf(named), countsOf(*design));
        checkInAnyOrder(named, 1);
        const QByteArray anonymous = bareSheetOf(design, true);
        const Summary found = summarise(*imported(stated(anonymous).list));
        QCOMPARE(found.gpus, summarise(*design).gpus);
        QCOMPARE(found.links, summarise(*design).links);
        checkInAnyOrder(anonymous, 1);
    }

    void publicPlansGiveTheirCounts_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("counts");
        for (const auto& [file, counts] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"cases/sheets/front-end-as-rails.csv",
                  "2 nodes, 4 GPUs; compute 4/2/0 16; inband 1/0/0 2; oob 1/0/0 2"},
                 {"cases/sheets/leaves-as-spines.csv", "1 nodes, 2 GPUs; compute 2/2/0 7; oob 1/0/0 3"},
                 {"cases/sheets/patch-panels.csv", "1 nodes, 1 GPUs; compute 1/1/0 2"},
                 {"cases/public/ocp-opg-256-rail-optimised.csv",
                  "32 nodes, 256 GPUs; compute 4/2/0 384; inband 2/1/0 128"},
                 {"cases/public/ocp-xoc-128-mesh.csv",
                  "16 nodes, 128 GPUs; compute 4/0/0 132; storage 4/0/0 60; inband 2/0/0 34; oob 2/0/0 34"},
                 {"field/topology-dot/two-plane-gpu-fabric.dot",
                  "16 nodes, 128 GPUs; compute 16/8/0 320; inband"},
                 {"field/cable-map/dsm07-host-to-switch.csv", "40 nodes, 320 GPUs; compute 20/0/0 320"},
                 {"field/cable-map/sat11-switch-to-host.ndt", "280 nodes, 2215 GPUs; compute 154/0/0 2223"},
                 {"field/cable-map/h200-128-nodes-8-rail-ndr.xlsx",
                  "128 nodes, 1024 GPUs; compute 32/16/0 2048"},
                 {"field/ibdm-topo/4-ary-3-tree.topo", "64 nodes, 64 GPUs; compute 16/16/16 192"}})
            QTest::newRow(file) << file << counts;
    }

    void publicPlansGiveTheirCounts() {
        QFETCH(const QString, file);
        QFETCH(const QString, counts);
        if (sharedFile(file).isEmpty())
            QSKIP("The shared files are not beside the checkout.");
        QCOMPARE(countsOf(*evaluated(must(openPlan(sharedFile(file))).design)).left(counts.size()), counts);
        checkInAnyOrder(contentsOf(sharedFile(file)), 2);
    }

    void leavesWithFewNodesShareAnSu() {
        const auto unitsOf = [](const QStringList& rows, int count) {
            const EvaluationPtr evaluation = imported(stated(sheetOf(rows, count)).list);
            return evaluation->hasOpenError() ? -1 : sizeOf(evaluation->design().units);
        };
        QCOMPARE(unitsOf({"a#:mlx5_0,row1-#-ib0:1", "a#:mlx5_1,row1-#-ib0:2", "b#:mlx5_0,row2-#-ib0:1",
                          "b#:mlx5_1,row2-#-ib0:2"},
                         10),
                 2);
        QCOMPARE(unitsOf({"a#:mlx5_0,leaf#:1", "b#:mlx5_0,leaf#:2"}, 80), 5);
        QCOMPARE(unitsOf({"a#:mlx5_0,leaf#:1", "b#:mlx5_0,leaf#:2"}, 4), 4);
        // Together, the two nodes of one leaf would outvote the one of the other.
        QCOMPARE(unitsOf({"a#:mlx5_0,row#-leaf1:1", "b#:mlx5_0,row#-leaf1:2", "c#:mlx5_0,row#-leaf2:1"}, 10),
                 20);
    }

    void aDirectorIsOneSwitchOverRowsOfLeaves() {
        const QString path = sharedFile("field/ibnetdiscover/sat11-director-putty.txt");
        if (path.isEmpty())
            QSKIP("The shared files are not beside the checkout.");
        const EvaluationPtr evaluation = evaluated(must(openPlan(path)).design);
        QVERIFY(countsOf(*evaluation).endsWith("compute 160/4/0 5523"));
        // The leaves' names have eight rows.
        QCOMPARE(
            std::ranges::count_if(evaluation->design().units, [](const Unit& unit) { return unit.size > 0; }),
            8);
        QVERIFY(!evaluation->hasOpenError());
    }

    void correctionsOutrankThePlanAndTheGuesses() {
        const QByteArray sheet =
            sheetOf({"n#:p1,sw1:#,compute", "n#:p2,sw2:#,compute", "md1:p1,sw1:33,", "md1:p2,sw2:33,"}, 2,
                    "From,To,Fabric");
        QCOMPARE(countsOf(sheet), "3 nodes, 6 GPUs; compute 2/0/0 6");
        const ImportOptions options{
            .protocol = Protocol::InfiniBand,
            .networks = {{{"SW2"}, Purpose::Oob}, {{"*2"}, Purpose::Storage, Protocol::Ethernet}},
            .roles = {{{"md*"}, Role::Storage}}};
        const StatedPlan plan = stated(sheet, options);
        QCOMPARE(roleOf(plan, "md1"), "storage");
        const NetworkOutline compute{.protocol = Protocol::InfiniBand,
                                     .nodes = 2,
                                     .otherDevices = 1,
                                     .leaves = 1,
                                     .links = 3,
                                     .rails = 1};
        const NetworkOutline storage{Purpose::Storage, Protocol::Ethernet, 2, 1, 1, 0, 0, 3};
        QVERIFY(must(outlinePlan(plan)).networks == (std::vector{compute, storage}));
        QVERIFY(plan.idleCorrections.empty() && !plan.refusal);
        QVERIFY(stated(sheet, {.networks = {{{"sw*"}, Purpose::Storage}}}).refusal);
        QCOMPARE(
            stated(sheet, {.networks = {{{"n1"}, Purpose::Oob}}, .roles = {{{"x*"}}}}).idleCorrections.size(),
            2);
    }

    void aServerIsNoNodeOnlyWhereOthersAreCalledNodes() {
        const auto roleBeside = [](const QString& other) {
            return roleOf(stated(sheetOf({"a1:p1," + other + ",sw1:swp1,", "a2:p1,server,sw1:swp2,"}, 1,
                                         "From,From role,To,To role")),
                          "a2");
        };
        QCOMPARE(roleBeside("server"), "node");
        QCOMPARE(roleBeside("GPU node"), "server");
    }

    void aRoleColumnThatNamesNoEndIsOfTheEndThatLacksOne() {
        const StatedPlan plan =
            stated(sheetOf({"Et1,Et2,a,b,l3leaf,spine"}, 1,
                           "Peer Interface,Node Interface,Node,Peer Node,Peer Type,Node Type"));
        QCOMPARE(roleOf(plan, "a") + ' ' + roleOf(plan, "b"), "spine leaf");
        QCOMPARE(plan.list.links.front().a.port, "Et2");
    }

    void aPatchedLinkHasOneIdInAnyOrderOfItsRows() {
        QStringList rows{"leaf1:swp1,PP-1:F1,C1,", "PP-1:R1,PP-2:R1,T1,400G", "PP-2:F1,spine1:swp1,C2,"};
        rows.sort();
        do {
            const CableList list = must(readPlan(sheetOf(rows, 1, "From,To,Label,Speed"), "plan")).list;
            QCOMPARE(list.links.size(), 1);
            QCOMPARE(list.links.front().cableId, "C1");
            QVERIFY(list.links.front().speed == gbps(400));
        } while (std::ranges::next_permutation(rows).found);
    }
};

RAILYARD_TEST(PlanStructureTest);

} // namespace railyard::test

#include "PlanStructureTest.moc"
