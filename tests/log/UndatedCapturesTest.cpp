#include "core/editing/Apply.h"
#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"
#include "tests/support/Site.h"

namespace railyard::test {

// LLDP output states no time, and copying or mailing it gives its files a new one.
class UndatedCapturesTest : public QObject {
    Q_OBJECT

    // A file for each switch that is on, dated on the first of a month of 2020.
    void collect(const QString& folder, int month, const Site& site) const {
        QDir().mkpath(m_shell->path(folder));
        for (const DeviceIndex device : site.fabric().devices().indices()) {
            if (!isSwitch(site.fabric()[device].role()) || site.off.contains(device))
                continue;
            QFile file(m_shell->path(folder + '/' + site.fabric()[device].name + ".txt"));
            if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
                file.write(site.lldp(device)) < 0 ||
                !file.setFileTime(QDate(2020, month, 1).startOfDay(), QFile::FileModificationTime))
                stop(file.errorString());
        }
    }

    // As `cp -r` does.
    void copy(const QString& from, const QString& to, const QByteArray& lineEnd = "\n") const {
        QDir().mkpath(m_shell->path(to));
        for (const QFileInfo& file : QDir(m_shell->path(from)).entryInfoList(QDir::Files))
            writeFile(m_shell->path(to + '/' + file.fileName()),
                      contentsOf(file.filePath()).replace('\n', lineEnd));
    }

    [[nodiscard]] Terminal::Outcome add(const QString& what) const {
        return m_shell->run("log capture pod.yaml " + what);
    }

    [[nodiscard]] int countAt(const char* stage, const QString& design = "pod.yaml") const {
        return m_shell->ok("log status --json " + design).json()["cables"][stage].toInt();
    }

    [[nodiscard]] Site crossedSite() const {
        Site site(m_plan);
        site.cross("hgx-001 NIC1", "hgx-001 NIC2");
        return site;
    }

    const EvaluationPtr m_plan = evaluated(designOf("hgx-spectrum-x", 8, 64));
    std::unique_ptr<Terminal> m_shell;

private Q_SLOTS:
    // A sound capture of June is in the log, and one of July with a node crossed is at hand.
    void init() {
        m_shell = std::make_unique<Terminal>();
        must(saveDesign(m_plan->design(), m_shell->path("pod.yaml")));
        m_shell->ok("log issue pod.yaml");
        collect("june", 6, Site(m_plan));
        collect("july", 7, crossedSite());
        m_shell->ok("log capture pod.yaml june");
    }

    void aCopyClearsNoNewerFinding() {
        copy("june", "nightly");
        QCOMPARE(add("nightly").status, 0);
        QVERIFY(!add("july").out.contains("may be a copy"));
        copy("june", "plain");
        copy("june", "mailed", " \r\n");
        QByteArray joined;
        for (const QFileInfo& file : QDir(m_shell->path("june")).entryInfoList(QDir::Files))
            joined += contentsOf(file.filePath()) + '\n';
        writeFile(m_shell->path("joined.txt"), joined);
        for (const char* name : {"plain", "mailed", "joined.txt"}) {
            const Terminal::Outcome copied = add(name);
            QVERIFY2(copied.status == 3 && copied.out.contains("may be a copy"), name + copied.out);
            QCOMPARE(countAt("faulty"), 2);
        }
        // A repair can give the very same output again.
        QCOMPARE(add("plain --at now").status, 0);
        m_shell->ok("log check pod.yaml");
    }

    // Mail gives the files of May today's time, and the log has never seen them.
    void unknownOldOutputClearsNothingInEitherOrder() {
        m_shell->ok("log withdraw pod.yaml --capture 1");
        collect("may", 5, Site(m_plan));
        copy("may", "mailed");
        m_shell->ok("log capture pod.yaml mailed");
        QVERIFY(add("july").out.contains("Still open, although"));
        QCOMPARE(countAt("faulty"), 2);
        m_shell->ok("log withdraw pod.yaml --capture 2");
        const Terminal::Outcome late = add("mailed --json");
        QCOMPARE(late.status, 3);
        QCOMPARE(late.json()["awaiting_time"].toInt(), 2);
        QCOMPARE(countAt("faulty"), 2);
        QCOMPARE(add("may --trust-file-times").status, 0);
        QCOMPARE(countAt("faulty"), 2);
        QCOMPARE(add("mailed --trust-file-times").status, 0);
        m_shell->ok("log check pod.yaml");
    }

    void unconfirmedOutputVerifiesWhatIsNewlyBuiltButNothingThatWasTakenBack() {
        m_shell->ok("log withdraw pod.yaml --capture 1");
        Site site(m_plan);
        site.off.insert(deviceNamed(site.fabric(), "hgx-008"));
        collect("august", 8, site);
        QCOMPARE(add("august").status, 3);
        collect("september", 9, Site(m_plan));
        QCOMPARE(add("september").status, 0);
        m_shell->ok("log check pod.yaml");
        site.off.insert(deviceNamed(site.fabric(), "hgx-007"));
        collect("october", 10, site);
        QCOMPARE(add("october").status, 3);
        QCOMPARE(countAt("patched"), 16);
        site.off = {deviceNamed(site.fabric(), "hgx-007")};
        collect("unknown", 11, site);
        QVERIFY(add("unknown").out.contains("shows them as sound: 8"));
        QCOMPARE(countAt("patched"), 16);
    }

    void unconfirmedOutputVerifiesNoRepair() {
        m_shell->ok("log withdraw pod.yaml --capture 1");
        for (const char* stage : {"faulty", "pulled", "patched"})
            m_shell->ok(QString("log mark pod.yaml %1 C-L01-0-01.1").arg(stage));
        copy("june", "mailed");
        QCOMPARE(add("mailed").status, 3);
        QCOMPARE(countAt("patched"), 1);
        QCOMPARE(add("mailed --trust-file-times").status, 0);
        QCOMPARE(countAt("patched"), 0);
    }

    void aCopyThatWasAddedOnALaptopClearsNoneEither() {
        const Terminal& shell = *m_shell;
        must(saveDesign(m_plan->design(), shell.path("laptop.yaml")));
        shell.ok("log copy pod.yaml laptop.fieldlog");
        shell.ok("log withdraw laptop.yaml --capture 1");
        collect("may", 5, Site(m_plan));
        shell.ok("log capture pod.yaml may");
        QCOMPARE(add("july").status, 1);
        copy("may", "late");
        QVERIFY(!shell.ok("log capture laptop.yaml late").out.contains("may be a copy"));
        QCOMPARE(shell.run("log merge pod.yaml laptop.fieldlog").status, 1);
        shell.run("log merge laptop.yaml pod.fieldlog");
        QCOMPARE(countAt("faulty"), 2);
        QCOMPARE(countAt("faulty", "laptop.yaml"), 2);
    }

    void aFaultThatComesBackIsNotCoveredByItsOldDeviation() {
        const QJsonDocument found = add("july --json").json();
        for (const QJsonValue change : found["changes"].toArray())
            m_shell->ok("log accept pod.yaml " + change["subject"].toString() +
                        " Temporary --at 2020-07-02T08:00");
        m_shell->ok("log check pod.yaml");
        QCOMPARE(add("june --at 2020-08-01T08:00").status, 0);
        copy("july", "again");
        QCOMPARE(add("again").status, 1);
        QCOMPARE(m_shell->run("log check pod.yaml").status, 1);
    }

    void theFileThatADeadSwitchLeftBehindProvesNothing() {
        Site site(m_plan);
        const DeviceIndex spine = deviceNamed(site.fabric(), "spine-04");
        site.off.insert(spine);
        collect("june", 7, site);
        QCOMPARE(m_shell->run("verify pod.yaml june").status, 1);
        copy("june", "copied");
        const Terminal::Outcome added = add("copied");
        QVERIFY2(added.status == 3 && added.err.contains("spine-04 lists switches"), qPrintable(added.err));
        QCOMPARE(countAt("patched"), sizeOf(site.fabric().linksOf(spine)));
    }

    void anOldFileInTodaysFolderKeepsItsOwnTime() {
        m_shell->run("log capture pod.yaml july/leaf-01-0.txt");
        // The leaf cannot be reached, and its file of June stays. The log knows the one of the first of June.
        for (const int day : {1, 2}) {
            collect("june", 7 + day, Site(m_plan));
            QFile file(m_shell->path("june/leaf-01-0.txt"));
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDate(2020, 6, day).startOfDay(), QFile::FileModificationTime));
            const QByteArray told = add("june --at now").out;
            QVERIFY2(told.contains("leaf-01-0.txt"), told);
            QCOMPARE(countAt("faulty"), 1);
        }
    }

    void aSwitchThatTheCollectionMissedLeavesItIncomplete() {
        const Site site(m_plan);
        const QString missed = m_shell->path("june/leaf-01-0.txt");
        QVERIFY(QFile::rename(missed, m_shell->path("kept")));
        collect("june", 7, site);
        QVERIFY(QFile::remove(missed) && QFile::rename(m_shell->path("kept"), missed));
        QCOMPARE(add("june --trust-file-times").status, 3);
    }

    void aDeadLeafsLastFileDoesNotKeepItAlive() {
        Site site(m_plan);
        site.off.insert(deviceNamed(site.fabric(), "leaf-01-2"));
        collect("june", 7, site);
        const Terminal::Outcome checked = m_shell->run("verify pod.yaml june --json");
        QCOMPARE(checked.json()["faults"].toArray().size(), 1);
        QVERIFY(checked.out.contains("leaf-01-2 is dead"));
    }

    void anOldListOfTheManagementSwitchKeepsNoLeafAlive() {
        Site site(evaluated(wholeDesignOf("hgx-spectrum-x", 16)));
        must(saveDesign(site.fabric().design(), m_shell->path("whole.yaml")));
        collect("whole", 6, site);
        site.off.insert(deviceNamed(site.fabric(), "leaf-01-2"));
        collect("next", 7, site);
        for (const QFileInfo& file : QDir(m_shell->path("next")).entryInfoList({"leaf-*", "spine-*"})) {
            const QString old = m_shell->path("whole/" + file.fileName());
            QVERIFY(QFile::remove(old) && QFile::rename(file.filePath(), old));
        }
        const Terminal::Outcome checked = m_shell->run("verify whole.yaml whole --json");
        QCOMPARE(checked.json()["faults"].toArray().size(), 1);
        QVERIFY(checked.out.contains("leaf-01-2 is dead"));
    }

    // The crossed cables are those of GPUs 0 and 1.
    void anAcceptedMiswireIsJudgedAgainWhenTheTenantsChange() {
        const QJsonArray crossed = add("july --json").json()["changes"].toArray();
        const auto accept = [&](const QJsonValue& change) {
            return m_shell->run("log accept pod.yaml " + change["subject"].toString() + " Harmless");
        };
        const auto configure = [&] { return m_shell->run("export pod.yaml --format nvue -o switches"); };
        for (const QJsonValue change : crossed)
            QCOMPARE(accept(change).status, 0);
        m_shell->ok("log check pod.yaml");

        m_shell->ok("tenant create pod.yaml blue/a");
        m_shell->ok("tenant attach pod.yaml blue/a hgx-001");
        QVERIFY(m_shell->run("log check pod.yaml").out.contains("before the tenants changed"));
        QCOMPARE(accept(crossed[0]).status, 2);
        QCOMPARE(configure().status, 0);
        QCOMPARE(add("july").status, 1);
        m_shell->ok("log check pod.yaml");

        m_shell->ok("tenant detach pod.yaml blue/a hgx-001:1");
        QVERIFY(configure().err.contains("another tenant's VRF"));
        QCOMPARE(add("july").status, 1);
        QCOMPARE(m_shell->run("log check pod.yaml").status, 1);
        QVERIFY(accept(crossed[0]).err.contains("A breach cannot be accepted"));
        QVERIFY(configure().err.contains("another tenant's VRF"));

        collect("august", 8, Site(m_plan));
        QCOMPARE(add("august --trust-file-times").status, 0);
        QCOMPARE(configure().status, 0);
    }

    void aDesignThatForgetsWhatWasAcceptedAsBuiltJoinsNoTenants() {
        Site site(m_plan);
        site.cross("hgx-003 NIC0", "hgx-004 NIC0");
        collect("swapped", 8, site);
        QVERIFY(add("swapped").out.contains("carry no traffic"));
        m_shell->ok("log export pod.yaml --format as-built-csv -o built.csv");
        QCOMPARE(contentsOf(m_shell->path("built.csv")).count("are swapped"), 2);
        const std::optional<Edit> asBuilt =
            site.check({site.lldp(deviceNamed(site.fabric(), "leaf-01-0"))}).faults.at(0).acceptance;
        if (!asBuilt)
            QFAIL("The swap cannot be accepted as built.");
        must(saveDesign(must(applyEdit(m_plan->design(), *asBuilt)), m_shell->path("built.yaml")));
        m_shell->ok("log issue built.yaml --log pod.fieldlog");
        m_shell->ok("log capture built.yaml swapped --log pod.fieldlog --trust-file-times");
        m_shell->ok("tenant create pod.yaml blue/a");
        m_shell->ok("tenant attach pod.yaml blue/a hgx-003..hgx-004");
        m_shell->ok("export pod.yaml --format nvue -o switches");
        QVERIFY(m_shell->ok("tenants pod.yaml").out.contains("wiring was not judged"));
        QVERIFY(!m_shell->ok("tenants pod.yaml --capture swapped").out.contains("wiring was not judged"));
        m_shell->ok("tenant detach pod.yaml blue/a hgx-004");
        QVERIFY(
            m_shell->run("export pod.yaml --format nvue -o switches").err.contains("patched as revision B"));
    }

    void oneSwitchsListUndoesBothCablesOfACrossedPair() {
        QCOMPARE(add("july/leaf-01-0.txt").status, 1);
        QCOMPARE(countAt("verified"), m_plan->fabric.installedLinks().size() - 2);
    }

    void anOutdatedDesignJudgesNoCapture() {
        must(saveDesign(designOf("hgx-spectrum-x", 12, 64), m_shell->path("grown.yaml")));
        m_shell->ok("log issue grown.yaml --log pod.fieldlog");
        const Terminal::Outcome refused = add("july");
        QVERIFY2(refused.status == 2 && refused.err.contains("out of date"), qPrintable(refused.err));
    }
};

RAILYARD_TEST(UndatedCapturesTest);

} // namespace railyard::test

#include "UndatedCapturesTest.moc"
