#include "core/base/NameSeries.h"
#include "core/editing/Apply.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/NamedEdits.h"
#include "core/editing/NewUnits.h"
#include "core/editing/UnitEdits.h"
#include "core/files/importers/RackList.h"
#include "core/files/storage/DesignFile.h"
#include "core/site/revisions/Changes.h"
#include "tests/support/NamedChanges.h"
#include "tests/support/Schedules.h"
#include "tests/support/Sheets.h"
#include "tests/support/Terminal.h"

#include <QRegularExpression>

namespace railyard::test {
namespace {

Design afterRackList(const Design& design, const QString& list) {
    return edited(
        design, importRacks(must(parseRackList(list, "racks.csv", design.recipe, LengthUnit::Metres)).racks));
}

// Each as "name part".
QStringList nodesOfUnit(const Design& design, int unit) {
    const EvaluationPtr evaluation = evaluated(design);
    QStringList nodes;
    for (const Device& device : evaluation->fabric.devices()) {
        if (device.role() == Role::Node && number(device.key.unit) == unit)
            nodes += device.name + ' ' + device.type->id.text;
    }
    return nodes;
}

} // namespace

// A customer returns servers, swaps models, and cancels and repeats orders.
class ChangeOfMindTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aReturnedServersNameIsNotGivenToANewOne() {
        const Design built = completedSheet(2, 4, 2);
        const Design grown = edited(reopened(afterDeleting(built, "gpu008")), addUnit());
        QCOMPARE(nodesOfUnit(grown, 3).first(), "gpu009 DGX-H100");
        const Changes changes = must(changesBetween(*evaluated(built), *evaluated(grown)));
        QCOMPARE(changes.count(ChangeKind::Moved), 0);
        QCOMPARE(changes.count(ChangeKind::Removed), 8);
    }

    static void aCancelledSuThatIsOrderedAgainIsAnotherOne() {
        const Design ordered = edited(completedSheet(2, 4, 2), addUnit());
        const Design again = edited(reopened(afterDeleting(ordered, "su3")), addUnit());
        QCOMPARE(nodesOfUnit(again, 4).first(), "gpu013 DGX-H100");
        const ScheduleDifference difference(ordered, again);
        // Each of 8 leaves has 4 hosts and 2 uplinks.
        QCOMPARE(difference.removed.size(), 48);
        QCOMPARE(difference.added.size(), 48);
        QCOMPARE(difference.moved, QStringList());
    }

    static void namesGoOn_data() {
        QTest::addColumn<QString>("groups"); // The last is the model.
        QTest::addColumn<QString>("retired");
        QTest::addColumn<QString>("next");
        QTest::newRow("rows") << "DC2-A1 DC2-A2|DC2-B1 DC2-B2" << "" << "DC2-C1 DC2-C2";
        QTest::newRow("a letter that was given") << "l-a1 l-a2|l-b1 l-b2" << "l-c1 l-c2" << "l-d1 l-d2";
        QTest::newRow("letters of kinds") << "m1 n1|m2 n2" << "" << "m3 n3";
        QTest::newRow("hundreds") << "g101 g102|g201 g202" << "g301 g302" << "g401 g402";
        QTest::newRow("the last letter") << "y1 y2|z1 z2" << "" << "z3 z4";
    }

    static void namesGoOn() {
        QFETCH(const QString, groups);
        QFETCH(const QString, retired);
        QFETCH(const QString, next);
        const QStringList first = groups.section('|', 0, 0).split(' ');
        const QStringList model = groups.section('|', 1).split(' ');
        QCOMPARE(continueNames(model, {first, model}, 2, first + model, retired.split(' ')).join(' '), next);
    }

    static void aOneOffReplacementIsNotCopied() {
        const Design swapped = afterAssigning(completedSheet(1, 4, 2), "gpu002=DGX-H200");
        const EditOutcome grown = must(tryEdit(swapped, addUnit()));
        QCOMPARE(nodesOfUnit(grown.design, 2).filter("DGX-H100").size(), 4);
        QVERIFY2(grown.remark.contains("SU 2 has 4 × DGX-H100"), qPrintable(grown.remark));
        QCOMPARE(nodesOfUnit(grown.design, 1), nodesOfUnit(swapped, 1));
    }

    static void aRemovedLeafsGapIsNotCopied() {
        const Design gapped = afterDeleting(completedSheet(2, 4, 2), "ibleaf-2-1");
        QCOMPARE(ScheduleDifference(gapped, edited(gapped, addUnit())).added.size(), 8 * (4 + 2));
    }

    static void aNewSuHasThePartThatAllNodesWereGiven() {
        for (const QString part : {"DGX-H200", "HGX-H200-CX7"}) {
            const Design grown = edited(afterAssigning(designOf("dgx-h100", 63), "dgx-*=" + part), addUnit());
            QCOMPARE(nodesOfUnit(grown, 3).filter(part).size(), 32);
        }
    }

    static void aDefaultPartThatNoSuHasIsUsedAndNamed() {
        Design design = designOf("dgx-h100", 63);
        QVERIFY(!must(tryEdit(design, addUnit())).remark.contains("default"));
        design.recipe.node = {"DGX-H200"};
        const EditOutcome grown = must(tryEdit(design, addUnit()));
        QCOMPARE(nodesOfUnit(grown.design, 3).filter("DGX-H200").size(), 32);
        QVERIFY2(grown.remark.contains("default node type, DGX-H200"), qPrintable(grown.remark));
    }

    static void aHalfBuiltSuIsFilledAsItsOwnersWould() {
        const Terminal shell;
        must(saveDesign(afterRackList(completedSheet(1, 3, 2), "name,x,y,power\nR1-3,4.2,2.4,45\n"),
                        shell.path("half.yaml")));
        shell.ok("edit half.yaml -o full.yaml --add-nodes su1=3");
        const ScheduleDifference fromSheet(completedSheet(1, 6, 2),
                                           must(loadDesign(shell.path("full.yaml"))));
        QCOMPARE(fromSheet.added + fromSheet.removed + fromSheet.moved + fromSheet.goneDevices +
                     fromSheet.movedDevices,
                 QStringList());
        QVERIFY(shell.run("edit half.yaml --dry-run --add-nodes R1-3=1").err.contains("su2=4"));
    }

    static void aNodeTakesAReturnedServersSlotAndPortsButNotItsName() {
        const Design design =
            edited(afterDeleting(completedSheet(2, 4, 2), "gpu008"), addNode(UnitNumber{2}));
        const EvaluationPtr evaluation = evaluated(design);
        const Fabric& fabric = evaluation->fabric;
        QCOMPARE(placeText(fabric, deviceNamed(fabric, "gpu009")), "R2-2 U27");
        QCOMPARE(endText(fabric, fabric[linkAt(fabric, "gpu009", "OSFP4P2")].b), "ibleaf-2-1 1/2/2");
    }

    static void aRackListChangesOnlyWhatItStates() {
        const Design before = afterRackList(
            completedSheet(1, 4, 2), "name,x,y,free U,power,phase,facing\nR1-2,3.6,2.4,2-40,30,2,north\n");
        for (const char* list :
             {"name,x,y\nR1-2,4.2,2.4\n", "name,x,y,free U,power,phase,facing\nR1-2,4.2,2.4,,,,\n"}) {
            const Design after = afterRackList(before, list);
            Rack expected = *std::ranges::find(before.racks, RackId{"R1-2"}, &Rack::id);
            expected.centre.x = millimetres(4200);
            QVERIFY(*std::ranges::find(after.racks, RackId{"R1-2"}, &Rack::id) == expected);
            QVERIFY(openRules(*evaluated(after)).contains("rack.power"));
        }
    }

    static void anArrayMayStandOnTheComputeFabricOfASheet() {
        for (const QByteArray port : {"P1", "ib0", "mlx5_0"}) {
            Design design = designOfSheet(fourColumnSheet(1, 4, 2) + "stor1," + port + ",ibleaf-1-1,20\n");
            for (const char* parts : {"gpu*=DGX-H100", "ib*=QM9700", "stor1=ARRAY-400G"})
                design = afterAssigning(design, parts);
            const EvaluationPtr evaluation = evaluated(design);
            const Fabric& fabric = evaluation->fabric;
            QCOMPARE(endText(fabric, fabric[linkAt(fabric, "stor1", "P1")].b), "ibleaf-1-1 1/10/2");
            QCOMPARE(openRules(*evaluation).filter(QRegularExpression("^link")), QStringList());
        }
    }

    static void newSpinesStandBesideTheOthersAndTheCablesThatReachStay() {
        // Two full spines: 16 leaves have 4 links to each.
        QString sheet = fourColumnSheet(2, 4, 0).replace("To port\n", "To port,Length\n");
        for (int leaf = 0; leaf < 16; ++leaf) {
            for (int link = 0; link < 8; ++link)
                sheet += QString("ibleaf-%1-%2,%3,ibspine-%4,%5,50 m\n")
                             .arg((leaf / 8) + 1)
                             .arg((leaf % 8) + 1)
                             .arg(33 + link)
                             .arg((link / 4) + 1)
                             .arg((leaf * 4) + (link % 4) + 1);
        }
        const Terminal shell;
        writeFile(shell.path("sheet.csv"), sheet.toUtf8());
        writeFile(shell.path("racks.csv"), racksOfSheet(2, 4));
        writeFile(shell.path("places.csv"), placesOfSheet(2, 4, 2));
        shell.ok("edit sheet.csv -o pod.yaml --part gpu*=DGX-H100 --part ib*=QM9700 --racks racks.csv "
                 "--places places.csv --lay-trays");
        const EvaluationPtr before = evaluated(must(loadDesign(shell.path("pod.yaml"))));
        const EvaluationPtr after = evaluated(edited(before->design(), addUnit()));
        QCOMPARE(after->fabric.rackName(deviceNamed(after->fabric, "ibspine-4")), "NET");
        std::map<Task, int> tasks;
        for (const CableChange& change : must(changesBetween(*before, *after)).cables)
            ++tasks[change.task];
        QVERIFY(tasks == (std::map<Task, int>{{Task::Replug, 64}, {Task::Pull, 8 * (4 + 8)}}));
    }
};

RAILYARD_TEST(ChangeOfMindTest);

} // namespace railyard::test

#include "ChangeOfMindTest.moc"
