#include "tests/log/Logs.h"

#include <QElapsedTimer>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace railyard::test {

class LogSafetyTest : public QObject {
    Q_OBJECT

    static pid_t inProcess(const std::function<bool()>& work) {
        const pid_t child = fork();
        if (child < 0)
            stop("Cannot fork.");
        if (child == 0)
            _exit(work() ? 0 : 1);
        return child;
    }

    // Sets 20 cables to one value, so that half an action would show.
    static LogAction numberedAction(const QString& name) {
        LogAction action = newAction(ActionKind::Record, signedNow("tech-1"), name);
        for (int cable = 0; cable < 20; ++cable)
            action.entries.push_back({QString::number(cable), Topic::Serial, {}, name});
        return action;
    }

    static QStringList wholeActionsIn(const LogAddress& address) {
        FieldLog log = logAt(address);
        must(log.checkIntegrity());
        QStringList names;
        for (const ActionHead& head : must(log.actions()))
            names += head.title;
        const LogStatePtr state = must(log.state());
        for (const char* cable : {"0", "19"}) {
            if (historyOf(log, cable).replaceInStrings("tech-1 ", "") != names ||
                state->factsOn(cable).at(0).value != names.back())
                stop("An action is not whole.");
        }
        return names;
    }

    static void startPod(const Terminal& terminal) {
        terminal.ok("new --template dgx-h100 --nodes 4 --networks compute -o site/pod.yaml");
        terminal.ok("log issue site/pod.yaml");
    }

    // The mark fails with `message`, and is in the log once `mend` has run.
    static void failsAndIsKept(const Terminal& terminal, const QString& message,
                               const std::function<void()>& mend) {
        const Terminal::Outcome failed = terminal.run("log mark site/pod.yaml pulled C-L01-1-01.1");
        QCOMPARE(failed.status, 2);
        QVERIFY2(failed.err.contains(message) && failed.err.contains("The entry is kept"),
                 qPrintable(failed.err));
        mend();
        const QJsonDocument status = terminal.ok("log status site/pod.yaml --json").json();
        QCOMPARE(status["cables"]["pulled"].toInt(), 1);
        QCOMPARE(status["waiting"].toInt(-1), 0);
    }

    BothDatabases m_logs;
    std::unique_ptr<Terminal> m_terminal;

private Q_SLOTS:
    void init() {
        m_terminal = std::make_unique<Terminal>();
        QVERIFY(QDir().mkpath(m_terminal->path("site")));
    }

    static void eightProcessesLoseNoUpdate_data() { BothDatabases::addRows(); }
    void eightProcessesLoseNoUpdate() {
        QFETCH(const bool, isServer);
        const LogAddress address =
            isServer ? m_logs.server().newLog() : m_logs.newFile(); // They race to set it up.
        constexpr int each = 25;
        std::array<pid_t, 8> children{};
        for (int writer = 0; pid_t & child : children) {
            child = inProcess([&] {
                Result<FieldLog> log = FieldLog::open(address, Access::Write);
                for (int action = 0; action < each; ++action) {
                    if (!log || !log->record(numberedAction(QString("%1/%2").arg(writer).arg(action))))
                        return false;
                }
                return true;
            });
            ++writer;
        }
        for (const pid_t child : children) {
            int status = -1;
            waitpid(child, &status, 0);
            QCOMPARE(status, 0);
        }
        QStringList names = wholeActionsIn(address);
        QCOMPARE(names.size(), 8 * each);
        QCOMPARE(names.removeDuplicates(), 0);
    }

    static void twoHundredKillsLoseNoConfirmedAction_data() { BothDatabases::addRows(); }
    void twoHundredKillsLoseNoConfirmedAction() {
        QFETCH(const bool, isServer);
        const LogAddress address = isServer ? m_logs.server().newLog() : m_logs.newFile();
        QRandomGenerator random(200);
        QStringList confirmed;
        int tornWrites = 0;
        for (int round = 0; round < 200; ++round) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const auto nameOf = [&](qsizetype action) { return QString("%1/%2").arg(round).arg(action); };
            const pid_t child = inProcess([&] {
                close(ends[0]);
                Result<FieldLog> log = FieldLog::open(address, Access::Write);
                for (int action = 0;
                     log && log->record(numberedAction(nameOf(action))) && write(ends[1], ".", 1) == 1;)
                    ++action;
                return false;
            });
            close(ends[1]);
            QElapsedTimer oneAction;
            oneAction.start();
            QFile confirmations;
            QVERIFY(confirmations.open(ends[0], QIODevice::ReadOnly | QIODevice::Unbuffered,
                                       QFile::AutoCloseHandle));
            QCOMPARE(confirmations.read(1), "."); // From here on it does nothing but write.
                                                  // Anywhere in the next action, however slow the disk is.
            usleep(random.bounded(1000 * static_cast<int>(std::clamp<qint64>(oneAction.elapsed(), 1, 30))));
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
            tornWrites += QFile::exists(address.file + "-journal") ? 1 : 0;
            for (qsizetype action = confirmations.readAll().size(); action >= 0; --action)
                confirmed += nameOf(action);
        }
        const QStringList names = wholeActionsIn(address);
        const QSet<QString> held(names.begin(), names.end());
        for (const QString& name : confirmed)
            QVERIFY2(held.contains(name), qPrintable(name));
        QVERIFY(isServer || tornWrites > 0);
        qInfo("%lld actions confirmed; %d kills left a journal", confirmed.size(), tornWrites);
    }

    void aFullDiskKeepsTheEntry() {
        startPod(*m_terminal);
        // No file may grow past a size that holds the waiting entry, but not the log's journal.
        m_terminal->inChild = [] {
            const rlimit limit{2000, 2000};
            std::ignore = signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &limit);
        };
        failsAndIsKept(*m_terminal, "The disk is full", [&] { m_terminal->inChild = {}; });
    }

    static void aReadOnlyFolderCanBeReadAndKeepsTheEntry_data() {
        QTest::addColumn<bool>("isOfVersion1");
        QTest::newRow("current") << false;
        QTest::newRow("to be upgraded") << true;
    }
    void aReadOnlyFolderCanBeReadAndKeepsTheEntry() {
        QFETCH(const bool, isOfVersion1);
        Terminal& terminal = *m_terminal;
        startPod(terminal);
        if (isOfVersion1)
            writeFile(terminal.path("site/pod.fieldlog"),
                      contentsOf(SOURCE_DIR "/tests/fixtures/log-1/pod.fieldlog"));
        terminal.program = terminal.path("railyard-cli"); // The build may lie where only its owner can go.
        QVERIFY(QFile::copy(CLI_PROGRAM, terminal.program));
        terminal.inChild = becomeUnprivileged;
        const auto allow = [&](const char* name, int bits) {
            QVERIFY(QFile::setPermissions(terminal.path(name), QFile::Permissions(bits)));
        };
        allow(".", 0x7777);
        allow("site/pod.yaml", 0x6666);
        allow("site/pod.fieldlog", 0x6666);
        allow("site", 0x5555);
        QVERIFY(terminal.ok("log scan site/pod.yaml C-L01-1-01.1").out.contains("dgx-001"));
        failsAndIsKept(terminal, "read-only", [&] { allow("site", 0x7777); });
    }

    void aDamagedFileIsLeftAloneAndKeepsTheEntry_data() {
        QTest::addColumn<int>("keptBytes");
        QTest::addColumn<QByteArray>("filler");
        QTest::newRow("cut short") << 9000 << QByteArray();
        QTest::newRow("overwritten") << 4096 << QByteArray(80'000, 'x');
        QTest::newRow("another file") << 0 << QByteArray(500, 'x');
    }
    void aDamagedFileIsLeftAloneAndKeepsTheEntry() {
        QFETCH(const int, keptBytes);
        QFETCH(const QByteArray, filler);
        startPod(*m_terminal);
        const QString file = m_terminal->path("site/pod.fieldlog");
        const QByteArray whole = contentsOf(file);
        writeFile(file, whole.left(keptBytes) + filler);
        failsAndIsKept(*m_terminal, "pod.fieldlog: The field log is damaged", [&] {
            QCOMPARE(contentsOf(file), whole.left(keptBytes) + filler);
            QVERIFY(QFile::remove(file));
            QVERIFY(m_terminal->ok("log status site/pod.yaml").err.contains("still wait"));
            writeFile(file, whole);
        });
    }

    void aLostServerKeepsTheEntry() {
        const LogAddress address = m_logs.server().newLog();
        startPod(*m_terminal);
        m_terminal->ok("log copy site/pod.yaml " + address.text());
        m_terminal->ok("log connect site/pod.yaml " + address.text());
        FieldLog connected = logAt(address);
        m_logs.server().halt();
        const Result<int> lost = connected.record(numberedAction("lost"));
        QVERIFY2(lost.error().text().contains("connection to the server was lost"),
                 qPrintable(lost.error().text()));
        failsAndIsKept(*m_terminal, "Cannot reach the server", [&] { m_logs.server().start(); });
    }

    void aPasswordIsNeverStoredOrRepeated() {
        startPod(*m_terminal);
        for (const QString address :
             {"postgresql://crew:secret@127.0.0.1/x", "postgresql://127.0.0.1/x?password=secret",
              "\"host=127.0.0.1 password=secret\""}) {
            const Terminal::Outcome refused = m_terminal->run("log connect site/pod.yaml " + address);
            QCOMPARE(refused.status, 2);
            QVERIFY(!refused.err.isEmpty() && !refused.err.contains("secret"));
        }
        const LogAddress address = m_logs.server().newLog();
        const QByteArray password = qgetenv("PGPASSWORD");
        qputenv("PGPASSWORD", "wrong");
        const Terminal::Outcome refused = m_terminal->run("log connect site/pod.yaml " + address.text());
        qputenv("PGPASSWORD", password);
        QVERIFY(refused.err.contains("password authentication failed"));
        QVERIFY(!QFile::exists(m_terminal->path("site/pod.connection")));
    }
};

RAILYARD_TEST(LogSafetyTest);

} // namespace railyard::test

#include "LogSafetyTest.moc"
