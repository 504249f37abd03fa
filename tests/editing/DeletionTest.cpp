#include "core/editing/Apply.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/NamedEdits.h"
#include "core/editing/NewUnits.h"
#include "core/editing/RackUses.h"
#include "core/editing/Replan.h"
#include "core/editing/UnitEdits.h"
#include "core/editing/WiringEdits.h"
#include "core/files/storage/DesignFile.h"
#include "core/model/design/ResilienceEdits.h"
#include "core/planning/tenancy/TenantEdits.h"
#include "core/presentation/descriptions/Outline.h"
#include "tests/support/NamedChanges.h"
#include "tests/support/Schedules.h"

namespace railyard::test {
namespace {

Design withTenantOn(const Design& design, const QString& node) {
    const EvaluationPtr evaluation = evaluated(design);
    const std::array nodes{ObjectRef(deviceNamed(evaluation->fabric, node))};
    return edited(edited(design, createInTenancy({"acme", "training"})),
                  attachGpus(evaluation->fabric, {"acme", "training"}, gpusIn(evaluation->fabric, nodes)));
}

QStringList nodesOfTenant(const Design& design) {
    const EvaluationPtr evaluation = evaluated(design);
    const Occupancy occupancy(evaluation->fabric, evaluation->design().tenancy);
    QStringList names;
    for (const Gpu gpu : occupancy.holdings().front().gpus)
        names += evaluation->fabric[gpu.node].name;
    names.removeDuplicates();
    return names;
}

} // namespace

class DeletionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void anEmptiedRackGoesAlone() {
        const QString path = sharedFile("cases/designs/colo-bid.yaml");
        if (path.isEmpty())
            QSKIP("The reference material is absent.");
        const Design before = must(loadDesign(path));
        const Design after =
            afterDeleting(afterDeleting(afterDeleting(before, "acme-gpu007"), "acme-gpu008"), "DH2-101.04");
        QCOMPARE(after.installedNodes(), before.installedNodes() - 2);
        const ScheduleDifference difference(before, after);
        QCOMPARE(difference.moved + difference.added + difference.movedDevices, QStringList());
        QCOMPARE(difference.goneDevices.filter(QRegularExpression("^(?!.*pdu)")),
                 (QStringList{"acme-gpu007", "acme-gpu008"}));
    }

    static void aDeletedSuTakesOnlyItsOwn_data() {
        QTest::addColumn<QString>("firstHost");
        QTest::newRow("su1") << "dgx-001";
        QTest::newRow("su2") << "dgx-033";
        QTest::newRow("su4") << "dgx-097"; // UFM is on its leaves.
    }

    static void aDeletedSuTakesOnlyItsOwn() {
        QFETCH(const QString, firstHost);
        const Design before = wholeDesignOf("dgx-h100", 127);
        const Design after = afterDeleting(before, QTest::currentDataTag());
        const ScheduleDifference difference(before, after);
        QCOMPARE(difference.movedDevices, QStringList());
        QCOMPARE((difference.added + difference.moved).filter(QRegularExpression("^(?!.*ufm)")),
                 QStringList());
        QCOMPARE(difference.goneDevices.filter("dgx").front(), firstHost);
        QCOMPARE(difference.goneDevices.filter(QRegularExpression("^(?!dgx|pdu|.*leaf-0)")), QStringList());
        QVERIFY(!evaluated(after)->hasOpenError());
    }

    static void aDeletedLinkOfUfmIsForgottenWhenUfmGivesWay() {
        const Design full = afterDeleting(wholeDesignOf("dgx-h100", 31), "C-U01-01.1");
        QCOMPARE(full.linkOverrides.size(), 1U);
        QCOMPARE(openRules(*evaluated(edited(full, addNode(UnitNumber{1})))), QStringList{"ufm.no-port"});
    }

    static void aPduThatWasMovedOutOfAnSuOutlivesIt() {
        Design design = wholeDesignOf("dgx-h100", 63);
        const EvaluationPtr whole = evaluated(design);
        const QString name = "pdu-" + design.units.back().racks.front().text + "-1";
        const DeviceKey pdu = whole->fabric[deviceNamed(whole->fabric, name)].key;
        const Place place{design.units.front().racks.front(), 1};
        design = edited(design, {"Move", [&](Design& moved) -> Status {
                                     pinDevice(moved, pdu, place);
                                     return Done{};
                                 }});
        const EvaluationPtr after = evaluated(edited(afterDeleting(design, "su2"), addUnit()));
        const std::optional<DeviceIndex> kept = after->fabric.findDevice(pdu);
        QVERIFY(kept);
        QCOMPARE(after->fabric[kept.value_or(DeviceIndex{})].name, name);
        QVERIFY(!openRules(*after).contains("name.duplicate"));
    }

    static void anArrayOutlivesItsSuAndTheRackThatWentWithIt() {
        Design before = wholeDesignOf("dgx-h100", 63);
        // Without central racks, the arrays stand with the leaves of the first SU.
        before.serviceRacks.clear();
        before.compute().spineRacks.clear();
        const EvaluationPtr whole = evaluated(before);
        const Unit& first = before.units.front();
        QCOMPARE(whole->fabric.rackName(deviceNamed(whole->fabric, "array-01")),
                 first.leafRacks.front().text);
        std::vector<ObjectRef> racks;
        for (const RackIndex rack : before.racks.indices()) {
            if (roleOf(before, before.racks[rack].id).unit == first.number)
                racks.emplace_back(rack);
        }
        const Design after = edited(before, deleteObjects(whole->fabric, racks));
        QCOMPARE(after.units.size(), 1U);
        QCOMPARE(ScheduleDifference(before, after).goneDevices.filter("array"), QStringList());
    }

    static void aUfmWithoutAPortOutlivesItsTwin() {
        const Design design = afterDeleting(afterDeleting(wholeDesignOf("dgx-h100", 63), "su2"), "ufm-1");
        QCOMPARE(ScheduleDifference(design, afterDeleting(design, "dgx-032")).added.filter(" ufm ").size(),
                 2);
    }

    static void ufmThatLosesItsLeavesIsReportedUntilAPositionIsFree() {
        const Design design = afterDeleting(wholeDesignOf("dgx-h100", 63), "su2");
        QCOMPARE(openRules(*evaluated(design)), QStringList{"ufm.no-port"});
        const Design freed = afterDeleting(design, "dgx-032");
        QCOMPARE(openRules(*evaluated(freed)), QStringList());
        QCOMPARE(ScheduleDifference(design, freed).added.filter(" ufm ").size(), 4);
    }

    static void aNewSuTakesTheRacksThatADeletedOneLeft() {
        const Design before = wholeDesignOf("dgx-h100", 95);
        const Design design = edited(afterDeleting(before, "su1"), addUnit());
        QVERIFY(design.units.back().racks == before.units.front().racks &&
                design.units.back().leafRacks == before.units.front().leafRacks);
    }

    static void aNewSuInheritsNothingOfADeletedOne() {
        Design design = withTenantOn(wholeDesignOf("dgx-h100", 63), "dgx-040");
        design = edited(design, setPortState(must(parsePortKey("su2/leaf0:1/1/1")), PortState::Dead));
        design = edited(design, saveScenario({"Leaf down", {"leaf-02-1", "spine-01"}}));
        design = edited(afterDeleting(design, "su2"), addUnit());
        QCOMPARE(design.units.back().number, UnitNumber{3});
        QVERIFY(design.portOverrides.empty());
        QCOMPARE(nodesOfTenant(design), QStringList());
        QCOMPARE(design.resilience.scenarios.front().failed, QStringList{"device/spine1"});
        const EvaluationPtr evaluation = evaluated(design);
        QCOMPARE(
            evaluation->fabric[must(evaluation->fabric.findDevice(must(parseDeviceKey("su3/node1"))))].name,
            "dgx-065");
    }

    static void aNodeInAFreedPositionHasNoTenant() {
        const Design design = afterDeleting(withTenantOn(designOf("dgx-h100", 8), "dgx-003"), "dgx-003");
        const Design refilled = edited(design, addNode(UnitNumber{1}));
        QCOMPARE(refilled.installedNodes(), 8);
        QCOMPARE(nodesOfTenant(refilled), QStringList());
    }

    static void aRenamedRackKeepsWhatNamesIt() {
        Design design = wholeDesignOf("dgx-h100", 8);
        const RackId rack = design.units.front().racks.front();
        std::ranges::find(design.racks, rack, &Rack::id)->powerLimit = Power{1000};
        design.field.poweredRacks = {rack};
        design.waivers.push_back(
            {.rule = {"rack.power"}, .subjects = {"rack/" + rack.text}, .reason = "Metered"});
        design = edited(design, saveScenario({"Rack down", {rack.text}}));
        QCOMPARE(openRules(*evaluated(design)), QStringList());
        const Design after = afterRenaming(design, rack.text + "=North 7");
        QCOMPARE(after.field.poweredRacks, std::vector{RackId{"North 7"}});
        QCOMPARE(after.resilience.scenarios.front().failed, QStringList{"rack/North 7"});
        QCOMPARE(openRules(*evaluated(after)), QStringList());
    }

    static void anSusLineInTheTreeDoesNotCountADeletedNode() {
        const EvaluationPtr evaluation = evaluated(afterDeleting(designOf("dgx-h100", 63), "dgx-005"));
        QStringList details;
        for (std::vector open{outlineOf(*evaluation, Table<UnitIndex, std::optional<Severity>>(2))};
             !open.empty();) {
            const OutlineEntry entry = open.back();
            open.pop_back();
            if (std::holds_alternative<UnitIndex>(entry.object))
                details += entry.detail;
            else if (entry.children)
                std::ranges::copy(entry.children(), std::back_inserter(open));
        }
        QCOMPARE(details, (QStringList{"31 nodes", "31 nodes"}));
    }

    static void replanningClosesTheGapOfAWholeNvlinkDomain() {
        const Design before = designOf("gb200-nvl72", 72);
        const Design design =
            edited(afterDeleting(before, before.units.front().racks.front().text), replan());
        QCOMPARE(design.installedNodes(), 54);
        QVERIFY(design.deviceOverrides.empty() && !evaluated(design)->hasOpenError());
    }

    static void replanningGivesWhatANewDesignHas() {
        const Design gapped = afterDeleting(withTenantOn(designOf("dgx-h100", 95), "dgx-070"), "su1");
        const Design design = edited(gapped, replan());
        const auto endsOf = [](const Design& one) {
            QStringList ends;
            for (const CsvRow& row : parseCsv(exported(evaluated(one), "schedule-csv")))
                ends += QStringList{row["cable_id"], row["a_device"], row["a_port"], row["b_device"],
                                    row["b_port"]}
                            .join(' ');
            return ends;
        };
        QCOMPARE(endsOf(design), endsOf(designOf("dgx-h100", 63)));
        QCOMPARE(nodesOfTenant(design), QStringList{"dgx-038"});
    }
};

RAILYARD_TEST(DeletionTest);

} // namespace railyard::test

#include "DeletionTest.moc"
