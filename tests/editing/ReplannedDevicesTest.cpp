#include "core/editing/NewUnits.h"
#include "core/editing/Replan.h"
#include "core/editing/SideEffects.h"
#include "core/editing/UnitEdits.h"
#include "core/presentation/drawing/ChangeMarks.h"
#include "tests/support/NamedChanges.h"
#include "tests/support/Terminal.h"

namespace railyard::test {
namespace {

// Such as "out array-01" and "in edge", sorted, of the devices whose names start so.
QStringList comingsAndGoings(const Design& before, const Design& after, const QString& start) {
    const Changes changes = orderBetween(before, after);
    QStringList lines;
    for (const DeviceChange& change : changes.devices) {
        if (change.task == DeviceTask::Remove && change.before->name.startsWith(start))
            lines += "out " + change.before->name;
        if (change.task == DeviceTask::Mount && change.after->name.startsWith(start))
            lines += "in " + change.after->name;
    }
    lines.sort();
    return lines;
}

Design replanned(const Design& design) {
    return reopened(edited(design, replan()));
}

// The device is called "extra". Without a port it stays uncabled.
Design withExtra(const Design& design, const QString& part, const QString& port) {
    const Design placed = withDeviceByHand(design, part, "extra", 3);
    return port.isEmpty() ? placed : withCableByHand(placed, "extra " + port, "leaf-01-0 1/9/1");
}

} // namespace

// Re-plan passes names on, so a work order must know appliances and what was placed by hand by more than
// those.
class ReplannedDevicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theArraysThatWereDeletedAreTheOnesThatLeave() {
        const Terminal cli;
        cli.ok("new --template dgx-h100 --nodes 95 -o pod.yaml");
        cli.ok("log issue pod.yaml A");
        cli.ok("log serial pod.yaml array-01 RETURNED");
        cli.ok("log serial pod.yaml array-04 KEPT");
        cli.ok("edit pod.yaml -o pod.yaml --delete su1 --delete array-01 --delete array-02 --delete array-03 "
               "--replan");
        cli.ok("log issue pod.yaml B");
        const QByteArray first = cli.run("log scan pod.yaml array-01").out;
        QVERIFY2(first.contains("KEPT") && !first.contains("RETURNED"), first);
        QVERIFY(!cli.run("log scan pod.yaml array-04").out.contains("KEPT"));
    }

    static void aDeletedSusCablesAreNotDrawnOnThoseThatTookItsNames() {
        const Design built = designOf("dgx-h100", 95);
        const Design later = replanned(afterDeleting(built, "su1"));
        const auto changes = std::make_shared<const Changes>(orderBetween(built, later));
        const EvaluationPtr evaluation = evaluated(later);
        const ChangeScene scene(changes, evaluation->fabric);
        const auto removed = std::ranges::find(changes->cables, "dgx-001", [&](const CableChange& change) {
            return change.kind == ChangeKind::Removed
                       ? changes->before->cables.cell(*change.before, Heading::Device, 0)
                       : QString();
        });
        QVERIFY(removed != changes->cables.end());
        const std::vector<ObjectRef> ends = scene.endsOf(static_cast<int>(removed - changes->cables.begin()));
        QCOMPARE(std::ranges::count(ends, ObjectRef(deviceNamed(evaluation->fabric, "dgx-001"))), 0);
    }

    // Its spines and their cables come back as they were in A.
    static void growthAfterAnIssuedReplanIsNotOutOfDate() {
        const Terminal cli;
        cli.ok("new --template dgx-h100 --nodes 95 --networks compute -o pod.yaml");
        cli.ok("log issue pod.yaml A");
        const QByteArray first = contentsOf(cli.path("pod.yaml"));
        cli.ok("edit pod.yaml -o pod.yaml --delete su2 --replan");
        cli.ok("log issue pod.yaml B");
        cli.ok("edit pod.yaml -o pod.yaml --add-sus 1");
        const QByteArray grown = contentsOf(cli.path("pod.yaml"));
        writeFile(cli.path("pod.yaml"), first);
        QVERIFY(cli.run("log issue pod.yaml C").err.contains("out of date"));
        writeFile(cli.path("pod.yaml"), grown);
        cli.ok("log issue pod.yaml C");
    }

    static void anOldCopyWithAReplanOfItsOwnIsOutOfDate() {
        const Terminal cli;
        cli.ok("new --template dgx-h100 --nodes 60 --networks compute -o pod.yaml");
        cli.ok("edit pod.yaml -o pod.yaml --delete dgx-059");
        cli.ok("log issue pod.yaml A");
        const QByteArray first = contentsOf(cli.path("pod.yaml"));
        cli.ok("edit pod.yaml -o pod.yaml --replan");
        cli.ok("edit pod.yaml -o pod.yaml --delete spine-01");
        cli.ok("log issue pod.yaml B");
        writeFile(cli.path("pod.yaml"), first);
        cli.ok("edit pod.yaml -o pod.yaml --replan");
        QVERIFY(cli.run("log issue pod.yaml C").err.contains("out of date"));
    }

    static void aNewSuInADeletedOnesRacksReusesTheCablesThatLieThere() {
        const Design built = designOf("dgx-h100", 95);
        const Changes changes =
            orderBetween(built, edited(replanned(afterDeleting(built, "su2")), addUnit()));
        int inPlace = 0;
        for (const auto& [from, to] : changes.reuses) {
            const auto isSame = [&, old = from, now = to](Heading heading) {
                return changes.before->cables.cell(old, heading) == changes.after->cables.cell(now, heading);
            };
            if (changes.after->cables.cell(to, Heading::Role) == "node")
                inPlace += isSame(Heading::Rack) && isSame(Heading::U) && isSame(Heading::Port) ? 1 : 0;
        }
        QVERIFY2(inPlace >= 31 * 8, QByteArray::number(inPlace));
    }

    static void replanNamesAHandCableThatItHasNoPlaceFor() {
        const Design placed = withDeviceByHand(designOf("dgx-h100", 95), "QM9700", "extra", 3);
        const Design onFull = afterDeleting(withCableByHand(placed, "extra 1/1/1", "spine-02 1/32/2"), "su2");
        const EvaluationPtr cabled = evaluated(onFull);
        const QString id = cabled->fabric.cableId(linkAt(cabled->fabric, "extra", "1/1/1"));
        Design refused = onFull;
        const Status status = replan().change(refused);
        QVERIFY(!status && status.error().message.contains(": " + id + " on spine-02."));

        const Design onDropped =
            afterDeleting(withCableByHand(placed, "extra 1/1/1", "spine-12 1/32/2"), "su2");
        QVERIFY(sideEffects(onDropped, replanned(onDropped)).endsWith("gone: " + id + '.'));
    }

    static void aNewSusArraysAreNewAfterAnyNumberOfReplans() {
        const Design built = wholeDesignOf("dgx-h100", 95);
        for (const auto& [unit, arrays] : {std::pair("su1", QStringList{"array-01", "array-02", "array-03"}),
                                           {"su3", {"array-07", "array-08", "array-09"}}}) {
            Design later = afterDeleting(built, unit);
            QStringList gone;
            for (const QString& array : arrays) {
                later = afterDeleting(later, array);
                gone += "out " + array;
            }
            later = replanned(later);
            QCOMPARE(comingsAndGoings(built, later, "array"), gone);
            QVERIFY(replanned(later) == later);
            later = edited(later, addUnit());
            const QStringList expected = QStringList{"in array-07", "in array-08", "in array-09"} + gone;
            QCOMPARE(comingsAndGoings(built, later, "array"), expected);
            QCOMPARE(comingsAndGoings(built, replanned(later), "array"), expected);
        }
    }

    static void aDevicePlacedByHandIsFollowed_data() {
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("port");
        QTest::newRow("a switch") << "QM9700" << "1/32/1";
        QTest::newRow("a node") << "DGX-H200" << "OSFP4P2";
        QTest::newRow("uncabled") << "QM9700" << "";
    }

    static void aDevicePlacedByHandIsFollowed() {
        const QFETCH(QString, part);
        const QFETCH(QString, port);
        const Design built = withExtra(designOf("dgx-h100", 8), part, port);
        const Design shrunk = replanned(afterDeleting(built, "dgx-002"));
        QCOMPARE(comingsAndGoings(built, shrunk, "extra"), QStringList());
        QVERIFY(replanned(shrunk) == shrunk);
        const Design refilled = edited(shrunk, addNode(UnitNumber{1}));
        QCOMPARE(comingsAndGoings(built, refilled, "extra"), QStringList());
        QCOMPARE(comingsAndGoings(built, refilled, "dgx"), (QStringList{"in dgx-008", "out dgx-002"}));

        const Design without = afterDeleting(afterDeleting(built, "extra"), "dgx-002");
        for (const Design& replaced :
             {withExtra(without, part, port), replanned(withExtra(without, part, port)),
              withExtra(replanned(without), part, port),
              withExtra(replanned(afterDeleting(replanned(without), "dgx-001")), part, port)})
            QCOMPARE(comingsAndGoings(built, replaced, "extra"), (QStringList{"in extra", "out extra"}));
    }

    static void cablingADeviceDoesNotMakeItANewOne_data() { aDevicePlacedByHandIsFollowed_data(); }

    static void cablingADeviceDoesNotMakeItANewOne() {
        const QFETCH(QString, part);
        const QFETCH(QString, port);
        const Design plain = designOf("dgx-h100", 8);
        const Design cabled = withExtra(plain, part, port);
        for (const Design& later : {cabled, replanned(afterDeleting(cabled, "dgx-002"))})
            QCOMPARE(comingsAndGoings(withExtra(plain, part, {}), later, "extra"), QStringList());
    }
};

RAILYARD_TEST(ReplannedDevicesTest);

} // namespace railyard::test

#include "ReplannedDevicesTest.moc"
