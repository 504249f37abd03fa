#include "core/files/logstore/Issuing.h"
#include "core/files/logstore/Schema.h"
#include "core/files/papers/LogReports.h"
#include "tests/log/Logs.h"
#include "tests/support/Site.h"

namespace railyard::test {

class LogStoreTest : public QObject {
    Q_OBJECT

    static Status runSql(const LogAddress& address, const QString& sql) {
        const std::unique_ptr<Database> database = must(Database::open(address, Access::Write));
        return database->transaction(Access::Write, [&] { database->run(sql); });
    }

    BothDatabases m_logs;
    const QString m_cable = "C-L01-1-02.1";

private Q_SLOTS:
    static void initTestCase_data() { BothDatabases::addRows(); }

    void aRevisionReadsBackAsTheScheduleThatWasIssued() {
        const LogAddress address = m_logs.newLog();
        const Design design = wholeDesignOf("dgx-h100", 8);
        FieldLog log = logAt(address);
        issue(log, design, "A");
        const LogStatePtr state = must(logAt(address).state());
        const QList<CsvRow> frozen = parseCsv(issuedScheduleCsv(*state->revision));
        QList<CsvRow> schedule = parseCsv(exported(evaluated(design), "schedule-csv"));
        QCOMPARE(frozen.size(), schedule.size());
        for (qsizetype row = 0; row < schedule.size(); ++row) {
            schedule[row].remove("findings");
            schedule[row].remove("unverified");
            schedule[row]["bundle"] = frozen[row]["bundle"];
            QCOMPARE(frozen[row], schedule[row]);
        }
        const Result<int> again =
            log.record(must(issueAction(DraftRevision(*evaluated(design)), "a", {}, *state, signedNow())));
        QVERIFY(!again && again.error().message.contains("cannot change"));
        QCOMPARE(nextRevisionName(*state, design), "B");
    }

    void theHistorySaysWhoDidWhatAndCannotBeRewritten() {
        const LogAddress address = m_logs.newLog();
        FieldLog log = logAt(address);
        mark(log, m_cable, Stage::Pulled, signedOnDay("tech-1", 5));
        mark(log, m_cable.toLower(), Stage::Patched, signedOnDay("tech-2", 2)); // A slow clock.
        QCOMPARE(historyOf(log, m_cable), (QStringList{"tech-1 pulled", "tech-2 patched"}));
        QCOMPARE(must(log.historyOf(m_cable)).front().by.at, signedOnDay({}, 5).at);
        QCOMPARE(must(log.state())->stageOf(m_cable), Stage::Patched);
        for (const char* sql : {"DELETE FROM log_entries", "UPDATE log_actions SET made_by = 'x'"})
            QVERIFY(runSql(address, sql).error().message.contains("append-only"));

        Signature late = signedOnDay("tech-3", 3);
        late.isLate = true;
        mark(log, m_cable, Stage::Received, late);
        QCOMPARE(historyOf(log, m_cable).front(), "tech-3 received");
        QCOMPARE(must(log.state())->stageOf(m_cable), Stage::Patched);
    }

    void textStaysText() {
        FieldLog log = logAt(m_logs.newLog());
        for (const QString text : {"'); DROP TABLE log_entries; --", R"(\' \\ "$1" ? :name %1 \u0000)",
                                   "交换机 😀 É", "007", "null"}) {
            must(log.record(entryAction({text, Topic::Serial, text, text, text}, signedNow(text))));
            const Recorded entry = must(log.historyOf(text.toLower())).at(0);
            QCOMPARE((QStringList{entry.subject, entry.item, entry.value, entry.detail, entry.by.user}),
                     QStringList(5, text));
        }
    }

    void anActionIsRecordedOnceAndWhollyOrNotAtAll() {
        const LogAddress address = m_logs.newLog();
        FieldLog log = logAt(address);
        const LogAction action = entryAction({m_cable, Topic::Note, {}, "bent"});
        QCOMPARE(must(log.record(action)), 1);
        QCOMPARE(must(log.record(action)), 1);
        must(runSql(address, "DROP TABLE log_latest")); // So the last statement of the next action fails.
        QVERIFY(!log.record(entryAction({m_cable, Topic::Note, {}, "mended"})));
        QCOMPARE(historyOf(log, m_cable), QStringList{"tech-1 bent"});
        QCOMPARE(must(log.actions()).size(), 1U);
    }

    void markingABundleSetsNoCableBack() {
        FieldLog log = logAt(m_logs.newLog());
        issue(log, compactDesignOf("dgx-h100", 8), "A");
        const LogStatePtr before = must(log.state());
        const CableTable& cables = before->revision->cables;
        const std::vector<RowIndex> bundle = must(cablesOfBundle(*before->revision, "b01-b05"));
        QCOMPARE(bundle.size(), 4U * 8);
        const LogAction action =
            must(markAction(*before->revision, Stage::Pulled, {}, bundle, {}, signedNow()));
        mark(log, cables.id(bundle[0]), Stage::Patched); // Unknown to whoever marks the bundle.
        mark(log, cables.id(bundle[1]), Stage::Faulty);
        QCOMPARE(must(log.record(action)), 30);
        const LogStatePtr after = must(log.state(before));
        QCOMPARE(after->stages[bundle[0]], Stage::Patched);
        QCOMPARE(after->stages[bundle[1]], Stage::Faulty);
        QCOMPARE(std::ranges::count(after->stages, Stage::Pulled), 30);
        QVERIFY(after->stages == must(log.state())->stages);
        QCOMPARE(must(log.state(after)), after);
    }

    void aSweepOfAWholeHallSetsNoCableBackEither() {
        FieldLog log = logAt(m_logs.newLog());
        mark(log, "C-7", Stage::Verified);
        LogAction sweep = newAction(ActionKind::Mark, signedNow(), {});
        for (int cable = 0; cable < 21'000; ++cable) // More than one statement holds.
            sweep.entries.push_back({QString("C-%1").arg(cable),
                                     Topic::Stage,
                                     {},
                                     "pulled",
                                     {},
                                     stagesFrom(Stage::Planned, Stage::Labelled)});
        QCOMPARE(must(log.record(sweep)), 20'999);
        const LogStatePtr state = must(log.state());
        QCOMPARE(state->marks.size(), 21'000);
        QCOMPARE(state->stageOf("C-7"), Stage::Verified);
    }

    void aCaptureIsKeptAndMarksWhatItShows() {
        FieldLog log = logAt(m_logs.newLog());
        const Design design = designOf("dgx-h100", 8);
        issue(log, design, "A");
        Site site(evaluated(design));
        const auto idAt = [&](const char* device, const char* port) {
            return site.fabric().cableId(linkAt(site.fabric(), device, port));
        };
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        site.unplug(site.port("leaf-01-0 1/17/1"));
        site.unplug(site.port("leaf-01-0 1/18/1"));
        mark(log, idAt("leaf-01-0", "1/17/1"), Stage::Patched);
        const QByteArray text = site.ibnetdiscover();
        const Verification seen = site.check();
        must(log.record(captureAction(*must(log.state())->revision, site.fabric(), seen,
                                      {{"/x/monday.txt", text}}, signedNow())));
        const LogStatePtr state = must(log.state());
        QCOMPARE(state->stageOf(idAt("dgx-002", "OSFP3P1")), Stage::Faulty);
        QCOMPARE(state->stageOf(idAt("leaf-01-0", "1/17/1")), Stage::Faulty);
        QCOMPARE(state->stageOf(idAt("leaf-01-0", "1/18/1")), Stage::Planned); // Nobody has pulled it yet.
        QCOMPARE(std::ranges::count(state->stages, Stage::Verified), state->revision->cables.size() - 4);
        const KeptFile kept = must(log.filesOf(state->captures.at(0))).at(0);
        QCOMPARE(kept.name, "monday.txt");
        QCOMPARE(kept.bytes, text);
    }

    void aNewRevisionSetsBackOnlyTheCablesThatItDisturbs() {
        FieldLog log = logAt(m_logs.newLog());
        const Design design = designOf("dgx-h100", 8);
        issue(log, design, "A");
        for (const char* cable : {"C-L01-1-01.1", "C-L01-2-01.1", "C-L01-3-01.1"})
            mark(log, cable, Stage::Verified);
        QCOMPARE(
            issue(log,
                  withYaml(design, "overrides:\n  - {link: \"su1/node1:OSFP3P2\", to: \"su1/leaf1:1/9/1\"}\n"
                                   "  - {link: \"su1/node1:OSFP3P1\", remove: true}\n"),
                  "B"),
            2);
        const LogStatePtr state = must(log.state());
        QCOMPARE(state->revision->name, "B");
        QCOMPARE(state->stageOf("C-L01-1-01.1"), Stage::Pulled);
        QCOMPARE(state->stageOf("C-L01-2-01.1"), Stage::Planned);
        QCOMPARE(state->stageOf("C-L01-3-01.1"), Stage::Verified);
    }

    void aCaptureClearsItsOwnFaultsButNotATechs() {
        FieldLog log = logAt(m_logs.newLog());
        const Design design = designOf("dgx-h100", 8);
        issue(log, design, "A");
        const RevisionPtr revision = must(log.state())->revision;
        const auto capture = [&](Site& site) {
            must(log.record(captureAction(*revision, site.fabric(), site.check(),
                                          {{"a.txt", site.ibnetdiscover()}}, signedNow())));
            return installFindings(*must(log.state()), {}, nullptr);
        };
        Site crossed(evaluated(design));
        crossed.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        mark(log, "C-L01-3-01.1", Stage::Faulty);
        QCOMPARE(capture(crossed).size(), 2U);
        Site sound(evaluated(design));
        QCOMPARE(capture(sound).size(), 1U);
        mark(log, "C-L01-3-01.1", Stage::Patched);
        QCOMPARE(capture(sound).size(), 0U);

        sound.plug(sound.port("leaf-01-0 1/9/1"), sound.port("leaf-01-1 1/9/1"));
        const std::vector<InstallFinding> findings = capture(sound);
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].rule.id, "install.unexpected");
        must(log.record(must(
            acceptAction(*must(log.state()), findings, findings[0].subject, "For a test", signedNow()))));
        QVERIFY(capture(sound).at(0).deviation);
    }

    void whatIsKnownOfHardwareGoesWhereItGoes() {
        FieldLog log = logAt(m_logs.newLog());
        const Design design = designOf("dgx-h100", 8);
        issue(log, design, "A");
        for (const char* subject : {"dgx-008", "C-L01-1-03.1"})
            must(log.record(entryAction({subject, Topic::Serial, {}, "MT01"})));
        mark(log, "C-L01-1-01.1", Stage::Faulty);
        mark(log, "C-L01-4-01.1", Stage::Verified);
        Design later =
            withYaml(design, "overrides:\n  - {link: \"su1/node1:OSFP3P2\", to: \"su1/leaf1:1/9/1\"}\n"
                             "  - {link: \"su1/node5:OSFP3P2\", length_m: 30}\n"
                             "  - {device: su1/node8, name: spare-1}\n");
        issue(log, later, "B");
        LogStatePtr state = must(log.state());
        QCOMPARE(state->stageOf("C-L01-1-01.1"), Stage::Faulty); // Replugged, not mended.
        QCOMPARE(std::ranges::count(state->rows(), Topic::Serial, &Recorded::topic), 1);
        QCOMPARE(state->factsOn("spare-1").at(0).value, "MT01");

        later.naming.cable = must(parseCablePattern("X" + later.naming.cable.text()));
        const Changes changes = changesBetween(state->revision, must(freeze(*evaluated(later))));
        QCOMPARE(std::ranges::count(changes.cables, Task::Relabel, &CableChange::task),
                 state->revision->cables.size());
        QVERIFY(changes.toBuy.empty() && installedAndDisturbed(*state, changes).empty());
        issue(log, later, "C");
        state = must(log.state());
        QCOMPARE(state->stageOf("XC-L01-4-01.1"), Stage::Verified);
        QCOMPARE(state->stageOf("XC-L01-1-01.1"), Stage::Faulty);
    }

    void aMarkToAnOlderRevisionDoesNotVerifyTheCableThatReplacesIt() {
        FieldLog crew = logAt(m_logs.newLog());
        FieldLog laptop = logAt(m_logs.newFile());
        const Design design = designOf("dgx-h100", 8);
        issue(crew, design, "A");
        must(laptop.mergeFrom(crew, signedNow()));
        const RevisionPtr old = must(crew.state())->revision;
        const auto marked = [&](Stage stage, const QStringList& ids, int day) {
            std::vector<RowIndex> rows;
            for (const QString& id : ids)
                rows.push_back(findCables(*old, id).at(0));
            return must(markAction(*old, stage, rows, {}, {}, signedOnDay("tech-2", day)));
        };
        issue(crew,
              withYaml(design, "overrides:\n  - {link: \"su1/node1:OSFP3P2\", length_m: 30}\n"
                               "  - {link: \"su1/node2:OSFP3P2\", length_m: 30}\n"),
              "B", signedOnDay("architect", 2));
        must(crew.record(marked(Stage::Verified, {"C-L01-1-01.1", "C-L01-2-01.1"}, 3))); // From an outbox.
        must(crew.record(marked(Stage::Faulty, {"C-L01-3-01.1"}, 3)));
        mark(crew, "C-L01-1-01.2", Stage::Pulled, signedOnDay("tech-1", 3));
        QCOMPARE(must(crew.state())->stageOf("C-L01-1-01.1"), Stage::Planned);
        QVERIFY(historyOf(crew, "C-L01-1-01.1").back().contains("Revision B: Replace"));

        must(laptop.record(
            marked(Stage::Patched,
                   {"C-L01-1-01.1", "C-L01-1-01.2", "C-L01-2-01.1", "C-L01-3-01.1", "C-L01-4-01.1"}, 4)));
        QCOMPARE(must(crew.mergeFrom(laptop, signedNow())).conflicts.size(), 4U);
        QVERIFY(must(laptop.mergeFrom(crew, signedNow())).conflicts.empty());
        for (const LogStatePtr& state : {must(crew.state()), must(laptop.state())}) {
            QCOMPARE(state->stageOf("C-L01-1-01.1"), Stage::Planned);
            QCOMPARE(state->stageOf("C-L01-1-01.2"), Stage::Pulled);
            QCOMPARE(state->stageOf("C-L01-2-01.1"), Stage::Verified);
            QCOMPARE(state->stageOf("C-L01-3-01.1"), Stage::Faulty);
            QCOMPARE(state->stageOf("C-L01-4-01.1"), Stage::Patched);
        }
    }

    void aLaptopsLogMergesBackWithItsConflicts() {
        FieldLog crew = logAt(m_logs.newLog());
        FieldLog laptop = logAt(m_logs.newFile());
        const Design design = designOf("dgx-h100", 8);
        issue(crew, design, "A");
        mark(crew, "both", Stage::Received, signedOnDay("tech-1", 2));
        mark(crew, "laptop-only", Stage::Received, signedOnDay("tech-1", 2));
        QCOMPARE(must(laptop.mergeFrom(crew, signedNow())).actions, 3);
        QCOMPARE(must(laptop.state())->revision->cables.text(), must(crew.state())->revision->cables.text());

        mark(laptop, "laptop-only", Stage::Pulled, signedOnDay("tech-2", 3));
        mark(laptop, "both", Stage::Patched, signedOnDay("tech-2", 3));
        mark(laptop, "agreed", Stage::Pulled, signedOnDay("tech-2", 3));
        issue(laptop, design, "B", signedOnDay("tech-2", 3));
        mark(crew, "both", Stage::Faulty, signedOnDay("tech-1", 4));
        mark(crew, "agreed", Stage::Pulled, signedOnDay("tech-1", 4));
        issue(crew, design, "B", signedOnDay("architect", 5));
        const LogStatePtr before = must(crew.state());
        const MergeOutcome outcome = must(crew.mergeFrom(laptop, signedNow("tech-2")));
        QCOMPARE(outcome.actions, 4);
        QCOMPARE(outcome.conflicts.size(), 1U);
        QCOMPARE(outcome.conflicts[0].kept.value, "faulty");
        QCOMPARE(outcome.conflicts[0].other.by.user, "tech-2");
        QCOMPARE(outcome.renamed.at(0).second, "B-2");
        QCOMPARE(must(crew.historyOf("both")).back().topic, Topic::Conflict);
        QCOMPARE(must(crew.mergeFrom(laptop, signedNow())).actions, 0);

        QVERIFY(must(laptop.mergeFrom(crew, signedNow())).conflicts.empty());
        for (const LogStatePtr& state : {must(crew.state(before)), must(laptop.state())}) {
            QCOMPARE(state->stageOf("both"), Stage::Faulty);
            QCOMPARE(state->stageOf("laptop-only"), Stage::Pulled);
            QCOMPARE(state->revisions.back().by.user, "architect");
        }
        FieldLog stranger = logAt(m_logs.newFile());
        issue(stranger, designOf("dgx-b200", 8), "A");
        QVERIFY(crew.mergeFrom(stranger, signedNow()).error().message.contains("different designs"));
    }

    void copiesAgreeInWhateverOrderTheyMerge() {
        QRandomGenerator random(9);
        std::array logs{logAt(m_logs.newLog()), logAt(m_logs.newFile()), logAt(m_logs.newFile())};
        for (FieldLog& log : logs)
            mark(log, "first", Stage::Pulled, signedOnDay("tech-1", 1));
        QHash<QString, Stage> last; // The clocks agree here, so the last mark anywhere must stand.
        for (int day = 2; day < 60; ++day) {
            const int which = random.bounded(3);
            const QString cable = QString::number(random.bounded(6));
            last[cable] = static_cast<Stage>(random.bounded(stageCount));
            mark(logs.at(which), cable, last[cable], signedOnDay("tech-1", day));
            if (random.bounded(4) == 0)
                must(logs.at(which).mergeFrom(logs.at((which + 1 + random.bounded(2)) % 3),
                                              signedOnDay("tech-1", day)));
        }
        for (const auto& [into, from] : {std::pair(0, 1), std::pair(0, 2), std::pair(1, 0), std::pair(2, 0)})
            must(logs.at(into).mergeFrom(logs.at(from), signedNow()));
        for (FieldLog& log : logs) {
            for (const QString& cable : last.keys())
                QCOMPARE(must(log.state())->stageOf(cable), last[cable]);
        }
    }

    void migrationsApplyTogetherOrNotAtAllAndANewerLogIsRefused() {
        const LogAddress address = m_logs.newLog();
        FieldLog log = logAt(address);
        mark(log, m_cable, Stage::Pulled);
        std::vector<Migration> later(logMigrations().begin(), logMigrations().end());
        later.push_back([](Database& database) { database.run("CREATE TABLE log_more (a INTEGER)"); });
        later.push_back([](Database& database) { database.run("This is no SQL"); });
        const std::unique_ptr<Database> database = must(Database::open(address, Access::Write));
        QVERIFY(!migrate(*database, later));
        QCOMPARE(must(logAt(address).state())->stageOf(m_cable), Stage::Pulled);
        later.pop_back();
        must(migrate(*database, later));
        QCOMPARE(database->valueOf("SELECT count(*) FROM log_entries").toInt(), 1);

        const Result<Receipt> refused =
            recordOrKeep(address, entryAction({m_cable, Topic::Note, {}, "bent"}));
        QVERIFY(refused.error().text().contains("Install a newer release"));
        QCOMPARE(Outbox(address).waiting().at(0).entries.at(0).value, "bent");
    }

    void aStatementThatSqliteLacksIsNotCalledDamage() {
        const LogAddress address = m_logs.newFile();
        QVERIFY(runSql(address, "SELECT 1 ->>> 0").error().message.contains("which is not damaged"));
        QVERIFY(!must(Database::open(address, Access::Read))->boundCell(0).contains("->"));
    }
};

RAILYARD_TEST(LogStoreTest);

} // namespace railyard::test

#include "LogStoreTest.moc"
