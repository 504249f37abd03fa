#include "tests/support/Sheets.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// What is dead, what is just off, and what can be said of a link whose far end has no name.
class AbsenceTest : public QObject {
    Q_OBJECT

    static void turnOff(Site& site, const std::function<bool(const Device&)>& isOff) {
        for (const DeviceIndex device : site.fabric().devices().indices()) {
            if (isOff(site.fabric()[device]))
                site.off.insert(device);
        }
    }

    static Design threeTiers() {
        Template source = templateNamed("dgx-h100");
        source.settings.compute().minTiers = 3;
        return must(designFromTemplate(source, {64, 64}));
    }

private Q_SLOTS:
    void aDeadLeafIsStillOneErrorBesideAnEarlierCapture() {
        Site site(evaluated(designOf("dgx-h100", 40)));
        const QByteArray earlier = site.ibnetdiscover();
        const DeviceIndex dead = deviceNamed(site.fabric(), "leaf-01-5");
        site.off.insert(dead);
        const Verification result = site.check({earlier, site.ibnetdiscover()});
        QCOMPARE(sizeOf(result.faults), 1);
        QVERIFY(result.faults[0].problem.startsWith("leaf-01-5 is dead"));
        QCOMPARE(result.tally.of(LinkState::Missing), sizeOf(site.fabric().linksOf(dead)));
    }

    void theOldListOfALeafWithFewUplinksKeepsNothingAlive() {
        Site site(evaluated(designOfSheet(fourColumnSheet(1, 12, 2))));
        const DeviceIndex dead = site.fabric()[LinkIndex{}].b.device;
        QByteArrayList lists;
        for (const bool isDead : {false, true}) {
            if (isDead)
                site.off.insert(dead);
            for (const DeviceIndex device : site.fabric().devices().indices()) {
                if (isSwitch(site.fabric()[device].role()) && !site.off.contains(device))
                    lists += site.lldp(device);
            }
        }
        const Verification result = site.check(lists);
        QCOMPARE(sizeOf(result.faults), 1);
        QVERIFY(result.faults[0].isOfDeadSwitch);
        QCOMPARE(result.tally.of(LinkState::Missing), 12 + 2);
    }

    void aDeadSwitchIsOneErrorThatNamesIt_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"leaf-02-3", "spine-02", "core-002"})
            QTest::newRow(name) << name;
    }

    void aDeadSwitchIsOneErrorThatNamesIt() {
        QFETCH(const QString, name);
        Design design = name.startsWith("core") ? threeTiers() : designOf("dgx-h100", 60);
        Site site(evaluated(design));
        const DeviceIndex dead = deviceNamed(site.fabric(), name);
        site.off.insert(dead);
        const QByteArray capture = site.ibnetdiscover();
        for (const bool isPowered : {false, true}) {
            design.field.poweredRacks = isPowered ? must(racksNamed(design, "all")) : std::vector<RackId>();
            const Verification result = Site(evaluated(design)).check({capture});
            QCOMPARE(kindsOf(result), QStringList{"missing"});
            QCOMPARE(result.faults[0].severity, Severity::Error);
            QVERIFY(result.faults[0].problem.startsWith(name + " is dead"));
            QCOMPARE(result.tally.of(LinkState::Missing), sizeOf(site.fabric().linksOf(dead)));

            Design maintained = design;
            maintained.resilience.maintenance = {site.fabric()[dead].key};
            const Verification excused = Site(evaluated(maintained)).check({capture});
            QCOMPARE(kindsOf(excused), QStringList());
            QCOMPARE(outcomeOf(excused), CheckOutcome::Incomplete);
        }
    }

    void onEthernetItTakesTheListOfANeighbour() {
        Site site(evaluated(designOf("hgx-spectrum-x", 4)));
        const auto listOf = [&](const char* name) { return site.lldp(deviceNamed(site.fabric(), name)); };
        QCOMPARE(kindsOf(site.check({listOf("leaf-01-0"), listOf("spine-01")})), QStringList());
        site.off.insert(deviceNamed(site.fabric(), "leaf-01-2"));
        QCOMPARE(kindsOf(site.check({listOf("leaf-01-0")})), QStringList());
        const Verification result = site.check({listOf("leaf-01-0"), listOf("spine-01")});
        QCOMPARE(kindsOf(result), QStringList{"missing"});
        QVERIFY(result.faults[0].problem.startsWith("leaf-01-2 is dead"));
    }

    void aUnitOrARackThatIsOffIsNoFault() {
        Site unit(evaluated(designOf("dgx-h100", 60)));
        turnOff(unit, [](const Device& device) { return device.key.unit == UnitNumber{2}; });
        QCOMPARE(kindsOf(unit.check()), QStringList());

        Site rack(evaluated(designOf("dgx-h100", 256)));
        const RackIndex ofSpine = rack.fabric()[deviceNamed(rack.fabric(), "spine-32")].rack;
        QVERIFY(rack.fabric()[deviceNamed(rack.fabric(), "spine-01")].rack != ofSpine);
        turnOff(rack, [&](const Device& device) { return device.rack == ofSpine; });
        QCOMPARE(kindsOf(rack.check()), QStringList());
        QCOMPARE(outcomeOf(rack.check()), CheckOutcome::Incomplete);

        Site noSpines(evaluated(designOf("dgx-h100", 8)));
        turnOff(noSpines, [](const Device& device) { return device.role() == Role::Spine; });
        QCOMPARE(kindsOf(noSpines.check()), QStringList());
    }

    void aRenamedHostIsNoWrongDeviceHoweverFewCablesItShows() {
        Site site(evaluated(designOf("dgx-h100", 4)));
        const DeviceIndex host = deviceNamed(site.fabric(), "dgx-002");
        site.renamed[host] = "node17";
        for (const LinkIndex link : site.fabric().linksOf(host).subspan(1))
            site.unplug(site.fabric()[link].a);
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList());
        QCOMPARE(result.unidentified, 1);
    }

    void aPulledModuleAndAnUncabledHostAreOneRepairEach() {
        Site site(evaluated(designOf("hgx-spectrum-x", 4)));
        const Fabric& fabric = site.fabric();
        for (const char* port : {"hgx-001 NIC0", "hgx-001 NIC1", "hgx-003 NIC5"})
            site.unplug(site.port(port));
        const DeviceIndex bare = deviceNamed(fabric, "hgx-002");
        for (const LinkIndex link : fabric.linksOf(bare))
            site.unplug(fabric[link].a);
        QByteArrayList lists;
        for (const DeviceIndex device : fabric.devices().indices()) {
            if (isSwitch(fabric[device].role()) || device == bare)
                lists += site.lldp(device);
        }
        QStringList repairs;
        for (const Fault& fault : site.check(lists).faults)
            repairs += fabric[fault.devices.front()].name + ' ' + QString::number(fault.links.size());
        repairs.sort();
        QCOMPARE(repairs, (QStringList{"hgx-002 8", "hgx-003 1", "leaf-01-0 2"}));
    }

    void speedAndPresenceAreJudgedWithoutAName() {
        Site site(evaluated(designOf("dgx-h100", 8)));
        site.unnamed.insert(deviceNamed(site.fabric(), "dgx-004"));
        QCOMPARE(kindsOf(site.check()), QStringList());
        site.widths[site.port("dgx-004 OSFP1P1")] = "4xHDR";
        site.unplug(site.port("dgx-004 OSFP2P1"));
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), (QStringList{"degraded", "missing"}));
        QCOMPARE(result.states[linkAt(site.fabric(), "dgx-004", "OSFP2P1")], LinkState::Missing);
        QCOMPARE(result.faults.at(faultOn(result, linkAt(site.fabric(), "dgx-004", "OSFP1P1"))).kind,
                 FaultKind::Degraded);
    }

    void aCableInAnotherPortOfItsLeafMustStillRunAtItsSpeed() {
        Site site(evaluated(designOf("dgx-h100", 8)));
        site.cross("leaf-01-0 1/1/1", "leaf-01-0 1/2/1");
        site.widths[site.port("dgx-001 OSFP4P2")] = "2xNDR";
        QCOMPARE(kindsOf(site.check()), (QStringList{"degraded", "wrong-port swap"}));
    }

    void namelessLeavesDoNotHideAMistakeMadeOnEveryHost() {
        for (const Ratio oversubscription : {Ratio{1000}, Ratio{2000}}) {
            Design design = designOf("dgx-h100", 32);
            design.compute().oversubscription = oversubscription;
            Site site(evaluated(design));
            for (const DeviceIndex device : site.fabric().devices().indices()) {
                if (isSwitch(site.fabric()[device].role()))
                    site.unnamed.insert(device);
            }
            QCOMPARE(outcomeOf(site.check()), CheckOutcome::Fine);
            for (const DeviceIndex device : site.fabric().devices().indices()) {
                if (site.fabric()[device].role() == Role::Node && site.fabric()[device].isInstalled)
                    site.rotate({{device, PortIndex{1}}, {device, PortIndex{2}}});
            }
            QVERIFY(outcomeOf(site.check()) != CheckOutcome::Fine);
        }
    }
};

RAILYARD_TEST(AbsenceTest);

} // namespace railyard::test

#include "AbsenceTest.moc"
