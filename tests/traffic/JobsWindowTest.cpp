#include "app/canvas/Picture.h"
#include "app/widgets/ListingView.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Consumers.h"
#include "tests/support/SimulatedRoutes.h"
#include "tests/support/Simulator.h"
#include "tests/support/User.h"
#include "tests/traffic/Jobs.h"

#include <QPlainTextEdit>

namespace railyard::test {

class JobsWindowTest : public QObject {
    Q_OBJECT

    static QString rowOf(User& user, const QString& name, int row) {
        return user.find<ListingView>(name).listing().rows.at(row).join('|');
    }
    static QString remarks(User& user) { return user.find<QPlainTextEdit>("jobRemarks").toPlainText(); }
    static void clickRow(User& user, const QString& name, int row) {
        auto& view = user.find<ListingView>(name);
        user.click(*view.viewport(), view.visualRect(view.model()->index(row, 0)).center());
    }

private Q_SLOTS:
    void aRingAcrossUnitsShowsItsHotLinksItsPathsAndABetterOrder() {
        const QTemporaryDir folder;
        must(saveDesign(designOf("dgx-h100", 128), folder.filePath("pod.yaml")));
        User user(folder.filePath("pod.yaml"));
        user.chooseInMenu("Failures", "Predict a training job");
        QCOMPARE(rowOf(user, "jobRates", 0), "All hosts, each node|400 GB/s");

        QByteArray hosts;
        for (const JobHost& host : ringAcrossUnits(user.fabric()).hosts)
            hosts += user.fabric()[host.node].name.toUtf8() + '\n';
        writeFile(user.file("across.txt"), hosts);
        user.willChooseFile(user.file("across.txt"));
        user.pick("jobHosts", "A host file…");
        user.pick("compute_routing", "Static");
        QCOMPARE(user.document().design()->compute().routing.kind, Routing::Static);
        user.canvas().setFocus();
        user.press(Qt::Key_F);
        user.click(user.canvas(), user.pixelOf(deviceNamed(user.fabric(), "spine-01")));
        QCOMPARE(rowOf(user, "jobRates", 1), "Slowest rail|50 GB/s|25 GB/s");
        QVERIFY(remarks(user).contains("limited by links between switches") &&
                remarks(user).contains("steady-state"));
        QVERIFY(user.canvasLabels().contains("100 %"));
        user.screenshot("jobs");

        user.clickTab("Hottest links");
        QVERIFY(rowOf(user, "hotLinks", 0).contains("|100 %|100 %|2|"));
        clickRow(user, "hotLinks", 0);
        QCOMPARE(nameOf(user.fabric(), user.document().selection().at(0)),
                 rowOf(user, "hotLinks", 0).section('|', 0, 0));
        user.clickTab("Hops");
        QCOMPARE(rowOf(user, "hops", 0), "0|dgx-001|dgx-033|3 switches");
        clickRow(user, "hops", 0);
        QCOMPARE(user.document().selection().size(), 4);

        user.willChooseFile(user.file("best.txt"));
        user.click("bestOrder");
        QVERIFY(user.textOf("refusal").contains("Hops that leave their leaf: 32, and 1,024 before."));
        QVERIFY(contentsOf(user.file("best.txt")).startsWith("dgx-001\ndgx-002\n"));

        user.willChooseFile(user.file("prediction.pdf"));
        user.click("savePrediction");
        const QString paper = Desk().pdfText(user.file("prediction.pdf"));
        for (const char* text : {"spine-01", "Routing: Static", "Slowest rail 50 GB/s 25 GB/s", "real GPUs"})
            QVERIFY2(paper.simplified().contains(text), text);

        user.clickTab("Findings");
        QVERIFY(!user.canvasLabels().contains("100 %"));
    }

    void severalJobsRunAtOnceOnGpusOfTheirOwn() {
        User user(":/examples/dgx-h100-superpod.yaml");
        user.chooseInMenu("Failures", "Predict a training job");
        user.click("addJob");
        QVERIFY(remarks(user).contains("is in both “All hosts” and “SU 1”"));
        QVERIFY(user.find<ListingView>("jobRates").listing().rows.empty());
        user.pick("jobCollective", "All-to-all");
        user.pick("job", "Job 1 of 2");
        user.pick("jobHosts", "The selection");
        QVERIFY(user.textOf("refusal").contains("Select nodes"));
        user.click(user.canvas(), user.pixelOf(deviceNamed(user.fabric(), "leaf-02-3")));
        user.pick("jobHosts", "The selection");
        QCOMPARE(rowOf(user, "jobRates", 0), "Selected hosts, each node|50 GB/s");
        QCOMPARE(rowOf(user, "jobRates", 2), "SU 1, each node|400 GB/s");
        QVERIFY(remarks(user).contains("SU 1: All-to-all on 32 nodes."));
    }

    void theRealTablesFollowACapture() {
        if (!Simulator::isInstalled())
            QSKIP("ibsim-utils, opensm or infiniband-diags is not installed.");
        const QTemporaryDir folder;
        Design design = designOf("dgx-h100", 64);
        design.field.ignoresSpeed = true;
        must(saveDesign(design, folder.filePath("pod.yaml")));
        const SimulatedRoutes real = simulateRoutes(evaluated(design), "minhop");
        writeFile(folder.filePath("capture.txt"), real.capture);
        writeFile(folder.filePath("opensm.fdbs"), real.fdbs);
        User user(folder.filePath("pod.yaml"));
        user.chooseInMenu("Failures", "Predict a training job");
        user.click("jobTables");
        QVERIFY(user.textOf("refusal").contains("Add a capture"));
        dropFile(user, folder.filePath("capture.txt"));
        user.clickTab("Jobs");
        user.willChooseFile(folder.filePath("opensm.fdbs"));
        user.click("jobTables");
        QVERIFY(remarks(user).contains("Routing: the forwarding tables"));
        QCOMPARE(rowOf(user, "jobRates", 1), "Slowest rail|50 GB/s|50 GB/s");
        QCOMPARE(user.find<ListingView>("jobRates").listing().headings[1], "Healthy plan, static model");
        user.click("jobTables");
        QVERIFY(remarks(user).contains("Routing: Adaptive"));
    }
};

RAILYARD_TEST(JobsWindowTest);

} // namespace railyard::test

#include "JobsWindowTest.moc"
