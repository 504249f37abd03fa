#include "core/editing/Apply.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/NewUnits.h"
#include "core/editing/PartProposals.h"
#include "core/files/importers/PlaceList.h"
#include "core/files/importers/RackList.h"
#include "core/files/storage/BuiltIn.h"
#include "tests/support/Bandwidth.h"
#include "tests/support/Schedules.h"
#include "tests/support/Sheets.h"

namespace railyard::test {

class GrowthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // SUs have 8 leaves of 32 uplinks, and a spine has 64 ports. A leaf has the same number of links to each
    // spine of its group, so an old link can stay only while its pair still has one.
    static void anUnplannedSuMovesTheFewestCables_data() {
        QTest::addColumn<int>("units");
        QTest::addColumn<int>("fewest");
        QTest::addColumn<int>("tiers");
        QTest::newRow("4 spines become 8") << 1 << 8 * 16 << 2;
        QTest::newRow("8 spines become 16") << 2 << 16 * 16 << 2;
        QTest::newRow("16 spines have free ports") << 3 << 0 << 2;
        QTest::newRow("16 spines become 32") << 4 << 32 * 16 << 2;
        QTest::newRow("32 spines have free ports") << 7 << 0 << 2;
        // Each spine gives half its ports to the cores.
        QTest::newRow("a third tier") << 8 << 32 * 32 << 3;
    }

    static void anUnplannedSuMovesTheFewestCables() {
        QFETCH(const int, units);
        QFETCH(const int, fewest);
        QFETCH(const int, tiers);
        const Design before = designOf("dgx-h100", (units * 32) - 1);
        const EditOutcome outcome = must(tryEdit(before, addUnit()));
        const ScheduleDifference difference(before, outcome.design);
        QCOMPARE(difference.removed + difference.movedDevices + difference.moved.filter(" node "),
                 QStringList());
        QCOMPARE(difference.moved.size(), fewest);
        QCOMPARE(outcome.rewiredCables, fewest);
        const EvaluationPtr after = evaluated(outcome.design);
        QCOMPARE(summarise(*after).tiers(), tiers);
        QCOMPARE(weakPair(*after), QString());
        QVERIFY2(!after->hasOpenError(), qPrintable(openRules(*after).join(' ')));
    }

    static void everyTemplateGrowsWithAllItsNetworks_data() {
        QTest::addColumn<int>("unitSize");
        for (const Template& known : builtInTemplates())
            QTest::newRow(qPrintable(known.id)) << known.recipe.unitSize;
    }

    static void everyTemplateGrowsWithAllItsNetworks() {
        QFETCH(const int, unitSize);
        Design design = wholeDesignOf(QTest::currentDataTag(), unitSize);
        for (int step = 0; step < 4; ++step) {
            const Design next = edited(design, addUnit());
            const ScheduleDifference difference(design, next);
            QCOMPARE(difference.removed + difference.movedDevices + difference.moved.filter(" node "),
                     QStringList());
            const EvaluationPtr evaluation = evaluated(next);
            QVERIFY2(!evaluation->hasOpenError(), qPrintable(openRules(*evaluation).join(' ')));
            design = next;
        }
    }

    static void threeTiersKeepFullBandwidthAsTheyGrow() {
        Design design = designOf("dgx-h100", 287);
        for (int step = 0; step < 4; ++step) {
            const Design next = edited(design, addUnit());
            QCOMPARE(ScheduleDifference(design, next).moved.filter(" node "), QStringList());
            QCOMPARE(weakPair(*evaluated(next)), QString());
            design = next;
        }
    }

    static void aSheetsNextSuGetsItsOwnSwitchesNamesAndTheEmptyRacks() {
        QString sheet = "From device,From port,To device,To port\n";
        QString places = "Host,Rack,U\nspine,A1,40\nfe-core,A1,38\n";
        for (const int unit : {1, 2}) {
            sheet += QString("leaf-%1,33,spine,%1\nfe-%1,swp60,fe-core,swp%1\n").arg(unit);
            places += QString("leaf-%1,A%1,36\nfe-%1,A%1,34\n").arg(unit);
            for (const int host : {1, 2}) {
                sheet += QString("gpu%10%2,mlx5_0,leaf-%1,%2\ngpu%10%2,eno1,fe-%1,swp%2\n")
                             .replace("%1", QString::number(unit))
                             .arg(host);
                places += QString("gpu%1,A%2,%3\n").arg((unit * 100) + host).arg(unit).arg(host * 10);
            }
        }
        Design design = designOfSheet(sheet.toUtf8());
        const EvaluationPtr bare = evaluated(design);
        const RackList racks =
            must(parseRackList("Cabinet,x,y,power\nA1,2.1,2.4,45\nA2,2.7,2.4,45\nB7,2.1,5.4,45\n",
                               "racks.csv", design.recipe, LengthUnit::Metres));
        for (const Edit& edit :
             {assignPart(devicesMatching(bare->fabric, "spine"), {"QM9700"}),
              assignPart(devicesMatching(bare->fabric, "fe-*"), {"SN4600C"}), importRacks(racks.racks),
              placeDevices(must(parsePlaceList(places, "places.csv")).rows)})
            design = edited(design, edit);
        const EvaluationPtr grown = evaluated(edited(design, addUnit()));
        const Fabric& fabric = grown->fabric;
        QVERIFY(grown->design().rooms == design.rooms);
        QCOMPARE(placeText(fabric, deviceNamed(fabric, "gpu302")), "B7 U20");
        QCOMPARE(endText(fabric, fabric[linkAt(fabric, "gpu302", "eno1")].b), "fe-3 swp2");
        QCOMPARE(endText(fabric, fabric[linkAt(fabric, "fe-3", "swp60")].b), "fe-core swp3");
    }

    static void aSheetGrowsByItsOwnPattern() {
        const Design before = completedSheet(2, 4, 2);
        const Design after = edited(before, addUnit());
        const ScheduleDifference difference(before, after);
        QCOMPARE(difference.removed + difference.moved + difference.movedDevices, QStringList());
        // The customer's own sheet for three SUs.
        const ScheduleDifference fromSheet(completedSheet(3, 4, 2), after);
        QCOMPARE(fromSheet.added + fromSheet.removed + fromSheet.moved + fromSheet.goneDevices,
                 QStringList());
    }
};

RAILYARD_TEST(GrowthTest);

} // namespace railyard::test

#include "GrowthTest.moc"
