#include "tests/support/Simulator.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// The real subnet manager and discovery tool, on the simulator's Unix sockets.
class OpenSmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void openSmAcceptsTheWiringAsAFatTree_data() {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<int>("minTiers");
        QTest::newRow("the published SuperPOD") << 127 << 2;
        QTest::newRow("three SUs") << 95 << 2;
        QTest::newRow("three tiers") << 128 << 3;
    }

    void openSmAcceptsTheWiringAsAFatTree() {
        if (!Simulator::isInstalled())
            QSKIP("ibsim-utils, opensm or infiniband-diags is not installed.");
        QFETCH(const int, nodes);
        QFETCH(const int, minTiers);
        Template source = templateNamed("dgx-h100");
        source.settings.compute().minTiers = minTiers;
        const EvaluationPtr evaluation = evaluated(must(designFromTemplate(source, {nodes, nodes})));
        Simulator simulator(exported(evaluation, "ibsim"));
        QVERIFY(simulator.bringUp("ftree").contains("ftree tables configured on all switches"));
        QCOMPARE(simulator.run("ibnetdiscover").count("\n["), 2 * evaluation->fabric.installedLinks().size());
    }
};

RAILYARD_TEST(OpenSmTest);

} // namespace railyard::test

#include "OpenSmTest.moc"
