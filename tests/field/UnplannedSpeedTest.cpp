#include "core/files/storage/DesignFile.h"
#include "tests/support/Sheets.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"

#include <QJsonArray>

namespace railyard::test {

// Most sheets give no speed, and a slow link must show all the same.
class UnplannedSpeedTest : public QObject {
    Q_OBJECT

    const EvaluationPtr m_plan = evaluated(designOfSheet(fourColumnSheet(1, 8, 2)));

    [[nodiscard]] Site siteWithOneLinkAt(const QString& width) const {
        Site site(m_plan);
        site.widths[m_plan->fabric[LinkIndex{}].a] = width;
        return site;
    }

private Q_SLOTS:
    void aSlowLinkIsHeldAgainstItsLikeInTheCheckAndInTheLog_data() {
        QTest::addColumn<QString>("width");
        QTest::addColumn<QString>("severity");
        QTest::newRow("half its lanes") << "2xNDR" << "error";
        QTest::newRow("an older generation") << "4xHDR" << "warning";
    }

    void aSlowLinkIsHeldAgainstItsLikeInTheCheckAndInTheLog() {
        QFETCH(const QString, width);
        QFETCH(const QString, severity);
        const Verification result = siteWithOneLinkAt(width).check();
        QCOMPARE(kindsOf(result), QStringList{"degraded"});
        QCOMPARE(keyword(result.faults[0].severity), severity);

        const Terminal terminal;
        must(saveDesign(m_plan->design(), terminal.path("pod.yaml")));
        terminal.ok("log issue pod.yaml");
        terminal.run("log capture pod.yaml - --at 2026-03-01T12:00",
                     siteWithOneLinkAt(width).ibnetdiscover());
        const QJsonArray findings = terminal.run("log check pod.yaml --json").json()["findings"].toArray();
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0]["severity"].toString(), severity);
        terminal.run("log capture pod.yaml - --at 2026-03-02T12:00", Site(m_plan).ibnetdiscover());
        QVERIFY(terminal.ok("log check pod.yaml")
                    .out.contains("Speed only held against like links, as the plan gives none: 80 cables."));
    }

    void aWholeLeafThatIsSlowShowsBesideTheOthersAndIsNotSoundAlone() {
        Site site(m_plan);
        const DeviceIndex leaf = m_plan->fabric[LinkIndex{}].b.device;
        for (const LinkIndex link : m_plan->fabric.linksOf(leaf)) {
            if (m_plan->fabric[link].b.device == leaf)
                site.widths[m_plan->fabric[link].a] = "2xNDR";
        }
        const Verification whole = site.check();
        QCOMPARE(whole.count(Severity::Error), 8);
        QVERIFY(whole.faults[0].problem.contains("200 Gb/s (width 2x)"));
        for (const DeviceIndex other : m_plan->fabric.devices().indices()) {
            if (other != leaf && isSwitch(m_plan->fabric[other].role()))
                site.off.insert(other);
        }
        QVERIFY(qualityText(site.check()).startsWith("Speed: not checked on 8 links."));
    }

    void slownessThatHalfOfTheLinksShareIsOneWarning() {
        Site site(m_plan);
        std::vector<LinkIndex> slow;
        for (const LinkIndex link : m_plan->fabric.installedLinks()) {
            if (m_plan->fabric.rail(link).value_or(-1) >= 4) {
                site.widths[m_plan->fabric[link].a] = "2xNDR";
                slow.push_back(link);
            }
        }
        const Verification result = site.check();
        QCOMPARE(kindsOf(result), QStringList{"degraded"});
        QCOMPARE(result.faults[0].links, slow);
        QVERIFY(result.faults[0].problem.startsWith(
            "32 links run at 200 Gb/s, and others like them at 400 Gb/s."));
    }

    void theCheckSaysHowFarSpeedsWereChecked() {
        QVERIFY(qualityText(Site(m_plan).check())
                    .startsWith("Speed only held against like links, as the plan gives none: 80 links."));
    }
};

RAILYARD_TEST(UnplannedSpeedTest);

} // namespace railyard::test

#include "UnplannedSpeedTest.moc"
