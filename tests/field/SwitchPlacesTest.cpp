#include "core/files/exporters/FieldLists.h"
#include "core/site/field/CheckOutcome.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QJsonArray>
#include <QJsonObject>

namespace railyard::test {

// Day one: the switches have their factory names, and the hosts are off.
class SwitchPlacesTest : public QObject {
    Q_OBJECT

    static Site dayOne(Design design) {
        Site site(evaluated(std::move(design)));
        site.giveSwitchesFactoryNames();
        site.turnHostsOff();
        return site;
    }

    static Design threeTiers(int nodes) {
        Template source = templateNamed("dgx-h100");
        source.settings.compute().minTiers = 3;
        return must(designFromTemplate(source, {nodes, nodes}));
    }

    static Verification checkOf(const Design& design, const QList<QByteArray>& captures) {
        const EvaluationPtr plan = evaluated(design);
        return must(verify(plan->fabric, plan->cables, captureOf(captures)));
    }

    static int countKnownBy(const Verification& result, KnownBy knownBy) {
        return static_cast<int>(
            std::ranges::count(result.identification.switches, knownBy, &SwitchIdentity::knownBy));
    }

    static bool areAllRight(const Site& site, const Verification& result) {
        return std::ranges::all_of(result.identification.switches, [&](const SwitchIdentity& identity) {
            return !identity.device || identity.guids == std::vector{site.guidOf({*identity.device})};
        });
    }

private Q_SLOTS:
    void aSwapIsFoundWithNoNameAtAll() {
        Site site = dayOne(designOf("dgx-h100", 64));
        site.cross("leaf-01-0 1/17/1", "leaf-01-0 1/32/2");
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{"wrong-port swap"});
        QCOMPARE(result.tally.of(LinkState::Matched), (16 * 32) - 2);
        QCOMPARE(countKnownBy(result, KnownBy::Place), 16 + 8);
        QVERIFY(areAllRight(site, result));
        QVERIFY(result.assumptions.join(' ').contains("exchanged whole"));
        QVERIFY(result.isAssumed(linkAt(site.fabric(), "leaf-01-1", "1/17/1")));
    }

    void threeTiersAreIdentifiedWithSwitchesAbsent() {
        Site site = dayOne(threeTiers(128));
        for (const char* name : {"leaf-02-3", "spine-07", "core-002"})
            site.off.insert(deviceNamed(site.fabric(), name));
        site.cross("leaf-01-0 1/17/1", "leaf-01-1 1/17/1");
        const Verification result = site.check();
        QCOMPARE(countKnownBy(result, KnownBy::Place), sizeOf(site.unnamed) - 3);
        QVERIFY(areAllRight(site, result));
        QCOMPARE(kindsOf(result).count("wrong-uplink swap"), 1);
    }

    void groupsThatLookAlikeWaitForOneConfirmation() {
        const Design design = threeTiers(128);
        Site site = dayOne(design);
        for (const DeviceIndex device : site.unnamed) {
            if (site.fabric()[device].role() == Role::Core)
                site.off.insert(device);
        }
        const Verification blind = site.check();
        QCOMPARE(judgedLinks(blind), 0);
        QCOMPARE(kindsOf(blind), QStringList());
        QVERIFY(blind.identification.needsUser());
        QVERIFY(blind.gaps.at(0).message.contains("Confirm one switch of each part"));
        const DeviceIndex leaf = deviceNamed(site.fabric(), "leaf-01-2");
        const SwitchIdentity seen = must(findSeenSwitch(blind.identification, toText(site.guidOf({leaf}))));
        QVERIFY(seen.candidates.size() > 1 && std::ranges::count(seen.candidates, leaf) == 1);

        const Verification told =
            checkOf(edited(design, confirmSwitch(site.fabric(), seen, leaf)), {site.ibnetdiscover()});
        QCOMPARE(told.states[linkAt(site.fabric(), "leaf-02-2", "1/17/1")], LinkState::Matched);
        QCOMPARE(told.states[linkAt(site.fabric(), "leaf-02-3", "1/17/1")], LinkState::NotObserved);
        QVERIFY(areAllRight(site, told));
    }

    void oneMiswiredHostMisnamesNoLeaf() {
        Site site = dayOne(designOf("dgx-h100", 256));
        site.off.erase(deviceNamed(site.fabric(), "dgx-001"));
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{"crossed-rail twin-port"});
        QVERIFY(areAllRight(site, result));
        QCOMPARE(countKnownBy(result, KnownBy::Neighbours), 0);
    }

    void namedHostsLeaveNothingAssumed() {
        Site site(evaluated(designOf("dgx-h100", 64)));
        site.giveSwitchesFactoryNames();
        QCOMPARE(outcomeOf(site.check()), CheckOutcome::Fine);
    }

    void aCorrectionShowsTwoLeavesThatAreExchangedWhole() {
        const Design design = designOf("dgx-h100", 64);
        Site site = dayOne(design);
        const DeviceIndex one = deviceNamed(site.fabric(), "leaf-01-0");
        const DeviceIndex other = deviceNamed(site.fabric(), "leaf-01-1");
        site.exchange(one, other);
        const Verification blind = site.check();
        QCOMPARE(kindsOf(blind), QStringList());
        QCOMPARE(outcomeOf(blind), CheckOutcome::Incomplete);
        Design told = edited(design, confirmSwitches(site.fabric(), blind.identification));
        for (const DeviceIndex leaf : {one, other})
            told = edited(told, confirmSwitch(site.fabric(), {.guids = {site.guidOf({leaf})}}, leaf));
        const Verification result = checkOf(told, {site.ibnetdiscover()});
        QCOMPARE(kindsOf(result), QStringList{"wrong-port exchange"});
        QCOMPARE(result.assumptions, QStringList());
    }

    void aNameThatContradictsAConfirmationIsNeverFine() {
        const Design design = designOf("dgx-h100", 64);
        Site site(evaluated(design));
        site.giveSwitchesFactoryNames();
        site.exchange(deviceNamed(site.fabric(), "spine-01"), deviceNamed(site.fabric(), "spine-02"));
        const Design hasty = edited(design, confirmSwitches(site.fabric(), site.check().identification));
        site.unnamed.clear();
        const Verification result = checkOf(hasty, {site.ibnetdiscover()});
        QCOMPARE(outcomeOf(result), CheckOutcome::Incomplete);
        QVERIFY(result.assumptions.join(' ').contains("name of another: spine-02"));
    }

    void aFabricOfAnotherShapeIsNotTakenForThePlan() {
        const Site other = dayOne(designOf("dgx-h100", 256));
        const Verification result = checkOf(designOf("dgx-h100", 32), {other.ibnetdiscover()});
        QCOMPARE(kindsOf(result), QStringList());
        QCOMPARE(judgedLinks(result), 0);
    }

    void ethernetSwitchesThatAllCallThemselvesAlikeAreIdentified() {
        Site site = dayOne(designOf("hgx-spectrum-x", 64));
        const LinkIndex uplink = site.fabric().linksOf(deviceNamed(site.fabric(), "leaf-01-0")).back();
        const LinkIndex other = site.fabric().linksOf(deviceNamed(site.fabric(), "leaf-01-1")).back();
        site.rotate({site.fabric()[uplink].a, site.fabric()[other].a});
        QList<QByteArray> captures;
        for (const DeviceIndex device : site.unnamed) {
            if (site.fabric()[device].role() == Role::Leaf)
                captures += "cumulus@cumulus:~$ lldpctl\n" + site.lldpctl(device);
        }
        const Verification result = site.check(captures);
        QCOMPARE(sizeOf(result.faults), 1);
        QCOMPARE(std::set(result.faults[0].links.begin(), result.faults[0].links.end()),
                 (std::set{uplink, other}));
    }

    void theFilledInInventoryReadsBack() {
        const Site site = dayOne(designOf("dgx-h100", 64));
        const QByteArray inventory = switchInventoryCsv(site.fabric(), site.check().identification);
        const CsvRow first = parseCsv(inventory).front();
        QCOMPARE(first["guid"], toText(site.guidOf({deviceNamed(site.fabric(), first["device"])})));
        const Verification result = site.check({site.ibnetdiscover(), inventory});
        QCOMPARE(countKnownBy(result, KnownBy::Inventory), 16 + 8);
        QCOMPARE(result.assumptions, QStringList());
    }

    void aConfirmationIsSavedAndFollowsARenaming() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 64 -o pod.yaml");
        const Site site = dayOne(designOf("dgx-h100", 64));
        writeFile(terminal.path("day1.txt"), site.ibnetdiscover());
        QCOMPARE(terminal.run("identify pod.yaml day1.txt").status, 3);
        QCOMPARE(terminal.run("identify pod.yaml day1.txt --switch 0x1=leaf-01-0").status, 2);
        QVERIFY(terminal.run("identify pod.yaml day1.txt --switch 0x0200000000000001=leef-01-0")
                    .err.contains("leaf-01-0"));
        terminal.ok("identify pod.yaml day1.txt --confirm-switches");
        terminal.ok("edit pod.yaml --rename leaf-01-0=first -o pod.yaml");
        const QJsonArray switches =
            terminal.ok("identify pod.yaml day1.txt --json").json()["switches"].toArray();
        QCOMPARE(switches.size(), 16 + 8);
        QCOMPARE(switches[0]["device"].toString(), "first");
        QCOMPARE(switches[0]["known_by"].toString(), "confirmation");
    }

    void thePublishedCasesGiveTheirResults() {
        const QString folder = sharedFile("cases/floor");
        if (folder.isEmpty())
            QSKIP("The reference material is absent.");
        const auto run = [&](const QString& capture) {
            return Terminal().run(QString("verify %1/pod.yaml %1/%2 --json").arg(folder, capture)).json();
        };
        const QJsonDocument dayOne = run("day-one.txt");
        QCOMPARE(dayOne["links"]["matched"].toInt(), 254);
        QCOMPARE(dayOne["faults"].toArray().size(), 1);
        QCOMPARE(dayOne["faults"][0]["cause"].toString(), "swap");
        const QJsonDocument renamed = run("crossed-hca-names.txt");
        QCOMPARE(renamed["faults"].toArray().size(), 1);
        QCOMPARE(renamed["faults"][0]["kind"].toString(), "crossed-rail");
    }
};

RAILYARD_TEST(SwitchPlacesTest);

} // namespace railyard::test

#include "SwitchPlacesTest.moc"
