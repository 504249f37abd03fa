#include "tests/support/Archive.h"
#include "tests/support/Sheets.h"
#include "tests/support/Terminal.h"

#include <QJsonArray>
#include <QJsonObject>

namespace railyard::test {
namespace {

// Each host's front-end port goes to a leaf of its own SU. `login` shares that of SU 1.
QByteArray frontEndOfSheet() {
    QByteArray rows = "login,ens1f0,fe-leaf1,swp9\n";
    for (int host = 0; host < 8; ++host)
        rows += QString("gpu00%1,ens1f0,fe-leaf%2,swp%3\n")
                    .arg(host + 1)
                    .arg((host / 4) + 1)
                    .arg((host % 4) + 1)
                    .toUtf8();
    return rows + "fe-leaf1,swp31,fe-spine,swp1\nfe-leaf2,swp31,fe-spine,swp2\n";
}

void completeDesign(const Terminal& shell) {
    writeFile(shell.path("all.csv"), fourColumnSheet(2, 4, 2) + frontEndOfSheet());
    writeFile(shell.path("racks.csv"), racksOfSheet(2, 4));
    writeFile(shell.path("places.csv"), placesOfSheet(2, 4, 2));
    shell.ok("edit all.csv -o pod.yaml --part gpu*=DGX-H100 --part ib*=QM9700 --racks racks.csv "
             "--places places.csv --lay-trays");
}

std::vector<CsvRow> scheduleOfPlan(const Terminal& shell, const QString& plan) {
    const Terminal::Outcome outcome = shell.run("export " + plan + " --format schedule-csv -o schedule.csv");
    Q_ASSERT(outcome.status <= 1);
    const auto rows = parseCsv(contentsOf(shell.path("schedule.csv")));
    return {rows.begin(), rows.end()};
}

void checkEveryOrderWarns(const Terminal& shell, const QString& plans, const QString& kind,
                          const QByteArray& words) {
    const QJsonArray warnings =
        shell.ok("diff " + plans + " --json --work-order order.csv").json()["warnings"].toArray();
    QVERIFY(std::ranges::any_of(warnings, [&](const QJsonValue& warning) {
        return warning["kind"] == kind && warning["message"].toString().contains(words);
    }));
    const auto rows = parseCsv(contentsOf(shell.path("order.csv")));
    QVERIFY(!rows.empty());
    for (const CsvRow& row : rows)
        QVERIFY2(row["warnings"].contains(words), qPrintable(row["warnings"]));
    QVERIFY(shell.ok("diff " + plans + " --work-order order.xlsx").out.contains(words));
    ArchiveParts book = unzipped(contentsOf(shell.path("order.xlsx")));
    QVERIFY((book["xl/worksheets/sheet1.xml"] + book["xl/sharedStrings.xml"]).contains(words));
    shell.ok("diff " + plans + " --work-order order.pdf");
    Terminal reader;
    reader.program = "pdftotext";
    QVERIFY(reader.ok(shell.path("order.pdf") + " -").out.simplified().contains(words));
}

} // namespace

// A customer sends their sheet again, after the architect has worked on it.
class ResentSheetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void mostRowsDecideADevicesPlaceInAnyOrder() {
        const Terminal shell;
        QList<QByteArray> rows{"gpu1,mlx5_0,A1,3,leaf1,1,A5,12", "gpu2,mlx5_0,A1,11,leaf1,2,B5,40",
                               "gpu3,mlx5_0,A1,19,leaf1,3,B5,40", "gpu4,mlx5_0,A1,27,leaf1,4,,"};
        for (int turn = 0; turn < rows.size(); ++turn) {
            writeFile(shell.path("sheet.csv"),
                      "From device,From port,From rack,From U,To device,To port,To rack,To U\n" +
                          rows.join('\n'));
            const QString said = shell.ok("import sheet.csv -o pod.yaml").err;
            const qsizetype line = rows.indexOf("gpu1,mlx5_0,A1,3,leaf1,1,A5,12") + 2;
            QVERIFY2(said.contains(QString("sheet.csv:%1").arg(line)) &&
                         said.contains("1 of them say A5, like this one, and 2 say B5"),
                     qPrintable(said));
            for (const CsvRow& row : scheduleOfPlan(shell, "pod.yaml"))
                QCOMPARE(row["b_rack"] + ' ' + row["b_u"], "B5 40");
            rows.append(rows.takeFirst());
        }
    }

    static void aSheetOfOneNetworkChangesOnlyWhatItChanged() {
        const Terminal shell;
        completeDesign(shell);
        writeFile(
            shell.path("compute.csv"),
            fourColumnSheet(2, 4, 2).replace("gpu001,mlx5_0,ibleaf-1-1,1\n", "gpu001,mlx5_0,ibleaf-1-1,9\n"));
        for (const QString order : {"pod.yaml compute.csv", "compute.csv pod.yaml"}) {
            const auto changes = shell.ok("diff " + order + " --json").json();
            QCOMPARE(changes["work"].toArray().size(), 1);
            QCOMPARE(changes["print_labels"].toArray(), QJsonArray{"gpu001.mlx5_0"});
            QCOMPARE(changes["not_compared"].toArray(), QJsonArray{"inband"});
            const QString message = changes["work"][0]["message"].toString();
            QVERIFY2(message.startsWith("End B: ") && message.count("becomes") == 1 &&
                         !message.contains("Keep"),
                     qPrintable(message));
        }
        // Between two designs, a network that is gone is to be taken out.
        shell.ok("import compute.csv -o compute.yaml");
        QCOMPARE(shell.ok("diff pod.yaml compute.yaml --json").json()["removed"].toArray().size(), 11);
    }

    static void anUnchangedSheetAsksForNoWorkAndNoLabels() {
        const Terminal shell;
        completeDesign(shell);
        shell.ok("edit pod.yaml -o pod.yaml --rename gpu001.mlx5_0=IB0001");
        writeFile(shell.path("compute.csv"), fourColumnSheet(2, 4, 2));
        writeFile(shell.path("front.csv"), "From device,From port,To device,To port\n" + frontEndOfSheet());
        for (const QString sheet : {"compute.csv", "front.csv"}) {
            const auto changes = shell.ok("diff pod.yaml " + sheet + " --json").json();
            QCOMPARE(changes["work"].toArray(), QJsonArray());
            QCOMPARE(changes["print_labels"].toArray(), QJsonArray());
            QVERIFY(changes["configuration"].isNull());
        }
    }

    static void aWorkOrderWarnsOfAPortThatIsUsedTwice() {
        const Terminal shell;
        writeFile(shell.path("old.csv"), fourColumnSheet(1, 4, 2));
        writeFile(shell.path("new.csv"), fourColumnSheet(1, 4, 2).replace("gpu001,mlx5_0,ibleaf-1-1,1\n",
                                                                          "gpu001,mlx5_0,ibleaf-1-1,2\n"));
        checkEveryOrderWarns(shell, "old.csv new.csv", "used-twice", "twice");
        QVERIFY(!shell.ok("diff new.csv old.csv").out.contains("twice"));
        QCOMPARE(shell.ok("diff new.csv old.csv --json").json()["warnings"], QJsonArray());
    }

    static void aWorkOrderWarnsOfRowsThatCouldNotBeRead() {
        const Terminal shell;
        writeFile(shell.path("whole.csv"), fourColumnSheet(1, 4, 2));
        writeFile(shell.path("broken.csv"), fourColumnSheet(1, 4, 2).replace("gpu001,mlx5_0,ibleaf-1-1,1\n",
                                                                             "gpu001,mlx5_0,#REF!,1\n"));
        checkEveryOrderWarns(shell, "whole.csv broken.csv", "unread-rows",
                             "new plan that could not be read: 1");
        checkEveryOrderWarns(shell, "broken.csv whole.csv", "unread-rows",
                             "old plan that could not be read: 1");
        checkEveryOrderWarns(shell, "whole.csv broken.csv", "remark", "broken.csv:2");
    }

    static void anEmptyWorkOrderNamesTheNetworksThatItLeftOut() {
        const Terminal shell;
        completeDesign(shell);
        writeFile(shell.path("compute.csv"), fourColumnSheet(2, 4, 2));
        QCOMPARE(shell.ok("diff pod.yaml compute.csv --json").json()["work"], QJsonArray());
        checkEveryOrderWarns(shell, "pod.yaml compute.csv", "not-compared", "not compared: inband");
    }

    static void anSuTakesTheLeavesThatServeItAlone() {
        const Terminal shell;
        completeDesign(shell);
        const auto frontEndLeavesWithout = [&](const QString& unit) {
            shell.ok("edit pod.yaml -o less.yaml --delete " + unit);
            std::set<QString> leaves;
            for (const CsvRow& row : scheduleOfPlan(shell, "less.yaml")) {
                if (row["b_device"] == "fe-spine")
                    leaves.insert(row["a_device"]);
            }
            return leaves;
        };
        QCOMPARE(frontEndLeavesWithout("su2"), std::set<QString>{"fe-leaf1"});
        QCOMPARE(frontEndLeavesWithout("su1"), (std::set<QString>{"fe-leaf1", "fe-leaf2"}));
    }
};

RAILYARD_TEST(ResentSheetTest);

} // namespace railyard::test

#include "ResentSheetTest.moc"
