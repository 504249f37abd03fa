#include "core/files/exporters/Stamp.h"
#include "core/files/hosts/NcclLog.h"
#include "core/files/hosts/NicMap.h"
#include "core/files/storage/DesignFile.h"
#include "core/presentation/properties/HandoverProperties.h"
#include "core/site/acceptance/Verdict.h"
#include "tests/support/Consumers.h"
#include "tests/support/HostOutput.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>
#include <QTest>

namespace railyard::test {

class AcceptanceTest : public QObject {
    Q_OBJECT

    static QString ceilingOf(const AcceptancePlan& plan, const QString& id) {
        return plan.find(id) != nullptr ? display(must(plan.find(id)->ceiling)) : "absent";
    }

    static std::vector<NicFact> factsOf(const Design& design, const QString& output) {
        HostSurvey survey;
        must(readHostSurvey(survey, output, "host.txt"));
        return must(compareNicMap(*nodeTypesOf(design).front(), survey));
    }

private Q_SLOTS:
    void ceilingsFollowTheTopology() {
        const AcceptancePlan pod = acceptancePlan(*evaluated(wholeDesignOf("dgx-h100", 128)));
        for (const char* id : {"node", "rail-7", "across-sus", "concurrent-2", "storage"})
            QCOMPARE(ceilingOf(pod, id), "50 GB/s");
        QCOMPARE(ceilingOf(pod, "su-4"), "400 GB/s");
        QCOMPARE(ceilingOf(pod, "failed-spine"), "46.88 GB/s"); // 30 of 32 uplinks
        QCOMPARE(pod.trials.back().kind, TrialKind::Application);
        QVERIFY(commandLine(*pod.find("rail-1"), {}).contains("-np 128 -N 1 ") &&
                commandLine(*pod.find("rail-1"), {}).contains("NCCL_IB_HCA==mlx5_3 "));

        Design reduced = designOf("dgx-h100", 128);
        reduced.compute().oversubscription = {2000};
        QCOMPARE(ceilingOf(acceptancePlan(*evaluated(reduced)), "across-sus"), "25 GB/s");
        QCOMPARE(ceilingOf(acceptancePlan(*evaluated(reduced)), "su-1"), "400 GB/s");
        QCOMPARE(ceilingOf(acceptancePlan(*evaluated(designOf("dgx-b300-spectrum-x", 128))), "rail-0"),
                 "100 GB/s"); // two planes
        const AcceptancePlan small = acceptancePlan(*evaluated(designOf("dgx-h100", 2)));
        QCOMPARE(ceilingOf(small, "across-sus"), "absent");
        QCOMPARE(ceilingOf(small, "failed-spine"), "absent");
        QCOMPARE(small.omissions.size(), 3);
    }

    void theRingsOfOneUnitLoadItsSpines() {
        Design design = designOf("gb200-nvl72", 144);
        const AcceptancePlan plan = acceptancePlan(*evaluated(design));
        QCOMPARE(ceilingOf(plan, "across-sus"), "50 GB/s");
        QVERIFY(must(plan.find("failed-spine")->ceiling) < must(plan.find("across-sus")->ceiling));
        design.compute().oversubscription = {3000};
        QCOMPARE(ceilingOf(acceptancePlan(*evaluated(design)), "across-sus"), "16.67 GB/s");
    }

    void aNodeThatLacksALinkIsLeftOutByName() {
        const AcceptancePlan plan = acceptancePlan(*evaluated(
            withYaml(designOf("dgx-h100", 64), "overrides: [{link: 'su1/node1:OSFP4P2', remove: true}]")));
        QCOMPARE(plan.omissions, QStringList{"In no test, since a GPU has no link: dgx-001."});
        QCOMPARE(plan.find("failed-spine")->hosts.size(), 63);
    }

    void theScriptRunsATestAndItsLogIsJudged() {
        const Desk desk;
        Design design = designOf("dgx-h100", 64);
        design.handover.acceptance = {
            {{TrialKind::Rail, 95}}, "/opt/it's here; touch broken", "$(touch broken)"};
        const EvaluationPtr evaluation = evaluated(design);
        desk.write({evaluation}, "acceptance", "plan");
        writeFile(desk.path("table"), ncclLog(64, 47).toUtf8());
        writeFile(desk.path("mpirun"), "#!/bin/sh\nprintf '%s\\n' \"$@\" > ../arguments\ncat ../table\n");
        QFile::setPermissions(desk.path("mpirun"), QFile::ReadOwner | QFile::ExeOwner);
        desk.run("sh", {"plan/run.sh", "application", "rail-2"},
                 {"PATH=" + desk.path(".") + ":/usr/bin:/bin"});
        QVERIFY(
            contentsOf(desk.path("arguments")).contains("\n/opt/it's here; touch broken/all_reduce_perf\n"));
        QVERIFY(!QFile::exists(desk.path("plan/broken")));
        QVERIFY(
            contentsOf(desk.path("plan/hosts/rail-2.txt")).startsWith("dgx-001 slots=8\ndgx-033 slots=8\n"));
        const Verdict verdict = judge(evaluation->fabric, acceptancePlan(*evaluation),
                                      must(loadNcclLogs({desk.path("plan/logs")})).front());
        QCOMPARE(verdict.trialId, "rail-2");
        QCOMPARE(verdict.reason, "47 GB/s at 8 GiB is below the threshold of 47.25 GB/s.");
    }

    // The names are those of NVIDIA's Mission Control guide, and not the catalogue's.
    void adaptersWhoseNumbersVaryAreFoundByTheirPciAddresses() {
        const Desk desk;
        Design design = designOf("gb200-nvl72", 36);
        design.handover.acceptance.programFolder = desk.path(".");
        desk.write({evaluated(design)}, "acceptance", "plan");
        for (const auto& [name, script] : std::map<QString, QByteArray>{
                 {"mpirun", R"(while [ "$1" != sh ]; do shift; done; exec "$@")"},
                 {"ls", "case $1 in */0000:03:00.0/*) n=0;; */0002:03:00.0/*) n=1;; */0010:03:00.0/*) n=4;; "
                        "*/0012:03:00.0/*) n=${LAST:?};; esac; echo mlx5_$n"},
                 {"all_reduce_perf", R"(echo "ran on $NCCL_IB_HCA")"}}) {
            writeFile(desk.path(name), "#!/bin/sh\n" + script + '\n');
            QFile::setPermissions(desk.path(name), QFile::ReadOwner | QFile::ExeOwner);
        }
        const auto outputOf = [&](const QString& test, const QString& last) {
            return desk.run("sh", {"plan/run.sh", test},
                            {"PATH=" + desk.path(".") + ":/usr/bin:/bin", "LAST=" + last});
        };
        QVERIFY(outputOf("su-1", "5").contains("ran on =mlx5_0,mlx5_1,mlx5_4,mlx5_5\n"));
        QVERIFY(outputOf("rail-2", "5").contains("ran on =mlx5_4\n"));
        QVERIFY(!outputOf("su-1", "").contains("ran on"));
    }

    void onlyAWholeRunOfTheRightTestPasses() {
        const EvaluationPtr evaluation = evaluated(designOf("dgx-h100", 64));
        const AcceptancePlan plan = acceptancePlan(*evaluation);
        const auto judged = [&](const QString& log) {
            return keyword(
                judge(evaluation->fabric, plan, must(readNcclLog(log, "rail-0.log")).front()).judgement);
        };
        QCOMPARE(judged(ncclLog(64, 44.8)), "pass");
        QCOMPARE(judged(ncclLog(64, 44.7)), "fail");
        QCOMPARE(judged(ncclLog(64, 48).replace("values : 0 OK", "values : 3 FAILED")), "fail");
        QCOMPARE(judged(ncclLog(64, 48).section("# Out of", 0, 0)), "fail");
        QCOMPARE(judged(ncclLog(2, 48)), "unjudged");
        QCOMPARE(judged(ncclLog(64, 300)), "unjudged");
        QCOMPARE(judged(ncclLog(64, 48, 2)), "unjudged");
        QCOMPARE(judged("# Collective test starting: alltoall_perf\n" + ncclLog(64, 48)), "unjudged");
        QCOMPARE(judged("# Collective test starting: all_reduce_perf\n" + ncclLog(64, 48)), "pass");
        QCOMPARE(judgeApplication(*plan.find("application"), 100, 64'000).judgement, Judgement::Unjudged);
        QCOMPARE(judgeApplication(*plan.find("application"), 100, 5760).judgement, Judgement::Pass);
        QCOMPARE(judgeApplication(*plan.find("application"), 100, 5759).judgement, Judgement::Fail);
    }

    void roceRunsInTheLosslessClassAndSplitRunsReportTheSlowestRail() {
        const AcceptancePlan roce = acceptancePlan(*evaluated(designOf("hgx-spectrum-x", 64)));
        const QString line = commandLine(*roce.find("across-sus"), {});
        const int dscp = line.section("NCCL_IB_TC=", 1).section(' ', 0, 0).toInt() / 4;
        QVERIFY(dscp >= 24 && dscp <= 31);
        QVERIFY(line.contains("NCCL_IB_ADAPTIVE_ROUTING=1"));
        for (const Trial& trial : acceptancePlan(*evaluated(designOf("dgx-h100", 64))).trials) {
            const QString own = commandLine(trial, {});
            QVERIFY(!own.contains("NCCL_IB_TC"));
            QCOMPARE(own.endsWith(" -a 3"), own.contains("NCCL_TESTS_SPLIT"));
        }
    }

    void aLogThatDoesNotShowTheTestsRanksIsNotJudged() {
        const EvaluationPtr evaluation = evaluated(designOf("dgx-h100", 2));
        const AcceptancePlan plan = acceptancePlan(*evaluation);
        const QString table = ncclLog(0, 370);
        const QString heading = table.section('\n', 3, 3) + '\n';
        const QString ranks =
            "# Rank 0 Group 0 Pid 1 on dgx-001 device 0\n# Rank 0 Group 0 Pid 1 on dgx-002 device 0\n";
        for (const QString& log : {table, QString(ranks + heading + table.section('\n', 3))}) {
            for (const NcclRun& run : must(readNcclLog(log, "su-1.log")))
                QCOMPARE(judge(evaluation->fabric, plan, run).judgement, Judgement::Unjudged);
        }
    }

    void thePlanIsAcceptedOnlyWhenEveryTestPassed() {
        const AcceptancePlan plan = acceptancePlan(*evaluated(designOf("dgx-h100", 2)));
        std::vector<Verdict> verdicts;
        for (const Trial& trial : plan.trials) {
            QCOMPARE(outcomeOf(plan, verdicts), CheckOutcome::Incomplete);
            verdicts.push_back({Judgement::Pass, trial.id});
        }
        QCOMPARE(outcomeOf(plan, verdicts), CheckOutcome::Fine);
        verdicts.front().judgement = Judgement::Unjudged;
        QCOMPARE(outcomeOf(plan, verdicts), CheckOutcome::HasErrors);
    }

    void aMatrixThatLostATabIsReadAndOneThatLostACellIsRefused() {
        const QString whole = gpuMatrix({0, 3, 4, 5, 6, 9, 10, 11});
        const std::vector<NicFact> facts =
            factsOf(designOf("dgx-h100", 2), QString(whole).replace("PXB\tSYS", "PXBSYS"));
        QCOMPARE(std::ranges::count(facts, NicFact::State::Same, &NicFact::state), 16);
        HostSurvey survey;
        const Status read = readHostSurvey(survey, QString(whole).replace("PXB\t", ""), "host.txt");
        QVERIFY(!read && read.error().message.contains("damaged"));
    }

    void launcherPrefixesAndExtraColumnsChangeNothing() {
        const auto figures = [](const QString& log) {
            const NcclRun run = must(readNcclLog(log, "run.log")).front();
            return QString("%1 %2 %3 %4 %5")
                .arg(run.ranks)
                .arg(run.rows.size())
                .arg(run.rows.back().busBandwidth.amount)
                .arg(run.isComplete ? 1 : 0)
                .arg(run.unreadRows);
        };
        const QString clean = ncclLog(16, 48.25);
        QCOMPARE(figures(clean), "16 11 48250 1 0");
        for (const char* prefix : {"[1,0]<stdout>:", "  0: ", "[0] ", "gpu-17: ", "2026-03-01T10:11:12.000Z ",
                                   "\x1b[32m[pod/launcher 12:00:01]\x1b[0m "})
            QCOMPARE(figures(prefix + QString(clean).replace('\n', QString("\n") + prefix)), figures(clean));
        QCOMPARE(figures(QString(clean)
                             .replace("#wrong\n", "#wrong  timestamp\n")
                             .replace("      0\n", "      0  2026-03-01 10:11:12\n")),
                 figures(clean));
        QCOMPARE(figures(QString(clean).replace("  sum  ", "       ")), figures(clean));
        QCOMPARE(must(readNcclLog(clean + clean, "two.log")).size(), 2);
        QVERIFY(!readNcclLog("mpirun: command not found\n", "run.log"));
    }

    void realLogsGiveThePublishedCounts() {
        if (sharedFile("field/nccl-tests").isEmpty())
            QSKIP("The field samples are not beside this checkout.");
        // The manifest's 34 rows include those of size 0, which have no bandwidth.
        for (const auto& [name, ranks, average] :
             {std::tuple("a100-allgather", 8, 58'265), std::tuple("a100-allreduce", 8, 68'405),
              std::tuple("a100-alltoall", 8, 58'648), std::tuple("a100-broadcast", 8, 64'865),
              std::tuple("oci-troubleshooting", 16, 464'075)}) {
            const NcclRun run =
                must(loadNcclLogs({sharedFile(QString("field/nccl-tests/%1.log").arg(name))})).front();
            QCOMPARE(run.ranks, ranks);
            QCOMPARE(must(run.average).amount, average);
            QCOMPARE(run.unreadRows, 0);
            QVERIFY(run.rows.back().bytes >= qint64{8} << 30);
        }
        const HostSurvey survey =
            must(loadHostSurvey({sharedFile("field/nvidia-smi-topo/a800-8gpu-4nic.txt"),
                                 sharedFile("field/ibdev2netdev/mixed-8-ports-verbose.txt")}));
        QCOMPARE(survey.gpus.size(), 8);
        QVERIFY(compareNicMap(*nodeTypesOf(designOf("dgx-h100", 1)).front(), survey)
                    .error()
                    .message.contains("only 4 RDMA devices"));
        QCOMPARE(survey.gpus.at(3).nics.at("mlx5_1"), Nearness::Pix);
        QCOMPARE(must(survey.gpus.at(7).numa), 1);
        QCOMPARE(survey.adapters.size(), 8);
        QCOMPARE(survey.adapters.at("mlx5_5").pci, "b1:00.0");
        QCOMPARE(must(loadHostSurvey({sharedFile("field/nvidia-smi-topo/h200-1gpu-ansi.txt")})).gpus.size(),
                 1);
        QCOMPARE(must(loadHostSurvey({sharedFile("field/ibdev2netdev/mixed-8-ports.txt")}))
                     .adapters.at("mlx5_2")
                     .netdev,
                 "ens6");
    }

    void aServersOutputChecksAndFillsInTheNicMap() {
        Design design = designOf("dgx-h100", 4);
        const auto others = [&](const QString& output) {
            return std::ranges::count_if(factsOf(design, output), [](const NicFact& fact) {
                return fact.state != NicFact::State::Same;
            });
        };
        QCOMPARE(others(gpuMatrix({0, 3, 4, 5, 6, 9, 10, 11})), 0);
        const QString crossed =
            gpuMatrix({0, 4, 3, 5, 6, 9, 10, 11}) +
            "0000:41:00.0 mlx5_4 (MT4129 - NA) fw 28.39.1002 port 1 (ACTIVE) ==> rail1 (Up)\n";
        QCOMPARE(others(crossed), 4);
        const auto labels = [&] {
            return QString::fromUtf8(exported(evaluated(design), "labels-csv"))
                .remove(QRegularExpression("Draft.*"));
        };
        const QString before = labels();
        const QString digits = fingerprint(*evaluated(design));
        must(must(fillNicMap(design, {"DGX-H100"}, factsOf(design, crossed))).change(design));
        design = must(parseDesign(designToYaml(design, {}), "saved.yaml"));
        QCOMPARE(others(crossed), 0);
        QVERIFY(!nodeTypesOf(design).front()->isUnverified("numa"));
        QVERIFY(nodeTypesOf(design).front()->isUnverified("pci"));
        const CsvRow rail1 = parseCsv(exported(evaluated(design), "schedule-csv"))[1];
        QCOMPARE(rail1["a_port"] + ' ' + rail1["a_tool_port"] + ' ' + rail1["pci"], "OSFP3P2 mlx5_4 41:00.0");
        QCOMPARE(labels(), before);
        QVERIFY(fingerprint(*evaluated(design)) != digits);
        HostSurvey half;
        must(readHostSurvey(half, gpuMatrix({0, 1, 2, 3}), "host.txt"));
        QVERIFY(compareNicMap(*nodeTypesOf(design).front(), half).error().message.contains("shows 4 GPUs"));
    }

    void theReportSaysWhatIsStillOpen() {
        const Desk desk;
        Design design = wholeDesignOf("dgx-h100", 127);
        desk.write({evaluated(design)}, "report-pdf", "report.pdf");
        const QString draft = desk.pdfText("report.pdf");
        for (const char* figure :
             {"127 nodes with 1,016 GPUs", "Per node 3.2 Tb/s 400 GB/s", "any of 16 spines 0 1.07:1",
              "MMA4Z00-NS-FLT", "Firmware and software ○ Open", "No monitoring plan is written.",
              "failed-spine", "dgx-127 OSFP4P2"})
            QVERIFY2(draft.contains(figure), figure);

        std::vector<SoftwareEntry> software = withUsualSoftware(*evaluated(design), {});
        for (SoftwareEntry& entry : software)
            entry.version = "1.10";
        must(setSoftware(software).change(design));
        must(setOperations("UFM alerts: \"on call\".\n\n# Daily: ibdiagnet.", "Swap within 4 h.")
                 .change(design));
        QVERIFY(must(parseDesign(designToYaml(design, {}), "saved.yaml")).handover == design.handover);
        desk.write({evaluated(design)}, "report-pdf", "report.pdf");
        const QString filled = desk.pdfText("report.pdf");
        for (const char* text : {"Firmware and software ✓ Answered", "Monitoring and replacement ✓ Answered",
                                 "Switch firmware QM9700 1.10", "# Daily: ibdiagnet."})
            QVERIFY2(filled.contains(text), text);
    }
};

RAILYARD_TEST(AcceptanceTest);

} // namespace railyard::test

#include "AcceptanceTest.moc"
