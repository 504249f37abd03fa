#include "core/files/importers/Captures.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QJsonObject>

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

    void aLaterListOfOneLeafShowsANewMistakeAmongNamelessSwitches() {
        Site site(m_plan);
        site.giveSwitchesFactoryNames();
        collectAll(site, 1);
        site.cross("leaf-01-1 swp33s0", "leaf-01-1 swp64s0");
        collect(site, device("leaf-01-1"), 2);
        QCOMPARE(kindsOf(checked()), QStringList{"wrong-port swap"});
    }

    void aCableThatIsPulledMinutesAfterACollectionIsMissing() {
        Site site(m_plan);
        site.giveSwitchesFactoryNames();
        collectAll(site, 1);
        site.unplug(site.port("leaf-01-1 swp33s0"));
        collect(site, device("leaf-01-1"), 1);
        m_inputs.back().modified = m_inputs.back().modified.addSecs(300);
        QCOMPARE(kindsOf(checked()), QStringList{"missing"});
    }

    void theOldListOfADeadLeafKeepsNothingAlive() {
        Site site(m_plan);
        site.giveSwitchesFactoryNames();
        const auto collectSwitches = [&](int day) {
            for (const DeviceIndex one : site.unnamed) {
                if (!site.off.contains(one))
                    collect(site, one, day);
            }
        };
        collectSwitches(1);
        site.turnHostsOff();
        site.off.insert(device("leaf-01-0"));
        collectSwitches(2);
        const Verification result = checked();
        QCOMPARE(sizeOf(result.faults), 1);
        QVERIFY(result.faults.front().problem.startsWith("leaf-01-0 is dead"));
    }

    void aLaterListThatFitsNowhereLeavesTheCheckIncomplete() {
        Site site(m_plan);
        site.giveSwitchesFactoryNames();
        collectAll(site, 1);
        QCOMPARE(outcomeOf(checked()), CheckOutcome::Fine);
        m_inputs.push_back(
            {.name = "-",
             .bytes = "ops@cumulus:~$ nv show interface\n" + site.nvShowInterface(device("spine-02")),
             .modified = QDate(2026, 3, 2).startOfDay()});
        QCOMPARE(outcomeOf(checked()), CheckOutcome::Incomplete);
    }

    void anAddressThatPassedToAnotherSwitchErasesNothing() {
        Site site(m_plan);
        site.giveSwitchesFactoryNames();
        site.cross("hgx-001 NIC0", "hgx-001 NIC1");
        for (int day = 0; const char* leaf : {"leaf-01-0", "leaf-01-1"})
            m_inputs.push_back({.name = "-",
                                .bytes = "ops@10.0.0.11:~$ lldpctl\n" + site.lldpctl(device(leaf)),
                                .modified = QDate(2026, 3, ++day).startOfDay()});
        const Verification result = checked();
        QCOMPARE(result.tally.of(LinkState::Wrong), 2);
        QCOMPARE(result.tally.of(LinkState::Matched),
                 (2 * sizeOf(m_plan->fabric.linksOf(device("leaf-01-0")))) - 2);
    }

    void aListGoesByItsCablesWhereNameAndConfirmationDisagree() {
        Site site(m_plan);
        site.giveSwitchesFactoryNames();
        collectAll(site, 1);
        Design design = m_plan->design();
        must(confirmSwitches(m_plan->fabric, checked().identification).change(design));
        // The lists are asked for by the right names, and the switches call themselves by each other's.
        m_inputs.clear();
        site.unnamed.clear();
        site.renamed = {{device("leaf-01-1"), "leaf-01-2"}, {device("leaf-01-2"), "leaf-01-1"}};
        collectAll(site, 2);
        const EvaluationPtr plan = evaluated(design);
        const Verification result = must(verify(plan->fabric, plan->cables, checked().capture));
        QCOMPARE(kindsOf(result), QStringList());
        QVERIFY(result.assumptions.join(' ').contains("name of another"));
    }

    void theLogKnowsAPortByTheMacAddressThatAnEarlierCaptureGave() {
        const Terminal shell;
        must(saveDesign(m_plan->design(), shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml");
        Site site(m_plan);
        site.hostsSendMacs = true;
        const DeviceIndex leaf = device("leaf-01-0");
        writeFile(shell.path("first.txt"), "ops@leaf-01-0:~$ lldpctl\n" + site.lldpctl(leaf));
        site.cross("hgx-001 NIC0", "hgx-001 NIC1");
        writeFile(shell.path("second.txt"),
                  "ops@leaf-01-0:~$ nv show interface\n" + site.nvShowInterface(leaf));
        QVERIFY(shell.run("verify pod.yaml first.txt second.txt").out.contains("2 wrong"));
        shell.run("log capture pod.yaml first.txt --at 2026-03-01T12:00");
        shell.run("log capture pod.yaml second.txt --at 2026-03-02T12:00");
        QCOMPARE(shell.ok("log status pod.yaml --json").json()["cables"]["faulty"].toInt(), 2);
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
