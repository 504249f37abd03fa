#include "core/files/exporters/Exporters.h"
#include "tests/addresses/Tenants.h"
#include "tests/support/Site.h"

#include <QBuffer>
#include <QRegularExpression>

namespace railyard::test {

// Blue has dgx-001 and dgx-002, and red has dgx-003, which may call itself anything.
class PartitionClaimsTest : public QObject {
    Q_OBJECT

    EvaluationPtr m_plan;

    [[nodiscard]] QString guidOf(const Site& site, const QString& host) const {
        return toText(site.guidOf({deviceNamed(m_plan->fabric, host), PortIndex{0}}));
    }

    // The site's capture, with the port GUIDs that ibnetdiscover prints.
    static QByteArray captureWithGuids(const Site& site) {
        static const QRegularExpression toAdapter(R"re(("H-(\w+)"\[1\]))re");
        return QString::fromUtf8(site.ibnetdiscover()).replace(toAdapter, "\\1(\\2)").toUtf8();
    }

    // The rule of each GPU network, by its name.
    [[nodiscard]] QMap<QString, QString> rulesFrom(const Verification& verification) const {
        QBuffer out;
        out.open(QIODevice::WriteOnly);
        must(exportTo(*must(findExporter("partitions")),
                      {.evaluation = m_plan, .verification = std::make_shared<Verification>(verification)},
                      out));
        QMap<QString, QString> rules;
        for (const QString& block : QString::fromUtf8(out.data()).split("\n\n# "))
            rules[block.section('\n', 0, 0)] = block;
        return rules;
    }

    static int breachesOf(const Verification& verification) {
        return static_cast<int>(std::ranges::count_if(verification.faults, [](const Fault& fault) {
            return !fault.breached.empty() && fault.severity == Severity::Error;
        }));
    }

private Q_SLOTS:
    void initTestCase() {
        m_plan = evaluated(withGpuNetwork(
            withGpuNetwork(designOf("dgx-h100", 4), "blue/a", "dgx-001 dgx-002"), "red/a", "dgx-003"));
    }

    void theLastTenantsPartitionCanBeTakenAway() {
        Design design = m_plan->design();
        design.tenancy.tenants.clear();
        for (const bool isOpened : {false, true}) {
            design.tenancy.isOpened = isOpened;
            const EvaluationPtr plan = evaluated(design);
            const Site site(plan);
            QBuffer out;
            out.open(QIODevice::WriteOnly);
            must(exportTo(*must(findExporter("partitions")),
                          {.evaluation = plan, .verification = std::make_shared<Verification>(site.check())},
                          out));
            QCOMPARE(out.data().count(" ;"), 1);
            QVERIFY(out.data().contains(isOpened ? ": ALL=full," : ": ALL=limited,"));
        }
    }

    void aHostThatTakesTheNameOfOneThatIsOffJoinsNothing() {
        Site site(m_plan);
        site.off.insert(deviceNamed(site.fabric(), "dgx-001"));
        const Verification result = site.check({captureWithGuids(site).replace("dgx-003", "dgx-001")});
        QVERIFY(breachesOf(result) > 0);
        const QMap<QString, QString> rules = rulesFrom(result);
        QCOMPARE(rules["blue/a"].count("    0x"), 8);
        QVERIFY(rules["blue/a"].contains(guidOf(site, "dgx-002")));
        QVERIFY(!rules.values().join(' ').contains(guidOf(site, "dgx-003")));
    }

    void norDoesItShutOutOneThatIsOn() {
        const Site site(m_plan);
        const Verification result = site.check({captureWithGuids(site).replace("dgx-003", "dgx-001")});
        QCOMPARE(breachesOf(result), 8);
        const QString blue = rulesFrom(result)["blue/a"];
        QCOMPARE(blue.count("    0x"), 16);
        QVERIFY(blue.contains(guidOf(site, "dgx-001")) && !blue.contains(guidOf(site, "dgx-003")));
    }

    void aSwapWithinOneNetworkIsNoBreach() {
        Site site(m_plan);
        site.cross("dgx-001 OSFP4P2", "dgx-002 OSFP4P2");
        const Verification result = site.check({captureWithGuids(site)});
        QCOMPARE(breachesOf(result), 0);
        QCOMPARE(rulesFrom(result)["blue/a"].count("    0x"), 16);
    }

    void aConfirmedGuidJoinsWhereverItIsPlugged() {
        Site site(m_plan);
        site.cross("dgx-001 OSFP4P2", "dgx-003 OSFP4P2");
        const Verification unconfirmed = site.check({captureWithGuids(site)});
        QCOMPARE(breachesOf(unconfirmed), 1);
        QCOMPARE(rulesFrom(unconfirmed)["red/a"].count("    0x"), 7);
        const QString inventory = "Host,Slot,GUID\ndgx-001,mlx5_0," + guidOf(site, "dgx-001") +
                                  "\ndgx-003,mlx5_0," + guidOf(site, "dgx-003") + '\n';
        const Verification confirmed = site.check({captureWithGuids(site), inventory.toUtf8()});
        QCOMPARE(breachesOf(confirmed), 0);
        QVERIFY(rulesFrom(confirmed)["red/a"].contains(guidOf(site, "dgx-003")));
    }
};

RAILYARD_TEST(PartitionClaimsTest);

} // namespace railyard::test

#include "PartitionClaimsTest.moc"
