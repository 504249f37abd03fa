#include "core/analysis/evaluate/Summary.h"
#include "core/editing/Apply.h"
#include "core/editing/WiringEdits.h"
#include "core/files/importers/Opening.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QTemporaryDir>
#include <QTest>

namespace railyard::test {

// Captures without a plan, and plans that come from elsewhere.
class AuditTest : public QObject {
    Q_OBJECT

    struct Audited {
        EvaluationPtr evaluation;
        Verification result;
    };

    static Audited audited(const QByteArray& text) {
        const CapturePtr capture = captureOf({text});
        const EvaluationPtr evaluation = evaluated(must(adoptCapture(*capture)));
        return {evaluation, must(audit(evaluation->fabric, evaluation->cables, capture))};
    }

    static QList<int> shapeOf(const Evaluation& evaluation) {
        const Summary summary = summarise(evaluation);
        return {summary.units, summary.leaves, summary.spines, summary.cores, summary.links};
    }

private Q_SLOTS:
    void aSoundCaptureShowsItsTiersAndNoFault() {
        Template source = templateNamed("dgx-h100");
        source.settings.compute().minTiers = 3;
        const EvaluationPtr plan = evaluated(must(designFromTemplate(source, {128, 128})));
        const Audited found = audited(Site(plan).ibnetdiscover());
        QCOMPARE(shapeOf(*found.evaluation), shapeOf(*plan));
        QCOMPARE(kindsOf(found.result), QStringList());
    }

    void auditFindsCrossedRailsUnevenUplinksLoopsAndSlowLinks() {
        Site site(evaluated(designOf("dgx-h100", 60)));
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        site.cross("dgx-001 OSFP1P1", "dgx-009 OSFP2P2");
        site.unplug(site.port("leaf-01-0 1/17/1"));
        site.plug(site.port("leaf-02-4 1/15/1"), site.port("leaf-02-4 1/15/2"));
        site.widths[site.port("dgx-002 OSFP1P1")] = "2xNDR";
        const Verification result = audited(site.ibnetdiscover()).result;
        QCOMPARE(kindsOf(result), (QStringList{"crossed-rail swap", "crossed-rail swap", "degraded", "loop",
                                               "uneven-uplinks"}));
        const auto uneven = std::ranges::find(result.faults, FaultKind::UnevenUplinks, &Fault::kind);
        QCOMPARE(uneven->steps.front(), "leaf-01-0 lacks 1 link to spine-01.");
    }

    void aHostThatLacksARailIsNamed() {
        Site site(evaluated(designOf("dgx-h100", 8)));
        site.unplug(site.port("dgx-005 OSFP3P2"));
        const Verification result = audited(site.ibnetdiscover()).result;
        QCOMPARE(kindsOf(result), QStringList{"missing"});
        QVERIFY(result.faults[0].problem.startsWith("dgx-005 has no link on mlx5_3,"));
    }

    void aManagementHostIsOnNoRail() {
        Site site(evaluated(designOf("hgx-h200-ndr", 4)));
        site.rotate({site.farFrom(site.port("ufm-1 HCA2")), site.port("leaf-01-0 1/9/1")});
        const Audited found = audited(site.ibnetdiscover());
        QCOMPARE(kindsOf(found.result), QStringList());
        QCOMPARE(summarise(*found.evaluation).nodes, 4);
    }

    void aSwitchThatIsOnlyNamedAsANeighbourHasNoUnevenUplinks() {
        const Site site(evaluated(designOf("hgx-spectrum-x", 4)));
        QByteArray lists;
        for (const char* name : {"leaf-01-0", "spine-01"})
            lists += site.lldp(deviceNamed(site.fabric(), name));
        QCOMPARE(kindsOf(audited(lists).result), QStringList());
    }

    void onEthernetAnUplinkThatIsOutIsUneven() {
        Site site(evaluated(designOf("hgx-spectrum-x", 4)));
        site.unplug(site.port("leaf-01-2 swp33s0"));
        QByteArray lists;
        for (const char* name : {"leaf-01-0", "leaf-01-1", "leaf-01-2", "leaf-01-3"})
            lists += site.lldp(deviceNamed(site.fabric(), name));
        QCOMPARE(kindsOf(audited(lists).result), QStringList{"uneven-uplinks"});
    }

    void namelessAdaptersAreNoNodesAndHideNoCrossedRail() {
        Site site(evaluated(designOf("dgx-h100", 20)));
        for (int node = 6; node <= 20; ++node)
            site.unnamed.insert(deviceNamed(site.fabric(), QString("dgx-%1").arg(node, 3, 10, QChar('0'))));
        QCOMPARE(outcomeOf(audited(site.ibnetdiscover()).result), CheckOutcome::Incomplete);
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        const Audited found = audited(site.ibnetdiscover());
        QCOMPARE(kindsOf(found.result), QStringList{"crossed-rail swap"});
        QCOMPARE(summarise(*found.evaluation).nodes, 5);
        const Design& design = found.evaluation->design();
        QCOMPARE(
            exported(evaluated(must(parseDesign(designToYaml(design, {}), "again.yaml"))), "schedule-csv"),
            exported(found.evaluation, "schedule-csv"));
    }

    void realCapturesRaiseNoCrossedRail_data() {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"selene-compute-hdr.txt", "selene-storage-hdr.txt", "sat11-director-putty.txt",
              "ndr-0331.ibnetdiscover", "ndr-0315.ibnetdiscover"})
            QTest::newRow(file) << file;
    }

    void realCapturesRaiseNoCrossedRail() {
        QFETCH(const QString, file);
        const QString path = sharedFile("field/ibnetdiscover/" + file);
        if (path.isEmpty())
            QSKIP("The field files are not beside the checkout.");
        const Verification result = audited(contentsOf(path)).result;
        QCOMPARE(kindsOf(result).filter("crossed-rail"), QStringList());
        QCOMPARE(result.tally.of(LinkState::Matched), result.tally.planned());
    }

    void realPlansMatchTheirCaptures_data() {
        QTest::addColumn<QString>("plan");
        QTest::addColumn<QString>("capture");
        QTest::addColumn<int>("matched");
        QTest::addColumn<int>("explained");
        const QString director = "ibnetdiscover/sat11-director-putty.txt";
        QTest::newRow("hosts") << "cable-map/sat11-switch-to-host.ndt" << director << 2219 << 4;
        QTest::newRow("renamed hosts, by GUID")
            << "ibnetdiscover/ndr-0331.ibnetdiscover" << "ibdiagnet-lst/ndr-0315.lst" << 264 << 0;
    }

    void realPlansMatchTheirCaptures() {
        QFETCH(const QString, plan);
        QFETCH(const QString, capture);
        QFETCH(const int, matched);
        QFETCH(const int, explained);
        if (sharedFile("field/" + plan).isEmpty())
            QSKIP("The field files are not beside the checkout.");
        const Site site(evaluated(must(openPlan(sharedFile("field/" + plan))).design));
        const Verification result = site.check({contentsOf(sharedFile("field/" + capture))});
        QCOMPARE(result.tally.of(LinkState::Matched), matched);
        QCOMPARE(result.tally.planned(), matched + explained);
        int links = sizeOf(result.faultOfLink);
        for (const Gap& gap : result.gaps)
            links += sizeOf(gap.links);
        QCOMPARE(links, explained);
    }

    void aScheduleReadsBackAsThePlanThatItCameFrom() {
        const QTemporaryDir folder;
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 60));
        writeFile(folder.filePath("plan.csv"), exported(plan, "schedule-csv"));
        const EvaluationPtr imported = evaluated(must(openPlan(folder.filePath("plan.csv"))).design);
        QCOMPARE(exported(imported, "schedule-csv"), exported(plan, "schedule-csv"));
        QCOMPARE(openRules(*imported), QStringList{"plan.unchecked"});

        Site site(plan);
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        site.rotate({site.port("leaf-02-4 1/2/1"), site.port("leaf-02-4 1/15/1")});
        const Verification result = Site(imported).check({site.ibnetdiscover()});
        QCOMPARE(kindsOf(result), kindsOf(site.check()));
        for (const Fault& fault : result.faults)
            site.make(fault.moves);
        QVERIFY(site.isAsPlanned());
    }

    void aScheduleOfFourNetworksKeepsThemApart() {
        const QTemporaryDir folder;
        for (const char* templateId : {"dgx-h100", "dgx-b300-spectrum-x"}) {
            const EvaluationPtr plan = evaluated(wholeDesignOf(templateId, 60));
            writeFile(folder.filePath("plan.csv"), exported(plan, "schedule-csv"));
            const EvaluationPtr imported = evaluated(must(openPlan(folder.filePath("plan.csv"))).design);
            QCOMPARE(shapeOf(*imported), shapeOf(*plan));
            QCOMPARE(headline(summarise(*imported)).section("healthy", 1),
                     headline(summarise(*plan)).section("healthy", 1));
            QCOMPARE(openRules(*imported), QStringList{"plan.unchecked"});
            QCOMPARE(exported(imported, "schedule-csv"), exported(plan, "schedule-csv"));
            QVERIFY(!exported(imported, "topology-svg").isEmpty());
        }
    }

    void aPlanMayMixSpellingsOfOneSwitchsPortsAndLoseALink() {
        const Site site(evaluated(designOf("dgx-h100", 8)));
        QString plan = "From,From port,To,To port\n";
        for (const CsvRow& row : parseCsv(exported(evaluated(site.fabric().design()), "schedule-csv")))
            plan +=
                QStringList{row["a_device"], row["a_tool_port"], row["b_device"], row["b_port"]}.join(',') +
                '\n';
        const QTemporaryDir folder;
        writeFile(folder.filePath("plan.csv"), plan.toUtf8());
        const EvaluationPtr imported = evaluated(must(openPlan(folder.filePath("plan.csv"))).design);
        const Tally tally = Site(imported).check({site.ibnetdiscover()}).tally;
        QCOMPARE(tally.of(LinkState::Matched), site.fabric().installedLinks().size());

        const std::vector<ObjectRef> first{LinkIndex{0}};
        const Design edited = must(applyEdit(imported->design(), deleteObjects(imported->fabric, first)));
        QCOMPARE(kindsOf(Site(evaluated(edited)).check({site.ibnetdiscover()})), QStringList{"unexpected"});
    }

    void aPlanWithoutSpeedsOrPlacesShowsNone() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("plan.csv"),
                  "From,From port,To,To port\nx1,1,a,1\nx1,2,b,1\nx2,1,a,2\nx2,2,b,2\na,33,c,1\nb,33,c,18\n");
        const EvaluationPtr imported = evaluated(must(openPlan(folder.filePath("plan.csv"))).design);
        QCOMPARE(shapeOf(*imported), (QList<int>{1, 2, 1, 0, 6}));
        QCOMPARE(headline(summarise(*imported)), "2 nodes  ·  3 switches  ·  6 links  ·  healthy 2:1");
        const CsvRow row = parseCsv(exported(imported, "schedule-csv")).at(1);
        QCOMPARE(row["rail"], "1");
        QCOMPARE(row["speed_gbps"] + row["length_m"] + row["a_u"] + row["gpu"] + row["part"], "");
    }

    void anImportedPlanIsStoredWholeInOneFile() {
        const Design design = must(loadDesign(SOURCE_DIR "/tests/fixtures/format-1/imported.yaml"));
        const QList<CsvRow> rows = parseCsv(exported(evaluated(design), "schedule-csv"));
        QCOMPARE(rows.size(), 6);
        QCOMPARE(rows[0]["cable_id"] + ' ' + rows[0]["b_device"] + ' ' + rows[0]["b_port"], "R0001 leaf-a 5");
        QCOMPARE(design.field.limits.rawBer, 1e-7);
        const Design again = must(parseDesign(designToYaml(design, {}), "again.yaml"));
        QCOMPARE(designToYaml(again, {}), designToYaml(design, {}));
        QCOMPARE(again.field, design.field);
    }
};

RAILYARD_TEST(AuditTest);

} // namespace railyard::test

#include "AuditTest.moc"
