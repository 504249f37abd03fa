#include "tests/support/HostOutput.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>

namespace railyard::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QByteArray out;
        QString err;

        [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    };

    [[nodiscard]] Outcome run(const QString& arguments, const QString& locale = "C") const {
        QProcessEnvironment environment;
        environment.insert("LC_ALL", locale);
        environment.insert("HOME", m_folder.path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(CLI_PROGRAM, QProcess::splitCommand(arguments));
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
            stop("The program did not end normally: " + arguments);
        return {process.exitCode(), process.readAllStandardOutput(),
                QString::fromUtf8(process.readAllStandardError())};
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(run("new --template dgx-h100 --nodes 127 -o pod.yaml").status, 0);
        writeFile(m_folder.filePath("faults.yaml"), contentsOf(":/examples/superpod-with-faults.yaml"));
    }

    void exportsAreNarrowedAndLogsJudged() {
        const Outcome part = run("export pod.yaml --format schedule-csv --su 2 --fabric compute --columns "
                                 "cable_id,length_m --unit ft --rows end -o -");
        QVERIFY(part.out.startsWith("cable_id,end,length_ft\n"));
        QCOMPARE(parseCsv(part.out).size(), 2 * 512);
        QVERIFY(run("export pod.yaml --format schedule-csv --columns lenght_m -o -")
                    .err.contains("Did you mean length_m?"));
        QVERIFY(run("export pod.yaml --format netbox -o -").err.contains("Name a folder"));
        QCOMPARE(run("export pod.yaml --format schedule-xlsx -o -", "de_DE.UTF-8").out,
                 run("export pod.yaml --format schedule-xlsx -o -").out);
        writeFile(m_folder.filePath("run.log"), ncclLog(127, 44).toUtf8());
        QCOMPARE(run("accept pod.yaml run.log --least 40").status, 3);
        QCOMPARE(run("accept pod.yaml run.log --least 40 --partial").status, 0);
        const Outcome slow = run("accept pod.yaml run.log --test rail-0 --json");
        QCOMPARE(slow.status, 1);
        // 90 % of 50 GB/s, where each step sends for 1,353 µs and waits for 14.
        QVERIFY(std::abs(slow.json()["results"].toArray().first().toObject()["threshold_gbs"].toDouble() -
                         (45.0 * 1353 / 1367)) < 0.01);
        writeFile(m_folder.filePath("host.txt"), gpuMatrix({3, 0, 4, 5, 6, 9, 10, 11}).toUtf8());
        QCOMPARE(run("nic-map pod.yaml host.txt").status, 1);
        QCOMPARE(run("nic-map pod.yaml host.txt -o filled.yaml").status, 0);
        QCOMPARE(run("nic-map filled.yaml host.txt").status, 0);
    }

    void verifyExitsWithThreeUntilItsScopeIsJudged() {
        Site site(evaluated(designOf("dgx-h100", 127)));
        const auto verify = [&](const QByteArray& capture, const QString& options = {}) {
            writeFile(m_folder.filePath("capture.txt"), capture);
            return run("verify pod.yaml capture.txt --json " + options);
        };
        const QByteArray whole = site.ibnetdiscover();
        const Outcome fine = verify(whole);
        QCOMPARE(fine.status, 0);
        QCOMPARE(fine.json()["complete"], true);
        QCOMPARE(verify(whole, "--fabric storage").status, 3);
        QCOMPARE(verify(whole, "--fabric storage --partial").status, 3);
        QCOMPARE(verify(whole, "--su 9").status, 2);
        QCOMPARE(verify(whole.chopped(40)).status, 3);
        const QByteArray foreign = "x#show lldp neighbors\nPort  Neighbor Device ID  Neighbor Port ID  TTL\n"
                                   "Et1   y                   Et1               120\n";
        QCOMPARE(verify(foreign, "--partial").status, 3);

        const DeviceIndex dark = deviceNamed(site.fabric(), "dgx-100");
        site.off.insert(dark);
        const QByteArray part = site.ibnetdiscover();
        const Outcome incomplete = verify(part);
        QCOMPARE(incomplete.status, 3);
        QCOMPARE(incomplete.json()["complete"], false);
        QCOMPARE(verify(part, "--partial").status, 0);
        QCOMPARE(verify(part, "--su 1..3").status, 0);
        QCOMPARE(verify(part, "--su 4").status, 3);
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        QCOMPARE(verify(site.ibnetdiscover(), "--partial --su 1").status, 1);
    }

    void importSaysWhatItDoesNotKnowAndTakesItFromOptions() {
        writeFile(m_folder.filePath("list.csv"), "From,To,Length\nn1:mlx5_0,leaf1:1,10\n");
        const auto protocol = [&]() -> QJsonValue {
            return run("summary list.yaml --json")
                .json()["networks"]
                .toArray()
                .first()
                .toObject()["protocol"];
        };
        const Outcome bare = run("import list.csv -o list.yaml");
        QVERIFY(bare.err.contains("--protocol") && bare.err.contains("--length-unit"));
        QVERIFY(protocol().isNull());
        QCOMPARE(run("import list.csv --protocol ethernet --length-unit m -o list.yaml").status, 0);
        QCOMPARE(protocol(), "ethernet");
        QCOMPARE(parseCsv(run("export list.yaml --format schedule-csv -o -").out).at(0)["length_m"], "10");
        QCOMPARE(run("import list.csv --protocol token-ring -o list.yaml").status, 2);
        QCOMPARE(run("import pod.yaml --protocol ethernet -o list.yaml").status, 2);
    }

    void anAuditThatJudgesNothingIsNotFine() {
        writeFile(m_folder.filePath("lone.txt"),
                  "leaf1#show lldp neighbors\nPort  Neighbor Device ID  Neighbor Port ID  TTL\n");
        const Outcome lone = run("audit lone.txt");
        QCOMPARE(lone.status, 3);
        QVERIFY(lone.out.contains("Nothing was judged"));
    }

    void tenantsPoolsAndTheCloudAreScripted() {
        for (const char* command : {"new --template hgx-spectrum-x --nodes 64 -o let.yaml",
                                    "tenant create let.yaml blue/training --project vision --set vni=5000",
                                    "tenant attach let.yaml blue/training --gpus 20",
                                    "tenant attach let.yaml blue/training hgx-040..hgx-042 hgx-050:1,3",
                                    "tenant detach let.yaml blue/training hgx-041",
                                    "tenant create let.yaml green/spare", "tenant delete let.yaml green",
                                    "tenant change let.yaml blue/training --set name=main --set vrf=blue",
                                    "addresses let.yaml --set asns=65000..65199",
                                    "cloud let.yaml --set instances=4 --set subnets=32"})
            QVERIFY2(run(command).status == 0, command);
        const QJsonObject network = run("tenants let.yaml --fail hgx-001 --json")
                                        .json()
                                        .value("tenants")[0]["networks"][0]
                                        .toObject();
        QCOMPARE(network["name"].toString() + network["vrf"].toString() +
                     QString::number(network["vni"].toInt()),
                 "mainblue5000");
        QCOMPARE(network["members"].toVariant().toStringList().join(' '),
                 "hgx-001 hgx-002 hgx-040 hgx-042 hgx-003:0..3 hgx-050:1,3");
        QCOMPARE(network["isolated_gpus"].toInt(), 8);
        QCOMPARE(parseCsv(run("export let.yaml --format addresses-csv -o -").out).front()["b_asn"], "65001");
        QCOMPARE(run("cloud let.yaml --json").json()["subnets"].toArray().size(), 32);
        const QByteArray before = contentsOf(m_folder.filePath("let.yaml"));
        for (const char* command :
             {"tenant attach let.yaml blue/main --gpus 500", "tenant create let.yaml red/a --set vni=0",
              "tenant create let.yaml \"a b\"", "tenant detach let.yaml blue/main",
              "addresses let.yaml --set pool=1"})
            QVERIFY2(run(command).status == 2, command);
        QCOMPARE(contentsOf(m_folder.filePath("let.yaml")), before);
    }

    void aBillTakesAPriceListAndDesignsAreCompared() {
        writeFile(m_folder.filePath("prices.csv"), "part,unit_price\nQM9700,1000\n");
        const Outcome bill =
            run("export pod.yaml --format bom-csv --fabric compute --prices prices.csv -o -");
        QCOMPARE(parseCsv(bill.out).front()["cost"], "48000.00");
        QVERIFY(bill.err.contains("Total: at least 48,000.00; no price on"));
        QCOMPARE(run("export pod.yaml --format bom-csv --prices prices.csv -o prices.csv").status, 2);
        QCOMPARE(run("export pod.yaml --format bom-csv --prices absent.csv -o -").status, 2);

        QCOMPARE(run("new --template dgx-b300-xdr --nodes 127 -o xdr.yaml").status, 0);
        const QJsonArray designs = run("compare pod.yaml xdr.yaml --json").json()["designs"].toArray();
        QCOMPARE(designs[0]["compute_switches"].toInt(), 48);
        QCOMPARE(designs[1]["compute_switches"].toInt(), 24);
        QVERIFY(designs[0]["network_cost"].isNull());
    }

    void templatesAreListedWithTheirLargestSize() {
        const QString out = run("templates").out;
        for (const char* id : {"dgx-h100", "dgx-h200", "dgx-b200", "hgx-h200-ndr", "hgx-spectrum-x"})
            QVERIFY(out.contains(QRegularExpression(QString("^%1 .* up to \\d+ nodes$").arg(id),
                                                    QRegularExpression::MultilineOption)));
    }

    void failuresGiveRatiosFlowsAndSweeps() {
        const QJsonObject spine = run("failures pod.yaml --fail spine-05 --fail leaf-04-7 --json").json();
        QCOMPARE(spine["worst_leaf_ratio"].toDouble(), 1.0667);
        QCOMPARE(spine["isolated_gpus"].toInt(), 31);
        QCOMPARE(spine["leaves"].toArray().size(), 31);
        QCOMPARE(spine["leaves"][0]["up_gbps"].toInt(), 12'000);
        QCOMPARE(run("failures --fail leaf-01-0:17 --fail leaf-02-0:18 --between leaf-01-0 leaf-02-0 "
                     "pod.yaml --json")
                     .json()["between_gbps"]
                     .toInt(),
                 11'200);
        const QJsonObject sweep = run("failures pod.yaml --sweep 2 --json").json()["sweep"].toObject();
        // Every two switches of one network.
        int pairs = 0;
        for (const QJsonValue network : run("summary pod.yaml --json").json()["networks"].toArray()) {
            const int switches = network["leaves"].toInt() + network["spines"].toInt();
            pairs += switches * (switches - 1) / 2;
        }
        QCOMPARE(sweep["scenarios"].toInt(), pairs);
        int mostIsolated = 0;
        for (const QJsonValue group : sweep["worst"].toArray())
            mostIsolated = std::max(mostIsolated, group["isolated_gpus"].toInt());
        QCOMPARE(mostIsolated, 64);
        QCOMPARE(run("failures pod.yaml --sweep 1").out,
                 run("failures pod.yaml --sweep 1", "de_DE.UTF-8").out);
        QVERIFY(run("export pod.yaml --format topology-svg --fail spine-05 -o -")
                    .out.contains("Scenario: spine-05 down"));
    }

    void failuresStartFromACaptureOrAnImportedPlan() {
        Site site(evaluated(designOf("dgx-h100", 127)));
        site.unplug(site.port("leaf-01-0 1/17/1"));
        writeFile(m_folder.filePath("site.txt"), site.ibnetdiscover());
        for (const char* plan : {"pod.yaml --capture site.txt", "site.txt"})
            QCOMPARE(run(QString("failures %1 --fail spine-09 --json").arg(plan))
                         .json()["worst_leaf_ratio"]
                         .toDouble(),
                     1.1034);
        QCOMPARE(run("import site.txt -o site.yaml").status, 0);
        writeFile(m_folder.filePath("site.yaml"), "failures: {scenarios: [{name: One, fail: [spine-09]}]}\n" +
                                                      contentsOf(m_folder.filePath("site.yaml")));
        QCOMPARE(run("failures site.yaml --scenario one --json").json()["worst_leaf_ratio"].toDouble(),
                 1.1034);
    }

    void anUnknownFailureGetsTheNearestMatches() {
        const Outcome outcome = run("failures pod.yaml --fail spin-05");
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.out.isEmpty() && outcome.err.contains("The nearest are: spine-05, "));
        for (const char* options : {"--sweep 3", "--between leaf-01-0", "--between leaf-01-0 su1",
                                    "--between su1 su2 --rail 9", "--scenario none"})
            QCOMPARE(run(QString("failures pod.yaml ") + options).status, 2);
    }

    void theSummaryGivesCountsAndInjection() {
        const QByteArray text = run("summary pod.yaml").out;
        QVERIFY(text.contains("3.2 Tb/s") && text.contains("102.4 Tb/s") && text.contains("406.4 Tb/s"));
        const QJsonObject json = run("summary pod.yaml --json").json();
        QCOMPARE(json["links"].toInt(), 2044);
        QCOMPARE(json["injection_gbps"]["cluster"].toInt(), 406'400);
    }

    void checkExitsWithOneOnlyForAnError() {
        QCOMPARE(run("check pod.yaml").status, 0);
        const Outcome faults = run("check faults.yaml --json");
        QCOMPARE(faults.status, 1);
        const QJsonObject first = faults.json()["findings"].toArray().first().toObject();
        QCOMPARE(first["rule"].toString() + ' ' + first["severity"].toString(), "rail.misaligned error");
        QCOMPARE(first["subjects"].toArray(), (QJsonArray{"C-L02-1-05.2", "C-L02-2-05.2"}));
        QVERIFY(run("new --template dgx-h100 --nodes 128 -o full.yaml").err.contains("UFM has no port"));
        QCOMPARE(run("check full.yaml").status, 0);
    }

    void aDesignWithFindingsIsStillExported() {
        QCOMPARE(run("export faults.yaml --format schedule-csv -o faults.csv --fabric compute").status, 0);
        QCOMPARE(parseCsv(contentsOf(m_folder.filePath("faults.csv"))).size(), 2044);
    }

    void theSameInputGivesTheSameBytesInAnyLocale() {
        for (const char* command : {"summary faults.yaml", "check faults.yaml --json",
                                    "export faults.yaml --format schedule-csv -o -",
                                    "export faults.yaml --format topology-svg -o -"}) {
            const QByteArray plain = run(command).out;
            QVERIFY(!plain.isEmpty());
            QVERIFY2(plain == run(command, "de_DE.UTF-8").out && plain == run(command, "ar_EG.UTF-8").out,
                     command);
        }
    }

    void badInputExitsWithTwoAndTouchesNoFile_data() {
        QTest::addColumn<QString>("says");
        QTest::newRow("export broken.yaml --format schedule-csv -o keep") << "broken.yaml:2:1:";
        QTest::newRow("export absent.yaml --format schedule-csv -o keep") << "absent.yaml";
        QTest::newRow("export pod.yaml --format schedule-cvs -o keep") << "Did you mean schedule-csv?";
        QTest::newRow("export pod.yaml --format ibsim --fabric fibre -o keep") << "Use one of: compute";
        QTest::newRow("export pod.yaml --format ibsim -o ./pod.yaml") << "one of the inputs";
        QTest::newRow("export pod.yaml --format ibsim -o absent/keep") << "Cannot write";
        QTest::newRow("new --template dgx-h10 --nodes 4 -o keep") << "Did you mean dgx-h100?";
        QTest::newRow("new --template dgx-h100 --nodes 0 -o keep") << "--nodes";
        QTest::newRow("new --template dgx-h100 --nodes 64 --planned-nodes 32 -o keep") << "planned size";
        QTest::newRow("new --template dgx-h100 --nodes 7000 -o keep") << "49,151";
        QTest::newRow("new --template hgx-spectrum-x --nodes 99999999999 -o keep") << "524,288";
        QTest::newRow("summary") << "PLAN";
        QTest::newRow("frobnicate") << "frobnicate";
    }

    void badInputExitsWithTwoAndTouchesNoFile() {
        QFETCH(const QString, says);
        writeFile(m_folder.filePath("broken.yaml"), "format: 1\nformat: 1\n");
        writeFile(m_folder.filePath("keep"), "precious");
        const QStringList before = QDir(m_folder.path()).entryList(QDir::Files);
        const Outcome outcome = run(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(says), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
        QCOMPARE(contentsOf(m_folder.filePath("keep")), "precious");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files), before);
    }

    void newKeepsTheDesignThatItReplaces() {
        writeFile(m_folder.filePath("mine.yaml"), "my work");
        QCOMPARE(run("new --template dgx-h100 --nodes 010 -o mine.yaml").status, 0);
        QCOMPARE(contentsOf(m_folder.filePath("mine.yaml.bak")), "my work");
        QCOMPARE(run("summary mine.yaml --json").json()["nodes"].toInt(), 10);
    }
};

RAILYARD_TEST(CommandLineTest);

} // namespace railyard::test

#include "CommandLineTest.moc"
