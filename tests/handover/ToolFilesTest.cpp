#include "core/files/importers/Opening.h"
#include "tests/support/Consumers.h"
#include "tests/support/Testing.h"

#include <QProcess>
#include <QTest>

namespace railyard::test {

class ToolFilesTest : public QObject {
    Q_OBJECT

    // "dgx-001 leaf-01-0", for each link.
    static QStringList pairsOf(const EvaluationPtr& plan,
                               const QStringList& columns = {"a_device", "b_device"}) {
        QStringList pairs;
        for (const CsvRow& row : parseCsv(exported(plan, "schedule-csv"))) {
            QStringList cells;
            for (const QString& column : columns)
                cells += row[column].mid(
                    row[column].startsWith("'=") ? 1 : 0); // Without the guard against formulas.
            pairs += cells.join(' ');
        }
        pairs.sort();
        return pairs;
    }

    // Slurm's own view of the file, a line for each switch. The nodes are "future" ones, which it never
    // calls.
    static QStringList slurmTopology(const Desk& desk, const QString& nodes) {
        const QString port =
            desk.run("/usr/bin/python3", {"-c", "import socket; s = socket.socket(); s.bind(('127.0.0.1', "
                                                "0)); print(s.getsockname()[1])"})
                .trimmed();
        writeFile(
            desk.path("slurm.conf"),
            QString(
                "ClusterName=test\nSlurmctldHost=%1(127.0.0.1)\nSlurmctldPort=%2\nCommunicationParameters="
                "NoCtldInAddrAny\nAuthType=auth/none\nCredType=cred/none\nSlurmUser=%3\n"
                "StateSaveLocation=%4\nSlurmctldPidFile=%4/pid\nTopologyPlugin=topology/tree\nMailProg=/bin/"
                "true\nNodeName=%5 State=FUTURE\nPartitionName=all Nodes=ALL\n")
                .arg(QSysInfo::machineHostName().section('.', 0, 0), port, desk.run("id", {"-un"}).trimmed(),
                     desk.path("."), nodes)
                .toUtf8());
        const QString setting = "SLURM_CONF=" + desk.path("slurm.conf");
        QProcess controller;
        controller.setProcessChannelMode(QProcess::MergedChannels);
        controller.start("env", {setting, "/usr/sbin/slurmctld", "-D", "-i", "-c"});
        for (QByteArray log; !log.contains("Running as primary controller"); log += controller.readAll()) {
            if (!controller.waitForReadyRead(60'000))
                stop("slurmctld did not start: " + log.right(600));
        }
        const QString shown = desk.run("scontrol", {"show", "topology"}, {setting});
        controller.terminate();
        controller.waitForFinished();
        return shown.trimmed().split('\n');
    }

private Q_SLOTS:
    void graphvizReadsEveryLinkOfTheDotFile() {
        const Desk desk;
        for (const Design& design : {designOf("hgx-spectrum-x", 40), awkwardDesign("hgx-spectrum-x")}) {
            const EvaluationPtr plan = evaluated(design);
            desk.write({plan}, "ptm-dot", "topology.dot");
            QStringList edges =
                QString::fromUtf8(
                    desk.run("gvpr",
                             {R"(E { print(tail.name, " ", tailport, " ", head.name, " ", headport); })",
                              "topology.dot"}))
                    .trimmed()
                    .split('\n');
            edges.sort();
            QCOMPARE(edges, pairsOf(plan, {"a_device", "a_tool_port", "b_device", "b_tool_port"}));
        }
    }

    void slurmLoadsTheTreeWithEachNodeOnce() {
        const Desk desk;
        desk.write({evaluated(wholeDesignOf("dgx-h100", 127))}, "slurm", "topology.conf");
        const QStringList lines = slurmTopology(desk, "dgx-[001-127]");
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines[0].contains("SwitchName=su1 Level=0") && lines[0].contains("Nodes=dgx-[001-032]"));
        QVERIFY(lines[3].contains("Nodes=dgx-[097-127]"));
        QVERIFY(lines[4].contains("Level=1") && lines[4].contains("Nodes=dgx-[001-127] Switches=su[1-4]"));
    }

    void podsAreATierOfTheirOwnAndNvlinkDomainsAreBlocks() {
        const Desk desk;
        Design pods = designOf("dgx-h100", 512);
        pods.compute().grouping = Grouping::Pod;
        const EvaluationPtr podded = evaluated(pods);
        const QByteArray tree = exported(podded, "slurm");
        QCOMPARE(tree.count("Nodes="), 16);
        QVERIFY2(tree.contains("SwitchName=spines1 Switches=su[1-4]\n") &&
                     tree.endsWith("SwitchName=cores1 Switches=spines[1-4]\n"),
                 tree);
        QVERIFY(exported(podded, "k8s-labels")
                    .contains("-512 --overwrite fabric.topograph.run/tier-0=su16 "
                              "fabric.topograph.run/tier-1=spines4 fabric.topograph.run/tier-2=cores1\n"));

        const EvaluationPtr racks = evaluated(designOf("gb200-nvl72", 72));
        QCOMPARE(exported(racks, "slurm-block").count("BlockName="), 4);
        QVERIFY(exported(racks, "slurm-block").endsWith("BlockSizes=18,36,72\n"));
        desk.write({racks}, "slurm-yaml", "topology.yaml");
        QCOMPARE(
            desk.run("/usr/bin/python3", {"-c", "import yaml; t, b = yaml.safe_load(open('topology.yaml')); "
                                                "print(t['tree']['switches'][0]['switch'], "
                                                "b['block']['block_sizes'], len(b['block']['blocks']))"}),
            "su1 [18, 36, 72] 4\n");
    }

    void aFilterChangesNoNodesLabels() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(designOf("gb200-nvl72", 144));
        const RackId rack{plan->fabric.rackName(deviceNamed(plan->fabric, "tray-0019"))};
        desk.write({.evaluation = plan, .filter = {.racks = {rack}}}, "k8s-labels", "rack.sh");
        const QStringList lines =
            QString::fromUtf8(contentsOf(desk.path("rack.sh"))).split('\n').filter("kubectl");
        QCOMPARE(lines.size(), 18);
        QVERIFY(exported(plan, "k8s-labels").contains(lines.join('\n').toUtf8()));
    }

    void cvtWorkbooksSpellPortsAsCvtDoes() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 8));
        desk.write({plan}, "cvt-p2p-xlsx", "p2p.xlsx");
        const QJsonArray rail1 = desk.workbook("p2p.xlsx").first().toObject()["rows"].toArray()[2].toArray();
        QCOMPARE(rail1[3], QJsonValue("4")); // mlx5_3
        QCOMPARE(rail1[7], QJsonValue("1/1"));
        desk.write({plan}, "cvt-xlsx", "unified.xlsx");
        // The adapter of GPU 0 is on PCI bus 0x18.
        QCOMPARE(desk.workbook("unified.xlsx")[2].toObject()["rows"].toArray()[1].toArray()[1],
                 QJsonValue("ibp24s0"));
        for (const EvaluationPtr& either : {plan, evaluated(designOf("hgx-spectrum-x", 8))}) {
            for (const char* format : {"cvt-xlsx", "cvt-p2p-xlsx"}) {
                desk.write({either}, format, "cvt.xlsx");
                const QStringList columns{"a_device", "a_rack", "a_u", "b_device", "b_rack", "b_u"};
                QCOMPARE(pairsOf(evaluated(must(openPlan(desk.path("cvt.xlsx"))).design), columns),
                         pairsOf(either, columns));
            }
        }
    }

    void ibdmRoutesTheTopoFile() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 8));
        desk.write({plan}, "topo", "plan.topo");
        QVERIFY(contentsOf(desk.path("plan.topo"))
                    .contains("\nMQM9700 leaf-01-1\n   P1 -4x-100G-> HCA_mlx5_11 dgx-001 mlx5_3/P1\n"));
        QCOMPARE(pairsOf(evaluated(must(openPlan(desk.path("plan.topo"))).design)), pairsOf(plan));
        desk.write({plan}, "topo-ibdm", "ibdm");
        // ibdmchk 1.5.7 crashes as it exits, so its report counts and its status does not.
        const QByteArray report =
            desk.run("sh", {"-c", "ibdmchk -t ibdm/fabric.topo -n dgx-001/U1 -p 1 | cat"},
                     {"IBDM_IBNL_PATH=" + desk.path("ibdm")});
        // Eight adapters on each of eight nodes, and UFM's four.
        QVERIFY2(report.contains(QByteArray("Scanned:") + QByteArray::number(68 * 67) + " CA to CA paths"),
                 report.right(900));
    }

    // Slurm 24.05 and 24.11 stop at a block with fewer nodes than the first of BlockSizes.
    void noSlurmBlockIsSmallerThanTheBaseSize() {
        const QByteArray blocks = exported(evaluated(designOf("dgx-h100", 127)), "slurm-block");
        QVERIFY2(blocks.contains("from Slurm 24.05") &&
                     blocks.endsWith("Nodes=dgx-[097-127]\nBlockSizes=31,62,124\n"),
                 blocks);
    }

    void theJsonHoldsEveryDeviceAndLink() {
        const EvaluationPtr plan = evaluated(awkwardDesign());
        const QJsonObject fabric = QJsonDocument::fromJson(exported(plan, "fabric-json")).object();
        QCOMPARE(fabric["links"].toArray().size(), plan->fabric.installedLinks().size());
        QStringList names;
        for (const auto& device : fabric["devices"].toArray())
            names += device.toObject()["name"].toString();
        for (const auto& link : fabric["links"].toArray())
            QVERIFY(names.contains(link.toObject()["a_device"].toString()) &&
                    names.contains(link.toObject()["b_device"].toString()));
        QVERIFY(names.contains("a\"b,c"));
    }

    void aFormatThatCannotHoldANameSaysWhichAndLeavesNothing() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(awkwardDesign());
        for (const char* format : {"topo", "topo-ibdm", "netbox", "slurm", "slurm-block", "slurm-yaml",
                                   "k8s-labels", "acceptance"})
            QVERIFY2(desk.tryExport({plan}, format, "out").error().message.contains("“=1+1”"), format);
        QVERIFY(QDir(desk.path(".")).isEmpty());
    }

    static void namesThatWindowsRefusesAreRefusedEverywhere() {
        const Folder folder([](const QString& /*name*/, const Writer& /*write*/, Readers /*readers*/) {
            return Status(Done{});
        });
        for (const char* name :
             {"aux.conf", "a/NUL", "com1.yaml", "leaf.", "leaf /a", "../a", "a//b", "a:b", ""})
            QVERIFY2(!folder.add(name, QByteArray()), name);
        for (const char* name : {"console.conf", "a/aux-1.conf", ".railyard-export", "leaf 1.txt"})
            QVERIFY2(folder.add(name, QByteArray()), name);
    }

    void thePackageHasEveryFormatThatSuitsAndNoFolderIsLost() {
        const Desk desk;
        Design design = wholeDesignOf("hgx-spectrum-x", 4);
        design.handover.revision = "Rev-7";
        const EvaluationPtr plan = evaluated(design);
        desk.write({plan}, "package", "all");
        QVERIFY(QString::fromUtf8(contentsOf(desk.path("all/contents.txt")))
                    .section("Left out", 1)
                    .contains("this one is Ethernet"));
        QVERIFY(!QFile::exists(desk.path("all/topo.topo")) && !QFile::exists(desk.path("all/topo-ibdm")));
        QVERIFY(QFile::exists(desk.path("all/netbox/8-cables.csv")));
        // Each switch has its configuration, whichever network it is of.
        for (const Device& device : plan->fabric.devices()) {
            const auto holdsIt = [&](const QString& folder) {
                return QFile::exists(desk.path("all/" + folder + '/' + device.name + ".sh"));
            };
            QVERIFY2(!isSwitch(device.role()) || !device.isInstalled ||
                         std::ranges::any_of(QDir(desk.path("all")).entryList({"nvue*"}), holdsIt),
                     qPrintable(device.name));
        }
        const QStringList papers = QDir(desk.path("all")).entryList({"*.pdf"});
        QVERIFY(papers.contains("topology-oob.pdf") && papers.contains("labels.pdf"));
        for (const QString& name : papers + QStringList{"acceptance/plan.pdf"}) {
            for (const QString& page : desk.pdfText("all/" + name).chopped(1).split('\f'))
                QVERIFY2(page.contains("Rev-7"), qPrintable(name));
        }
        desk.write({plan}, "netbox", "all");
        QVERIFY(QFile::exists(desk.path("all.1/contents.txt")) &&
                QFile::exists(desk.path("all/8-cables.csv")));
        QVERIFY(
            desk.tryExport({plan}, "netbox", ".").error().message.contains("already holds something else"));
    }

    void aCancelledExportLeavesNothing() {
        const Desk desk;
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 64));
        for (const char* format :
             {"package", "labels-pdf", "schedule-xlsx", "report-pdf", "pull-sheets-pdf", "netbox"}) {
            std::stop_source stop;
            const Progress progress{stop.get_token(), [&](int /*percent*/) { stop.request_stop(); }};
            QCOMPARE(
                desk.tryExport({.evaluation = plan, .progress = progress}, format, "out").error().message,
                "Cancelled.");
        }
        QVERIFY(QDir(desk.path(".")).isEmpty());
    }
};

RAILYARD_TEST(ToolFilesTest);

} // namespace railyard::test

#include "ToolFilesTest.moc"
