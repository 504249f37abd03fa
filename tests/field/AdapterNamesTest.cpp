#include "core/files/importers/Opening.h"
#include "core/site/field/CheckOutcome.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

namespace railyard::test {

class AdapterNamesTest : public QObject {
    Q_OBJECT

    // Every node names its adapters by `pattern`, counting its rails from `first`.
    static void nameByRail(Site& site, const QString& pattern, int first) {
        site.adapterName = [&fabric = site.fabric(), pattern, first](End end) {
            const std::optional<int> rail = fabric.port(end).gpu;
            return rail ? pattern.arg(*rail + first) : QString();
        };
    }

    static void crossEveryNode(Site& site) {
        for (const Device& device : site.fabric().devices()) {
            if (device.role() == Role::Node)
                site.cross(device.name + " OSFP3P1", device.name + " OSFP3P2");
        }
    }

    static Verification checkOf(const Design& design, const Site& site) {
        const EvaluationPtr plan = evaluated(design);
        return must(verify(plan->fabric, plan->cables, captureOf({site.ibnetdiscover()})));
    }

    const Design m_design = designOf("dgx-h100", 16);

private Q_SLOTS:
    void theMajorityTeachesTheNamesAndADeviantIsReported_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<int>("first");
        QTest::newRow("HCA-1 to HCA-8") << "HCA-%1" << 1;
        QTest::newRow("other mlx5 numbers") << "mlx5_%1" << 0;
        QTest::newRow("names of the site's own") << "rail%1" << 0;
    }

    void theMajorityTeachesTheNamesAndADeviantIsReported() {
        QFETCH(const QString, pattern);
        QFETCH(const int, first);
        Site site(evaluated(m_design));
        nameByRail(site, pattern, first);
        const Verification clean = site.check();
        QCOMPARE(clean.tally.of(LinkState::Matched), clean.tally.planned());
        QCOMPARE(outcomeOf(clean), CheckOutcome::Incomplete);
        QCOMPARE(sizeOf(clean.identification.namings), 1);
        QCOMPARE(clean.identification.namings[0].names.front(), (Alias{pattern.arg(first), "OSFP4P2"}));
        const Design confirmed = edited(m_design, confirmNamings(clean.identification));
        QCOMPARE(outcomeOf(checkOf(confirmed, site)), CheckOutcome::Fine);

        site.cross("dgx-007 OSFP3P1", "dgx-007 OSFP3P2");
        const Verification crossed = site.check();
        QCOMPARE(kindsOf(crossed), QStringList{"crossed-rail twin-port"});
        QCOMPARE(crossed.identification.namings.at(0).deviating,
                 std::vector{deviceNamed(site.fabric(), "dgx-007")});

        // What is confirmed is not learned again, however many hosts go wrong.
        crossEveryNode(site);
        QCOMPARE(kindsOf(checkOf(confirmed, site)).count("crossed-rail twin-port"), 15);
    }

    void thePlansOwnNamesAreNeverRelearned() {
        Site site(evaluated(m_design));
        crossEveryNode(site);
        const Verification result = site.check();
        QCOMPARE(kindsOf(result).count("crossed-rail twin-port"), 16);
        QVERIFY(result.identification.namings.empty());
    }

    void learnedNamesOutOfTheRailsOrderAreCalledSo() {
        Site site(evaluated(m_design));
        nameByRail(site, "HCA-%1", 1);
        crossEveryNode(site);
        const Verification result = site.check();
        QCOMPARE(outcomeOf(result), CheckOutcome::Incomplete);
        QVERIFY(result.assumptions.join(' ').contains("not the order of the rails"));
    }

    void confirmedNamesLeaveHostsWithThePlansNamesAlone() {
        Site site(evaluated(m_design));
        site.adapterName = [&fabric = site.fabric()](End end) {
            const std::optional<int> rail = fabric.port(end).gpu;
            return rail && fabric[end.device].key.ordinal > 4 ? QString("mlx5_%1").arg(*rail) : QString();
        };
        const Design confirmed = edited(m_design, confirmNamings(site.check().identification));
        QCOMPARE(outcomeOf(checkOf(confirmed, site)), CheckOutcome::Fine);
    }

    void aHostThatLostACardAndRenumberedIsNotConvicted() {
        Site site(evaluated(m_design));
        const DeviceIndex odd = deviceNamed(site.fabric(), "dgx-003");
        site.adapterName = [&fabric = site.fabric(), odd](End end) {
            const std::optional<int> rail = fabric.port(end).gpu;
            return rail ? QString("HCA-%1").arg(*rail + (end.device == odd ? 0 : 1)) : QString();
        };
        site.unplug(site.port("dgx-003 OSFP4P2"));
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{"missing"});
        QCOMPARE(result.unidentified, 7);
        QCOMPARE(result.identification.namings.at(0).deviating, std::vector{odd});
    }

    void pciAddressesSayWhatTheNamesMean() {
        Site site(evaluated(m_design));
        nameByRail(site, "mlx5_%1", 0);
        crossEveryNode(site);
        const DeviceIndex nameless = deviceNamed(site.fabric(), "dgx-002");
        site.unnamed.insert(nameless);
        auto capture = std::make_shared<Capture>(*captureOf({site.ibnetdiscover()}));
        for (const LinkIndex link : site.fabric().installedLinks()) {
            const End end = site.fabric()[link].a;
            if (site.fabric()[end.device].role() == Role::Node)
                capture->adapters.push_back({.host = site.fabric()[end.device].name,
                                             .name = site.adapterName(end),
                                             .pciAddress = site.fabric().port(end).pci,
                                             .guid = end.device == nameless ? site.guidOf(end) : Guid::None});
        }
        const Verification result = must(verify(site.fabric(), evaluated(m_design)->cables, capture));
        QCOMPARE(kindsOf(result).count("crossed-rail twin-port"), 16);
        QCOMPARE(result.assumptions, QStringList());
    }

    void aSheetsPortNumbersAreLearnedToo() {
        Site site(evaluated(m_design));
        QString sheet = "a_device,a_port,b_device,b_port\n";
        for (const LinkIndex index : site.fabric().installedLinks()) {
            const Link& link = site.fabric()[index];
            const std::optional<int> rail = site.fabric().rail(index);
            sheet += QStringList{site.fabric()[link.a.device].name,
                                 rail ? QString::number(*rail + 1) : site.fabric().port(link.a).toolName,
                                 site.fabric()[link.b.device].name, site.fabric().port(link.b).toolName}
                         .join(',') +
                     '\n';
        }
        const QTemporaryDir folder;
        writeFile(folder.filePath("sheet.csv"), sheet.toUtf8());
        site.cross("dgx-007 OSFP3P1", "dgx-007 OSFP3P2");
        const Verification result = checkOf(must(openPlan(folder.filePath("sheet.csv"))).design, site);
        QCOMPARE(sizeOf(result.faults), 1);
        QCOMPARE(result.faults[0].kind, FaultKind::CrossedRail);
        QCOMPARE(result.identification.namings.at(0).names.back(), (Alias{"mlx5_11", "8"}));
    }

    void aNamingThatDiffersInTwoNamesMisleadsNoVote() {
        Site site(evaluated(designOf("dgx-h100", 32)));
        site.giveSwitchesFactoryNames();
        site.adapterName = [&fabric = site.fabric()](End end) {
            const std::optional<int> rail = fabric.port(end).gpu;
            return rail ? QString("mlx5_%1").arg(std::array{0, 1, 2, 3, 4, 5, 6, 9}.at(*rail)) : QString();
        };
        site.unplug(site.port("leaf-01-3 1/17/1"));
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{"missing"});
        const Design confirmed = edited(site.fabric().design(), confirmNamings(result.identification));
        QCOMPARE(checkOf(confirmed, site).assumptions, QStringList());
    }

    void aHostUnderAnotherNameIsUnidentifiedAndNotWrong() {
        Site site(evaluated(m_design));
        site.renamed[deviceNamed(site.fabric(), "dgx-005")] = "rma-spare";
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList());
        QCOMPARE(result.unidentified, 8);
        QCOMPARE(result.unjudged.front().reason, UnjudgedReason::UnknownHost);
    }
};

RAILYARD_TEST(AdapterNamesTest);

} // namespace railyard::test

#include "AdapterNamesTest.moc"
