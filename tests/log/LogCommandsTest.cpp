#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"
#include "tests/support/Consumers.h"
#include "tests/support/Site.h"

#include <QStringEncoder>

namespace railyard::test {

class LogCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aCrewGoesFromIssueToSignOff() {
        const Terminal shell;
        Design design = compactDesignOf("dgx-h100", 8);
        design.handover.software = {{"Switch firmware", {"QM9700"}, "31.2014"},
                                    {"Module firmware", {"MMA4Z00-NS"}, "46.1"}};
        must(saveDesign(design, shell.path("pod.yaml")));
        QVERIFY(shell.run("log mark pod.yaml pulled C-L01-1-01.1").err.contains("Issue the design first"));
        QVERIFY(!QFile::exists(shell.path("pod.fieldlog")));
        shell.ok("log issue pod.yaml");
        QCOMPARE(shell.ok("log mark pod.yaml pulled --bundle B01-B05 --at 2026-03-02T08:00Z").out,
                 "Marked pulled: 32 cables.\n");
        shell.ok("log mark pod.yaml Patched - --at 2026-03-03T08:00Z --user tech-2",
                 QStringEncoder(QStringEncoder::Utf16LE,
                                QStringEncoder::Flag::WriteBom)(u"c-l01-1-01.1\r\n\r\nC-L01-2-01\r\n"));
        QVERIFY(shell.run("log mark pod.yaml patched C-L01-3-01.1 C-L01-3-011")
                    .err.contains("The nearest is C-L01-3-01.1"));
        QCOMPARE(shell.ok("log status pod.yaml --json").json()["cables"]["patched"].toInt(), 3);

        shell.ok("log serial pod.yaml C-L01-1-01.1 MT2231 --end B");
        shell.ok("log firmware pod.yaml C-L01-1-01.1 46.1 --end b");
        const QJsonValue scanned = shell.ok("log scan pod.yaml C-L01-1-01.1 --json").json()["matches"][0];
        QCOMPARE(scanned["cable"]["a_device"], "dgx-001");
        QCOMPARE(scanned["history"][1]["user"], "tech-2");
        QCOMPARE(scanned["history"][2]["value"], "MT2231");

        Site site(evaluated(design));
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        writeFile(shell.path("first.txt"), site.ibnetdiscover());
        QCOMPARE(shell.run("log capture pod.yaml first.txt").status, 1);
        QCOMPARE(shell.run("log check pod.yaml --json").json()["findings"].toArray().size(), 1);
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        shell.ok("log capture pod.yaml - --at now", site.ibnetdiscover());
        QVERIFY(shell.ok("log check pod.yaml").out.startsWith("Ready for sign-off"));

        shell.ok("log firmware pod.yaml LEAF-01-0 31.2010");
        const Terminal::Outcome differs = shell.run("log check pod.yaml --json");
        QCOMPARE(differs.status, 1);
        QCOMPARE(differs.json()["findings"][0]["rule"], "firmware.mismatch");
        shell.ok("log accept pod.yaml leaf-01-0 \"<b>Upgrade in April</b>\"");
        shell.ok("log check pod.yaml");

        const Desk desk;
        shell.ok("log export pod.yaml --format sign-off-pdf -o " + desk.path("sign-off.pdf"));
        const QString report = desk.pdfText("sign-off.pdf").simplified();
        for (const char* text :
             {"Ready for sign-off", "<b>Upgrade in April</b>", "31.2010", "first.txt", "Signature"})
            QVERIFY2(report.contains(text), text);
        shell.ok("log firmware pod.yaml leaf-01-0 31.2011"); // Not what was accepted.
        QCOMPARE(shell.run("log check pod.yaml").status, 1);

        shell.ok("log export pod.yaml --format progress-csv -o progress.csv");
        QStringList ofRack;
        for (const CsvRow& row : parseCsv(contentsOf(shell.path("progress.csv"))))
            ofRack += row["rack"] == "B01"
                          ? QStringList{row["pulled"] + ' ' + row["verified"] + ' ' + row["faulty"]}
                          : QStringList();
        QCOMPARE(ofRack, (QStringList{"32 0 0", "29 0 0", "0 30 2", "0 32 0"}));
        shell.ok("log export pod.yaml --format capture --capture 1 -o kept");
        QCOMPARE(contentsOf(shell.path("kept/first.txt")), contentsOf(shell.path("first.txt")));
    }

    static void aCatalogueChangeCannotAlterARevision() {
        const Terminal shell;
        const QByteArray parts = R"(format: 1
cables:
  - {id: OUR-OM4, medium: mmf, connector: MPO-12/APC, polarity: B, lengths: [{m: 25, part: OUR-25, grade: OM4}]}
media:
  - {id: mmf, cables: [OUR-OM4], modules: [MMA4Z00-NS, MMA4Z00-NS-FLT, MMA4Z00-NS400]}
)";
        writeFile(shell.path("parts.yaml"), parts);
        const QString yaml = designToYaml(designOf("dgx-h100", 8), {});
        writeFile(shell.path("pod.yaml"), yaml.toUtf8() + "catalogs: [parts.yaml]\n");
        shell.ok("log issue pod.yaml A");
        shell.ok("log export pod.yaml --format schedule-csv -o before.csv");
        writeFile(shell.path("parts.yaml"), QByteArray(parts).replace("OUR-25", "OTHER-25"));
        QVERIFY(shell.ok("diff pod.yaml@A pod.yaml").out.contains("OUR-25, 25 m becomes OTHER-25, 25 m"));
        shell.ok("log export pod.yaml --format schedule-csv --revision a -o after.csv");
        QCOMPARE(contentsOf(shell.path("after.csv")), contentsOf(shell.path("before.csv")));
        shell.ok("log export pod.yaml --format design -o issued");
        QCOMPARE(contentsOf(shell.path("issued/catalog-1.yaml")), parts);
        QVERIFY(shell.ok("diff pod.yaml@A issued/design.yaml").out.contains("No cable differs"));
    }

    static void otherCablesNeverBearAnIssuedName() {
        const Terminal shell;
        must(saveDesign(compactDesignOf("dgx-h100", 31, 63), shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml A");
        const QString command = "export pod.yaml --format pick-list-csv --revision A -o -";
        QVERIFY(shell.ok(command).out.contains("Revision A ("));
        const auto planned = shell.ok(command + " --phase 2");
        QVERIFY(planned.out.contains("Planned, not issued (") &&
                planned.err.contains("UFM is plugged into leaf-01-0 1/16/2"));

        const QByteArray issued = contentsOf(shell.path("pod.yaml"));
        writeFile(shell.path("pod.yaml"),
                  issued + "overrides:\n  - {link: \"su2/node1:OSFP3P2\", length_m: 50}\n");
        QVERIFY(shell.ok(command).out.contains("Revision A ("));
        QVERIFY(shell.ok(command + " --phase 2").out.right(12) != planned.out.right(12));
        writeFile(shell.path("pod.yaml"),
                  issued + "overrides:\n  - {link: \"su1/node1:OSFP3P2\", length_m: 50}\n");
        const auto draft = shell.ok(command);
        QVERIFY(draft.out.contains("Draft after revision A (") &&
                draft.err.contains("differ from those of revision A"));
    }

    static void diffTakesDesignsRevisionsAndCablePlans() {
        const Terminal shell;
        shell.ok("new --template dgx-h100 --nodes 8 -o pod.yaml");
        shell.ok("log issue pod.yaml");
        shell.ok("export pod.yaml --format schedule-csv -o old.csv");
        QVERIFY(shell.ok("diff old.csv pod.yaml").out.contains("No cable differs"));
        shell.ok("log mark pod.yaml pulled C-L01-1-01.1");
        writeFile(shell.path("pod.yaml"),
                  contentsOf(shell.path("pod.yaml")) +
                      "overrides:\n  - {link: \"su1/node1:OSFP3P2\", to: \"su1/leaf1:1/9/1\"}\n");
        for (const QString old : {"pod.yaml@A", "old.csv"}) {
            const QJsonDocument json =
                shell.ok("diff " + old + " pod.yaml --json --labels labels.csv").json();
            QCOMPARE(json["moved"], QJsonArray{"C-L01-1-01.1"});
            for (const char* kind : {"added", "removed", "changed"})
                QCOMPARE(json[kind], QJsonArray());
            QCOMPARE(parseCsv(contentsOf(shell.path("labels.csv"))).size(), 2);
        }
        QCOMPARE(shell.run("log check pod.yaml --json").json()["findings"][0]["rule"], "install.moved");
        QVERIFY(shell.run("diff pod.yaml@Z pod.yaml").err.contains("Use one of: A."));
        QCOMPARE(shell.ok("growth old.csv pod.yaml --json").json()["steps"][1]["moved"].toInt(), 1);
    }

    static void aMergeWithAConflictExitsWith1() {
        const Terminal shell;
        shell.ok("new --template dgx-h100 --nodes 4 -o pod.yaml");
        shell.ok("log issue pod.yaml");
        shell.ok("log copy pod.yaml laptop.fieldlog");
        shell.ok("log mark pod.yaml patched C-L01-1-01.1");
        shell.ok("log mark pod.yaml faulty C-L01-1-01.1 --log laptop.fieldlog --user tech-2");
        const Terminal::Outcome merged = shell.run("log merge pod.yaml laptop.fieldlog --json");
        QCOMPARE(merged.status, 1);
        QCOMPARE(merged.json()["conflicts"][0]["kept"]["user"], "tech-2");
        QVERIFY(shell.run("log merge pod.yaml missing.fieldlog").err.contains("no such log"));
        QVERIFY(shell.run("log copy pod.yaml pod.yaml").err.contains("the file is not one"));
        QCOMPARE(shell.ok("log history pod.yaml --json").json()["actions"].toArray().size(), 4);
    }
};

RAILYARD_TEST(LogCommandsTest);

} // namespace railyard::test

#include "LogCommandsTest.moc"
