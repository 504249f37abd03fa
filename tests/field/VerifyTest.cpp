#include "core/editing/Apply.h"
#include "core/files/exporters/FieldReports.h"
#include "core/presentation/properties/FieldEdits.h"
#include "core/site/field/RepairRegister.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QTest>

namespace railyard::test {

class VerifyTest : public QObject {
    Q_OBJECT

    static Site twoUnits(const FieldSettings& field = {}, const QString& templateId = "dgx-h100") {
        Design design = designOf(templateId, templateId == "dgx-h100" ? 60 : 100);
        design.field = field;
        return Site(evaluated(std::move(design)));
    }

    static DeviceIndex named(const Site& site, const QString& name) {
        return deviceNamed(site.fabric(), name);
    }

private Q_SLOTS:
    void aSiteBuiltToPlanMatches() {
        const Verification result = twoUnits().check();
        QCOMPARE(result.tally.of(LinkState::Matched), (60 * 8) + 4 + (16 * 32));
        QVERIFY(result.faults.empty() && result.gaps.empty());
        QCOMPARE(qualityText(result), "Signal quality: not measured.");
    }

    void eachCauseIsOneFault_data() {
        QTest::addColumn<QStringList>("ports");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<int>("moves");
        const auto row = [](const char* name, const QStringList& ports, const QString& fault, int moves) {
            QTest::newRow(name) << ports << fault << moves;
        };
        row("two fibres in one cage", {"dgx-042 OSFP3P1", "dgx-042 OSFP3P2"}, "crossed-rail twin-port", 2);
        row("two cages", {"dgx-042 OSFP3P1", "dgx-042 OSFP1P1"}, "crossed-rail swap", 2);
        row("a ring of three", {"dgx-007 OSFP1P1", "dgx-007 OSFP2P1", "dgx-007 OSFP4P2"},
            "crossed-rail cycle", 3);
        row("one rail of two SUs", {"dgx-001 OSFP4P2", "dgx-033 OSFP4P2"}, "wrong-unit swap", 2);
        row("two ports of a leaf", {"leaf-01-0 1/2/1", "leaf-01-0 1/9/2"}, "wrong-port swap", 2);
        row("a free port", {"leaf-02-4 1/2/1", "leaf-02-4 1/15/1"}, "wrong-port moved", 1);
        row("a shifted bundle",
            {"leaf-02-4 1/13/1", "leaf-02-4 1/13/2", "leaf-02-4 1/14/1", "leaf-02-4 1/14/2",
             "leaf-02-4 1/15/1"},
            "wrong-port shift", 4);
        row("uplinks of two leaves", {"leaf-01-0 1/17/1", "leaf-01-1 1/32/2"}, "wrong-uplink swap", 2);
    }

    void eachCauseIsOneFault() {
        QFETCH(const QStringList, ports);
        QFETCH(const QString, fault);
        QFETCH(const int, moves);
        Site site = twoUnits();
        std::vector<End> ends;
        for (const QString& port : ports)
            ends.push_back(site.port(port));
        site.rotate(ends);
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{fault});
        QCOMPARE(sizeOf(result.faults[0].moves), moves);
        QCOMPARE(result.tally.of(LinkState::Wrong), moves);
        QCOMPARE(result.faults[0].severity,
                 fault.startsWith("wrong-port") ? Severity::Note : Severity::Error);
        // The labels may point to the far ends, and that repair must work too.
        if (Site other = site; !result.faults[0].otherMoves.empty()) {
            other.make(result.faults[0].otherMoves);
            QVERIFY(other.isAsPlanned());
        }
        site.make(result.faults[0].moves);
        QVERIFY(site.isAsPlanned());
    }

    void aRepairNamesTheLabelsThenThePlaceAndTheCost() {
        Site site = twoUnits();
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        const Fault fault = site.check().faults.at(0);
        const Fabric& fabric = site.fabric();
        const DeviceIndex node = named(site, "dgx-042");
        QCOMPARE(fault.problem, "dgx-042 has rails 1 and 2 crossed.");
        QCOMPARE(fault.cost, "GPU 1 of dgx-042, GPU 2 of dgx-042 now cross the spine to reach their rails.");
        QVERIFY(fault.steps[0].contains(fabric.cableId(linkAt(fabric, "dgx-042", "OSFP3P1")) +
                                        " in dgx-042 OSFP3P1"));
        QCOMPARE(fault.steps[1], QString("Rack %1, U%2, dgx-042: swap the two fibres in OSFP3.")
                                     .arg(fabric.rackName(node))
                                     .arg(fabric[node].u));
    }

    void exchangedDevicesAreOneFault_data() {
        QTest::addColumn<QStringList>("devices");
        QTest::addColumn<QString>("fault");
        QTest::newRow("servers of one SU") << QStringList{"dgx-001", "dgx-002"} << "wrong-port exchange";
        QTest::newRow("servers of two SUs") << QStringList{"dgx-003", "dgx-040"} << "wrong-unit exchange";
        QTest::newRow("leaves") << QStringList{"leaf-01-2", "leaf-02-5"} << "crossed-rail exchange";
        QTest::newRow("spines") << QStringList{"spine-01", "spine-03"} << "wrong-port exchange";
    }

    void exchangedDevicesAreOneFault() {
        QFETCH(const QStringList, devices);
        QFETCH(const QString, fault);
        Site site = twoUnits();
        site.exchange(named(site, devices[0]), named(site, devices[1]));
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{fault});
        site.make(result.faults[0].moves);
        QVERIFY(site.isAsPlanned());
    }

    void twoModulesInEachOthersCagesAreOneFault() {
        Site site = twoUnits();
        site.cross("dgx-005 OSFP1P1", "dgx-005 OSFP2P1");
        site.cross("dgx-005 OSFP1P2", "dgx-005 OSFP2P2");
        QCOMPARE(kindsOf(site.check()), QStringList{"crossed-rail modules"});
    }

    void acceptingAsBuiltKeepsTheIdsAndClearsTheNote() {
        Site site = twoUnits();
        site.cross("leaf-01-0 1/2/1", "leaf-01-0 1/9/2");
        site.exchange(named(site, "dgx-034"), named(site, "dgx-039"));
        const EvaluationPtr accepted =
            evaluated(must(applyEdit(site.fabric().design(), must(acceptAllNotes(site.check())))));
        QVERIFY(!accepted->hasOpenError());
        QCOMPARE(kindsOf(Site(accepted).check({site.ibnetdiscover()})), QStringList());
        for (const LinkIndex link : site.fabric().installedLinks())
            QCOMPARE(accepted->fabric.cableId(link), site.fabric().cableId(link));
    }

    void aHalfPoweredSiteGivesNoFault() {
        Site site = twoUnits();
        for (const DeviceIndex device : site.fabric().devices().indices()) {
            if (number(site.fabric()[device].rack) % 2 == 1)
                site.off.insert(device);
        }
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList());
        QVERIFY(result.tally.of(LinkState::Matched) > 0);
        QCOMPARE(result.tally.of(LinkState::Matched) + result.tally.of(LinkState::NotObserved),
                 result.tally.planned());
    }

    void aLinkIsMissingWhenBothDevicesAreOn() {
        Site site = twoUnits();
        site.unplug(site.port("dgx-009 OSFP1P1"));
        site.off.insert(named(site, "dgx-020"));
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{"missing"});
        QCOMPARE(result.tally.of(LinkState::NotObserved), 8);
        QVERIFY(result.gaps.at(0).message.contains("dgx-020"));

        const Site powered = twoUnits({.poweredRacks = must(racksNamed(site.fabric().design(), "all"))});
        const Verification strict = powered.check({site.ibnetdiscover()});
        QCOMPARE(kindsOf(strict), (QStringList{"missing", "missing"}));
        QCOMPARE(strict.tally.of(LinkState::Missing), 9);
    }

    void aHostOnThePortOfOneThatIsOffIsMovedBack() {
        Site site = twoUnits();
        site.cross("leaf-01-3 1/1/1", "leaf-01-3 1/4/1");
        site.off.insert(named(site, "dgx-007"));
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{"wrong-port moved"});
        QCOMPARE(result.faults[0].moves.at(0).plug.text(), "leaf-01-3 1/1/1");
        QVERIFY(!result.faults[0].acceptance);
    }

    void extraAndSlowLinksAreReported() {
        Site site = twoUnits();
        site.plug(site.port("leaf-02-4 1/15/1"), site.port("leaf-02-5 1/15/1"));
        site.widths[site.port("dgx-002 OSFP1P1")] = "2xNDR";
        QCOMPARE(kindsOf(site.check()), (QStringList{"degraded", "unexpected"}));
        QCOMPARE(site.check().unexpected, 1);
        QCOMPARE(kindsOf(twoUnits({.ignoresSpeed = true}).check({site.ibnetdiscover()})),
                 QStringList{"unexpected"});
    }

    void unnamedAdaptersNeverMatchUntilAnInventoryNamesThem() {
        Site site = twoUnits();
        const DeviceIndex node = named(site, "dgx-042");
        site.unnamed.insert(node);
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        const Verification blind = site.check();
        QCOMPARE(kindsOf(blind), QStringList());
        QCOMPARE(blind.unidentified, 8);
        QCOMPARE(blind.tally.of(LinkState::Matched), blind.tally.planned() - 8);

        QString inventory = "Host,Slot,GUID\n";
        for (const PortIndex port : site.fabric()[node].type->ports.indices())
            inventory += "dgx-042," + site.fabric().port({node, port}).name + ',' +
                         toText(site.guidOf({node, port})) + '\n';
        QCOMPARE(kindsOf(site.check({site.ibnetdiscover(), inventory.toUtf8()})),
                 QStringList{"crossed-rail twin-port"});
    }

    void otherNamesNeedAliasesAndAreNoFaultWithout() {
        Site site = twoUnits();
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        const QByteArray renamed =
            site.ibnetdiscover().replace("\"dgx-", "\"GPU").replace("mlx5_", "adapter");
        const Verification blind = site.check({renamed});
        QCOMPARE(kindsOf(blind), QStringList());
        QCOMPARE(blind.unidentified, 60 * 8);
        const Site aliased =
            twoUnits({{must(parseAlias("gpu* = dgx-*"))}, {must(parseAlias("adapter*=mlx5_*"))}});
        QCOMPARE(kindsOf(aliased.check({renamed})), QStringList{"crossed-rail twin-port"});
    }

    void anHcaNumberCanConfirmThePlanButNotConvictIt() {
        const Site site = twoUnits();
        QByteArray capture = site.ibnetdiscover();
        capture.replace("dgx-001 mlx5_0", "dgx-001 HCA-1")
            .replace("dgx-002 mlx5_0", "dgx-002 HCA-4")
            .replace("dgx-002 mlx5_3", "dgx-002 HCA-1");
        const Verification result = site.check({capture});
        QCOMPARE(kindsOf(result), QStringList());
        QCOMPARE(result.unidentified, 2);
    }

    void aNewCaptureShowsWhatIsFixedAndWhatIsNew() {
        Site site = twoUnits();
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        const QByteArray first = site.ibnetdiscover();
        Verification before = site.check({first});
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        site.cross("dgx-003 OSFP3P1", "dgx-003 OSFP3P2");
        Verification now = site.check({first, site.ibnetdiscover()});
        numberRepairs(site.fabric(), now, numberRepairs(site.fabric(), before, {}));
        QCOMPARE(now.fixed, QStringList{"No. 2: dgx-001 has rails 1 and 2 crossed."});
        QCOMPARE(sizeOf(now.faults), 2);
        for (const Fault& fault : now.faults)
            QCOMPARE(fault.isNew, fault.problem.startsWith("dgx-003"));
    }

    void recheckingOneSwitchSaysNothingOfTheOthers() {
        Site site = twoUnits({}, "hgx-spectrum-x");
        const End one = site.port("leaf-01-0 swp1s0");
        const End other = site.port("leaf-01-1 swp1s0");
        site.rotate({one, other});
        QList<QByteArray> captures{site.lldp(one.device), site.lldp(other.device)};
        Verification before = site.check(captures);
        QCOMPARE(kindsOf(before), QStringList{"crossed-rail swap"});
        QVERIFY(
            before.faults[0].cost.endsWith("cuts off: GPU 0 of hgx-001, GPU 2 of hgx-001. A ring over all "
                                           "hosts cannot run. All-to-all over all hosts cannot run."));
        site.rotate({one, other});
        captures += site.lldp(one.device);
        Verification now = site.check(captures);
        numberRepairs(site.fabric(), now, numberRepairs(site.fabric(), before, {}));
        QCOMPARE(kindsOf(now) + now.fixed, QStringList());
        QCOMPARE(now.unconfirmed, QStringList{"No. 1: " + before.faults[0].problem});
        QVERIFY(std::ranges::any_of(
            now.gaps, [](const Gap& gap) { return gap.message.contains("Capture these too: leaf-01-1"); }));
        site.unplug(other);
        captures += site.lldp(other.device);
        QCOMPARE(kindsOf(site.check(captures)), QStringList{"missing"});
    }

    void onEthernetAnotherPortIsAnErrorAndOneSwitchCanBeCheckedAlone() {
        Site site = twoUnits({}, "hgx-spectrum-x");
        const Link& link = site.fabric()[LinkIndex{0}];
        site.rotate({link.b, {link.b.device, PortIndex{number(link.b.port) + 5}}});
        const Verification result = site.check({site.lldp(link.b.device)});
        QCOMPARE(kindsOf(result), QStringList{"wrong-port swap"});
        QCOMPARE(result.faults[0].severity, Severity::Error);
        QCOMPARE(result.tally.of(LinkState::Matched), sizeOf(site.fabric().linksOf(link.b.device)) - 2);
        QCOMPARE(result.tally.of(LinkState::Missing), 0);
    }

    void aLinkPastALimitIsMarginal() {
        const Site site = twoUnits();
        Capture capture = *captureOf({site.ibnetdiscover()});
        capture.readings = {{.port = capture.links[0].a, .symbolErrors = 3},
                            {.port = capture.links[1].a, .effectiveBer = 2e-9}};
        const auto kindsWith = [&](const FieldSettings& field) {
            const EvaluationPtr plan = evaluated([&] {
                Design design = site.fabric().design();
                design.field = field;
                return design;
            }());
            return kindsOf(
                must(verify(plan->fabric, plan->cables, std::make_shared<const Capture>(capture))));
        };
        QCOMPARE(kindsWith({}), QStringList{"marginal"});
        QCOMPARE(kindsWith({.limits = {.symbolErrors = 2}}), (QStringList{"marginal", "marginal"}));
        QCOMPARE(kindsWith({.limits = {.effectiveBer = 1e-8}}), QStringList());
    }

    void theListIsInWalkingOrderAndKeepsNamesAsText() {
        Site site(evaluated(
            withYaml(designOf("dgx-h100", 60), "overrides:\n  - {device: su1/node1, name: '=<b>x'}\n")));
        for (const QString node : {"dgx-050", "dgx-002", "dgx-013", "=<b>x"})
            site.cross(node + " OSFP3P1", node + " OSFP3P2");
        const Verification result = site.check();
        QStringList order;
        for (const CsvRow& row : parseCsv(repairsCsv(site.fabric(), result)))
            order += row["device"];
        order.removeDuplicates();
        QCOMPARE(order, (QStringList{"dgx-002", "'=<b>x", "dgx-013", "dgx-050"}));
        QVERIFY(!faultHtml(site.fabric(), result.faults[1]).contains("<b>x"));
    }
};

RAILYARD_TEST(VerifyTest);

} // namespace railyard::test

#include "VerifyTest.moc"
