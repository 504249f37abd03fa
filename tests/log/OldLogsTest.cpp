#include "core/editing/Replan.h"
#include "core/files/logstore/IssuedIds.h"
#include "core/files/logstore/Schema.h"
#include "core/files/logstore/StaleDesign.h"
#include "core/files/papers/LogReports.h"
#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"
#include "tests/support/NamedChanges.h"
#include "tests/support/Site.h"

#include <QRegularExpression>
#include <QtSql/QSqlQuery>
#include <QtSql/QSqlRecord>

namespace railyard::test {

// The logs of each version of the schema, as the release of that version wrote them.
class OldLogsTest : public QObject {
    Q_OBJECT

    // A new log that has the fixture's rows, in tables of the fixture's version.
    FieldLog opened(int version, const QString& name = "pod") {
        const LogAddress file = m_logs.newFile();
        writeFile(
            file.file,
            contentsOf(QString(SOURCE_DIR "/tests/fixtures/log-%1/%2.fieldlog").arg(version).arg(name)));
        if (!BothDatabases::isOnServer())
            return logAt(file);
        const LogAddress server = m_logs.newLog();
        const std::unique_ptr<Database> from = must(Database::open(file, Access::Read));
        const std::unique_ptr<Database> to = must(Database::open(server, Access::Write));
        must(to->transaction(Access::Write, [&] {
            for (const Migration step : logMigrations().first(version))
                step(*to);
            to->run("UPDATE log_version SET version = ?", {version});
            for (const QString table :
                 {"log_actions", "log_entries", "log_latest", "log_blobs", "log_files"}) {
                from->run("SELECT * FROM " + table, {}, [&](const QSqlQuery& row) {
                    QVariantList values;
                    for (int column = 0; column < row.record().count(); ++column)
                        values += row.value(column);
                    to->run("INSERT INTO " + table + " VALUES (" +
                                QStringList(values.size(), "?").join(", ") + ')',
                            values);
                });
            }
        }));
        return logAt(server);
    }

    // The log as it is upgraded in place, and a copy that has played its history anew.
    std::array<FieldLog, 2> openedAndCopied(int version) {
        std::array logs{opened(version), logAt(m_logs.newLog())};
        must(logs[1].mergeFrom(logs[0], signedNow()));
        for (FieldLog& log : logs)
            must(log.checkIntegrity());
        return logs;
    }

    static QByteArray asBuiltOf(const LogState& state) {
        return asBuiltCsv(state, installFindings(state, {}, nullptr));
    }

    BothDatabases m_logs;

private Q_SLOTS:
    static void initTestCase_data() { BothDatabases::addRows(); }

    void theLogOfVersion1StillOpens() {
        for (FieldLog& log : openedAndCopied(1)) {
            const LogStatePtr state = must(log.state());
            QList<CsvRow> rows = parseCsv(asBuiltOf(*state));
            for (CsvRow& row : rows) {
                QCOMPARE(row.take("verified_by"), row["stage"] == "verified" ? "capture" : "");
                QCOMPARE(row.take("fault").isEmpty(), row["stage"] != "faulty");
                row.removeIf([](const auto& cell) { return cell.key().contains("_device_"); });
            }
            QCOMPARE(rows, parseCsv(contentsOf(SOURCE_DIR "/tests/fixtures/log-1/as-built.csv")));
            QCOMPARE(state->revisions.size(), 2U);
            QCOMPARE(state->captures.size(), 1U);
            QCOMPARE(state->revision->types.at("QM9700").cages.front().plug.ports, 2);
            const QByteArray yaml = must(log.filesOf(state->revisions.front())).at(0).bytes;
            QCOMPARE(must(parseDesign(yaml, "design.yaml")).handover.revision, "A");
        }
    }

    // Else each scan of a label would compare the revisions again.
    void theUpgradeKeepsWhatEachRevisionChanges() {
        for (FieldLog& log : openedAndCopied(1)) {
            const std::vector<KeptFile> files = must(log.filesOf(must(log.state())->revisions.back()));
            QCOMPARE(std::ranges::count_if(files,
                                           [](const KeptFile& file) { return file.name.startsWith("step"); }),
                     1);
        }
    }

    void theLogOfVersion2StillOpens() {
        // The fixture lacks the last columns.
        for (FieldLog& log : openedAndCopied(2)) {
            QList<CsvRow> rows = parseCsv(asBuiltOf(*must(log.state())));
            for (CsvRow& row : rows)
                row.removeIf([](const auto& cell) {
                    return cell.key() == "fault" || cell.key().contains("_device_");
                });
            QCOMPARE(rows, parseCsv(contentsOf(SOURCE_DIR "/tests/fixtures/log-2/as-built.csv")));
        }
    }

    // A capture of July shows a node crossed, and a sound one of June was added after it.
    void anOlderCaptureOfVersion1ClearsNoNewerFinding() {
        FieldLog log = opened(1, "old-capture-last");
        FieldLog copy = logAt(m_logs.newLog());
        must(copy.mergeFrom(log, signedNow()));
        for (FieldLog* one : {&log, &copy}) {
            const LogStatePtr state = must(one->state());
            QCOMPARE(state->faultyCables().size(), 2U);
            QCOMPARE(std::ranges::count(state->stages, Stage::Verified), 322);
        }
    }

    // Version 1 called these logs ready. The dead leaf has 8 nodes, 32 uplinks and one link to UFM. In the
    // last, a tech marked a crossed pair as verified.
    void whatVersion1OverlookedIsFoundAtTheUpgrade() {
        for (const auto& [name, faulty] :
             {std::pair("dead-leaf", 41U), std::pair("slow-unnamed", 1U), std::pair("marked-over", 2U)}) {
            FieldLog log = opened(1, name);
            FieldLog twin = opened(1, name);
            QCOMPARE(must(twin.mergeFrom(log, signedNow())).actions, 0);
            const LogStatePtr state = must(log.state());
            QCOMPARE(state->faultyCables().size(), faulty);
            QCOMPARE(std::ranges::count(state->stages, Stage::Verified), 324 - faulty);
            const Site site(evaluated(compactDesignOf("dgx-h100", 8)));
            must(log.record(captureAction(*state->revision, site.fabric(), site.check(), {}, signedNow())));
            QCOMPARE(std::ranges::count(must(log.state())->stages, Stage::Verified), 324);
        }
    }

    // The hosts are known by an alias that no revision has. One node is crossed, and a tech marked it
    // verified.
    void verdictsThatRestOnALateAliasStand() {
        const LogStatePtr state = must(opened(1, "late-alias").state());
        QCOMPARE(state->faultyCables().size(), 2U);
        QCOMPARE(std::ranges::count(state->stages, Stage::Verified), 322);
    }

    void aRevisionOfVersion1MakesNoNewerDesignLookOld() {
        FieldLog log = opened(1, "tenants");
        const QByteArray yaml = must(log.filesOf(must(log.state())->revisions.front())).at(0).bytes;
        Design design = must(parseDesign(yaml, "design.yaml"));
        issue(log, design, "B");
        design.addresses.of(NetworkId::Compute).loopbacks = must(parsePrefix("10.9.0.0/16"));
        QCOMPARE(must(whyOutOfDate(log, *must(log.state()), DraftRevision(*evaluated(design)))), QString());
    }

    void aServerOfVersion1IsFollowedThroughReplan() {
        FieldLog log = opened(1, "findings");
        const LogStatePtr state = must(log.state());
        const QByteArray yaml = must(log.filesOf(state->revisions.back())).at(0).bytes;
        const Design repacked =
            edited(afterDeleting(must(parseDesign(yaml, "design.yaml")), "dgx-002"), replan());
        const Changes changes = changesBetween(state->revision, must(freeze(*evaluated(repacked))));
        QCOMPARE(changes.renamed.at("dgx-003"), "dgx-002");
        QCOMPARE(changes.count(DeviceTask::Mount), 0);
        QCOMPARE(changes.devices.front().task, DeviceTask::Remove);
        QCOMPARE(changes.devices.front().before->name, "dgx-002");
    }

    void theIdsThatVersion1IssuedAreKnown() {
        const LogStatePtr state = must(opened(1, "tenants").state());
        QCOMPARE(issuedIds(*state, {}).lastId, 2);
        QVERIFY(issuedIds(*state, {}).given == std::vector({GivenId{IdKind::Vni, "5002", "red"}}));
        const Tenancy renamed{{{"crimson", {}, {GpuNetwork::numbered(GpuNetworkId{2}, "a")}}}};
        QCOMPARE(issuedIds(*state, renamed).given.at(0).tenant, "crimson");
    }

    // The log's capture is in Latin-1, and shows a slow link and a cable that is in no plan.
    void findingsOfVersion1ClearOnlyByWhatMeasuresThem() {
        FieldLog log = opened(1, "findings");
        must(log.checkIntegrity());
        const LogStatePtr state = must(log.state());
        QVERIFY(must(log.filesOf(state->captures.at(0))).at(0).bytes.startsWith("# Z\xfcrich"));
        QCOMPARE(installFindings(*state, {}, nullptr).size(), 2U);
        for (const bool ignoresSpeed : {true, false}) {
            Design design = designOf("dgx-h100", 8);
            design.field.ignoresSpeed = ignoresSpeed;
            const Site site(evaluated(design));
            must(log.record(captureAction(*state->revision, site.fabric(), site.check(), {}, signedNow())));
            QCOMPARE(installFindings(*must(log.state()), {}, nullptr).size(), ignoresSpeed ? 1U : 0U);
        }
    }
};

RAILYARD_TEST(OldLogsTest);

} // namespace railyard::test

#include "OldLogsTest.moc"
