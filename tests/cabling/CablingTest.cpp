#include "core/files/storage/DesignFile.h"
#include "tests/support/Testing.h"

namespace railyard::test {
namespace {

Design twoRacks() {
    return must(loadDesign(SOURCE_DIR "/tests/fixtures/two-racks.yaml"));
}

// The switch's rack this far down the second tray.
Design racksApart(int metresAway) {
    Design design = twoRacks();
    design.racks[RackIndex{1}].centre.y = design.trays.back().path[1].y = metres(1 + metresAway);
    design.rooms = {firstRoom(design.rooms.front().bounds().most.x, metres(10 + metresAway))};
    return design;
}

QList<CsvRow> scheduleOf(const Design& design) {
    return parseCsv(exported(evaluated(design), "schedule-csv"));
}

QString cells(const CsvRow& row, const QStringList& columns) {
    QStringList values;
    for (const QString& column : columns)
        values += row[column];
    return values.join(' ');
}

} // namespace

class CablingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRouteIsTheSumOfItsTermsWorkedByHand() {
        const Route route = must(evaluated(twoRacks())->cables.front().route);
        QCOMPARE(route.rise.amount, 2140);       // 2.5 m, less 0.1 m and the 6 U up to the node's middle.
        QCOMPARE(route.alongTrays.amount, 7300); // 4 m along, a climb of 0.3 m, 3 m across.
        QCOMPARE(route.drop.amount, 590);        // 2.8 m, less 0.1 m and 47.5 U.
        QCOMPARE(route.total().amount, 2140 + 7300 + 590 + 600 + 2000);
    }

    void aShortcutTrayIsTaken() {
        Design design = twoRacks();
        design.trays = {
            {"loop", {{metres(1), metres(1)}, {metres(5), metres(1)}, {metres(5), metres(4)}}, metres(3)},
            {"diagonal", {{metres(1), metres(1)}, {metres(5), metres(4)}}, metres(3)}};
        QCOMPARE(must(evaluated(design)->cables.front().route).alongTrays.amount, 5000);
    }

    void theMediumFollowsTheDistance_data() {
        QTest::addColumn<int>("away");
        QTest::addColumn<QString>("expected");
        QTest::newRow("OM3") << 3 << "mmf MFP7E10-N015 15 30 MMA4Z00-NS-FLT MMA4Z00-NS";
        QTest::newRow("OM4") << 25 << "mmf MFP7E10-N050 50 50 MMA4Z00-NS-FLT MMA4Z00-NS";
        QTest::newRow("single-mode") << 45 << "smf MFP7E30-N100 100 100 MMS4X00-NS-FLT MMS4X00-NS";
        QTest::newRow("made to length")
            << 120 << "smf SMF-MPO12-APC-CUSTOM 130 500 MMS4X00-NM-FLT MMS4X00-NM";
    }

    void theMediumFollowsTheDistance() {
        QFETCH(const int, away);
        QFETCH(const QString, expected);
        QCOMPARE(cells(scheduleOf(racksApart(away)).front(),
                       {"medium", "part", "length_m", "reach_m", "a_module", "b_module"}),
                 expected);
    }

    void pastEveryReachIsAnErrorOnItsRow() {
        const CsvRow row = scheduleOf(racksApart(600)).front();
        QCOMPARE(cells(row, {"reach_m", "findings"}), "500 cable.reach");
    }

    void aRouteJustInsideReachHasAThinMargin() {
        QCOMPARE(openRules(*evaluated(racksApart(39))), QStringList{"cable.margin"});
        QCOMPARE(openRules(*evaluated(racksApart(37))), QStringList());
    }

    void aPathOverThePolicyIsAWarning() {
        Design design = racksApart(45);
        design.compute().longestPath = metres(50);
        const EvaluationPtr evaluation = evaluated(design);
        QCOMPARE(openRules(*evaluation), QStringList{"cable.path-policy"});
        QVERIFY(!evaluation->hasOpenError());
    }

    void aRackThatNoTrayReachesHasNoLength() {
        Design design = twoRacks();
        design.trays.erase(design.trays.end() - 1);
        QCOMPARE(cells(scheduleOf(design).front(), {"route_m", "length_m", "part", "findings"}),
                 "   cable.no-route");
    }

    void insideARackTwinPortCopperCarriesTwoLinks() {
        const QList<CsvRow> rows =
            scheduleOf(withYaml(twoRacks(), "overrides: [{device: su1/leaf0, rack: R1, u: 12}]"));
        // From the middle of U3-10 to the middle of U12 is 5.5 U; 0.6 m to the side and 0.2 m of loops.
        QCOMPARE(cells(rows[0], {"cable_id", "route_m", "part", "a_module", "cable_qty"}),
                 "C-L01-0-01.1 1.05 MCP4Y10-N002-FLT  1");
        QCOMPARE(cells(rows[1], {"cable_id", "part", "cable_qty"}), "C-L01-0-01.2 MCP4Y10-N002-FLT 0");
        QCOMPARE(rows[0]["a_cage"], rows[1]["a_cage"]);
    }

    void aSplitterServesTwoSinglePortCards() {
        Design design = twoRacks();
        design.units.front().node = {"HGX-H200-CX7"};
        design.units.front().leafRacks.clear();
        const EvaluationPtr evaluation = evaluated(design);
        QCOMPARE(*evaluation->cables.front().partNumber, "MCP7Y00-N003");
        QCOMPARE((QList{summarise(*evaluation).links, summarise(*evaluation).cables}), (QList{8, 4}));
    }

    void copperCannotSplitATwinCageBetweenTwoLeaves() {
        Design design = twoRacks();
        design.units.front().leafRacks.clear();
        design.compute().railGroups = templateNamed("dgx-h100").settings.compute().railGroups;
        design.racks.front().powerLimit = {30'000};
        QCOMPARE(scheduleOf(design).front()["medium"], "mmf");
        design.compute().media = {{"dac"}};
        QCOMPARE(openRules(*evaluated(design)), QStringList{"cable.no-part"});
    }

    void aForcedMediumBindsEveryLinkThatSharesItsModules() {
        const Design design =
            withYaml(designOf("dgx-h100", 31), "overrides: [{link: 'su1/node1:OSFP4P2', medium: smf-100m}]");
        QStringList singleMode;
        for (const CsvRow& row : scheduleOf(design)) {
            if (row["medium"] == "smf")
                singleMode += cells(row, {"a_device", "rail"});
        }
        QCOMPARE(singleMode, (QStringList{"dgx-001 0", "dgx-001 3", "dgx-002 0", "dgx-002 3"}));
    }

    void aForcedLengthMustBeSoldAndLongEnough() {
        const auto forced = [](const QString& length) {
            return cells(
                scheduleOf(withYaml(twoRacks(),
                                    "overrides: [{link: 'su1/node1:OSFP4P1', length_m: " + length + "}]"))
                    .front(),
                {"part", "findings"});
        };
        QCOMPARE(forced("30"), "MFP7E10-N030 ");
        QCOMPARE(forced("10"), "MFP7E10-N010 cable.too-short");
        QCOMPARE(forced("17"), " cable.no-part");
    }

    void ethernetGetsEthernetModulesAndInterfaceNames() {
        const CsvRow row = scheduleOf(designOf("hgx-spectrum-x", 32)).front();
        QCOMPARE(cells(row, {"a_module", "b_module", "a_tool_port", "b_port", "b_tool_port"}),
                 "MMA1Z00-NS400-T MMA4Z00-NS-T enp26s0f0np0 swp1s0 swp1s0");
    }
};

RAILYARD_TEST(CablingTest);

} // namespace railyard::test

#include "CablingTest.moc"
