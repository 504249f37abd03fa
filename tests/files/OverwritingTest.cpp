#include "core/base/Overwriting.h"

#include "core/files/storage/DesignFile.h"
#include "tests/support/HostOutput.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QDirIterator>
#include <QStringEncoder>

namespace railyard::test {

class OverwritingTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QMap<QString, QByteArray> allFiles() const {
        QMap<QString, QByteArray> files;
        for (QDirIterator entry(m_site.path({}), QDir::Files, QDirIterator::Subdirectories);
             entry.hasNext();) {
            const QString path = entry.next();
            files[path] = contentsOf(path);
        }
        return files;
    }

    static bool isOpenToOthers(const QString& path) {
        if (!QFile::exists(path))
            stop("There is no " + path);
        return QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
    }

    Terminal m_site;

private Q_SLOTS:
    void initTestCase() {
        m_site.ok("new --template dgx-h100 --nodes 2 --networks compute -o pod.yaml");
        m_site.ok("new --template dgx-h100 --nodes 3 --networks compute -o other.yaml");
        m_site.ok("log issue pod.yaml A");
        m_site.ok("log copy pod.yaml spare.db");
        m_site.ok("export pod.yaml --format schedule-csv -o plan.csv");
        for (const QString folder : {"kept", "priced", "logged"})
            m_site.ok("export pod.yaml --format netbox -o " + folder);
        QFile::copy(m_site.path("other.yaml"), m_site.path("kept/mine.yaml"));
        QFile::copy(m_site.path("pod.fieldlog"), m_site.path("logged/copy"));
        writeFile(m_site.path("priced/quote.csv"), "part,unit_price\nQM9700,1\n");
        writeFile(m_site.path("parts.yaml"), "format: 1\nracks: []\n");
        writeFile(m_site.path("run.pdf"), ncclLog(2, 44).toUtf8());
        QDir(m_site.path({})).mkdir("captures");
        writeFile(m_site.path("captures/seen.csv"),
                  Site(evaluated(must(loadDesign(m_site.path("pod.yaml"))))).ibnetdiscover());
        writeFile(m_site.path("quoted.yaml"),
                  contentsOf(m_site.path("pod.yaml")) + "materials: {prices: priced/quote.csv}\n");
        QVERIFY(QFile::link("other.yaml", m_site.path("link.csv")));
    }

    void nothingThatIsStoredOrReadIsReplaced_data() {
        QTest::addColumn<QString>("said");
        QTest::newRow("export pod.yaml --format ibsim -o other.yaml") << "a design";
        QTest::newRow("export pod.yaml --format ibsim -o link.csv") << "a design";
        QTest::newRow("export pod.yaml --format ibsim -o parts.yaml") << "a catalogue";
        QTest::newRow("export pod.yaml --format ibsim -o pod.fieldlog") << "a field log";
        QTest::newRow("export pod.yaml --format ibsim -o other.fieldlog") << "a field log";
        QTest::newRow("export pod.yaml --format ibsim -o spare.db") << "a field log";
        QTest::newRow("export plan.csv --format schedule-csv -o ./plan.csv") << "one of the inputs";
        QTest::newRow("export pod.yaml --format topology-svg --capture captures -o captures/seen.csv")
            << "one of the inputs";
        QTest::newRow("export pod.yaml --format netbox -o kept") << "mine.yaml";
        QTest::newRow("export pod.yaml --format netbox -o logged") << "copy";
        QTest::newRow("export quoted.yaml --format netbox -o priced") << "quote.csv";
        QTest::newRow("verify quoted.yaml captures --repairs priced/quote.csv") << "one of the inputs";
        QTest::newRow("verify pod.yaml captures --repairs captures/seen.csv") << "one of the inputs";
        QTest::newRow("accept pod.yaml run.pdf --least 40 --report run.pdf") << "one of the inputs";
        QTest::newRow("diff pod.yaml@A other.yaml --work-order twice.csv --labels ./twice.csv")
            << "Two outputs";
        QTest::newRow("diff pod.yaml@A other.yaml --work-order order.csv --labels link.csv")
            << "one of the inputs";
        QTest::newRow("log export pod.yaml --format as-built-csv -o other.yaml") << "a design";
        QTest::newRow("import plan.csv -o plan.csv") << "one of the inputs";
        QTest::newRow("import plan.csv -o parts.yaml") << "a catalogue";
        QTest::newRow("new --template dgx-h100 --nodes 2 -o pod.fieldlog") << "a field log";
        QTest::newRow("tenant create quoted.yaml blue -o priced/quote.csv") << "one of the inputs";
    }

    void nothingThatIsStoredOrReadIsReplaced() {
        QFETCH(const QString, said);
        const QMap<QString, QByteArray> before = allFiles();
        const Terminal::Outcome outcome = m_site.run(QTest::currentDataTag());
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.err.contains(said), qPrintable(outcome.err));
        QVERIFY(allFiles() == before);
    }

    // The file is searched in pieces of 32 KiB, and the key may lie across two of them.
    static void aDesignIsKnownInAnyEncodingAndAfterLongComments() {
        const Terminal cli;
        for (const auto& [encoding, letterBytes] : {std::pair{QStringEncoder::Utf8, 1},
                                                    {QStringEncoder::Utf16LE, 2},
                                                    {QStringEncoder::Utf32BE, 4}}) {
            for (int shift = 0; shift < 12; ++shift) {
                const QString text =
                    QString((32'768 / letterBytes) - shift, '#') + "\nFormat: 2\nname: Pod\n";
                writeFile(cli.path("pod.txt"),
                          QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text));
                QVERIFY(storedWorkAt(cli.path("pod.txt")) == StoredWork::Design);
            }
        }
    }

    void anEarlierExportIsStillReplaced() {
        for (int time = 0; time < 2; ++time) {
            m_site.ok("export pod.yaml --format fabric-json -o fabric.json");
            m_site.ok("verify pod.yaml captures --repairs captures/repairs.csv");
            m_site.ok("export pod.yaml --format netbox -o again");
        }
        QVERIFY(QFile::exists(m_site.path("again.1/1-sites.csv")));
    }

    void everyCommentedOriginalIsKept() {
        const Terminal cli;
        const QByteArray design = contentsOf(m_site.path("other.yaml"));
        for (const QByteArray note : {"first", "second"}) {
            writeFile(cli.path("pod.yaml"), "# " + note + '\n' + design);
            cli.ok("tenant create pod.yaml " + note);
            QVERIFY(contentsOf(cli.path("pod.yaml.bak")).startsWith("# " + note));
        }
        QVERIFY(contentsOf(cli.path("pod.yaml.orig")).startsWith("# first"));
        QVERIFY(contentsOf(cli.path("pod.yaml.orig.2")).startsWith("# second"));
    }

    void aDesignThatAnotherReplacesOutlastsLaterEdits() {
        const Terminal cli;
        const QByteArray design = contentsOf(m_site.path("other.yaml"));
        writeFile(cli.path("pod.yaml"), design);
        QVERIFY(cli.ok("new --template dgx-h100 --nodes 3 -o pod.yaml").err.contains("pod.yaml.orig"));
        cli.ok("tenant create pod.yaml blue");
        QCOMPARE(contentsOf(cli.path("pod.yaml.orig")), design);
        QVERIFY(!QFile::exists(cli.path("pod.yaml.orig.2")));
    }

    void ofSimultaneousEditsEachTakesEffectOrIsRefused() {
        const Terminal cli;
        cli.ok("new --template dgx-h100 --nodes 64 -o pod.yaml");
        std::map<QString, std::unique_ptr<QProcess>> edits;
        for (int edit = 0; edit < 8; ++edit) {
            const QString name = "tenant" + QString::number(edit);
            edits[name] = cli.start("tenant create pod.yaml " + name);
        }
        QStringList accepted;
        for (const auto& [name, process] : edits) {
            if (const Terminal::Outcome outcome = Terminal::finish(*process); outcome.status == 0)
                accepted += name;
            else
                QVERIFY2(outcome.err.contains("Another program"), qPrintable(outcome.err));
        }
        QStringList saved;
        for (const Tenant& tenant : must(loadDesign(cli.path("pod.yaml"))).tenancy.tenants)
            saved += tenant.name;
        saved.sort();
        QVERIFY(!accepted.isEmpty());
        QCOMPARE(saved, accepted);
    }

    void copiesAndLogsAreNoMoreReadableThanTheirDesign() {
        const Terminal cli;
        writeFile(cli.path("pod.yaml"), "# Confidential\n" + contentsOf(m_site.path("other.yaml")));
        writeFile(cli.path("pod.yaml.bak"), "an earlier backup that all may read");
        QFile::setPermissions(cli.path("pod.yaml"), QFile::ReadOwner | QFile::WriteOwner);
        cli.ok("tenant create pod.yaml blue");
        cli.ok("tenant create pod.yaml red -o next.yaml");
        cli.ok("log issue pod.yaml A");
        cli.ok("log copy pod.yaml laptop.fieldlog");
        cli.ok("log connect next.yaml pod.fieldlog");
        for (const char* name : {"pod.yaml", "pod.yaml.bak", "pod.yaml.orig", "next.yaml", "pod.fieldlog",
                                 "laptop.fieldlog", "next.connection"})
            QVERIFY2(!isOpenToOthers(cli.path(name)), name);
        // A log from before its design was closed is closed at the next entry.
        QFile::setPermissions(cli.path("pod.fieldlog"),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther);
        cli.ok("log note pod.yaml dgx-001 scratched");
        QVERIFY(!isOpenToOthers(cli.path("pod.fieldlog")));
    }

    void writingElsewhereSaysWhatBecomesOfTheLog() {
        QVERIFY(m_site.run("tenant create pod.yaml blue -o copy.yaml")
                    .err.contains("stays with pod.yaml, and copy.yaml has none"));
        QVERIFY(
            m_site.run("import plan.csv -o pod.yaml").err.contains("goes on with the field log that it had"));
    }
};

RAILYARD_TEST(OverwritingTest);

} // namespace railyard::test

#include "OverwritingTest.moc"
