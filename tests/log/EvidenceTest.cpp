#include "core/analysis/checks/Checks.h"
#include "core/files/papers/LogReports.h"
#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"
#include "tests/support/Consumers.h"
#include "tests/support/Site.h"

namespace railyard::test {

// "Ready for sign-off" follows from what captures have measured, and from when they were taken.
class EvidenceTest : public QObject {
    Q_OBJECT

    static QByteArray takenIn(const char* month, const Site& site) {
        return "#\n# Topology file: generated on Mon " + QByteArray(month) + "  1 10:00:00 2020\n#\n" +
               site.ibnetdiscover();
    }

    // A pod whose revision A is issued, with a sound capture of June and one of July with a node crossed.
    [[nodiscard]] std::unique_ptr<Terminal> issuedPod() const {
        auto shell = std::make_unique<Terminal>();
        must(saveDesign(m_design, shell->path("pod.yaml")));
        shell->ok("log issue pod.yaml");
        Site site(m_plan);
        writeFile(shell->path("june.txt"), takenIn("Jun", site));
        writeFile(shell->path("august.txt"), takenIn("Aug", site));
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        writeFile(shell->path("july.txt"), takenIn("Jul", site));
        return shell;
    }

    static int countAt(const Terminal& shell, const char* stage) {
        return shell.ok("log status pod.yaml --json").json()["cables"][stage].toInt();
    }

    // Records `site` as it is on a day, with figures measured at port 1 of the first leaf.
    std::vector<InstallFinding> capture(FieldLog& log, const Site& site, int day,
                                        const std::optional<PortReading>& figures = {}) const {
        Capture seen = *captureOf({site.ibnetdiscover()});
        for (const SeenLink& link : seen.links) {
            for (const SeenPort& port : {link.a, link.b}) {
                if (figures && port.number == 1 && seen.nodes[port.node].name().contains("leaf-01-0"))
                    seen.readings.emplace_back(*figures).port = port;
            }
        }
        const Verification verification =
            must(verify(m_plan->fabric, m_plan->cables, std::make_shared<const Capture>(seen)));
        must(log.record(captureAction(*must(log.state())->revision, m_plan->fabric, verification, {},
                                      signedNow(), signedOnDay({}, day).at)));
        return installFindings(*must(log.state()), {}, nullptr);
    }

    FieldLog issuedLog() {
        FieldLog log = logAt(m_logs.newFile());
        issue(log, m_design, "A");
        return log;
    }

    const Design m_design = designOf("dgx-h100", 8);
    const EvaluationPtr m_plan = evaluated(m_design);
    const int m_cables = m_plan->fabric.installedLinks().size();
    BothDatabases m_logs;

private Q_SLOTS:
    void aReplacementInTheSamePortsIsVerifiedOnlyAfterATechsMark() {
        const std::unique_ptr<Terminal> shell = issuedPod();
        shell->ok("log capture pod.yaml june.txt");
        must(saveDesign(withYaml(m_design, "overrides:\n  - {link: \"su1/node1:OSFP3P2\", length_m: 30}\n"),
                        shell->path("pod.yaml")));
        shell->ok("log issue pod.yaml");
        const Terminal::Outcome untouched = shell->run("log capture pod.yaml august.txt --at now --json");
        QCOMPARE(untouched.status, 3);
        QCOMPARE(untouched.json()["awaiting_mark"].toInt(), 1);
        QCOMPARE(countAt(*shell, "planned"), 1);
        shell->ok("log mark pod.yaml patched C-L01-1-01.1");
        shell->ok("log capture pod.yaml - --at now", Site(m_plan).ibnetdiscover());
        shell->ok("log check pod.yaml");
    }

    void newNamesForDevicesAndCablesAtOnceOrderNoWork() {
        const std::unique_ptr<Terminal> shell = issuedPod();
        shell->ok("log capture pod.yaml june.txt");
        const int verified = countAt(*shell, "verified");
        writeFile(shell->path("pod.yaml"), contentsOf(shell->path("pod.yaml"))
                                               .replace("\"dgx-{", "\"gpu-{")
                                               .replace("\"{fabric}", "\"H1-{fabric}"));
        shell->ok("log issue pod.yaml");
        QVERIFY(shell->ok("log scan pod.yaml H1-C-L01-1-01.1").out.contains("gpu-001"));
        QCOMPARE(countAt(*shell, "verified"), verified);
    }

    void twoRunsInOneFileCountByTheirTimes() {
        const auto shell = issuedPod();
        writeFile(shell->path("both.txt"),
                  contentsOf(shell->path("july.txt")) + contentsOf(shell->path("june.txt")));
        QCOMPARE(shell->run("verify pod.yaml both.txt").status, 1);
    }

    void theFilesOfAFolderCountEachFromItsOwnTime() {
        const auto shell = issuedPod();
        QVERIFY(QDir(shell->path(".")).mkdir("days"));
        for (const auto& [month, faulty] : {std::pair("june", 0), {"july", 2}, {"august", 0}}) {
            QVERIFY(QFile::rename(shell->path(month + QString(".txt")),
                                  shell->path(QString("days/%1.txt").arg(month))));
            shell->run("log capture pod.yaml days");
            QCOMPARE(countAt(*shell, "faulty"), faulty);
        }
        QCOMPARE(shell->ok("log status pod.yaml --json").json()["captures"].toArray().size(), 3);
        shell->ok("log issue pod.yaml --log other.fieldlog");
        QVERIFY(
            shell->ok("log capture pod.yaml days --log other.fieldlog").out.contains("separate captures: 3"));
        shell->ok("log check pod.yaml --log other.fieldlog");
    }

    void aRangeOfRacksMayHoldEmptyOnes() {
        const auto shell = issuedPod();
        QCOMPARE(shell->run("log mark pod.yaml pulled --rack B03..B04").status, 2);
        shell->ok("log mark pod.yaml pulled --rack B01..B04");
        QCOMPARE(countAt(*shell, "pulled"), 8 * 8);
    }

    void aTimeWithoutAZoneIsTheHostsLocalTimeOrUtc() {
        const auto shell = issuedPod();
        const auto restore =
            qScopeGuard([zone = qgetenv("TZ")] { zone.isEmpty() ? qunsetenv("TZ") : qputenv("TZ", zone); });
        // The capture states 10:00. Its file is written seconds later, or copied on another day.
        const auto takenWith = [&](const char* zone, const char* written) {
            QFile file(shell->path("june.txt"));
            if (!file.open(QIODevice::Append) ||
                !file.setFileTime(QDateTime::fromString(written, Qt::ISODate), QFile::FileModificationTime))
                stop(file.errorString());
            qputenv("TZ", zone);
            return shell->ok("log capture pod.yaml june.txt --dry-run --json")
                .json()["taken"]
                .toString()
                .mid(11, 5);
        };
        QCOMPARE(takenWith("America/Los_Angeles", "2020-06-01T17:00:05Z"), "17:00");
        QCOMPARE(takenWith("America/Los_Angeles", "2020-06-01T10:00:05Z"), "10:00");
        QCOMPARE(takenWith("Europe/Berlin", "2020-06-01T08:00:05Z"), "08:00");
        QCOMPARE(takenWith("Europe/Berlin", "2020-06-01T10:00:05Z"), "10:00");
        QCOMPARE(takenWith("Europe/Berlin", "2020-06-09T12:00:00Z"), "08:00");
    }

    void aCaptureFromTheFutureIsRefusedUntilItsTimeIsGiven() {
        const auto shell = issuedPod();
        writeFile(shell->path("ahead.txt"),
                  contentsOf(shell->path("june.txt")).replace("00 2020", "00 2220"));
        const Terminal::Outcome refused = shell->run("log capture pod.yaml ahead.txt");
        QVERIFY2(refused.status == 2 && refused.err.contains("in the future"), qPrintable(refused.err));
        QCOMPARE(countAt(*shell, "verified"), 0);
        shell->ok("log capture pod.yaml ahead.txt --at 2020-06-01T10:00");
        QCOMPARE(countAt(*shell, "verified"), m_cables);
    }

    void aDesignWithErrorsOrUnissuedCablesIsNotReady() {
        const Terminal shell;
        const auto checked = [&](const Design& design) {
            must(saveDesign(design, shell.path("pod.yaml")));
            return shell.run("log check pod.yaml --json");
        };
        Design design = designOf("dgx-h100", 4, 8);
        must(saveDesign(design, shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml");
        shell.ok("log capture pod.yaml -", Site(evaluated(design)).ibnetdiscover());
        QCOMPARE(checked(design).status, 0);

        const Terminal::Outcome grown = checked(designOf("dgx-h100", 8, 8));
        QCOMPARE(grown.status, 3);
        QCOMPARE(grown.json()["not_issued"], 4 * 8);

        design.racks[RackIndex{0}].powerLimit = Power{1000};
        const EvaluationPtr overloaded = evaluated(design);
        QCOMPARE(checked(design).status, 3);
        QCOMPARE(checked(design).json()["design_errors"], 1);
        design.waivers.push_back(waiverFor(overloaded->fabric, overloaded->findings.front(), "Agreed"));
        QCOMPARE(checked(design).status, 0);
    }

    void noMarkSignsOffASwitchThatTheNewestCaptureShowsDead() {
        const auto shell = issuedPod();
        Site site(m_plan);
        site.off.insert(deviceNamed(site.fabric(), "leaf-01-5"));
        writeFile(shell->path("dead.txt"), site.ibnetdiscover());
        QCOMPARE(shell->run("log capture pod.yaml dead.txt").status, 1);
        shell->run("log mark pod.yaml verified --rack " + site.fabric().rackName(*site.off.begin()));
        const Terminal::Outcome checked = shell->run("log check pod.yaml");
        QVERIFY2(checked.status == 1 && checked.out.contains("leaf-01-5 is dead"), checked.out);
    }

    void theVerdictSaysWhenSpeedsWereNotChecked() {
        const auto shell = issuedPod();
        shell->ok("log capture pod.yaml june.txt --ignore-speed");
        QVERIFY(shell->ok("log check pod.yaml").out.contains("without a check of the speed: 324"));
        shell->ok("log capture pod.yaml august.txt");
        QVERIFY(!shell->ok("log check pod.yaml").out.contains("without a check of the speed"));
    }

    void anotherSitesDesignIsNotIssuedIntoTheLog() {
        const auto shell = issuedPod();
        shell->ok("new --template hgx-spectrum-x --nodes 4 -o other.yaml");
        const Terminal::Outcome refused = shell->run("log issue other.yaml --log pod.fieldlog");
        QVERIFY2(refused.status == 2 && refused.err.contains("This log is of the design"),
                 qPrintable(refused.err));
    }

    void theNewestCaptureCountsInWhateverOrderTheyAreAdded() {
        for (const QStringList& order : {QStringList{"june", "july"}, QStringList{"july", "june"}}) {
            const auto shell = issuedPod();
            for (const QString& month : order)
                QCOMPARE(shell->run("log capture pod.yaml " + month + ".txt").status,
                         month == "july" ? 1 : 0);
            const Terminal::Outcome checked = shell->run("log check pod.yaml --json");
            QCOMPARE(checked.status, 1);
            QCOMPARE(checked.json()["findings"].toArray().size(), 1);
            QCOMPARE(countAt(*shell, "verified"), m_cables - 2);
            shell->ok("log capture pod.yaml august.txt");
            QCOMPARE(shell->ok("log check pod.yaml --json").json()["complete"], true);
        }
    }

    void aTechsWordClearsNoFindingOfACapture() {
        const auto shell = issuedPod();
        shell->run("log capture pod.yaml july.txt");
        const QString cable = m_plan->fabric.cableId(linkAt(m_plan->fabric, "dgx-002", "OSFP3P1"));
        const QByteArray said = shell->ok("log mark pod.yaml verified " + cable).out;
        QVERIFY2(said.contains("0 cables") && said.contains("does not count"), said);
        QCOMPARE(countAt(*shell, "faulty"), 2);
    }

    void aCaptureFromBeforeARepairDoesNotVerifyIt() {
        const auto shell = issuedPod();
        shell->ok("log mark pod.yaml faulty C-L01-1-01.1 --at 2020-06-10T08:00Z");
        shell->ok("log mark pod.yaml patched C-L01-1-01.1 --at 2020-06-11T08:00Z");
        shell->ok("log capture pod.yaml june.txt");
        QCOMPARE(countAt(*shell, "patched"), 1);
        shell->ok("log capture pod.yaml august.txt");
        QCOMPARE(countAt(*shell, "verified"), m_cables);
    }

    void aCaptureFromBeforeARevisionDoesNotVerifyTheCableThatItReplaces() {
        const auto shell = issuedPod();
        must(saveDesign(withYaml(m_design, "overrides:\n  - {link: \"su1/node1:OSFP3P2\", length_m: 30}\n"),
                        shell->path("pod.yaml")));
        shell->ok("log issue pod.yaml");
        QVERIFY(shell->ok("log capture pod.yaml june.txt").out.contains("Entries that do not count: 1"));
        QCOMPARE(countAt(*shell, "planned"), 1);
        QCOMPARE(shell->run("log check pod.yaml").status, 3);
    }

    void cablesThatANewerCaptureLacksAreNoLongerVerified() {
        for (const char* device : {"leaf-01-3", "dgx-004"}) {
            for (const QList<int>& days : {QList{2, 3}, QList{3, 2}}) {
                FieldLog log = issuedLog();
                const Site whole(m_plan);
                Site dark(m_plan);
                const DeviceIndex gone = deviceNamed(m_plan->fabric, device);
                dark.off.insert(gone);
                for (const int day : days)
                    capture(log, day == 2 ? whole : dark, day);
                const LogStatePtr state = must(log.state());
                QCOMPARE(std::ranges::count(state->stages, Stage::Verified),
                         m_cables - sizeOf(m_plan->fabric.linksOf(gone)));
                QVERIFY(!readinessOf(*state, {}, {}).isReady());
            }
        }
    }

    void aFindingClearsOnlyByACaptureThatMeasuredIt() {
        FieldLog log = issuedLog();
        const Site site(m_plan);
        QCOMPARE(capture(log, site, 3, PortReading{.symbolErrors = 0, .weakestRxDbm = -30}).size(), 1U);
        QCOMPARE(capture(log, site, 4).size(), 1U);
        QCOMPARE(capture(log, site, 5, PortReading{.symbolErrors = 0}).size(), 1U);
        QCOMPARE(capture(log, site, 2, PortReading{.weakestRxDbm = 0}).size(), 1U);
        QCOMPARE(capture(log, site, 6, PortReading{.weakestRxDbm = 0}).size(), 0U);
    }

    void aSlowLinkIsNotClearedByACaptureThatIgnoresSpeeds() {
        const auto shell = issuedPod();
        Site slow(m_plan);
        const End end = slow.port("dgx-001 OSFP3P1");
        slow.widths[end] = slow.widths[slow.farFrom(end)] = "4xHDR";
        writeFile(shell->path("july.txt"), takenIn("Jul", slow));
        QCOMPARE(shell->run("log capture pod.yaml july.txt").status, 1);
        shell->ok("log capture pod.yaml august.txt --ignore-speed");
        QCOMPARE(countAt(*shell, "faulty"), 1);
        shell->ok("log capture pod.yaml august.txt");
        QCOMPARE(countAt(*shell, "faulty"), 0);
    }

    void aStrayCableStaysUntilItsSwitchIsListedWithoutIt() {
        FieldLog log = issuedLog();
        Site stray(m_plan);
        stray.plug(stray.port("leaf-01-0 1/9/1"), stray.port("leaf-01-1 1/9/1"));
        const auto straysIn = [](const std::vector<InstallFinding>& findings) {
            return std::ranges::count(findings, QString(rules::strayCable.id),
                                      [](const InstallFinding& finding) { return QString(finding.rule.id); });
        };
        QCOMPARE(straysIn(capture(log, stray, 3)), 1);
        QCOMPARE(straysIn(capture(log, Site(m_plan), 2)), 1);
        Site dark(m_plan);
        dark.off = {deviceNamed(m_plan->fabric, "leaf-01-0"), deviceNamed(m_plan->fabric, "leaf-01-1")};
        QCOMPARE(straysIn(capture(log, dark, 4)), 1);
        issue(log, withYaml(m_design, "overrides:\n  - {device: su1/node8, name: spare-1}\n"), "B",
              signedOnDay({}, 5));
        QCOMPARE(straysIn(installFindings(*must(log.state()), {}, nullptr)), 1);
        QCOMPARE(straysIn(capture(log, Site(m_plan), 6)), 0);
    }

    static void aRealFabricsWeakLinksOutlastACaptureWithoutSignals() {
        const QString links = sharedFile("field/ibnetdiscover/ndr-0331.ibnetdiscover");
        if (links.isEmpty())
            QSKIP("The reference material is absent.");
        const Terminal shell;
        shell.run("import " + links + " -o pod.yaml");
        shell.ok("log issue pod.yaml");
        for (const QString& file : {sharedFile("field/ibdiagnet-db_csv/ndr-0331.db_csv"), links}) {
            shell.run("log capture pod.yaml " + file);
            const Terminal::Outcome checked = shell.run("log check pod.yaml --json");
            QCOMPARE(checked.json()["findings"].toArray().size(), 10);
            QCOMPARE(checked.status, 3);
        }
    }

    void aCaptureShowsWhatItWouldChangeAndCanBeWithdrawn() {
        const auto shell = issuedPod();
        shell->ok("log capture pod.yaml june.txt");
        const QByteArray before = contentsOf(shell->path("pod.fieldlog"));
        const QJsonDocument preview = shell->run("log capture pod.yaml july.txt --dry-run --json").json();
        QCOMPARE(contentsOf(shell->path("pod.fieldlog")), before);
        QCOMPARE(preview["new_findings"], 1);
        QCOMPARE(preview["changes"][0]["after"], "faulty");
        QCOMPARE(shell->run("log capture pod.yaml july.txt --json").json()["changes"], preview["changes"]);

        QVERIFY(shell->ok("log withdraw pod.yaml --capture 2 --note \"Of the other hall\"")
                    .out.contains("Cleared findings: 1"));
        shell->ok("log check pod.yaml");
        QVERIFY(shell->run("log withdraw pod.yaml --capture 2").err.contains("already withdrawn"));
        QVERIFY(shell->run("log withdraw pod.yaml --action 1").err.contains("cannot be withdrawn"));
        const QJsonArray history = shell->ok("log history pod.yaml --json").json()["actions"].toArray();
        QCOMPARE(history[2]["withdrawn"], true);
        QCOMPARE(history[3]["note"], "Of the other hall");
        shell->ok("log withdraw pod.yaml --capture 1");
        QCOMPARE(countAt(*shell, "planned"), m_cables);
    }

    void aCaptureIsKeptWithItsEncoding() {
        const auto shell = issuedPod();
        const QByteArray june = contentsOf(shell->path("june.txt"));
        writeFile(shell->path("hall.txt"), "# \xc7\xe0\xeb\n" + june);
        shell->ok("log capture pod.yaml hall.txt --encoding windows-1251");
        shell->ok("log export pod.yaml --format capture -o kept");
        QCOMPARE(contentsOf(shell->path("kept/hall.txt")), "# Зал\n" + june);
        shell->ok("verify pod.yaml kept");
    }

    void aMistakenMarkIsWithdrawnAndTheCablesAreAsBefore() {
        const auto shell = issuedPod();
        shell->ok("log capture pod.yaml june.txt");
        shell->ok("log mark pod.yaml planned --rack B01");
        QCOMPARE(countAt(*shell, "planned"), 32);
        shell->ok("log withdraw pod.yaml --action 3 --note \"Wrong key\"");
        QCOMPARE(countAt(*shell, "verified"), m_cables);
        const QByteArray history = shell->ok("log scan pod.yaml \"dgx-001 OSFP3P1\"").out;
        QVERIFY2(history.contains("Withdrew “Planned”") && history.contains("Wrong key"), history);
    }

    void theReportSaysWhichCablesWereVerifiedByHandOnly() {
        const auto shell = issuedPod();
        Site site(m_plan);
        site.off.insert(deviceNamed(m_plan->fabric, "dgx-004"));
        writeFile(shell->path("part.txt"), takenIn("Jul", site));
        QCOMPARE(shell->run("log capture pod.yaml part.txt").status, 3);
        QCOMPARE(shell->ok("log capture pod.yaml part.txt --partial --json").json()["complete"], false);
        shell->ok("log capture pod.yaml part.txt --rack B02");
        QCOMPARE(shell->run("log check pod.yaml").status, 3);
        shell->ok("log check pod.yaml --partial");
        QVERIFY(!shell->ok("log check pod.yaml --rack B02").out.contains("Ready for sign-off"));

        shell->ok("log mark pod.yaml verified --rack B01");
        QStringList expected;
        for (const LinkIndex link : m_plan->fabric.linksOf(*site.off.begin()))
            expected += m_plan->fabric.cableId(link);
        expected.sort();
        QStringList byHand =
            shell->ok("log check pod.yaml --json").json()["verified_by_hand_only"].toVariant().toStringList();
        byHand.sort();
        QCOMPARE(byHand, expected);
        const Desk desk;
        shell->ok("log export pod.yaml --format sign-off-pdf -o " + desk.path("sign-off.pdf"));
        const QString report = desk.pdfText("sign-off.pdf").simplified();
        QVERIFY(report.contains("Verified by hand only: 8 cables"));
        QVERIFY(report.section("Cables verified by hand only", 1).contains(expected.back()));
    }
};

RAILYARD_TEST(EvidenceTest);

} // namespace railyard::test

#include "EvidenceTest.moc"
