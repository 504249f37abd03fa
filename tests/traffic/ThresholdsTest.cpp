#include "core/files/hosts/NcclLog.h"
#include "core/files/storage/DesignFile.h"
#include "core/site/acceptance/Verdict.h"
#include "tests/support/Consumers.h"
#include "tests/support/HostOutput.h"
#include "tests/support/Terminal.h"
#include "tests/support/User.h"

#include <QJsonObject>

namespace railyard::test {

// What the flow model brings to the acceptance tests, and where their results go.
class ThresholdsTest : public QObject {
    Q_OBJECT

    static AcceptancePlan planWith(Routing routing, const QString& templateId = "dgx-h100", int nodes = 128) {
        Design design = designOf(templateId, nodes);
        design.compute().routing = {routing, 4};
        return acceptancePlan(*evaluated(design));
    }

private Q_SLOTS:
    void thresholdsFollowTheRoutingAndCeilingsDoNot() {
        const AcceptancePlan fixed = planWith(Routing::Static);
        const AcceptancePlan hashed = planWith(Routing::Ecmp);
        const AcceptancePlan adaptive = planWith(Routing::Adaptive);
        QCOMPARE(must(fixed.find("failed-spine")->predicted), ByteRate{25'000});
        QCOMPARE(must(fixed.find("across-sus")->predicted), ByteRate{50'000});
        QCOMPARE(must(adaptive.find("failed-spine")->predicted), ByteRate{46'875});
        QVERIFY(must(hashed.find("across-sus")->predicted) < ByteRate{25'000});
        QVERIFY(commandLine(*hashed.find("across-sus"), {}).contains("NCCL_IB_QPS_PER_CONNECTION=4"));
        for (const Trial& trial : fixed.trials)
            QVERIFY(trial.ceiling == hashed.find(trial.id)->ceiling &&
                    trial.ceiling == adaptive.find(trial.id)->ceiling);
    }

    // 2 × 2,047 steps of 14 µs take 57.3 ms, and 2 × 2,047 / 2,048 × 8 GiB at 50 GB/s take 343.4 ms.
    void aLongRingIsAllowedItsLatency() {
        Trial trial{.kind = TrialKind::Rail, .hosts = std::vector<DeviceIndex>(2048), .ranksPerHost = 1};
        QCOMPARE(display(trial.withLatency({50'000})), "42.85 GB/s");
        QCOMPARE(display(trial.withLatency({50'000}, 1 << 30)), "21.41 GB/s");
        trial.hosts.resize(2);
        QCOMPARE(display(trial.withLatency({50'000})), "49.99 GB/s");
    }

    void aTestThatCannotSeeAHalfSpeedLinkSaysSo() {
        const AcceptancePlan fixed = planWith(Routing::Static);
        QCOMPARE(fixed.find("across-sus")->blindSpotText(), "");
        QVERIFY(fixed.find("failed-spine")->missesSlowNodeLink); // It expects only half.
        const AcceptancePlan adaptive = planWith(Routing::Adaptive);
        QCOMPARE(adaptive.find("su-1")->blindSpotText(), "");
        QVERIFY(!adaptive.find("rail-0")->missesSlowNodeLink);
        QVERIFY(adaptive.find("rail-0")->missesSlowSwitchLink); // 63 of 64 halves are left.

        const EvaluationPtr pod = evaluated(designOf("dgx-h100", 128));
        const Verdict verdict =
            judge(pod->fabric, adaptive, must(readNcclLog(ncclLog(128, 48), "rail-0.log")).front());
        QVERIFY(verdict.reason.contains("It can pass with a link between switches at half speed."));
    }

    void thePlanSaysWhatFindsACrossedRail() {
        QVERIFY(
            planWith(Routing::Adaptive).crossedRails.join(' ').endsWith("Only the wiring check finds one."));
        const QStringList found{"A crossed rail fails the test of that rail, such as rail-0."};
        QCOMPARE(planWith(Routing::Adaptive, "hgx-spectrum-x").crossedRails, found);
        Design design = designOf("dgx-h100", 16);
        design.compute().topology = Topology::LeafOnly;
        QCOMPARE(acceptancePlan(*evaluated(design)).crossedRails, found);
    }

    void testsKeepWithinTenants() {
        const Terminal terminal;
        terminal.ok("new --template hgx-spectrum-x --nodes 64 --networks compute -o pod.yaml");
        for (const char* command :
             {"create pod.yaml blue/training", "attach pod.yaml blue/training hgx-001..hgx-040",
              "create pod.yaml red/main", "attach pod.yaml red/main hgx-041..hgx-044:4..7"})
            terminal.ok(QString("tenant ") + command);
        const EvaluationPtr pod = evaluated(must(loadDesign(terminal.path("pod.yaml"))));
        const AcceptancePlan plan = acceptancePlan(*pod);
        for (const Trial& trial : plan.trials) {
            for (const DeviceIndex host : trial.hosts)
                QCOMPARE(pod->occupancy.ownerOf({host, 7})->tenant->name,
                         trial.id.endsWith("-red-main") ? "red" : "blue");
        }
        QVERIFY(plan.find("rail-0-blue-training") != nullptr && plan.find("rail-0-red-main") == nullptr);
        const QString line = commandLine(*plan.find("storage-red-main"), {});
        QVERIFY(line.contains("-np 16 -N 4 ") && line.contains("CUDA_VISIBLE_DEVICES=4,5,6,7 ") &&
                line.contains("MOD 4"));
        QVERIFY(plan.omissions.join(' ').contains("reach nothing: 176 GPUs"));
        QCOMPARE(terminal.ok("predict pod.yaml --tenant red --json").json()["job_gbytes"].toDouble(), 200);
        QCOMPARE(terminal.ok("predict pod.yaml --json").json()["job_gbytes"], 0);
        QVERIFY(terminal.ok("predict pod.yaml").out.contains("the tenants are isolated"));
    }

    void aFailedTestKeepsTheSiteFromItsSignOffUntilItPasses() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 4 --networks compute -o pod.yaml");
        const auto accept = [&](double rate, const QString& more = {}) {
            writeFile(terminal.path("rail-0.log"), ncclLog(4, rate).toUtf8());
            return terminal.run("accept pod.yaml rail-0.log --user tech-1 " + more);
        };
        const auto check = [&] { return terminal.run("log check pod.yaml"); };
        QVERIFY(accept(48).err.contains("not kept"));
        QVERIFY(!QFile::exists(terminal.path("pod.fieldlog")));
        terminal.ok("log issue pod.yaml A");
        terminal.ok("export pod.yaml --format ibsim -o capture.txt");
        terminal.ok("log capture pod.yaml capture.txt");
        QCOMPARE(check().status, 0);
        QVERIFY(check().out.contains("performance was not judged"));
        accept(30, "--dry-run");
        QCOMPARE(check().status, 0);

        accept(48);
        QVERIFY(accept(30).err.contains("Kept in the field log: rail-0."));
        QCOMPARE(check().status, 1);
        accept(48);  // The older log again.
        accept(300); // Not judged.
        QCOMPARE(check().status, 1);
        terminal.ok("log export pod.yaml --format sign-off-pdf -o sign-off.pdf");
        const QString paper = Desk().pdfText(terminal.path("sign-off.pdf"));
        for (const char* text :
             {"Not ready for sign-off", "✗ Fail rail-0 A tech-1", "Not run: node, su-1, rail-1"})
            QVERIFY2(paper.contains(text), text);

        accept(47);
        QCOMPARE(check().status, 0);
        QVERIFY(check().out.contains("passed: 1, failed: 0"));
        Design design = must(loadDesign(terminal.path("pod.yaml")));
        design.handover.acceptance.percents[TrialKind::Rail] = 99;
        must(saveDesign(design, terminal.path("pod.yaml")));
        QVERIFY(check().out.contains("passed: 0, failed: 0"));
        terminal.ok("log withdraw pod.yaml --action 6");
        QCOMPARE(check().status, 1);
    }

    void theSignOffShowsWhatBecameOfEarlierRuns() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 4 --networks compute -o pod.yaml");
        terminal.ok("log issue pod.yaml A");
        terminal.ok("export pod.yaml --format ibsim -o capture.txt");
        terminal.ok("log capture pod.yaml capture.txt");
        const auto accept = [&](const QString& test, const QString& log, int daysOld = 0,
                                const QString& plan = "pod.yaml") {
            QFile file(terminal.path(test + ".log"));
            writeFile(file.fileName(), log.toUtf8());
            if (!file.open(QIODevice::Append) ||
                !file.setFileTime(QDateTime::currentDateTime().addDays(-daysOld),
                                  QFile::FileModificationTime))
                stop("The log cannot be dated.");
            terminal.run("accept " + plan + ' ' + test + ".log");
            return terminal.run("log check pod.yaml").out;
        };
        accept("rail-0", ncclLog(4, 30));
        QVERIFY(accept("rail-0", ncclLog(4, 48), 30).contains("passed: 0, failed: 1"));
        Design design = must(loadDesign(terminal.path("pod.yaml")));
        design.handover.acceptance.percents[TrialKind::Rail] = 50;
        must(saveDesign(design, terminal.path("pod.yaml")));
        QVERIFY(accept("rail-0", ncclLog(4, 30)).contains("Failed before a threshold was lowered: 1."));
        QVERIFY(accept("rail-0", ncclLog(3, 5)).contains("Newest runs that could not be judged: 1."));
        accept("rail-1", ncclLog(4, 5));

        // Tenants rename the tests. A copy without them still has the one that failed.
        must(saveDesign(design, terminal.path("whole.yaml")));
        terminal.ok("tenant create pod.yaml blue/main");
        terminal.ok("tenant attach pod.yaml blue/main dgx-001..dgx-004");
        QVERIFY(terminal.run("log check pod.yaml").out.contains("passed: 0, failed: 1"));
        QVERIFY(accept("rail-1", ncclLog(4, 47), 0, "whole.yaml --log pod.fieldlog")
                    .contains("passed: 0, failed: 0"));
        terminal.ok("log export pod.yaml --format sign-off-pdf -o sign-off.pdf");
        const QString paper = Desk().pdfText(terminal.path("sign-off.pdf")).simplified();
        for (const char* text : {"✗ Fail rail-0", "? Not judged rail-0", "✓ Pass rail-0",
                                 "Passed outside today's plan: 2.", "“Adaptive”"})
            QVERIFY2(paper.contains(text), text);
    }

    void oneRunPassesOnlyOneTest() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 4 --networks compute -o pod.yaml");
        terminal.ok("log issue pod.yaml A");
        for (const char* name : {"rail-0.log", "rail-1.log"})
            writeFile(terminal.path(name), ncclLog(4, 48).toUtf8());
        QVERIFY(terminal.run("accept pod.yaml rail-0.log rail-1.log --dry-run")
                    .out.contains("Passed: 0  ·  Failed: 0  ·  Not judged: 2"));
        const auto standingAfter = [&](const QString& log) {
            terminal.run("accept pod.yaml " + log);
            return terminal.run("log check pod.yaml").out;
        };
        writeFile(terminal.path("slow.log"), ncclLog(4, 30).toUtf8());
        QVERIFY(standingAfter("slow.log --test rail-0").contains("passed: 0, failed: 1"));
        writeFile(terminal.path("rail-0.log"), ncclLog(4, 48).toUtf8());
        QVERIFY(standingAfter("rail-0.log").contains("passed: 1, failed: 0"));
        QVERIFY(standingAfter("rail-1.log").contains("passed: 1, failed: 1"));
        QVERIFY(standingAfter("rail-0.log").contains("passed: 1, failed: 0"));
    }

    void aRunThatSparesTheFabricIsNoPass() {
        const EvaluationPtr pod = evaluated(designOf("dgx-h100", 64));
        const AcceptancePlan plan = acceptancePlan(*pod);
        std::vector<DeviceIndex> hosts = plan.find("across-sus")->hosts;
        const auto judged = [&](int groups, double rate) {
            QString ranks;
            for (int rank = 0; rank < 8 * sizeOf(hosts); ++rank)
                ranks += QString("#  Rank %1 Group %2 Pid 7 on %3 device 0\n")
                             .arg(rank)
                             .arg(rank % groups)
                             .arg(pod->fabric[hosts[rank / 8]].name);
            const QString log = ncclLog(0, rate).replace("devices\n", "devices\n" + ranks);
            return judge(pod->fabric, plan, must(readNcclLog(log, "across-sus.log")).front()).judgement;
        };
        QCOMPARE(judged(8, 48), Judgement::Pass);
        QCOMPARE(judged(1, 48), Judgement::Unjudged);
        std::ranges::sort(hosts);
        QCOMPARE(judged(8, 48), Judgement::Unjudged);
        QCOMPARE(judged(8, 20), Judgement::Fail);
    }

    void theDialogKeepsItsResultsInTheLog() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 4 --networks compute -o pod.yaml");
        terminal.ok("log issue pod.yaml A");
        writeFile(terminal.path("rail-2.log"), ncclLog(4, 30).toUtf8());
        User user(terminal.path("pod.yaml"));
        user.chooseInMenu("Export", "Acceptance tests");
        user.willChooseFile(terminal.path("rail-2.log"));
        user.click("Add logs…");
        QVERIFY(user.textOf("acceptanceNote").contains("kept in the field log"));
        QCOMPARE(terminal.run("log check pod.yaml --json").json()["tests_failed"].toInt(), 1);
        QVERIFY(user.textOf("keptResults").contains("passed: 0, failed: 1"));
        user.pick("compute_routing", "Static");
        QVERIFY(user.textOf("acceptanceNote").contains("for the routing “Static”"));
    }
};

RAILYARD_TEST(ThresholdsTest);

} // namespace railyard::test

#include "ThresholdsTest.moc"
