#include "tests/support/RandomDesigns.h"
#include "tests/support/Simulator.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QTest>

namespace railyard::test {

class InjectedFaultsTest : public QObject {
    Q_OBJECT

    // A ring of two to four plugs on one device, whose links touch no device of an earlier fault's.
    static std::set<LinkIndex> injectRing(Site& site, std::set<DeviceIndex>& touched) {
        const Fabric& fabric = site.fabric();
        const Link& first = fabric[LinkIndex{pick(0, fabric.installedLinks().size() - 1)}];
        const DeviceIndex device = pick(0, 1) == 0 ? first.a.device : first.b.device;
        const std::span<const LinkIndex> own = fabric.linksOf(device);
        std::set<LinkIndex> links;
        for (int tries = pick(2, 4); tries > 0; --tries)
            links.insert(own[pick(0, sizeOf(own) - 1)]);
        std::vector<End> ends;
        for (const LinkIndex link : links) {
            const End end = fabric.endAt(link, device);
            if (site.farFrom(end) != fabric[link].farFrom(device))
                return {};
            ends.push_back(end);
        }
        if (links.size() < 2 || !touched.insert(device).second)
            return {};
        site.rotate(ends);
        return links;
    }

private Q_SLOTS:
    void everyFaultIsNamedOnceAndTheMovesRestoreThePlan() {
        QVERIFY(forAll(60, [] {
            Template source = templateNamed("dgx-h100");
            source.settings.compute().minTiers = pick(2, 3);
            const int nodes = pick(6, 70);
            Site site(evaluated(must(designFromTemplate(source, {nodes, nodes}))));
            if (pick(0, 1) == 1)
                site.giveSwitchesFactoryNames();
            std::set<DeviceIndex> touched;
            std::set<std::set<LinkIndex>> injected;
            for (int faults = pick(1, 6); faults > 0; --faults)
                injected.insert(injectRing(site, touched));
            injected.erase(std::set<LinkIndex>());

            const Verification result = site.check();
            std::set<std::set<LinkIndex>> named;
            for (const Fault& fault : result.faults) {
                named.emplace(fault.links.begin(), fault.links.end());
                require(fault.moves.size() == fault.links.size(), "One move for each wrong cable.");
                site.make(fault.moves);
            }
            require(named == injected && named.size() == result.faults.size(),
                    "Named: " + kindsOf(result).join(", "));
            require(site.isAsPlanned(), "The moves restore the plan.");
        }));
    }

    void anyTangleIsUndoneByItsMoves() {
        const EvaluationPtr plan = evaluated(designOf("dgx-h100", 40));
        QVERIFY(forAll(60, [&] {
            Site site(plan);
            // Ends of one kind change places, free ports among them, as often as it comes.
            for (int swaps = pick(1, 40); swaps > 0; --swaps) {
                const Link& one = plan->fabric[LinkIndex{pick(0, plan->fabric.installedLinks().size() - 1)}];
                const End other{one.b.device, PortIndex{pick(0, 63)}};
                const End third =
                    plan->fabric[LinkIndex{pick(0, plan->fabric.installedLinks().size() - 1)}].b;
                const End target = pick(0, 1) == 0 ? other : third;
                if (target != one.b && !(site.isUsed(one.b) && site.farFrom(one.b) == target))
                    site.rotate({one.b, target});
            }
            const Verification result = site.check();
            require(result.tally.of(LinkState::Matched) + result.tally.of(LinkState::Wrong) ==
                        result.tally.planned(),
                    "Each link is matched or wrong.");
            for (const Fault& fault : result.faults)
                site.make(fault.moves);
            require(site.isAsPlanned(), "The moves restore the plan.");
        }));
    }

    void theRealToolsShowTheInjectedFaults_data() {
        QTest::addColumn<bool>("hasFactoryNames");
        QTest::newRow("named switches") << false;
        QTest::newRow("factory names") << true;
    }

    void theRealToolsShowTheInjectedFaults() {
        if (!Simulator::isInstalled())
            QSKIP("ibsim-utils, opensm or infiniband-diags is not installed.");
        QFETCH(const bool, hasFactoryNames);
        Design design = designOf("dgx-h100", 60);
        design.field.ignoresSpeed = true;
        Site site(evaluated(std::move(design)));
        if (hasFactoryNames)
            site.giveSwitchesFactoryNames();
        site.cross("dgx-042 OSFP3P1", "dgx-042 OSFP3P2");
        site.rotate(
            {site.port("dgx-007 OSFP1P1"), site.port("dgx-007 OSFP2P1"), site.port("dgx-007 OSFP4P2")});
        site.cross("leaf-01-0 1/17/1", "leaf-01-1 1/32/2");
        site.exchange(deviceNamed(site.fabric(), "dgx-003"), deviceNamed(site.fabric(), "dgx-050"));
        site.rotate({site.port("leaf-02-4 1/13/2"), site.port("leaf-02-4 1/14/1"),
                     site.port("leaf-02-4 1/14/2"), site.port("leaf-02-4 1/15/1")});
        const QStringList expected{"crossed-rail cycle", "crossed-rail twin-port", "wrong-port shift",
                                   "wrong-unit exchange", "wrong-uplink swap"};

        Simulator simulator(site.ibsim());
        QVERIFY(simulator.bringUp("minhop").contains("SUBNET UP"));
        for (const QStringList& command : QList<QStringList>{
                 {"ibnetdiscover"}, {"ibnetdiscover", "-p"}, {"iblinkinfo"}, {"iblinkinfo", "-l"}}) {
            const QByteArray capture = simulator.run(command[0], command.mid(1));
            QCOMPARE(capture.contains("leaf-01-0"), !hasFactoryNames);
            const Verification result = site.check({capture});
            QCOMPARE(kindsOf(result), expected);
            Site repaired = site;
            for (const Fault& fault : result.faults)
                repaired.make(fault.moves);
            QVERIFY(repaired.isAsPlanned());
        }
    }
};

RAILYARD_TEST(InjectedFaultsTest);

} // namespace railyard::test

#include "InjectedFaultsTest.moc"
