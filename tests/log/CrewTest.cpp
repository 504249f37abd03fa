#include "core/files/papers/LogReports.h"
#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"
#include "tests/support/Consumers.h"
#include "tests/support/Site.h"

namespace railyard::test {

// Several people write to one log, some of them late and to an older revision.
class CrewTest : public QObject {
    Q_OBJECT

    static void addWaysToArrive() {
        QTest::addColumn<bool>("isMerged");
        QTest::newRow("from the outbox") << false;
        QTest::newRow("from a merge") << true;
    }

    // The first three nodes' cables of one rail, with these lengths.
    static Design sized(const QList<int>& lengths) {
        QString overrides = "overrides:\n";
        for (int node = 1; const int length : lengths)
            overrides +=
                QString("  - {link: \"su1/node%1:OSFP3P2\", length_m: %2}\n").arg(node++).arg(length);
        return withYaml(designOf("dgx-h100", 8), overrides);
    }

    void start(const Design& design) {
        m_shell = std::make_unique<Terminal>();
        must(saveDesign(design, m_shell->path("pod.yaml")));
        m_shell->ok("log issue pod.yaml A");
        m_shell->ok("log copy pod.yaml laptop.fieldlog");
        QVERIFY(QFile::copy(m_shell->path("pod.yaml"), m_shell->path("old.yaml")));
    }

    // A tech who cannot reach the log, and has revision A, writes to a copy or to an outbox of their own.
    void offline(const QString& command, const QString& rest) {
        QFETCH(const bool, isMerged);
        if (isMerged) {
            m_shell->ok("log " + command + " old.yaml " + rest + " --user tech-2 --log laptop.fieldlog");
            return;
        }
        writeFile(m_shell->path("away.fieldlog"), QByteArray(500, 'x'));
        QVERIFY(m_shell->run("log " + command + " old.yaml " + rest + " --user tech-2 --log away.fieldlog")
                    .err.contains("The entry is kept"));
    }

    Terminal::Outcome arrive() {
        QFETCH(const bool, isMerged);
        const QDir unsent(m_shell->path("data/railyard/unsent"));
        return m_shell->run(
            "log merge pod.yaml " +
            (isMerged ? "laptop.fieldlog"
                      : unsent.filePath(unsent.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0))));
    }

    [[nodiscard]] CsvRow asBuilt(const QString& cable) const {
        m_shell->ok("log export pod.yaml --format as-built-csv -o as-built.csv");
        return rowOf(contentsOf(m_shell->path("as-built.csv")), cable);
    }

    static CsvRow rowOf(const QByteArray& csv, const QString& cable) {
        for (const CsvRow& row : parseCsv(csv)) {
            if (row["cable_id"] == cable)
                return row;
        }
        stop("There is no row for " + cable);
    }

    void issueAgain(const Design& design) const {
        must(saveDesign(design, m_shell->path("pod.yaml")));
        m_shell->ok("log issue pod.yaml");
    }

    static QStringList rowsOf(const Ledger& ledger) {
        QStringList rows;
        for (const Recorded* row : ledger.rows())
            rows +=
                QStringList{row->subject, keyword(row->topic), row->item, row->value, row->detail, row->uid}
                    .join('|');
        rows.sort();
        return rows;
    }

    std::unique_ptr<Terminal> m_shell;
    BothDatabases m_logs;
    const QString m_first = "C-L01-1-01.1";
    const QString m_second = "C-L01-1-01.2";

private Q_SLOTS:
    static void aLateFaultOutlastsMarksThatDidNotKnowOfIt_data() { addWaysToArrive(); }
    void aLateFaultOutlastsMarksThatDidNotKnowOfIt() {
        start(designOf("dgx-h100", 8));
        offline("mark", "faulty " + m_first + ' ' + m_second + " --note Crushed");
        m_shell->ok("log mark pod.yaml patched --rack B01");
        m_shell->ok("log mark pod.yaml verified " + m_second);
        const Terminal::Outcome arrived = arrive();
        QCOMPARE(arrived.status, 1);
        QVERIFY2(arrived.out.contains("Conflicts: 2") && arrived.out.contains("Crushed"), arrived.out);
        for (const QString& cable : {m_first, m_second})
            QCOMPARE(asBuilt(cable)["stage"], "faulty");
        m_shell->ok("log mark pod.yaml patched " + m_first);
        QCOMPARE(asBuilt(m_first)["stage"], "patched");
    }

    static void aLateStepClearsOnlyAFaultThatItsMakerKnew_data() { addWaysToArrive(); }
    void aLateStepClearsOnlyAFaultThatItsMakerKnew() {
        start(designOf("dgx-h100", 8));
        m_shell->ok("log mark pod.yaml faulty " + m_first);
        offline("mark", "faulty " + m_first + ' ' + m_second);
        offline("mark", "patched " + m_first + ' ' + m_second);
        QVERIFY(arrive().out.contains("Conflicts: 1"));
        QCOMPARE(asBuilt(m_first)["stage"], "faulty");
        QCOMPARE(asBuilt(m_second)["stage"], "patched");
    }

    static void lateEntriesFollowThePhysicalCable_data() { addWaysToArrive(); }
    void lateEntriesFollowThePhysicalCable() {
        for (const bool isBeforeIssue : {true, false}) {
            start(sized({30, 10, 10}));
            const auto work = [&] {
                offline("mark", "faulty " + m_first + " --note Crushed");
                offline("serial", m_first + " OLD-30");
                offline("serial", "C-L01-1-02.1 OLD-10");
            };
            if (isBeforeIssue)
                work();
            // The 30 m cable goes to the second link. The second link's goes to the first, and the third's
            // goes out.
            issueAgain(sized({10, 20, 50}));
            const QString diff = "diff pod.yaml@A pod.yaml@B --json";
            QCOMPARE(m_shell->ok(diff).json()["reuse"].toArray().size(), 2);
            if (!isBeforeIssue)
                work();
            QVERIFY(arrive().out.contains("OLD-10"));
            QCOMPARE(asBuilt(m_first)["stage"], "planned");
            QCOMPARE(asBuilt(m_first)["serial"], "");
            QCOMPARE(asBuilt("C-L01-1-02.1")["serial"], "");
            QCOMPARE(asBuilt(m_second)["stage"], "faulty");
            QCOMPARE(asBuilt(m_second)["serial"], "OLD-30");
            const QJsonDocument order = m_shell->ok(diff).json();
            QCOMPARE(order["reuse"], (QJsonArray{QJsonObject{{"from", m_second}, {"to", m_first}}}));
            QCOMPARE(order["buy"][0]["part"], "MFP7E10-N020");
        }
    }

    void anEntryThatDoesNotCountSaysSo() {
        start(designOf("dgx-h100", 8));
        m_shell->ok("log mark pod.yaml patched " + m_first);
        m_shell->ok("log serial pod.yaml " + m_first + " NEW");
        for (const QString& entry :
             {"mark pod.yaml pulled " + m_first, "serial pod.yaml " + m_first + " OLD"}) {
            const QByteArray said = m_shell->ok("log " + entry + " --at 2020-03-01T08:00").out;
            QVERIFY2(said.contains("does not count") && !said.contains("1 cable") &&
                         !said.contains("Recorded"),
                     said);
        }
        QCOMPARE(asBuilt(m_first)["stage"], "patched");
        QCOMPARE(asBuilt(m_first)["serial"], "NEW");
    }

    // Each log takes the same actions in another order, one at a time. A copy plays them all at once.
    void theStateDoesNotDependOnTheOrderOfArrival() {
        QRandomGenerator random(16);
        FieldLog source = logAt(m_logs.newFile());
        const std::array designs{sized({30, 10, 10}), sized({10, 20, 50}), sized({50, 10, 20})};
        std::vector<RevisionPtr> revisions;
        for (const Design& design : designs) {
            issue(source, design, QString(QChar('A' + sizeOf(revisions))),
                  signedOnDay({}, 1 + (10 * sizeOf(revisions))));
            revisions.push_back(must(source.state())->revision);
        }
        std::vector<LogAction> actions;
        for (int hour = 0; hour < 60; ++hour) {
            const Signature by{"tech-1", signedOnDay({}, 1).at.addSecs((hour * 12 * 3600) + 60), true};
            const Revision& revision = *revisions.at(random.bounded(1 + (hour / 20)));
            const std::vector rows =
                findCables(revision, QStringList{m_first, m_second, "C-L01-1-02.1"}.at(random.bounded(3)));
            const auto stage = static_cast<Stage>(random.bounded(stageCount));
            actions.push_back(must(
                hour % 4 == 0
                    ? recordAction(revision,
                                   {revision.cables.id(rows.at(0)), Topic::Serial, {}, QString::number(hour)},
                                   {}, by)
                    : markAction(revision, stage, rows, {}, {}, by)));
            if (actions.back().kind == ActionKind::Mark)
                actions.back().entries.front().knew =
                    keyword(static_cast<Stage>(random.bounded(stageCount - 1)));
        }
        std::optional<QStringList> expected;
        for (int round = 0; round < 4; ++round) {
            FieldLog log = logAt(m_logs.newFile());
            must(log.mergeFrom(source, signedNow()));
            LogStatePtr state;
            for (const LogAction& action : actions) {
                must(log.record(action));
                state = must(log.state(state));
            }
            FieldLog copy = logAt(m_logs.newFile());
            must(copy.mergeFrom(log, signedNow()));
            expected = expected.value_or(rowsOf(*state));
            QCOMPARE(rowsOf(*state), expected);
            QCOMPARE(rowsOf(*must(copy.state())), expected);
            std::ranges::shuffle(actions, random);
        }
    }

    void anOutOfDateDesignIsNotIssuedUnlessTheUserInsists() {
        start(sized({10, 10, 10}));
        issueAgain(sized({30, 30, 30}));
        for (const Design& stale : {sized({10, 10, 10}), sized({10, 10, 10, 50})}) {
            must(saveDesign(stale, m_shell->path("old.yaml")));
            const Terminal::Outcome refused = m_shell->run("log issue old.yaml --log pod.fieldlog");
            QCOMPARE(refused.status, 2);
            QVERIFY2(refused.err.contains("out of date") && refused.err.contains("3 cables"),
                     qPrintable(refused.err));
        }
        issueAgain(sized({30, 30, 10})); // One cable is changed back on purpose.
        QVERIFY(m_shell->ok("log issue old.yaml --log pod.fieldlog --force").out.contains("revision D"));
    }

    void labelsAndSchedulesShowTheCableThatIsReallyThere() {
        start(sized({30}));
        must(saveDesign(sized({20}), m_shell->path("pod.yaml")));
        const QString digits = must(freeze(*evaluated(sized({20}))))->fingerprint;
        for (const bool isIssued : {false, true}) {
            if (isIssued)
                m_shell->ok("log issue pod.yaml B");
            const CsvRow row = rowOf(m_shell->ok("export pod.yaml --format schedule-csv -o -").out, m_first);
            QCOMPARE(row["part"] + ' ' + row["length_m"], "MFP7E10-N030 30");
            const CsvRow label =
                rowOf(m_shell->ok("export pod.yaml --format labels-csv --revision B -o -").out, m_first);
            QCOMPARE(label["length_m"], "30");
            QVERIFY(label.values().contains((isIssued ? "Revision B (" : "Draft for revision B (") + digits +
                                            ')'));
        }
        m_shell->ok("log export pod.yaml --format schedule-csv -o issued.csv");
        QCOMPARE(rowOf(contentsOf(m_shell->path("issued.csv")), m_first)["length_m"], "30");
        for (const QString format : {"finder-html", "pick-list-csv", "fabric-json"})
            QVERIFY2(!m_shell->ok("export pod.yaml -o - --cable " + m_first + " --format " + format)
                          .out.contains("N020"),
                     qPrintable(format));
    }

    void noStampReadsAsIssuedWithoutItsRevisionInTheLog() {
        start(designOf("dgx-h100", 2));
        m_shell->ok("log export pod.yaml --format design -o issued");
        const Terminal::Outcome alone = m_shell->ok("export issued/design.yaml --format pick-list-csv -o -");
        QVERIFY(alone.out.contains("Draft for revision A (") && alone.err.contains("has no revision A"));
        QCOMPARE(m_shell->ok("export issued/design.yaml --format fabric-json -o -").json()["revision"], "");
        m_shell->ok("log connect issued/design.yaml pod.fieldlog");
        QVERIFY(m_shell->ok("export issued/design.yaml --format pick-list-csv -o -")
                    .out.contains(",Revision A ("));
    }

    // The statements are read from the manual, so that it is the manual that is tried.
    void aTechWithTheManualsRightsCanDoATechsWork() {
        const LogAddress owner = m_logs.server().newLog();
        const Design design = designOf("dgx-h100", 2);
        start(design);
        m_shell->ok("log copy pod.yaml " + owner.text());
        const std::unique_ptr<Database> database = must(Database::open(owner, Access::Write));
        const QString schema = database->valueOf("SELECT current_schema()").toString();
        const auto runAsOwner = [&](const QString& sql) {
            must(database->transaction(Access::Write, [&] { database->run(sql); }));
        };
        runAsOwner("CREATE ROLE \"tech-1\" LOGIN PASSWORD '" + qEnvironmentVariable("PGPASSWORD") + '\'');
        QUrl url = owner.server;
        url.setUserName("tech-1");
        const QString asTech = " --log " + url.toString(QUrl::FullyEncoded);
        QCOMPARE(m_shell->run("log status pod.yaml" + asTech).status, 2);

        QString grants = QString::fromUtf8(contentsOf(SOURCE_DIR "/docs/field-log.md"))
                             .section("```sql", 1)
                             .section("```", 0, 0);
        runAsOwner(grants.replace("DATABASE hall1", "DATABASE postgres").replace("public", schema));
        writeFile(m_shell->path("seen.txt"), Site(evaluated(design)).ibnetdiscover());
        m_shell->ok("log serial pod.yaml dgx-001 SN-1 --log laptop.fieldlog");
        for (const QString& command :
             QStringList{"mark pod.yaml pulled " + m_first, "capture pod.yaml seen.txt",
                         "withdraw pod.yaml --capture 1", "merge pod.yaml laptop.fieldlog", "issue pod.yaml",
                         "history pod.yaml"})
            m_shell->ok("log " + command + asTech);
        const std::unique_ptr<Database> tech = must(Database::open({{}, url}, Access::Write));
        QVERIFY(!tech->transaction(Access::Write,
                                   [&] { tech->run("DROP TRIGGER log_entries_kept ON log_entries"); }));
    }
};

RAILYARD_TEST(CrewTest);

} // namespace railyard::test

#include "CrewTest.moc"
