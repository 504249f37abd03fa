#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// What `import --plane` and `--rail` make of a plan.
class RailCorrectionTest : public QObject {
    Q_OBJECT

    // Four nodes with these ports. The n-th port goes to the n-th leaf, and that to the n-th of the spines.
    static QByteArray sheetOf(const QStringList& ports, const QStringList& spines) {
        QString sheet = "From,To\n";
        for (int port = 0; port < sizeOf(ports); ++port) {
            for (int node = 1; node <= 4; ++node)
                sheet += QString("gpu%1:%2,leaf%3:swp%1\n").arg(node).arg(ports[port]).arg(port + 1);
            sheet += QString("leaf%1:swp31,%2:swp%1\n").arg(port + 1).arg(spines[port]);
        }
        return sheet.toUtf8();
    }

    // "0/1" is plane 0 and rail 1. They come in the order of the leaves.
    static QString seatsOf(const QByteArray& sheet, const QString& options, const QString& node = "gpu2") {
        const Terminal shell;
        writeFile(shell.path("plan.csv"), sheet);
        shell.ok("import plan.csv -o plan.yaml " + options);
        QMap<QString, QString> seats;
        for (const CsvRow& row : parseCsv(shell.ok("export plan.yaml --format schedule-csv -o -").out)) {
            if (row["a_device"] == node)
                seats[row["b_device"]] = row["plane"] + '/' + row["rail"];
        }
        return seats.values().join(' ');
    }

    static QByteArray crossed(QByteArray sheet, const QByteArray& node) {
        return sheet.replace(node + ":ens1,leaf1", node + ":ens1,leaf2")
            .replace(node + ":ens2,leaf2", node + ":ens2,leaf1");
    }

    static QByteArray checked(const Terminal& shell, const QByteArray& sheet) {
        writeFile(shell.path("plan.csv"), sheet);
        return shell.run("check plan.csv").out;
    }

    const QStringList m_ports{"ens1", "ens2", "ens3", "ens4"};
    const QStringList m_ownSpines{"spine1", "spine2", "spine3", "spine4"};

private Q_SLOTS:
    void separateFabricsArePlanesOnlyWhereTheyShareGpus() {
        const QByteArray sheet = sheetOf(m_ports, m_ownSpines);
        QCOMPARE(seatsOf(sheet, ""), "0/0 0/1 0/2 0/3");
        QCOMPARE(seatsOf(sheet, "--rail *=0"), "0/0 1/0 2/0 3/0");
    }

    void evenPlanesNumberTheirRailsAnew() {
        QCOMPARE(seatsOf(sheetOf(m_ports, m_ownSpines), "--plane *=0 --plane ENS3=1 --plane ens4=1"),
                 "0/0 0/1 1/0 1/1");
    }

    void aPlaneTakesAllItsSwitchesAndNoNumberIsLeftOut() {
        QCOMPARE(seatsOf(sheetOf(m_ports, {"spine1", "spine2", "spine1", "spine2"}), "--plane ens1=5"),
                 "1/0 0/0 1/1 0/1");
    }

    void aStrayCableTakesNoPlaneAlong() {
        QByteArray sheet = sheetOf(m_ports, m_ownSpines);
        sheet.replace("gpu4:ens1,leaf1:swp4", "gpu4:ens1,leaf4:swp9");
        QCOMPARE(seatsOf(sheet, "--plane *=1 --plane ens1=0 --plane ens2=0"), "0/0 0/1 1/0 1/1");
    }

    void whatIsStatedOutranksAGuessAndACorrectionOutranksThat() {
        QByteArray sheet =
            sheetOf({"nic1-p0", "nic1-p1", "nic2-p0", "nic2-p1"}, {"spine1", "spine2", "spine1", "spine2"});
        QCOMPARE(seatsOf(sheet, ""), "0/0 1/0 0/1 1/1");
        sheet.replace("\n", ",0\n").replace("To,0", "To,Plane");
        QCOMPARE(seatsOf(sheet, "--column plane=Plane"), "0/0 0/1 0/2 0/3");
        QCOMPARE(seatsOf(sheet, "--column plane=Plane --plane *p1=1"), "0/0 1/0 0/1 1/1");
    }

    void aRailIsForAllNodesOrForThoseNamed() {
        const QByteArray sheet = sheetOf({"gpu1x", "gpu2x", "gpu3x"}, QStringList(3, "spine1"));
        QCOMPARE(seatsOf(sheet, "--rail gpu2*=0 --rail gpu1x=1"), "0/1 0/0 0/2");
        QCOMPARE(seatsOf(sheet, "--rail gpu2:gpu3x=7"), "0/0 0/1 0/7");
        QCOMPARE(seatsOf(sheet, "--rail gpu2:gpu3x=7", "gpu1"), "0/0 0/1 0/2");
    }

    // The fifth rail of a DGX H100 is its adapter mlx5_6.
    void aRailChoosesThePortOfThePart() {
        const Terminal shell;
        writeFile(shell.path("plan.csv"), sheetOf({"left1", "right1"}, QStringList(2, "spine1")));
        shell.ok("import plan.csv -o plan.yaml --rail left1=4 --protocol infiniband");
        shell.ok("edit plan.yaml -o plan.yaml --part gpu*=DGX-H100");
        const QList<CsvRow> rows = parseCsv(shell.ok("export plan.yaml --format schedule-csv -o -").out);
        const auto row =
            std::ranges::find(rows, "left1", [](const CsvRow& one) { return one["stated_port_a"]; });
        QVERIFY(row != rows.end());
        QCOMPARE(row->value("a_tool_port"), "mlx5_6");
    }

    // However many nodes have two rails crossed, and also when no leaf is left that most agree on.
    void crossedRailsAreNeverFine() {
        QByteArray sheet = sheetOf(m_ports, QStringList(4, "spine1"));
        const Terminal shell;
        QVERIFY(!checked(shell, sheet).contains("rail."));
        for (const auto& [node, rule] :
             {std::pair("1", "rail.misaligned"), {"2", "rail.mixed"}, {"3", "rail.misaligned"}}) {
            sheet = crossed(sheet, node);
            QVERIFY2(checked(shell, sheet).contains(rule), node);
        }
    }

    void anSuOnAnotherRailsSpinesIsFound() {
        const auto withSecondUnit = [&](const QStringList& spines) {
            const QByteArray rows = sheetOf(m_ports, spines)
                                        .replace("From,To\n", "")
                                        .replace("gpu", "gpu1")
                                        .replace("leaf", "leaf1");
            return sheetOf(m_ports, m_ownSpines) + QByteArray(rows).replace(":swp", ":swp1");
        };
        const Terminal shell;
        QVERIFY(!checked(shell, withSecondUnit(m_ownSpines)).contains("rail."));
        const QByteArray found = checked(shell, withSecondUnit({"spine1", "spine3", "spine2", "spine4"}));
        QVERIFY2(found.contains("another: rail 1 on leaf2 and leaf12, rail 2 on leaf3 and leaf13."), found);
    }

    void spinesAreTitledWithOnlyTheRailsThatTheyServe() {
        const Terminal shell;
        writeFile(shell.path("plan.csv"), sheetOf(m_ports, {"spine1", "spine2", "spine2", "spine1"}));
        const QString svg = QString::fromUtf8(shell.ok("export plan.csv --format topology-svg -o -").out);
        QVERIFY(svg.contains("Spines of rail 0/3,"));
        QVERIFY(svg.contains("Spines of rail 1–2,"));
    }

    void growthDoesNotCopyACrossing() {
        for (const char* growth : {"--add-sus 1", "--add-nodes su1=1"}) {
            const Terminal shell;
            QByteArray sheet = crossed(sheetOf(m_ports, QStringList(4, "spine1")), "4");
            sheet.replace("gpu3:ens4,leaf4:swp3", "gpu3:ens4,leaf3:swp9").replace("swp", "");
            writeFile(shell.path("plan.csv"), sheet);
            shell.ok("import plan.csv -o plan.yaml --protocol infiniband");
            shell.ok("edit plan.yaml -o plan.yaml --part spine*=QM9700");
            shell.ok(QString("edit plan.yaml -o plan.yaml ") + growth);
            QMap<QString, QSet<QString>> leavesByPort;
            for (const CsvRow& row : parseCsv(shell.ok("export plan.yaml --format schedule-csv -o -").out)) {
                if (row["a_role"] == "node" && row["a_device"] > "gpu4") {
                    QVERIFY2(!row["findings"].contains("rail."), growth);
                    leavesByPort[row["a_port"]] += row["b_device"];
                }
            }
            QCOMPARE(leavesByPort.size(), 4);
            QVERIFY(std::ranges::all_of(leavesByPort,
                                        [](const QSet<QString>& leaves) { return leaves.size() == 1; }));
        }
    }

    void aCorrectionThatCannotHoldIsRefused() {
        const Terminal shell;
        writeFile(shell.path("plan.csv"), sheetOf(m_ports, QStringList(4, "spine1")));
        for (const auto& [option, message] : {std::pair("--plane ens1=1", "they are one plane"),
                                              {"--rail swp1=1", "No node has a compute port called “swp1”"},
                                              {"--rail ens1=-1", "from 0 to 255"},
                                              {"--plane ens1=b", "from 0 to 15"}}) {
            QVERIFY2(shell.run(QString("import plan.csv -o plan.yaml ") + option).err.contains(message),
                     option);
            QVERIFY(!QFile::exists(shell.path("plan.yaml")));
        }
    }
};

RAILYARD_TEST(RailCorrectionTest);

} // namespace railyard::test

#include "RailCorrectionTest.moc"
