#include "core/files/storage/DesignFile.h"
#include "core/planning/tenancy/TenantEdits.h"
#include "tests/log/Logs.h"
#include "tests/support/User.h"

#include <QDirIterator>

namespace railyard::test {

// What only the field log knows reaches every export and every new tenant, or these are refused.
class LogKnowledgeTest : public QObject {
    Q_OBJECT

    // Revision A has a cable of 30 m, which stays when B needs only 20 m.
    static void issueShorterCable(const Terminal& shell) {
        for (const int length : {30, 20}) {
            must(saveDesign(
                withYaml(designOf("dgx-h100", 8),
                         QString(R"(overrides: [{link: "su1/node1:OSFP3P2", length_m: %1}])").arg(length)),
                shell.path("pod.yaml")));
            shell.ok("log issue pod.yaml --force");
        }
    }

    static QString plannedPart() { return "MFP7E10-N020"; }

private Q_SLOTS:
    static void noFormatListsThePlannedPartForAKeptCable() {
        const Terminal shell;
        issueShorterCable(shell);
        shell.ok("export pod.yaml --format package -o package");
        QStringList withKept;
        for (QDirIterator files(shell.path("package"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            for (const QByteArray& line : contentsOf(files.next()).split('\n')) {
                QVERIFY2(!line.contains("C-L01-1-01.1") || !line.contains(plannedPart().toUtf8()),
                         qPrintable(files.filePath()));
                if (line.contains("C-L01-1-01.1") && line.contains("MFP7E10-N030"))
                    withKept += files.fileName();
            }
        }
        QVERIFY(withKept.contains("schedule.csv") && withKept.contains("8-cables.csv"));
    }

    static void commandsNeedTheLogUnlessToldToDoWithout() {
        const Terminal shell;
        issueShorterCable(shell);
        writeFile(shell.path("pod.fieldlog"), "This is no database.");
        for (const QString command :
             {"export pod.yaml --format labels-csv -o labels.csv",
              "export pod.yaml --format package -o package", "tenant create pod.yaml blue/a"}) {
            const QStringList before = QDir(shell.path(".")).entryList();
            const Terminal::Outcome refused = shell.run(command);
            QVERIFY2(refused.status == 2 && refused.err.contains("--without-log"), qPrintable(refused.err));
            QCOMPARE(QDir(shell.path(".")).entryList(), before);
            shell.ok(command + " --without-log");
        }
        shell.ok("export pod.yaml --format ibsim -o pod.net");
        shell.ok("tenant attach pod.yaml blue/a dgx-001");
    }

    static void aLogWhoseDriveIsAwayIsNotTakenForANewOne() {
        const Terminal shell;
        shell.ok("new --template dgx-h100 --nodes 2 -o pod.yaml");
        QDir folder(shell.path("."));
        QVERIFY(folder.mkdir("drive"));
        shell.ok("log connect pod.yaml drive/pod.fieldlog");
        shell.ok("log issue pod.yaml");
        QVERIFY(folder.rename("drive", "away") && folder.mkdir("drive"));
        for (const char* command :
             {"log issue pod.yaml", "log status pod.yaml", "tenant create pod.yaml blue/a",
              "log mark pod.yaml pulled C-L01-1-01.1"}) {
            const Terminal::Outcome refused = shell.run(command);
            QVERIFY2(refused.status == 2 && refused.err.contains("no longer there"), command);
        }
        QVERIFY(folder.rmdir("drive") && folder.rename("away", "drive"));
        QCOMPARE(shell.ok("log status pod.yaml --json").json()["cables"]["pulled"], 1);
    }

    static void aFileFromBeforeATenantWritesNoSwitchConfiguration() {
        const Terminal shell;
        shell.ok("new --template hgx-spectrum-x --nodes 2 -o pod.yaml");
        const QByteArray earlier = contentsOf(shell.path("pod.yaml"));
        shell.ok("tenant create pod.yaml blue/a");
        shell.ok("log issue pod.yaml");
        shell.ok("tenant delete pod.yaml blue");
        shell.ok("export pod.yaml --format nvue -o current");
        writeFile(shell.path("pod.yaml"), earlier);
        for (const QString format : {"nvue", "frr"})
            QVERIFY(shell.run("export pod.yaml -o old --format " + format).err.contains("out of date"));
        QVERIFY(!QFile::exists(shell.path("old")));
    }

    static void theWindowNeedsTheLogUnlessToldToDoWithout() {
        const Terminal shell;
        issueShorterCable(shell);
        writeFile(shell.path("pod.fieldlog"), "This is no database.");
        User user(shell.path("pod.yaml"));
        QVERIFY(!user.document().submit(createInTenancy({"blue", "a"})));
        user.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY2(user.textOf("export").contains("Do without the log"), qPrintable(user.textOf("export")));
        QVERIFY(!user.find("Export…").isEnabled());
        user.click("Close");

        user.chooseInMenu("Field log", "Do without the log");
        user.willChooseFile(user.file("schedule.csv"));
        user.chooseInMenu("Export", "Cable schedule (CSV)");
        QVERIFY(contentsOf(user.file("schedule.csv")).contains(plannedPart().toUtf8()));
        QVERIFY(user.document().submit(createInTenancy({"blue", "a"})));
    }
};

RAILYARD_TEST(LogKnowledgeTest);

} // namespace railyard::test

#include "LogKnowledgeTest.moc"
