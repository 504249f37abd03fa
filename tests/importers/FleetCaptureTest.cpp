#include "core/files/importers/Opening.h"
#include "tests/support/Archive.h"
#include "tests/support/Captured.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace railyard::test {
namespace {

QByteArray heardOn(const QByteArray& port) {
    const QByteArray rule = QByteArray(79, '-') + '\n';
    return rule + "LLDP neighbors:\n" + rule +
           "Interface:    ens1, via: LLDP, RID: 1, Time: 0 day, 02:10:00\n" +
           "  Chassis:\n    SysName:      tor\n  Port:\n    PortID:       ifname " + port + '\n' + rule;
}

QByteArray interleaved(const QByteArray& first, const QByteArray& second) {
    QByteArray text;
    const QByteArrayList others = second.trimmed().split('\n');
    for (qsizetype i = 0; const QByteArray& line : first.trimmed().split('\n'))
        text += "gpu01: " + line + "\ngpu02: " + others[i++] + '\n';
    return text;
}

QByteArray ansibleResult(const QByteArray& output) {
    return QJsonDocument(QJsonObject{{"changed", true}, {"rc", 0}, {"stdout", QString(output)}}).toJson();
}

const QByteArray noRoute = "ssh: connect to host gpu03 port 22: No route to host\n";
const QByteArray unreachableResult =
    "{\n    \"changed\": false,\n    \"msg\": \"Failed to connect\",\n    \"unreachable\": true\n}\n";

QStringList twoHostsOnTor() {
    return {"gpu01:ens1 tor:swp1", "gpu02:ens1 tor:swp2"};
}

QStringList unansweredIn(const Capture& capture) {
    QStringList hosts;
    for (const CaptureSource& source : capture.sources)
        hosts += source.state == CaptureState::Whole ? QStringList() : source.unanswered;
    return hosts;
}

} // namespace

class FleetCaptureTest : public QObject {
    Q_OBJECT

    static void writeTree(const Terminal& shell, const ArchiveParts& files) {
        for (const auto& [name, bytes] : files) {
            QDir().mkpath(QFileInfo(shell.path("fleet/" + name)).path());
            writeFile(shell.path("fleet/" + name), bytes);
        }
    }

    static void runShell(Terminal& shell, const QByteArray& script) {
        const QString cli = std::exchange(shell.program, "/bin/sh");
        shell.ok({}, script);
        shell.program = cli;
    }

private Q_SLOTS:
    void eachWrapperGivesTheSameLinksAndNamesTheHostThatIsOff_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray one = heardOn("swp1");
        const QByteArray two = heardOn("swp2");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("pdsh", "ops@head:~$ pdsh -w gpu[01-03] lldpctl\ngpu03: " + noRoute + interleaved(one, two) +
                        "pdsh@head: gpu03: ssh exited with exit code 255\nops@head:~$ ");
        row("clush", interleaved(one, two) + "clush: gpu03: command timeout\n");
        row("pdsh without the tool", interleaved(one, two) + "gpu03: bash: lldpctl: command not found\n");
        const auto folded = [](const QByteArray& hosts, int dashes) {
            return QByteArray(dashes, '-') + '\n' + hosts + '\n' + QByteArray(dashes, '-') + '\n';
        };
        row("clush -b", "gpu03: " + noRoute + folded("gpu01", 15) + one + folded("gpu02", 15) + two +
                            "clush: gpu03: exited with exit code 255\n");
        row("dshbak",
            folded("gpu01", 16) + one + folded("gpu02", 16) + two + folded("gpu03", 16) + "Killed\n");
        row("Ansible", "gpu01 | CHANGED | rc=0 >>\n" + one + "gpu03 | UNREACHABLE! => " + unreachableResult +
                           "gpu02 | CHANGED | rc=0 >>\n" + two);
        row("Ansible with a failure", "gpu03 | FAILED | rc=2 >>\n[Errno 2] No such file\n"
                                      "gpu01 | CHANGED | rc=0 >>\n" +
                                          one + "gpu02 | CHANGED | rc=0 >>\n" + two);
        row("Ansible with JSON", "gpu01 | SUCCESS => " + ansibleResult(one) + "gpu02 | CHANGED => " +
                                     ansibleResult(two) + "gpu03 | UNREACHABLE! => " + unreachableResult);
        row("Ansible on one line",
            "gpu01 | CHANGED | rc=0 | (stdout) " + QByteArray(one).replace("\n", "\\n") +
                "\ngpu02 | CHANGED | rc=0 | (stdout) " + QByteArray(two).replace("\n", "\\n") +
                "\ngpu03 | UNREACHABLE!: Failed to connect\n");
        row("playbook",
            "PLAY [all] ****\nTASK [lldp] ****\nchanged: [gpu01]\nchanged: [gpu02]\n"
            "fatal: [gpu03]: UNREACHABLE! => {\"unreachable\": true}\nTASK [debug] ****\nok: [gpu01] => " +
                ansibleResult(one) + "ok: [gpu02] => " + ansibleResult(two) + "PLAY RECAP ****\n");
        for (const char* form : {"=== %1 ===", "--- %1 ---", "### %1", "# %1", "%1", "%1:", "[%1]",
                                 "Host: %1", "==> out/%1.txt <==", "***** %1 *****"}) {
            const auto heading = [&](const char* host) { return QString(form).arg(host).toUtf8() + '\n'; };
            row(form, heading("gpu01") + one + heading("gpu03") + noRoute + heading("gpu02") + two);
        }
        row("headings over prompts",
            "== gpu01 ==\n$ lldpctl\n" + one + "== gpu03 ==\n== gpu02 ==\n$ lldpctl\n" + two);
    }

    void eachWrapperGivesTheSameLinksAndNamesTheHostThatIsOff() {
        QFETCH(const QByteArray, text);
        const Capture capture = captured({text});
        QCOMPARE(cablesOf(capture), twoHostsOnTor());
        QCOMPARE(unansweredIn(capture), QStringList{"gpu03"});
        QVERIFY(capture.sources.front().remark.contains("gpu03"));
        QCOMPARE(capture.sources.front().unreadCount > 1, false);
        QVERIFY(isCapture(text));
    }

    void foldedOutputIsEachHosts() {
        const QByteArray rule = "---------------\n";
        const Capture capture = captured(
            {rule + "r[1-2]n[09-10],login (5)\n" + rule +
             "0000:18:00.0 mlx5_0 (MT4129 - NA) ConnectX-7 fw 28.39.1002 port 1 (ACTIVE) ==> ib0 (Up)\n"
             "clush: r3n[01-03] (3): exited with exit code 255\n"});
        QStringList hosts;
        for (const HostAdapter& adapter : capture.adapters)
            hosts += adapter.host + ' ' + adapter.pciAddress;
        QCOMPARE(hosts.join(' ').remove(" 0000:18:00.0"), "login r1n09 r1n10 r2n09 r2n10");
        QCOMPARE(unansweredIn(capture), (QStringList{"r3n01", "r3n02", "r3n03"}));
    }

    void aFoldOfTooMuchIsRefused() {
        const QByteArray rule = "---------------\n";
        const Result<Capture> read =
            readCaptures({{"fold.txt", rule + "n[1-99999]\n" + rule + heardOn("swp1").repeated(20)}});
        QVERIFY(!read && read.error().message.contains("256 MiB"));
    }

    void aHostThatAnswersLaterIsNoLongerMissing() {
        const Capture capture = captured({interleaved(heardOn("swp1"), heardOn("swp2")) + noRoute,
                                          "ops@gpu03:~$ lldpctl\n" + heardOn("swp3")});
        QCOMPARE(capture.links.size(), 3);
        QCOMPARE(capture.sources.front().state, CaptureState::Whole);
    }

    void filesAndFoldersNameTheirHosts_data() {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern :
             {"%1/lldp.txt", "%1/2026-03-01/lldpctl.out", "%1/network.txt", "20260301/%1.txt",
              "%1_20260301-1430.txt", "2026-03-01T14:30:05_%1.lldp.log", "lldp-%1-01.03.2026.txt",
              "%1_2026_03_01_143005/lldp.txt"})
            QTest::newRow(pattern) << pattern;
    }

    void filesAndFoldersNameTheirHosts() {
        QFETCH(const QString, pattern);
        const Terminal shell;
        writeTree(shell, {{pattern.arg("gpu01").toUtf8(), heardOn("swp1")},
                          {pattern.arg("gpu02").toUtf8(), heardOn("swp2")},
                          {pattern.arg("gpu03").toUtf8(), {}}});
        const Capture capture = capturedFiles({shell.path("fleet")});
        QCOMPARE(cablesOf(capture), twoHostsOnTor());
        QCOMPARE(unansweredIn(capture), QStringList{"gpu03"});
    }

    void otherFilesInAFolderNameNoHosts() {
        const Terminal shell;
        writeTree(shell, {{"gpu01.txt", heardOn("swp1")}, {"notes1.txt", {}}, {"racks.txt", "a01\na02\n"}});
        QCOMPARE(unansweredIn(capturedFiles({shell.path("fleet")})), QStringList());
    }

    void anAnsibleTreeIsReadFromAFolderOrAnyArchive() {
        Terminal shell;
        const ArchiveParts files{{"gpu01", ansibleResult(heardOn("swp1"))},
                                 {"gpu02", ansibleResult(heardOn("swp2"))},
                                 {"gpu03", unreachableResult}};
        writeTree(shell, files);
        writeFile(shell.path("a.zip"), zipped(files));
        runShell(shell, "tar cf a.tar fleet && tar czf a.tgz ./fleet && cp -r fleet each && gzip each/* && "
                        "tar cf nested.tar each && head -c 200 a.tgz > cut.tgz");
        for (const char* name : {"fleet", "a.zip", "a.tar", "a.tgz", "each", "nested.tar"}) {
            const Capture capture = capturedFiles({shell.path(name)});
            QCOMPARE(cablesOf(capture), twoHostsOnTor());
            QCOMPARE(unansweredIn(capture), QStringList{"gpu03"});
            QCOMPARE(kindOfPlan(shell.path(name)), PlanKind::Capture);
        }
        QVERIFY(shell.run("audit cut.tgz").err.contains("cut.tgz: This archive is damaged"));

        writeFile(shell.path("plan.csv"), "Source device,Source port,Destination device,Destination "
                                          "port\ngpu01,ens1,tor,swp1\ngpu02,ens1,tor,swp2\n");
        const Terminal::Outcome checked = shell.run("verify plan.csv a.tgz");
        QCOMPARE(checked.status, 3);
        QVERIFY2(checked.err.contains("usable output: gpu03"), qPrintable(checked.err));
        QVERIFY(shell.run("audit a.zip").err.contains("usable output: gpu03"));
        shell.ok("import plan.csv -o pod.yaml");
        shell.ok("log issue pod.yaml");
        QCOMPARE(shell.run("log capture pod.yaml a.zip --json").json()["verified"].toInt(), 2);
    }

    void aWorkbookIsNoArchiveOfCaptures() {
        const Terminal shell;
        writeFile(shell.path("plan.xlsx"), workbook({{"Cables", "a,b"}}));
        QCOMPARE(must(loadCaptureFiles({shell.path("plan.xlsx")})).size(), 1);
        QCOMPARE(kindOfPlan(shell.path("plan.xlsx")), PlanKind::CableList);
    }

    void anArchivePastItsLimitsIsRefused() {
        Terminal shell;
        writeFile(shell.path("deep"), heardOn("swp1"));
        runShell(shell, "tar cf 1 deep; tar cf 2 1; tar cf 3 2; tar cf deep.tar 3; truncate -s 257M big; tar "
                        "cSf big.tar big");
        QVERIFY(shell.run("audit deep.tar").err.contains("at most 3 deep"));
        QVERIFY(shell.run("audit big.tar").err.contains("256 MiB each"));
    }
};

RAILYARD_TEST(FleetCaptureTest);

} // namespace railyard::test

#include "FleetCaptureTest.moc"
