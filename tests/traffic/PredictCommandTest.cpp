#include "core/files/hosts/HostFile.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/SimulatedRoutes.h"
#include "tests/support/Simulator.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"
#include "tests/traffic/Jobs.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace railyard::test {

class PredictCommandTest : public QObject {
    Q_OBJECT

    // The dump with one switch's port for one LID changed.
    static QByteArray withEntry(QByteArray fdbs, const QString& capture, const QString& name, int lid,
                                int port) {
        const QString guid =
            QRegularExpression("Switch\\s+\\d+ .S-(\\w+).\\s+# ." + name).match(capture).captured(1);
        const qsizetype entry =
            fdbs.indexOf("\n0x" + QByteArray::number(lid, 16).toUpper().rightJustified(4, '0'),
                         fdbs.indexOf("Switch 0x" + guid.toUtf8()));
        return fdbs.replace(entry + 10, 3, QByteArray::number(port).rightJustified(3, '0'));
    }

private Q_SLOTS:
    void theJsonGivesTheRateTheFlowsAndTheLimitingCables() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 128 -o pod.yaml");
        QByteArray hosts;
        for (int position = 0; position < 128; ++position)
            hosts +=
                QString("dgx-%1\n").arg((position % 4 * 32) + (position / 4) + 1, 3, 10, QChar('0')).toUtf8();
        writeFile(terminal.path("ring.txt"), hosts);
        const QString ring = "predict pod.yaml --collective all-gather --hosts ring.txt --json ";
        const QJsonDocument fixed =
            terminal.ok(ring + "--routing static --fail spine-01 --best-order best.txt").json();
        QCOMPARE(fixed["worst_link_flows"].toInt(), 2);
        QCOMPARE(fixed["rail_gbytes"].toDouble(), 25);
        QCOMPARE(fixed["job_gbytes"].toDouble(), 200);
        QCOMPARE(fixed["healthy"]["rail_gbytes"].toDouble(), 50);
        QVERIFY(fixed["limiting"].toArray().contains(fixed["links"][0]["cable"]));
        const QJsonDocument adaptive = terminal.ok(ring + "--fail spine-01").json();
        QVERIFY(adaptive["worst_link_flows"].isNull());
        QCOMPARE(adaptive["rail_gbytes"].toDouble(), 46.875);
        QCOMPARE(terminal.ok("predict pod.yaml --hosts best.txt --routing static --fail spine-01 --json")
                     .json()["rail_gbytes"]
                     .toDouble(),
                 50);

        QCOMPARE(terminal.ok("predict pod.yaml --su 1..2 --json").json()["jobs"].toArray().size(), 2);
        QVERIFY(terminal.ok("predict pod.yaml --fail leaf-01-3")
                    .out.contains(
                        "It cannot run: GPU 3 of dgx-001 has no working link. Hosts with such a GPU: 32."));
        QVERIFY(terminal.run("predict pod.yaml --hosts ring.txt --su 1").err.contains("is in both"));
        QCOMPARE(terminal.run("predict pod.yaml --hosts ring.txt --best-order ring.txt").status, 2);
        QCOMPARE(contentsOf(terminal.path("ring.txt")), hosts);
    }

    void pxnIsTheDesignsUnlessAnOptionSaysOtherwise() {
        const Terminal terminal;
        Design design = designOf("dgx-h100", 48);
        const auto flows = [&](const QString& option) {
            must(saveDesign(design, terminal.path("pod.yaml")));
            return terminal.ok("predict pod.yaml --json --collective all-to-all --routing static" + option)
                .json()["worst_link_flows"]
                .toInt();
        };
        // A GPU sends to its own rail's GPU of the 47 other hosts, or without PXN to all eight.
        QCOMPARE(flows(""), 47);
        QCOMPARE(flows(" --no-pxn"), 47 * 8);
        design.compute().routing.usesPxn = false;
        QCOMPARE(flows(""), 47 * 8);
        QCOMPARE(flows(" --pxn"), 47);
    }

    void routingIsSavedAndOlderDesignsAreAdaptive() {
        Design design = wholeDesignOf("dgx-h100", 4);
        QVERIFY(!designToYaml(design, {}).contains("routing"));
        design.compute().routing = {Routing::Ecmp, 8, false};
        design.fabrics[1].routing.kind = Routing::Static;
        QVERIFY(must(parseDesign(designToYaml(design, {}), "saved.yaml")).fabrics == design.fabrics);
        QCOMPARE(must(loadDesign(SOURCE_DIR "/tests/fixtures/two-racks.yaml")).compute().routing.kind,
                 Routing::Adaptive);
    }

    void hostFilesAreReadAsPeopleWriteThem() {
        const EvaluationPtr pod = evaluated(designOf("dgx-h100", 12));
        const auto read = [&](const QString& text) {
            const Result<Job> job = readHostFile(pod->fabric, text, "hosts");
            QStringList names;
            for (const JobHost& host : job ? job->hosts : std::vector<JobHost>())
                names += pod->fabric[host.node].name;
            return job ? names.join(' ') : job.error().text();
        };
        for (const char* text :
             {"dgx-009\ndgx-010\ndgx-002",
              "# Ring\n\n DGX-009 slots=8 max_slots=8\ndgx-010:8\ndgx-002.example.org # last\n",
              "Hostname\n\"dgx-009\";\n\"dgx-010\";\n\"dgx-002\";\n", "dgx-[009-010,002]",
              "dgx-009,dgx-009,dgx-010 dgx-002", "dgx-009 dgx-010\ndgx-002", "dgx-009 8 dgx-010 8 dgx-002 8",
              "dgx-009.a.org,dgx-010.a.org dgx-002.a.org",
              "dgx-009 8 all.q@dgx-009 UNDEFINED\ndgx-010 8 all.q@dgx-010 0,1:0,2\ndgx-002"})
            QCOMPARE(read(text), "dgx-009 dgx-010 dgx-002");
        QVERIFY(read("dgx-001\ndgx-02\n").startsWith("hosts:2:1: The plan has no host “dgx-02”"));
        QVERIFY(read("dgx-001\ndgx-002\ndgx-001").startsWith("hosts:3:1: dgx-001 is already on line 1"));
        QVERIFY(read("leaf-01-0").contains("is not an installed node"));
        QVERIFY(read("dgx-[001-999999999]").contains("no host “dgx-013”"));
        QVERIFY(read("# Nothing").contains("names no host"));
    }

    void faultsOfTheTablesAreReportedBySwitchAndDestination() {
        if (!Simulator::isInstalled())
            QSKIP("ibsim-utils, opensm or infiniband-diags is not installed.");
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 64 --networks compute -o pod.yaml");
        const SimulatedRoutes real =
            simulateRoutes(evaluated(must(loadDesign(terminal.path("pod.yaml")))), "ftree");
        writeFile(terminal.path("capture.txt"), real.capture);
        const auto predict = [&](const QByteArray& dump, const QString& more = {}) {
            writeFile(terminal.path("dump"), dump);
            return terminal.run(
                "predict pod.yaml --capture capture.txt --ignore-speed --tables dump --json " + more);
        };
        const Terminal::Outcome sound = predict(real.fdbs);
        QCOMPARE(sound.status, 0);
        QByteArray ofIbdiagnet = "# This database file was automatically generated by IBDIAG\n" + real.fdbs;
        ofIbdiagnet.replace("dump_ucast", "\nosm_ucast_mgr_dump_ucast")
            .replace("LID    :", "PLFT_NUM: 0\nLID    :")
            .replace("\n", "\r\n");
        QCOMPARE(predict(ofIbdiagnet).out, sound.out);

        // dgx-033 is the first node of SU 2, so the ring reaches it through a spine. Its leaf's port 33 leads
        // back up.
        const QString capture = QString::fromUtf8(real.capture);
        const int lid = QRegularExpression("dgx-033 mlx5_0. lid (\\d+)").match(capture).captured(1).toInt();
        for (const auto& [port, kind] :
             {std::pair(33, "loop"), std::pair(2, "wrong-host"), std::pair(200, "dead-end")}) {
            const Terminal::Outcome broken = predict(withEntry(real.fdbs, capture, "leaf-02-0", lid, port));
            QCOMPARE(broken.status, 1);
            QVERIFY(broken.json()["rail_gbytes"].isNull() && broken.json()["worst_link_flows"].isNull());
            const QJsonArray faults = broken.json()["table_faults"].toArray();
            QCOMPARE(faults.size(), 1);
            QCOMPARE(faults[0].toObject()["kind"].toString(), kind);
            QVERIFY(faults[0].toObject()["message"].toString().contains(
                QRegularExpression("(leaf-02-0|spine-01) sends.* dgx-033 ")));
        }
        QVERIFY(predict(real.fdbs, "--fail spine-01").out.contains("dead-end"));
        QVERIFY(predict(real.fdbs.left(real.fdbs.lastIndexOf("dump_ucast"))).out.contains("no-table"));
        QVERIFY(predict(QByteArray(real.fdbs).replace("Switch 0x0", "Switch 0xf"))
                    .err.contains("of the same fabric"));
        QVERIFY(predict(real.fdbs + real.fdbs).err.contains("a second table"));
        QVERIFY(predict(real.capture).err.contains("no forwarding table"));
        QVERIFY(terminal.run("predict pod.yaml --tables dump").err.contains("Add --capture"));
    }

    void aRepairSaysWhatItCostsAJobOnlyWhereItCostsSomething() {
        const auto costOf = [](Design design, const std::function<void(Site&)>& spoil) {
            Site site(evaluated(std::move(design)));
            spoil(site);
            return site.check().faults.at(0).cost;
        };
        const auto cross = [](Site& site) { site.cross("dgx-002 OSFP4P2", "dgx-002 OSFP3P2"); };
        Design design = designOf("dgx-h100", 64);
        QVERIFY(costOf(design, cross).endsWith("to reach their rails."));
        QVERIFY(costOf(design, [](Site& site) {
                    site.widths[site.port("dgx-002 OSFP4P2")] = "2xNDR";
                }).contains("A ring over all hosts loses 50 % of its bandwidth."));
        design = designOf("dgx-h100", 16);
        design.compute().topology = Topology::LeafOnly;
        QVERIFY(costOf(design, cross).contains("A ring over all hosts cannot run."));
    }
};

RAILYARD_TEST(PredictCommandTest);

} // namespace railyard::test

#include "PredictCommandTest.moc"
