#include "tests/support/Consumers.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QProcess>

namespace railyard::test {
namespace {

// Ends with the test, also when that fails.
class Running : public QProcess {
public:
    Running() = default;
    Q_DISABLE_COPY_MOVE(Running)
    ~Running() override {
        terminate();
        waitForFinished();
    }
};

} // namespace

// Of this build, or of the package that RAILYARD_DEB names. dpkg installs it under a root of the test's own.
class PackageTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString installed(const QString& name) const { return m_desk.path("root/usr/" + name); }

    QByteArray cli(const QString& arguments) const {
        return m_desk.run(installed("bin/railyard-cli"), QProcess::splitCommand(arguments),
                          {"-i", "HOME=" + m_desk.path({})});
    }

    // The lines that a checker prints, whatever its exit status.
    [[nodiscard]] QStringList findingsOf(const QStringList& command) const {
        return QString::fromUtf8(
                   m_desk.run("sh",
                              QStringList{"-c", R"(command -v "$1" >/dev/null && ("$@" 2>&1 || true))", "-"} +
                                  command,
                              {"LC_ALL=C.UTF-8"}))
            .split('\n', Qt::SkipEmptyParts);
    }

    Desk m_desk;
    QString m_package = qEnvironmentVariable("RAILYARD_DEB");

private Q_SLOTS:
    void initTestCase() {
        if (m_package.isEmpty()) {
            m_desk.run("cpack", {"--config", QDir(BUILD_DIR).filePath("CPackConfig.cmake"), "-B",
                                 m_desk.path({}), "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip"});
            m_package = m_desk.path(QDir(m_desk.path({})).entryList({"*.deb"}).value(0));
        }
        QVERIFY(QDir().mkpath(m_desk.path("root/var/lib/dpkg")));
        m_desk.run("dpkg", {"--root", m_desk.path("root"), "--log", m_desk.path("dpkg.log"),
                            "--force-not-root,depends,bad-path", "--install", m_package});
        cli("new --template dgx-h100 --nodes 127 -o pod.yaml");
    }

    void itNamesQtsPluginsAndWhatItNamesExists() {
        const QString depends =
            QString::fromUtf8(m_desk.run("dpkg-deb", {"--field", m_package, "Depends"})).trimmed();
        for (const char* name : {"qt6-qpa-plugins", "libqt6sql6-sqlite", "libqt6svg6", "libyaml-cpp"})
            QVERIFY2(depends.contains(name), name);
        m_desk.run("dpkg-checkbuilddeps", {"-d", depends, "/dev/null"});
    }

    // What is left waits for the owner: a licence for the metadata, and a home page.
    void debiansCheckersFindNothingToMend() {
        QCOMPARE(findingsOf({"lintian", "--allow-root", m_package}), QStringList());
        QCOMPARE(findingsOf({"desktop-file-validate", installed("share/applications/railyard.desktop")}),
                 QStringList());
        const QString metadata = installed("share/metainfo/app.railyard.Railyard.metainfo.xml");
        QCOMPARE(
            findingsOf({"appstreamcli", "validate", "--no-net", "--no-color", metadata})
                .filter(QRegularExpression("^[EW]: (?!.*(metadata-license-missing|url-homepage-missing))")),
            QStringList());
    }

    void aFileManagerTellsADesignFromOtherYaml() {
        writeFile(installed("share/mime/packages/freedesktop.org.xml"),
                  contentsOf("/usr/share/mime/packages/freedesktop.org.xml"));
        m_desk.run("update-mime-database", {installed("share/mime")}, {"PKGSYSTEM_ENABLE_FSYNC=0"});
        writeFile(m_desk.path("other.yaml"), "format: 1\nservices: {}\n");
        const auto typeOf = [&](const QString& name) {
            return m_desk
                .run("gio", {"info", "-a", "standard::content-type", name},
                     {"XDG_DATA_DIRS=" + installed("share")})
                .trimmed();
        };
        QVERIFY(typeOf("pod.yaml").endsWith("application/x-railyard+yaml"));
        QVERIFY(!typeOf("other.yaml").contains("railyard+yaml"));
    }

    void theShellCompletesAndTheManualPageNamesEveryCommand() {
        const auto completed = [&](const QString& line) {
            const QString script =
                R"(source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _railyard_cli "$1"; echo "${COMPREPLY[@]}")";
            return m_desk
                .run("bash", QStringList{"-c", script, "-",
                                         installed("share/bash-completion/completions/railyard-cli"),
                                         installed("bin/railyard-cli")} +
                                 line.split(' '))
                .trimmed();
        };
        QCOMPARE(completed("ver"), "verify");
        QCOMPARE(completed("tenant att"), "attach");
        QCOMPARE(completed("export pod.yaml --format schedule"), "schedule-csv schedule-xlsx");
        QCOMPARE(completed("new --pl"), "--planned-nodes");
        QCOMPARE(completed("check po"), "");
        const QByteArray page =
            m_desk.run("zcat", {installed("share/man/man1/railyard-cli.1.gz")}).replace("\\-", "-");
        for (const QByteArray& command : completed("").split(' '))
            QVERIFY2(page.contains(".SS \\&" + command + '\n'), command);
    }

    void theCommandLineDoesTheMainJob() {
        // NVIDIA's published 1,020 and 1,024 links.
        QCOMPARE(parseCsv(cli("export pod.yaml --format schedule-csv --fabric compute -o -")).size(), 2044);
        QVERIFY(cli("export pod.yaml --format topology-svg -o -").contains("</svg>"));
        writeFile(m_desk.path("capture.txt"), Site(evaluated(designOf("dgx-h100", 127))).ibnetdiscover());
        QCOMPARE(
            QJsonDocument::fromJson(cli("verify pod.yaml capture.txt --json"))["links"]["matched"].toInt(),
            2044);
        cli("log issue pod.yaml A");
        cli("check " + installed("share/railyard/examples/dgx-h100-superpod.yaml"));
    }

    void theWindowDoesTheMainJob() {
        Running server;
        server.start("Xvfb",
                     {"-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"});
        QVERIFY(server.waitForReadyRead(60'000));
        const QStringList session{"-i", "DISPLAY=:" + QString::fromUtf8(server.readLine().trimmed()),
                                  "HOME=" + m_desk.path({}), "LANG=C.UTF-8", "PATH=/usr/bin:/bin"};
        Running program;
        program.setWorkingDirectory(m_desk.path({}));
        program.start("env", session + QStringList{installed("bin/railyard"), "pod.yaml"});
        // There is no window manager to give the keyboard to a new window.
        const auto inWindow = [&](const QString& title, const QString& keys) {
            m_desk.run("xdotool",
                       QStringList{"search", "--sync", "--onlyvisible", "--name", title, "windowfocus",
                                   "--sync", "sleep", "2"},
                       session);
            m_desk.run("xdotool", QStringList{"key", "--delay", "300"} + keys.split(' '), session);
        };
        inWindow("^pod.yaml", "alt+x Down Down Return");
        inWindow("^Export: Cable schedule", "Return");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(m_desk.path("pod-schedule.csv")), 60'000);
        QCOMPARE(contentsOf(m_desk.path("pod-schedule.csv")),
                 cli("export pod.yaml --format schedule-csv -o -"));
    }
};

RAILYARD_TEST(PackageTest);

} // namespace railyard::test

#include "PackageTest.moc"
