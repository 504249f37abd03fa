#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"
#include "tests/support/Site.h"

namespace railyard::test {

// What was proved of a switch or a module says nothing about the one that takes its place.
class ReplacedHardwareTest : public QObject {
    Q_OBJECT

    void capture(const QString& options) const {
        m_shell->ok("log capture pod.yaml - " + options, Site(m_plan).ibnetdiscover());
    }
    [[nodiscard]] Terminal::Outcome check() const { return m_shell->run("log check pod.yaml"); }

    const EvaluationPtr m_plan = evaluated(designOf("dgx-h100", 8));
    std::unique_ptr<Terminal> m_shell;

private Q_SLOTS:
    void init() {
        m_shell = std::make_unique<Terminal>();
        must(saveDesign(m_plan->design(), m_shell->path("pod.yaml")));
        m_shell->ok("log issue pod.yaml");
        capture("--at now");
        m_shell->ok("log firmware pod.yaml leaf-01-0 31.2010");
        m_shell->ok("log serial pod.yaml leaf-01-0 MT0001");
        m_shell->ok("log serial pod.yaml leaf-01-0 mt0001");
        m_shell->ok("log check pod.yaml");
    }

    void aNewSwitchNeedsItsFirmwareAndItsCablesCheckedAgain() {
        m_shell->ok("log serial pod.yaml leaf-01-0 MT0002");
        const int cables = sizeOf(m_plan->fabric.linksOf(deviceNamed(m_plan->fabric, "leaf-01-0")));
        QCOMPARE(check().status, 3);
        QVERIFY2(check().out.contains("old one: " + QByteArray::number(cables) + " cables"), check().out);
        m_shell->ok("log firmware pod.yaml leaf-01-0 31.2010");
        QVERIFY(!check().out.contains("firmware on record"));
        capture({});
        QCOMPARE(check().status, 3);
        capture("--at now");
        QCOMPARE(check().status, 0);
    }

    void aModuleWhoseNumberWasEmptiedInBetweenIsAnotherToo() {
        for (const char* serial : {"M1", "\" \"", "M2"})
            m_shell->ok(QString("log serial pod.yaml C-L01-1-01.1 %1 --end a").arg(serial));
        QVERIFY2(check().out.contains("M2 took the place of M1"), check().out);
        for (const char* serial : {"\" \"", "M2"})
            m_shell->ok(QString("log serial pod.yaml C-L01-1-01.1 %1 --end a").arg(serial));
        QVERIFY2(check().out.contains("M2 took the place of M1"), check().out);
    }

    void aTwinPortModuleCarriesTwoLinks() {
        for (const char* serial : {"M1", "M2"})
            m_shell->ok(QString("log serial pod.yaml C-L01-1-01.1 %1 --end b").arg(serial));
        QVERIFY2(check().out.contains("old one: 2 cables"), check().out);
    }

    void aMistakenNumberIsWithdrawn() {
        m_shell->ok("log serial pod.yaml leaf-01-0 MT0002");
        QVERIFY(m_shell->ok("log history pod.yaml").out.contains("leaf-01-0 = MT0002"));
        m_shell->ok("log withdraw pod.yaml --action 6");
        QCOMPARE(check().status, 0);
    }
};

RAILYARD_TEST(ReplacedHardwareTest);

} // namespace railyard::test

#include "ReplacedHardwareTest.moc"
