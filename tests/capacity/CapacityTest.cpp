#include "tests/support/Testing.h"

namespace railyard::test {

class CapacityTest : public QObject {
    Q_OBJECT

    static Capacity without(int nodes, const QStringList& devices) {
        const EvaluationPtr evaluation = evaluated(designOf("dgx-h100", nodes));
        Failures failures;
        for (const QString& name : devices)
            failures.devices.insert(deviceNamed(evaluation->fabric, name));
        return capacityUnder(evaluation->fabric, failures);
    }

private Q_SLOTS:
    void losingOneOfSSpinesLeavesSOverSMinusOne() {
        for (const auto& [nodes, spines] : {std::pair(127, 16), std::pair(31, 4)}) {
            const Capacity capacity = without(nodes, {"spine-02"});
            QCOMPARE(must(capacity.loads[must(capacity.worstLeaf)].ratio()), spines / (spines - 1.0));
            QCOMPARE(capacity.weakenedLeaves, capacity.leaves);
            QCOMPARE(capacity.isolatedGpus, 0);
        }
    }

    void losingALeafCutsOffItsRail() { QCOMPARE(without(127, {"leaf-02-3"}).isolatedGpus, 32); }

    void losingEverySpineIsAStateAndNoRatio() {
        const Capacity capacity = without(31, {"spine-01", "spine-02", "spine-03", "spine-04"});
        QVERIFY(!capacity.worstLeaf);
        QCOMPARE(capacity.cutOffLeaves, 8);
        QCOMPARE(capacity.isolatedGpus, 248);
    }

    void losingACoreIsReportedThoughNoLeafRatioMoves() {
        const Capacity capacity = without(512, {"core-001"});
        QCOMPARE(capacity.weakenedLeaves, 0);
        QCOMPARE(capacity.lostCoreLinks, 64);
    }
};

RAILYARD_TEST(CapacityTest);

} // namespace railyard::test

#include "CapacityTest.moc"
