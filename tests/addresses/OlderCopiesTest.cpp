#include "core/files/storage/DesignFile.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// An older copy of a design is put back, and there is no field log to tell what was given since.
class OlderCopiesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString vrfOfLastTenant(const QString& design = "pod.yaml") const {
        return must(loadDesign(m_shell->path(design))).tenancy.tenants.back().networks.at(0).vrf;
    }

    void copy(const QString& from, const QString& to) const {
        writeFile(m_shell->path(to), contentsOf(m_shell->path(from)));
    }

    // As on a colleague's computer, where the record of pod.yaml is not.
    void createInAnotherFolder(const QString& design, const QString& network) const {
        const Terminal other;
        writeFile(other.path(design), contentsOf(m_shell->path(design)));
        other.ok("tenant create " + design + ' ' + network);
        for (const QString& file : {design, design + ".ids"})
            writeFile(m_shell->path(file), contentsOf(other.path(file)));
    }

    [[nodiscard]] Terminal::Outcome configure() const {
        return m_shell->run("export pod.yaml --format nvue -o switches");
    }

    std::unique_ptr<Terminal> m_shell;

private Q_SLOTS:
    // monday.yaml has blue only, and pod.yaml also red.
    void init() {
        m_shell = std::make_unique<Terminal>();
        m_shell->ok("new --template hgx-spectrum-x --nodes 4 --networks compute -o pod.yaml");
        m_shell->ok("tenant create pod.yaml blue/a");
        copy("pod.yaml", "monday.yaml");
        m_shell->ok("tenant create pod.yaml red/a --set vni=5002");
    }

    void noSavedIdIsGivenAgain_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("put back") << "tenant create pod.yaml green/a";
        QTest::newRow("the backup") << "tenant create pod.yaml.bak green/a -o pod.yaml";
    }

    void noSavedIdIsGivenAgain() {
        QFETCH(const QString, command);
        copy("pod.yaml.bak", "pod.yaml");
        QVERIFY(m_shell->ok(command).err.contains("older than the design's last save"));
        QCOMPARE(vrfOfLastTenant(), "gpunet3");
        QVERIFY(m_shell->run("tenant change pod.yaml green/a --set vni=5002").err.contains("for red"));
    }

    void itsConfigurationsTakeTheLaterTenantOffTheSwitches() {
        copy("monday.yaml", "pod.yaml");
        m_shell->ok("export pod.yaml --format nvue -o switches");
        QVERIFY(contentsOf(m_shell->path("switches/leaf-01-0.sh")).contains("nv unset vrf gpunet2"));
    }

    void aCopyThatGaveTheSameIdsElsewhereIsCaught() {
        createInAnotherFolder("monday.yaml", "green/a");
        const QByteArray before = contentsOf(m_shell->path("pod.yaml"));
        QVERIFY(m_shell->run("tenant create monday.yaml grey/a -o pod.yaml").err.contains("for red"));
        QCOMPARE(contentsOf(m_shell->path("pod.yaml")), before);
        copy("monday.yaml", "pod.yaml");
        QVERIFY(
            m_shell->run("check pod.yaml").out.contains("gpunet2, which switches may still hold for red"));
        QCOMPARE(m_shell->run("export pod.yaml --format nvue -o switches").status, 2);
        m_shell->ok("tenant delete pod.yaml green");
        m_shell->ok("tenant create pod.yaml green/a");
        m_shell->ok("export pod.yaml --format nvue -o switches");
    }

    void aBackupDoesNotGiveResoldGpusBackUnasked() {
        m_shell->ok("tenant attach pod.yaml red/a hgx-002");
        copy("pod.yaml", "noon.yaml");
        m_shell->ok("tenant delete pod.yaml red");
        m_shell->ok("tenant attach pod.yaml blue/a hgx-002");
        QCOMPARE(configure().status, 0);
        copy("pod.yaml", "newest.yaml");
        for (const char* edit :
             {"addresses pod.yaml --set cumulus=5.16", "tenant attach pod.yaml red/a hgx-003"}) {
            copy("noon.yaml", "pod.yaml");
            QVERIFY(m_shell->run("check pod.yaml").out.contains("tenant.outdated"));
            m_shell->ok(edit);
            QVERIFY2(configure().err.contains("tenant keep"), edit);
            QVERIFY2(m_shell->run("log issue pod.yaml").err.contains("out of date"), edit);
        }
        copy("pod.yaml", "edited.yaml");
        copy("newest.yaml", "pod.yaml");
        QCOMPARE(configure().status, 0);
        copy("edited.yaml", "pod.yaml");
        m_shell->ok("tenant keep pod.yaml");
        QCOMPARE(configure().status, 0);
        copy("newest.yaml", "pod.yaml");
        QCOMPARE(configure().status, 2);
    }

    void anOlderCopyIsKnownWhenItIsSavedOverTheDesignOrWasNeverRecorded() {
        copy("pod.yaml", "noon.yaml");
        m_shell->ok("tenant attach pod.yaml blue/a hgx-002");
        QCOMPARE(configure().status, 0);
        m_shell->ok("addresses noon.yaml --set cumulus=5.16 -o pod.yaml");
        QVERIFY(configure().err.contains("tenant keep"));

        // Release 0.1 wrote neither an edition nor a lineage.
        m_shell->ok("tenant attach noon.yaml red/a hgx-002");
        writeFile(m_shell->path("pod.yaml"),
                  contentsOf(m_shell->path("noon.yaml")).replace("edition:", "#").replace("lineage:", "#"));
        QVERIFY(configure().err.contains("tenant keep"));
    }

    void anEditedCopyIsOutdatedOnlyIfItWasMadeBeforeTheExport() {
        copy("pod.yaml", "before.yaml");
        m_shell->ok("tenant attach pod.yaml blue/a hgx-001");
        QCOMPARE(configure().status, 0);
        copy("pod.yaml", "after.yaml");
        for (const QString name : {"before.yaml", "after.yaml"}) {
            for (const char* node : {"hgx-002", "hgx-003", "hgx-004"})
                m_shell->ok("tenant attach " + name + " red/a " + node);
            copy(name, "pod.yaml");
            QCOMPARE(configure().status, name == "before.yaml" ? 2 : 0);
        }
    }

    void editsByHandGoOnFromOneExportToTheNext() {
        m_shell->ok("tenant attach pod.yaml blue/a hgx-001");
        const QByteArray saved = contentsOf(m_shell->path("pod.yaml"));
        QCOMPARE(saved.count("su1/node1"), 1);
        for (const char* node : {"su1/node2", "su1/node3", "su1/node4"}) {
            writeFile(m_shell->path("pod.yaml"), QByteArray(saved).replace("su1/node1", node));
            QCOMPARE(configure().status, 0);
        }
        writeFile(m_shell->path("pod.yaml"), saved);
        QCOMPARE(configure().status, 2);
    }

    void aScriptMayRepeatItsEditsOnACopy() {
        for (int run = 0; run < 3; ++run) {
            copy("monday.yaml", "pod.yaml");
            m_shell->ok("tenant create pod.yaml green/a");
            m_shell->ok("tenant attach pod.yaml green/a hgx-001");
            QCOMPARE(configure().status, 0);
        }
    }

    void aBackupUnderAnotherNameGivesNoIdAgain() {
        m_shell->ok("tenant create monday.yaml green/a");
        QCOMPARE(vrfOfLastTenant("monday.yaml"), "gpunet3");
        m_shell->ok("new --template hgx-spectrum-x --nodes 4 --networks compute -o other.yaml");
        m_shell->ok("tenant create other.yaml grey/a");
        QCOMPARE(vrfOfLastTenant("other.yaml"), "gpunet1");
    }

    void aPackageHasNoTenantsFromBeforeItsRevision() {
        m_shell->ok("log issue pod.yaml");
        copy("monday.yaml", "pod.yaml");
        QVERIFY(m_shell->run("log check pod.yaml").out.contains("out of date"));
        m_shell->ok("export pod.yaml --format package --revision A -o package");
        QVERIFY(contentsOf(m_shell->path("package/contents.txt")).contains("not as issued"));
        QCOMPARE(QDir(m_shell->path("package")).entryList({"tenants*", "nvue"}), QStringList());
    }

    void versionControlCannotRollTheRecordBack() {
        copy("pod.yaml", "commit.yaml");
        copy("pod.yaml.ids", "commit.ids");
        m_shell->ok("tenant create pod.yaml green/a");
        copy("commit.yaml", "pod.yaml");
        copy("commit.ids", "pod.yaml.ids");
        m_shell->ok("tenant create pod.yaml grey/a");
        QCOMPARE(vrfOfLastTenant(), "gpunet4");
    }

    void aMergedRecordMakesNoTwoTenantsOne() {
        createInAnotherFolder("monday.yaml", "green/a");
        copy("monday.yaml", "merged.yaml");
        writeFile(m_shell->path("merged.yaml.ids"),
                  contentsOf(m_shell->path("pod.yaml.ids")) + contentsOf(m_shell->path("monday.yaml.ids")));
        QVERIFY(m_shell->run("check merged.yaml").out.contains("may still hold for red"));
    }

    void aFormerTenantsNameIsNotTakenByRenaming() {
        m_shell->ok("tenant delete pod.yaml red");
        QVERIFY(m_shell->run("tenant change pod.yaml blue --set name=red").err.contains("former tenant"));
    }

    void aTenantThatAColleagueRenamedIsTheSame() {
        m_shell->ok("log issue monday.yaml");
        m_shell->ok("tenant change monday.yaml blue --set name=azure");
        m_shell->ok("log issue monday.yaml");
        copy("monday.yaml", "pod.yaml");
        m_shell->ok("check pod.yaml");
    }

    void aRenamingByHandIsConfirmedByRepeatingIt() {
        writeFile(m_shell->path("pod.yaml"), contentsOf(m_shell->path("pod.yaml")).replace("blue", "azure"));
        QVERIFY(m_shell->run("check pod.yaml").out.contains("rename it to blue and back"));
        m_shell->ok("tenant change pod.yaml azure --set name=blue");
        m_shell->ok("tenant change pod.yaml blue --set name=azure");
        m_shell->ok("check pod.yaml");
    }

    void twoCopiesThatShareALogCannotBothUseOneId() {
        m_shell->ok("log issue pod.yaml");
        copy("pod.yaml", "next.yaml");
        m_shell->ok("tenant create pod.yaml green/a");
        createInAnotherFolder("next.yaml", "grey/a");
        m_shell->ok("log issue next.yaml --log pod.fieldlog");
        for (const char* command : {"export pod.yaml --format nvue -o switches", "log issue pod.yaml"})
            QVERIFY2(m_shell->run(command).err.contains("issued to grey"), command);
    }

    void twoDesignsInOneFolderThatShareALogShareTheirIds() {
        m_shell->ok("log issue pod.yaml");
        m_shell->ok("tenant create pod.yaml green/a -o next.yaml");
        m_shell->ok("log connect next.yaml pod.fieldlog");
        m_shell->ok("tenant create pod.yaml grey/a");
        QCOMPARE(vrfOfLastTenant("next.yaml") + ' ' + vrfOfLastTenant(), "gpunet3 gpunet4");
    }

    void aScriptMayBuildARenamedTenantUnderEitherName() {
        m_shell->ok("log issue pod.yaml");
        m_shell->ok("tenant change pod.yaml blue --set name=azure");
        for (const QString name : {"azure", "blue"}) {
            m_shell->ok("new --template hgx-spectrum-x --nodes 4 --networks compute -o pod.yaml");
            m_shell->ok("tenant create pod.yaml " + name + "/a");
            QCOMPARE(vrfOfLastTenant(), "gpunet1");
            m_shell->ok("export pod.yaml --format nvue -o switches");
        }
    }

    void aBackupFromBetweenRevisionsIsOutOfDateButAChangeOfMindIsNot() {
        m_shell->ok("log issue pod.yaml");
        m_shell->ok("tenant attach pod.yaml blue/a hgx-001");
        copy("pod.yaml", "between.yaml");
        m_shell->ok("tenant attach pod.yaml blue/a hgx-002");
        m_shell->ok("log issue pod.yaml");
        m_shell->ok("tenant detach pod.yaml blue/a --all");
        m_shell->ok("export pod.yaml --format nvue -o switches");
        m_shell->ok("log issue pod.yaml");
        copy("between.yaml", "pod.yaml");
        for (const char* node : {"hgx-002", "hgx-003", "hgx-004"}) {
            m_shell->ok(QString("tenant attach pod.yaml red/a ") + node);
            QVERIFY(m_shell->run("export pod.yaml --format nvue -o switches")
                        .err.contains("from before revision C"));
        }
    }

    void aTenantThatLeftDoesNotComeBackWithAnOlderFile() {
        m_shell->ok("log issue pod.yaml");
        m_shell->ok("tenant create pod.yaml green/a");
        m_shell->ok("log issue pod.yaml");
        copy("pod.yaml", "three.yaml");
        // The tenants are those of revision A again, on purpose.
        m_shell->ok("tenant delete pod.yaml green");
        m_shell->ok("export pod.yaml --format nvue -o switches");
        m_shell->ok("log issue pod.yaml");
        copy("three.yaml", "pod.yaml");
        QVERIFY(
            m_shell->run("export pod.yaml --format nvue -o switches").err.contains("of revision B, which"));
        m_shell->ok("log issue pod.yaml --force");
        m_shell->ok("tenant keep pod.yaml");
        m_shell->ok("export pod.yaml --format nvue -o switches");
    }

    void aRenamedTenantKeepsItsIdsUnderBothNames() {
        m_shell->ok("tenant change pod.yaml red --set name=crimson");
        m_shell->ok("check pod.yaml");
        copy("pod.yaml.bak", "pod.yaml");
        m_shell->ok("check pod.yaml");
    }

    void anExportRecordsTheIdsOfADesignThatWasWrittenByHand() {
        copy("pod.yaml", "typed.yaml");
        m_shell->ok("export typed.yaml --format nvue -o switches");
        copy("monday.yaml", "typed.yaml");
        m_shell->ok("tenant create typed.yaml green/a");
        QCOMPARE(vrfOfLastTenant("typed.yaml"), "gpunet3");
    }

    void aScriptThatBuildsTheDesignAgainKeepsEachTenantsIds() {
        const auto build = [&](const QStringList& tenants) {
            m_shell->ok("new --template hgx-spectrum-x --nodes 4 --networks compute -o pod.yaml");
            QStringList vrfs;
            for (const QString& tenant : tenants) {
                m_shell->ok("tenant create pod.yaml " + tenant + "/a");
                vrfs += vrfOfLastTenant();
            }
            m_shell->ok("export pod.yaml --format nvue -o switches");
            return vrfs.join(' ');
        };
        m_shell->ok("log issue pod.yaml");
        QCOMPARE(build({"blue", "red"}), "gpunet1 gpunet2");
        QCOMPARE(build({"green", "red"}), "gpunet3 gpunet2");
        QCOMPARE(build({"grey", "green"}), "gpunet4 gpunet3");
        // Once it is deleted, the same name may be another customer.
        m_shell->ok("tenant delete pod.yaml green");
        m_shell->ok("tenant create pod.yaml green/a");
        QCOMPARE(vrfOfLastTenant(), "gpunet5");
    }

    void deletingTheRecordFreesTheNameForAnotherSite() {
        QVERIFY(QFile::remove(m_shell->path("pod.yaml.ids")));
        m_shell->ok("new --template hgx-spectrum-x --nodes 4 --networks compute -o pod.yaml");
        m_shell->ok("tenant create pod.yaml green/a");
        QCOMPARE(vrfOfLastTenant(), "gpunet1");
    }

    void theRecordIsNeitherReplacedNorPassedOver() {
        QCOMPARE(m_shell->run("export pod.yaml --format tenants-csv -o pod.yaml.ids").status, 2);
        writeFile(m_shell->path("pod.yaml.ids"), "given,value,tenant\nvni,,red\n");
        QVERIFY(m_shell->run("tenant create pod.yaml green/a").err.contains("pod.yaml.ids:2"));
    }

    void aLogThatWasIssuedLaterOrCannotBeReadStopsConfigurations() {
        m_shell->ok("log issue pod.yaml");
        copy("monday.yaml", "pod.yaml");
        m_shell->ok("addresses pod.yaml --set cumulus=5.16");
        for (const char* command : {"export pod.yaml --format nvue -o switches", "log issue pod.yaml"})
            QVERIFY2(m_shell->run(command).err.contains("out of date"), command);
        writeFile(m_shell->path("pod.fieldlog"), "damaged");
        QVERIFY(m_shell->run("export pod.yaml --format nvue -o switches").err.contains("--without-log"));
        m_shell->ok("export pod.yaml --format nvue -o switches --without-log");
    }
};

RAILYARD_TEST(OlderCopiesTest);

} // namespace railyard::test

#include "OlderCopiesTest.moc"
