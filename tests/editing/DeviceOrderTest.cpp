#include "core/editing/Apply.h"
#include "core/editing/NamedEdits.h"
#include "core/editing/NewUnits.h"
#include "core/editing/Replan.h"
#include "core/editing/UnitEdits.h"
#include "core/site/revisions/Changes.h"
#include "tests/support/NamedChanges.h"
#include "tests/support/Sheets.h"

namespace railyard::test {
namespace {

// Through the form in which a log stores a revision, and the file in which the later design is saved.
Changes orderBetween(const Design& before, const Design& after) {
    const auto stored = [](const Design& design) {
        const RevisionPtr frozen = must(freeze(*evaluated(design)));
        return must(thaw("A", factsJson(*frozen), frozen->cables.text()));
    };
    return changesBetween(stored(before), stored(reopened(after)));
}

// Such as "buy 4 DGX-H100".
QStringList linesOf(const Changes& changes, Category category) {
    QStringList lines;
    for (const auto& [word, quantities] : {std::pair("buy", changes.toBuy), {"spare", changes.leftOver}}) {
        for (const auto& [key, count] : quantities) {
            if (key.category == category)
                lines += QString("%1 %2 %3").arg(word).arg(count).arg(key.part);
        }
    }
    return lines;
}

QStringList serversToOrder(const Design& before, const Design& after) {
    return linesOf(orderBetween(before, after), Category::Node);
}

} // namespace

// Which devices a work order buys, and which it leaves over.
class DeviceOrderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aReturnedServerIsNotCountedOnForANewSu() {
        const Design imported = completedSheet(2, 4, 2);
        QCOMPARE(serversToOrder(imported, edited(afterDeleting(imported, "gpu008"), addUnit())),
                 (QStringList{"buy 4 DGX-H100", "spare 1 DGX-H100"}));
        const Design built = designOf("dgx-h100", 63);
        const Design grown = edited(afterDeleting(built, "dgx-008"), addUnit());
        const QStringList expected{"buy 32 DGX-H100", "spare 1 DGX-H100"};
        QCOMPARE(serversToOrder(built, grown), expected);
        QCOMPARE(serversToOrder(built, edited(grown, replan())), expected);
    }

    static void aServerThatWasSwappedOutIsNotCountedOnEither() {
        const Design built = designOf("dgx-h100", 63);
        QCOMPARE(serversToOrder(built, edited(afterAssigning(built, "dgx-008=DGX-H200"), addUnit())),
                 (QStringList{"buy 32 DGX-H100", "buy 1 DGX-H200", "spare 1 DGX-H100"}));
    }

    static void aServerInTheSlotOfADeletedOneIsANewOne_data() {
        QTest::addColumn<QString>("server");
        QTest::newRow("imported") << "gpu003";
        QTest::newRow("generated") << "dgx-003";
    }

    static void aServerInTheSlotOfADeletedOneIsANewOne() {
        const QFETCH(QString, server);
        const Design built = server.startsWith("gpu") ? completedSheet(2, 4, 2) : designOf("dgx-h100", 63);
        const Design refilled = edited(afterDeleting(built, server), addNode(UnitNumber{1}));
        const Changes changes = orderBetween(built, refilled);
        QCOMPARE(linesOf(changes, Category::Node), (QStringList{"buy 1 DGX-H100", "spare 1 DGX-H100"}));
        // Neither it nor its cables inherit what the log knows of the old ones.
        QVERIFY(changes.renamed.empty());
        QCOMPARE(std::ranges::count(changes.cables, Task::Relabel, &CableChange::task), 0);
        QCOMPARE(changes.replaced.contains(server), server.startsWith("dgx"));
        QCOMPARE(serversToOrder(refilled, edited(refilled, addUnit())).filter("spare"), QStringList());
    }

    static void aCancelledSusSwitchesAreNotCountedOn() {
        const Design built = completedSheet(2, 4, 2);
        const Changes changes = orderBetween(built, edited(afterDeleting(built, "su1"), addUnit()));
        QCOMPARE(linesOf(changes, Category::Switch), (QStringList{"buy 8 QM9700", "spare 8 QM9700"}));
    }

    static void replanningBuysNoServer() {
        const Design built = designOf("dgx-h100", 80);
        for (const QString gone : {"dgx-005", "su1"}) {
            const Design gapped = afterDeleting(built, gone);
            QCOMPARE(serversToOrder(gapped, edited(gapped, replan())), QStringList());
        }
        QVERIFY(edited(built, replan()) == built);
    }

    static void aNetworkOfAnotherShapeKeepsItsSwitches() {
        const Design built = designOf("dgx-h100", 127);
        Design shared = built;
        shared.compute().railGroups.resize(4);
        for (int group = 0; group < 4; ++group)
            shared.compute().railGroups[group].rails = {2 * group, (2 * group) + 1};
        const Changes changes = orderBetween(built, shared);
        QVERIFY(!changes.cables.empty());
        QVERIFY(linesOf(changes, Category::Switch).filter("QM9700").size() < 2);
    }

    static void renamedDevicesAreNotBought() {
        const Design built = designOf("dgx-h100", 63);
        const Design renamed = edited(built, must(renameNamed(evaluated(built)->fabric, "dgx-008=canary")));
        QCOMPARE(serversToOrder(built, renamed), QStringList());
    }
};

RAILYARD_TEST(DeviceOrderTest);

} // namespace railyard::test

#include "DeviceOrderTest.moc"
