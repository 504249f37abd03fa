#include "core/files/importers/Captures.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Ethernet switches that all call themselves "cumulus", seen by several tools, from both ends and on several
// days.
class FactoryNamesTest : public QObject {
    Q_OBJECT

    [[nodiscard]] DeviceIndex device(const QString& name) const { return deviceNamed(m_plan->fabric, name); }

    void collect(const Site& site, DeviceIndex lister, int day, bool withTable = false) {
        const QByteArray prompt =
            "ops@" + (site.unnamed.contains(lister) ? "cumulus" : site.fabric()[lister].name.toUtf8()) +
            ":~$ ";
        m_inputs.push_back(
            {.name = "-",
             .bytes = prompt + "lldpctl\n" + site.lldpctl(lister) +
                      (withTable ? prompt + "nv show interface\n" + site.nvShowInterface(lister) : ""),
             .modified = QDate(2026, 3, day).startOfDay()});
    }

    // The hosts come last, so that their lists, which have no speeds, are the newest.
    void collectAll(const Site& site, int day, bool withTable = false) {
        for (const bool areSwitches : {true, false}) {
            for (const DeviceIndex one : site.fabric().devices().indices()) {
                if (isSwitch(site.fabric()[one].role()) == areSwitches && !site.off.contains(one) &&
                    !site.fabric().linksOf(one).empty())
                    collect(site, one, day, withTable && areSwitches);
            }
        }
    }

    [[nodiscard]] Verification checked() const {
        return must(verify(m_plan->fabric, m_plan->cables,
                           std::make_shared<const Capture>(must(readCaptures(m_inputs)))));
    }

    const EvaluationPtr m_plan = evaluated(designOf("hgx-spectrum-x", 8, 64));
    std::vector<CaptureInput> m_inputs;

private Q_SLOTS:
    void init() { m_inputs.clear(); }

    void aTableWithoutAddressesTakesNothingAway() {
        Site site(m_plan);
        site.hostsSendMacs = true;
        site.unnamed = {device("leaf-01-1"), device("spine-02")};
        site.slow = {site.port("hgx-003 NIC2")};
        const auto ofSpine = m_plan->fabric.linksOf(device("spine-02"));
        site.rotate({m_plan->fabric[ofSpine[0]].b, m_plan->fabric[ofSpine[2]].b});
        collectAll(site, 1, true);
        const Verification result = checked();
        QCOMPARE(kindsOf(result), (QStringList{"degraded", "wrong-port swap"}));
        QCOMPARE(result.tally.of(LinkState::Matched), result.tally.planned() - 2);
        QCOMPARE(result.identification.switches.size(), 2);
    }

    void theListOfAReplacedLeafTakesThePlaceOfTheOldOne() {
        Site site(m_plan);
        collectAll(site, 1);
        site.unnamed = {device("leaf-01-3")};
        site.cross("hgx-002 NIC6", "hgx-002 NIC7");
        site.unplug(site.port("hgx-005 NIC6"));
        collect(site, device("leaf-01-3"), 2);
        const Verification result = checked();
        QCOMPARE(result.tally.of(LinkState::Wrong), 2);
        QCOMPARE(result.tally.of(LinkState::Matched), result.tally.planned() - 3);
    }

    void twoLeavesStayTwoWhenTheirCablesAreChangedBack() {
        Site site(m_plan);
        site.unnamed = {device("leaf-01-0"), device("leaf-01-1")};
        Site exchanged = site;
        exchanged.exchange(device("leaf-01-0"), device("leaf-01-1"));
        collectAll(exchanged, 1);
        collectAll(site, 2);
        const Verification result = checked();
        QCOMPARE(result.tally.of(LinkState::Matched), result.tally.planned());
        QCOMPARE(result.identification.switches.size(), 2);
    }

    void theNameThatIsGivenIsForTheListWithoutOne() {
        Site site(m_plan);
        collectAll(site, 1);
        site.unnamed = {device("leaf-01-3")};
        collect(site, device("leaf-01-3"), 2);
        for (CaptureInput& input : m_inputs)
            input.device = "leaf-01-3";
        const Verification result = checked();
        QCOMPARE(result.tally.of(LinkState::Matched), result.tally.planned());
    }

    void aListThatLacksEveryUplinkIsBelievedOnlyTheSecondTime() {
        Site site(m_plan);
        collectAll(site, 1);
        const DeviceIndex leaf = device("leaf-01-0");
        for (const LinkIndex link : m_plan->fabric.linksOf(leaf)) {
            if (m_plan->fabric[link].b.device != leaf)
                site.unplug(m_plan->fabric[link].a);
        }
        collect(site, leaf, 2);
        const Verification once = checked();
        QCOMPARE(kindsOf(once), QStringList());
        QCOMPARE(outcomeOf(once), CheckOutcome::Incomplete);
        QVERIFY(once.capture->sources.back().remark.contains("may be filtered"));
        collect(site, leaf, 3);
        QCOMPARE(checked().tally.of(LinkState::Missing), once.tally.of(LinkState::NotObserved));
    }

    void twoHostsOfOneNameAreNotCalledOff() {
        Site site(m_plan);
        site.renamed[device("hgx-004")] = "hgx-003";
        for (const char* leaf : {"leaf-01-0", "leaf-01-1"})
            collect(site, device(leaf), 1);
        const Verification result = checked();
        QCOMPARE(kindsOf(result), QStringList());
        QCOMPARE(std::ranges::count(result.unjudged, UnjudgedReason::UnknownHost, &UnjudgedLink::reason), 4);
    }

    void aMisplacedCableOfAnUnknownAdapterIsOneRepairAndAnAssumption() {
        Site site(m_plan);
        site.hostsSendMacs = true;
        site.off = {device("hgx-005")};
        site.rotate({site.farFrom(site.port("hgx-004 NIC7")), site.farFrom(site.port("hgx-005 NIC7"))});
        const Verification result =
            site.check({"ops@leaf-01-3:~$ nv show interface\n" + site.nvShowInterface(device("leaf-01-3"))});
        QCOMPARE(kindsOf(result), QStringList{"wrong-port moved"});
        QCOMPARE(result.faults.front().moves.front().plug.deviceName, "leaf-01-3");
        QVERIFY(result.assumptions.join(' ').contains("hgx-004 NIC7"));
    }
};

RAILYARD_TEST(FactoryNamesTest);

} // namespace railyard::test

#include "FactoryNamesTest.moc"
