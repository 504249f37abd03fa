#include "app/document/Document.h"
#include "core/editing/Apply.h"
#include "core/editing/Fill.h"
#include "core/editing/FloorEdits.h"
#include "core/editing/NewUnits.h"
#include "core/editing/RackUses.h"
#include "core/editing/RoomEdits.h"
#include "core/editing/SideEffects.h"
#include "core/editing/WiringEdits.h"
#include "core/files/importers/RackList.h"
#include "core/files/storage/DesignFile.h"
#include "core/planning/cabling/TrayLaying.h"
#include "core/presentation/properties/ObjectProperties.h"
#include "tests/support/RandomDesigns.h"

namespace railyard::test {
namespace {

template <typename Index>
ObjectRef anyOf(IndexRange<Index> range) {
    return range.size() == 0 ? ObjectRef() : static_cast<Index>(pick(0, range.size() - 1));
}

Edit orNothing(const Result<Edit>& edit) {
    return edit ? *edit : combine({}, {});
}

Edit randomEdit(const Evaluation& evaluation) {
    const Fabric& fabric = evaluation.fabric;
    const Design& design = fabric.design();
    const Selection all{anyOf(design.racks.indices()), anyOf(design.units.indices()),
                        anyOf(design.trays.indices()), anyOf(fabric.installedLinks()),
                        anyOf(fabric.devices().indices())};
    const std::span one = std::span(all).subspan(pick(0, 4), 1);
    const FloorItems items(design, std::span(all).first(pick(1, 3)));
    const Point point{millimetres(pick(0, 9000)), millimetres(pick(0, 9000))};
    std::vector<Edit> edits{moveItems(items, point),
                            rotateItems(items),
                            alignRacks(items, Alignment::Top),
                            distributeRacks(items),
                            pasteItems(fabric.sharedDesign(), items, point),
                            deleteObjects(fabric, one),
                            addRacks(rowBetween(design, {}, point)),
                            addTray({{}, point}),
                            addObstacle(ObstacleKind::Column, {{}, point}),
                            addUnit(),
                            addSpines(),
                            groupRails({pick(0, 7), pick(0, 7)}),
                            layTrays()};
    for (const Property& property : propertiesOf(evaluation, one))
        edits.push_back(property.editTo(property.choices.isEmpty()
                                            ? QString::number(pick(0, 9))
                                            : property.choices[pick(0, sizeOf(property.choices) - 1)]));
    for (const LinkIndex link : allOf<LinkIndex>(all)) {
        const DeviceIndex device = std::get<DeviceIndex>(all.back());
        const Result<Rewiring> plan = planRewiring(fabric, {fabric[link].a, device, std::nullopt});
        edits.insert(edits.end(),
                     {orNothing(plan ? Result<Edit>(plan->edit) : plan.error()),
                      setPortState(fabric.keyOf(fabric[link].b), PortState::Dead),
                      orNothing(placeDevice(fabric, device, std::get<RackIndex>(all.front()), pick(1, 40))),
                      orNothing(placeNewDevice(fabric, design.recipe.node, std::get<RackIndex>(all.front()),
                                               pick(1, 40)))});
    }
    return edits[pick(0, sizeOf(edits) - 1)];
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aRackThatIsGoneGetsNoUse() {
        const Edit late{"Use", [](Design& design) -> Status {
                            assignRack(design, {"Z99"}, {RackUse::Cores});
                            return Done{};
                        }};
        const Result<Design> edited = applyEdit(designOf("dgx-h100", 4), late);
        QVERIFY(!edited && edited.error().message.contains("Z99 is gone"));
    }

    void anyRunOfEditsFullyUndoneGivesTheStartingDesign() {
        QVERIFY(forAll(60, [] {
            const Design start = designOf("dgx-h100", pick(1, 40));
            Document document;
            document.open(std::make_shared<const Snapshot>(evaluated(start)), {}, true);
            for (int step = pick(1, 15); step > 0; --step) {
                const Snapshot shown(evaluated(*document.design()));
                document.submit(randomEdit(*shown.evaluation));
                const Result<Design> reopened =
                    parseDesign(designToYaml(*document.design(), {}), "test.yaml");
                require(reopened && *reopened == *document.design(),
                        document.history().undoText() + (reopened ? QString() : reopened.error().text()));
            }
            while (document.history().canUndo())
                document.history().undo();
            require(*document.design() == start && !document.isModified(), "the starting design");
        }));
    }

    void movingOneRackChangesFewLinesOfTheFile() {
        const Design before = designOf("dgx-h100", 2047);
        const Design after = edited(before, moveItems({before, Selection{RackIndex{1}}}, {{}, metres(1)}));
        const QStringList old = designToYaml(before, {}).split('\n');
        QStringList added = designToYaml(after, {}).split('\n');
        added.removeIf([&](const QString& line) { return old.contains(line); });
        QCOMPARE(added.size(), 3);
    }

    void aLinkOnADeadPortTakesAFreeOneOrIsReported() {
        const Design design = designOf("dgx-h100", 63);
        const EvaluationPtr spare =
            evaluated(edited(design, setPortState(must(parsePortKey("su2/leaf7:1/1/1")), PortState::Dead)));
        QCOMPARE(spare->fabric.cableId(linkAt(spare->fabric, "leaf-02-7", "1/16/2")), "C-L02-7-01.1");
        QCOMPARE(openRules(*spare), QStringList());
        QCOMPARE(openRules(*evaluated(
                     edited(design, setPortState(must(parsePortKey("su1/leaf7:1/1/1")), PortState::Dead)))),
                 QStringList{"port.blocked"});
    }

    void spinesAreAddedEvenlyAndRemovedSingly() {
        const Design design = designOf("dgx-h100", 31);
        QCOMPARE(summarise(*evaluated(edited(design, addSpines()))).spines, 8);
        const EvaluationPtr fewer =
            evaluated(edited(design, removeDevices({must(parseDeviceKey("spine2"))})));
        QCOMPARE(summarise(*fewer).worstLeafRatio, 4.0 / 3);
    }

    void trayFillIsTheCablesCrossSectionOverTheTrays() {
        const EvaluationPtr evaluation =
            evaluated(must(loadDesign(SOURCE_DIR "/tests/fixtures/two-racks.yaml")));
        const double fullest =
            std::ranges::max(trayFill(evaluation->fabric, evaluation->cables), {}, &FilledStretch::share)
                .share;
        QVERIFY(std::abs(fullest - (8 * 7.0686 / (450 * 100))) < 1e-7); // Eight fibres of 3 mm.
    }

    void aHallOfNorthSouthRowsIsFilledAndSaysWhatItSkipped() {
        Design empty = designOf("dgx-h100", 1);
        empty = edited(empty, deleteItems({empty, Selection{UnitIndex{0}}}));
        empty.racks = {};
        empty.trays = {};
        empty.compute().spineRacks.clear();
        QString csv = "name,x,y,free U,power kW\n";
        for (int i = 0; i < 22; ++i)
            csv += QString("R%1,%2,%3,%4,%5\n")
                       .arg(i + 1)
                       .arg(i < 11 ? 2 : 5)
                       .arg(1.5 + (0.6 * (i % 11)))
                       .arg(i == 0 ? 10 : 40)
                       .arg(i == 1 ? 20 : 45);
        const Design hall = edited(
            empty, importRacks(must(parseRackList(csv, "a.csv", empty.recipe, LengthUnit::Metres)).racks));
        const FillPlan plan = must(planFill(hall, {.size = {64, 64}}));
        const Design filled = edited(hall, plan.edit);
        QCOMPARE(sizeOf(filled.trays), 3);
        QCOMPARE(filled.trays.back().path.front().y, millimetres(4500)); // Across the middle of the rows.
        QVERIFY(!evaluated(filled)->hasOpenError());
        QVERIFY2(plan.report.startsWith("New: 2 SUs with 64 nodes, 4 to a rack."), qPrintable(plan.report));
        for (const Unit& unit : filled.units)
            QVERIFY(std::ranges::count(unit.racks, RackId{"R1"}) +
                        std::ranges::count(unit.racks, RackId{"R2"}) ==
                    0);
    }

    void rowsOfBothDirectionsGetTraysThatJoin() {
        Design design = designOf("dgx-h100", 63);
        design.trays = {};
        const FloorItems unit(design, Selection{UnitIndex{1}});
        design = edited(edited(design, rotateItems(unit)), moveItems(unit, {metres(9), metres(3)}));
        design = edited(edited(design, drawRoom(cornersOf({{}, {metres(30), metres(30)}}))), layTrays());
        QVERIFY(!evaluated(design)->hasOpenError());
        QVERIFY(edited(design, layTrays()) == design);
    }

    void fillingMoreRacksLeavesTheSpinesWhereTheyStand() {
        Design before = designOf("dgx-h100", 31);
        before.compute().spineRacks.clear();
        const std::vector<RackId> row =
            addRow(before, rowBetween(before, {metres(1), metres(20)}, {metres(7), metres(20)}));
        const std::set<RackId> racks(row.begin(), row.end());
        const EvaluationPtr old = evaluated(before);
        const EvaluationPtr now = evaluated(edited(before, must(planFill(before, {racks, {32, 32}})).edit));
        QCOMPARE(now->design().units.size(), 2);
        for (const char* spine : {"spine-01", "spine-04"})
            QCOMPARE(placeText(now->fabric, deviceNamed(now->fabric, spine)),
                     placeText(old->fabric, deviceNamed(old->fabric, spine)));
    }

    void renamingARackMovesNoSwitch() {
        const Design before = designOf("dgx-h100", 63);
        Design after = before;
        QVERIFY(renameRack(after, before.units.front().leafRacks.front(), "Leaves"));
        QCOMPARE(sideEffects(before, after), QString());
    }

    void rackListsAsPeopleSaveThemReadTheSame() {
        const HallRecipe recipe = templateNamed("dgx-h100").recipe;
        const auto read = [&](const QString& text) {
            return parseRackList(text, "racks.csv", recipe, LengthUnit::Metres);
        };
        const std::vector<ListedRack> clean =
            must(read("name,x,y,free U,power kW,phase\nA1,1.524,3.048,10-42,17.5,2\n")).racks;
        QCOMPARE((QList{clean[0].centre.x.amount, clean[0].powerLimit.amount}),
                 (QList<std::int64_t>{1524, 17'500}));
        for (const char* text :
             {"Hall 2\n\nRACK;X (ft);Y (ft);Free U;Power limit (kW);Phase\n\" A1 "
              "\";5;10,0;U10-U42;17,5;2\n;;\n",
              "name,x,y,free U,power,phase\n-,mm,mm,U,W,-\nA1,1 524,3.048 "
              "m,10-42,17.5kW,2.0\nTotal,,,,17500,\n",
              "phase\tname\tx_mm\ty_mm\tUsable RU\tpower_w\n2\tA1\t1524\t3048\t10..42\t17500"})
            QVERIFY(must(read(text)).racks == clean);
        QVERIFY(read("name;x;y\nA1;1,524;2\n").error().text().startsWith("racks.csv:2:1: Column 2"));
        QVERIFY(parseRackList("name,x,y\nA1,1,2", "racks.csv", recipe, LengthUnit::Feet)
                    .error()
                    .message.contains("feet or metres"));
        QVERIFY(read("name;x mm;y mm\nA1;1.500;600\n").error().message.contains("thousands mark"));
        QVERIFY(read("name,x,y,feed kVA\nA1,1,2,30\n").error().message.contains("power limit"));
        QVERIFY(read("name,x,y\nA1,1,5,2\n").error().message.contains("more cells"));
        QVERIFY(must(read("name,x,y,Platz\nA1,1,2,20\n")).remark.contains("not read: “Platz”."));
        const QStringList problems = read("name,x,y\nA1,1,\nA2,1,2\nA2,3,2\n").error().text().split('\n');
        QCOMPARE(problems.size(), 2);
        QVERIFY(problems[0].startsWith("racks.csv:2:") && problems[1].startsWith("racks.csv:4:"));
    }
};

RAILYARD_TEST(EditsTest);

} // namespace railyard::test

#include "EditsTest.moc"
