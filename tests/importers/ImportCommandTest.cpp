#include "core/files/storage/DesignFile.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// `railyard-cli import` with several files, and with the user's corrections.
class ImportCommandTest : public QObject {
    Q_OBJECT

    // These columns of each link of out.yaml.
    static QString cellsOf(const Terminal& shell, const QStringList& columns) {
        QStringList links;
        for (const CsvRow& row : parseCsv(shell.ok("export out.yaml --format schedule-csv -o -").out)) {
            QStringList cells;
            for (const QString& column : columns)
                cells += row[column];
            links += cells.join(':');
        }
        links.sort();
        return links.join(' ');
    }

private Q_SLOTS:
    void aLinkInTwoFilesCountsOnceAndAConflictNamesBothRows() {
        const Terminal shell;
        writeFile(shell.path("a.csv"),
                  "From,To,Speed\nn1:ens1,leaf1:Ethernet1,400G\nn2:ens1,leaf1:Ethernet2,400G\n");
        writeFile(shell.path("b.csv"),
                  "From,To,Speed,Length (m)\nLEAF1:Et1,n1:ens1,200G,3\nn3:ens1,leaf1:Et2,,\n");
        writeFile(shell.path("c.dot"), "graph { leaf1:Ethernet9 -- spine1:Ethernet1 }\n");
        const QString told = shell.ok("import a.csv b.csv c.dot -o out.yaml").err;
        QVERIFY2(told.contains("b.csv:3:1: leaf1 Et2 goes to n3 ens1 here, but to n2 ens1 in a.csv, row 3."),
                 qPrintable(told));
        QVERIFY2(told.contains(QRegularExpression("b.csv:2:1: .* has 200 .* but 400 .* in a.csv, row 2")),
                 qPrintable(told));
        QCOMPARE(cellsOf(shell, {"a_device", "speed_gbps", "length_m"}), "leaf1:: n1:400:3 n2:400:");
        QCOMPARE(shell.run("import a.csv b.csv -o b.csv").status, 2);
        QVERIFY(shell.run("import a.csv out.yaml -o other.yaml").err.contains("out.yaml: This is a design"));
        QVERIFY(shell.run("import a.csv absent.csv -o other.yaml").err.startsWith("absent.csv: "));
    }

    void aWayThroughPanelsMayRunThroughSeveralFiles() {
        const Terminal shell;
        writeFile(shell.path("cords.csv"), "From,To\nleaf1:swp1,panel-a:F1\nspine1:swp7,panel-b:F1\n");
        writeFile(shell.path("trunks.csv"), "From,To\npanel-a:R1,panel-b:R1\npanel-a:F1,leaf1:swp1\n");
        writeFile(shell.path("links.csv"), "From,To\nspine1:swp7,leaf1:swp1\n");
        QVERIFY(!shell.ok("import cords.csv trunks.csv links.csv -o out.yaml").err.contains("left out"));
        QCOMPARE(cellsOf(shell, {"a_device", "b_device"}), "leaf1:spine1");
    }

    void aCaptureFillsInWhatThePlanLacksAndYieldsToIt() {
        const Terminal shell;
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 8));
        QString sheet = "From,From port,To,To port\n";
        for (const CsvRow& row : parseCsv(exported(plan, "schedule-csv"))) {
            if (row["a_role"] == "node")
                sheet +=
                    QStringList{row["a_device"], row["a_port"], row["b_device"], row["b_port"]}.join(',') +
                    '\n';
        }
        writeFile(shell.path("hosts.csv"), sheet.toUtf8());
        Site site(plan);
        site.cross("dgx-001 OSFP1P1", "dgx-002 OSFP1P1");
        writeFile(shell.path("seen.txt"), site.ibnetdiscover());
        const QString told = shell.ok("import seen.txt hosts.csv -o out.yaml").err;
        QVERIFY2(told.count(QRegularExpression("seen.txt: .* in hosts.csv, row")) == 2, qPrintable(told));
        const Summary merged = summarise(*evaluated(must(loadDesign(shell.path("out.yaml")))));
        QCOMPARE(merged.links, summarise(*plan).links);
        QCOMPARE(merged.gpus, 64);
        QCOMPARE(merged.errors, 0);
    }

    void anEncodingGoesOnlyToTheFilesThatNeedOne() {
        const Terminal shell;
        writeFile(shell.path("a.csv"), "From,To\nk\xe4se:p1,leaf1:1\n");
        writeFile(shell.path("b.csv"), "From,To\nbär:p1,leaf1:2\n");
        shell.ok("import a.csv b.csv --encoding windows-1252 -o out.yaml");
        QCOMPARE(cellsOf(shell, {"a_device"}), "bär käse");
    }

    void columnsAreChosenByHeadingOrByNumber() {
        const Terminal shell;
        writeFile(shell.path("odd.csv"),
                  "Hall 2;hall;row;week;team\nwho;socket;whom;socket;Speed\nn1;p1;leaf1;7;400G\n");
        QVERIFY(shell.run("import odd.csv -o out.yaml").err.contains("--column"));
        shell.ok(
            "import odd.csv -o out.yaml --column a_device=Who --column a_port=socket --column b_device=whom "
            "--column b-port=socket");
        QCOMPARE(cellsOf(shell, {"a_device", "a_port", "b_device", "b_port", "speed_gbps"}),
                 "n1:p1:leaf1:7:400");
        writeFile(shell.path("bare.csv"), "n1:p1,leaf1:1\nn2:p1,leaf1:2\n");
        shell.ok("import bare.csv -o out.yaml --heading-row 0 --column a_device_and_port=#1 --column "
                 "b_device_and_port=#2");
        QCOMPARE(cellsOf(shell, {"a_device"}), "n1 n2");
    }

    void networksAndRolesAreToldAndCorrected() {
        const Terminal shell;
        writeFile(shell.path("a.csv"), "From,To\nn1:p1,sw1:31\nn1:p2,sw2:31\nmd1:p1,sw1:32\nmd1:p2,sw2:32\n");
        const QString told =
            shell.ok("import a.csv -o out.yaml --network sw2=inband --role md*=server --protocol infiniband")
                .err;
        QVERIFY2(told.startsWith("Compute: sw1\nIn-band: sw2\nOther servers: md1\n"), qPrintable(told));
        QCOMPARE(cellsOf(shell, {"a_role", "fabric"}),
                 "node:compute node:inband server:compute server:inband");
        const QJsonDocument summary = shell.ok("summary out.yaml --json").json();
        QCOMPARE(summary["networks"][0]["protocol"], "infiniband");
        QCOMPARE(summary["networks"][1]["protocol"], "ethernet");
    }

    void aBadOptionIsRefusedWithItsRemedy_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("--column a_device") << "Write it like a_device=Server";
        QTest::newRow("--column device=From") << "Use one of: ignored, a_device";
        QTest::newRow("--column a_rack=Cabinet") << "The headings are: “From”, “To”";
        QTest::newRow("--column a_rack=#9") << "No column is headed “#9”";
        QTest::newRow("--heading-row first") << "Write it like 2";
        QTest::newRow("--network sw1=blue") << "compute, storage, inband, oob, infiniband, ethernet";
        QTest::newRow("--network leaf*=oob") << "No switch is called “leaf*”";
        QTest::newRow("--network sw*=oob") << "No network is left for compute";
        QTest::newRow("--network sw2=inband,infiniband") << "always Ethernet";
        QTest::newRow("--role n1=unwired") << "Use one of: node, server";
        QTest::newRow("--role x=node") << "No device is called “x”";
    }

    void aBadOptionIsRefusedWithItsRemedy() {
        QFETCH(const QString, message);
        const Terminal shell;
        writeFile(shell.path("a.csv"), "From,To\nn1:p1,sw1:31\nn1:p2,sw2:31\n");
        const Terminal::Outcome outcome =
            shell.run(QString("import a.csv -o out.yaml ") + QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(message), qPrintable(outcome.err));
        QVERIFY(!QFile::exists(shell.path("out.yaml")));
    }
};

RAILYARD_TEST(ImportCommandTest);

} // namespace railyard::test

#include "ImportCommandTest.moc"
