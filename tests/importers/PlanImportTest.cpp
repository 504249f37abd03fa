#include "core/files/adopt/Adopt.h"
#include "core/files/plans/PlanSheets.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/BuiltIn.h"
#include "tests/support/Archive.h"
#include "tests/support/StoredList.h"
#include "tests/support/Testing.h"

#include <QStringEncoder>

namespace railyard::test {
namespace {

ImportedPlan planIn(const QByteArray& bytes) {
    return must(readPlan(bytes, "plan"));
}

QString cablesIn(const ImportedPlan& plan) {
    QStringList cables;
    for (const ListedLink& link : plan.list.links)
        cables += link.a.device + '|' + link.a.port + '|' + link.b.device + '|' + link.b.port;
    return cables.join(' ');
}

QString refusalOf(const QByteArray& bytes) {
    const Result<ImportedPlan> plan = readPlan(bytes, "plan");
    return plan ? QString() : plan.error().text();
}

} // namespace

class PlanImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void guessesOrdinaryColumns_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        row("source and destination",
            "Source Device,Source Port,Destination Device,Destination Port\ngpu1,p1,leaf1,7\n");
        row("semicolons under a title", "Hall 2, rev. B\n\nFrom;From port;To;To port\ngpu1;p1;leaf1;7.0\n");
        row("tabs, far end first", "z_host\tz_intf\ta_host\ta_intf\nleaf1\t7\tgpu1\tp1\n");
        row("A end and B end", "A-End Device,A-End Port,B-End Device,B-End Port\ngpu1,p1,leaf1,7\n");
        row("numbered", "device1,port1,device2,port2\ngpu1,p1,leaf1,7\n");
        row("by role", "Server,Switch,Switch Port,Server Port\ngpu1,leaf1,7,p1\n");
        row("an adapter as the port", "Host,NIC,Leaf,Port\ngpu1,p1,leaf1,7\n");
        row("two rows", "Source,,Destination,\nName,Port,Name,Port\ngpu1,p1,leaf1,7\nName,Port,Name,Port\n");
        row("German", "Kabel-Nr.;Schrank;Gerät;Anschluss;Zielschrank;Zielgerät;Zielanschluss\nK1;R1;gpu1;p1;"
                      "N1;leaf1;7\n");
        row("Chinese", "本端设备,本端端口,对端设备,对端端口\ngpu1,p1,leaf1,７\n");
        row("device and port in one cell", "From,To\ngpu1:p1,leaf1-7\nleaf1 7,gpu1/p1\n");
        row("NetBox's export",
            "ID,Label,Device A,Termination A,Device B,Termination B,Type\n1,,gpu1,p1,leaf1,7,DAC\n");
        row("CVT Ethernet", "A-Rack,A-U,A-Node Name,A-Type,A-Port,Z-Rack,Z-RU,Z-Node Name,Z-Type,Z-Port\n"
                            "R1,3,gpu1,Host,p1,R2,40,leaf1,Switch,7\n");
        row("DOT", "# hall 2\nstrict graph {\n node [shape=box]; rankdir=LR\n subgraph cluster_a { gpu1:p1:n "
                   "-- \"leaf1\":7 }\n"
                   "/* \"x\":\"1\" -- \"y\":\"1\" */ \"leaf1:7\" -- gpu1 [headport=p1]\n}\n");
        row("topo", "HCA_8 gpu1 CFG: main=4x\n  p1 -4x-100G-> MQM9700 leaf1 7 # rail 0\n");
    }

    void guessesOrdinaryColumns() {
        QFETCH(const QByteArray, text);
        const QString decoded = QString::fromUtf8(text);
        for (const QByteArray& form : QByteArrayList{
                 text, "\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n"),
                 QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(decoded)}) {
            const ImportedPlan plan = planIn(form);
            QCOMPARE(cablesIn(plan), "gpu1|p1|leaf1|7");
            QVERIFY(plan.remarks.empty());
        }
    }

    void readsRailyardsOwnSchedule() {
        const QByteArray schedule = exported(evaluated(designOf("dgx-h100", 31)), "schedule-csv");
        const QList<CsvRow> rows = parseCsv(schedule);
        const CableList list = planIn(schedule).list;
        QCOMPARE(sizeOf(list.links), rows.size());
        const ListedLink& link = list.links[1];
        QCOMPARE(link.cableId, rows[1]["cable_id"]);
        QCOMPARE(link.a.toolPort, rows[1]["a_tool_port"]);
        QCOMPARE(link.b.kind, "leaf");
        QCOMPARE(link.b.u, rows[1]["b_u"].toInt());
        QCOMPARE(link.a.su, 1);
        QCOMPARE(must(link.rail), rows[1]["rail"].toInt());
        QCOMPARE(link.speed, gbps(400));
        for (const char* column : {"gpu", "pci", "a_cage", "length_m", "part"})
            QCOMPARE(link.facts.value(list.factColumns.indexOf(column)), rows[1][column]);
    }

    void aCableListComesBackWithEveryField() {
        const CableList list{
            {{.a = {"=gpu 1", "'-p", "mlx5_0", "node", "DGX, \"H\"", "'R1", 3, 2, Guid{0xb001}},
              .b = {" two  blanks", "1/2", {}, {}, "a\nb"},
              .cableId = "#1",
              .speed = gbps(12'800),
              .protocol = Protocol::Ethernet,
              .fabric = Purpose::Storage,
              .plane = 0,
              .rail = 7,
              .facts = {"1,5", "@x"}}},
            {"length_m", "My Note"}};
        QVERIFY(withoutNetworkIds(planIn(writeCableList(list)).list) == list);
    }

    void theAdapterOfAnNdtHostIsItsPort() {
        const ImportedPlan plan =
            planIn("#Fields:StartDevice,StartPort,EndDevice,EndPort\n"
                   "leaf1,Port 1,gpu1 mlx5_0,Port 1\nleaf1,Port 2,gpu1 mlx4_0,Port 2\n");
        QCOMPARE(plan.format, "ndt");
        QCOMPARE(cablesIn(plan), "leaf1|Port 1|gpu1|mlx5_0 leaf1|Port 2|gpu1|mlx4_0/P2");
    }

    void aCvtHostPortNumberNamesAnRdmaDevice() {
        const CableList list = planIn("Rack,U,Name,HCA/Port,Rack,Name,Name,Port\nR1,3,gpu1,2,R2,40,ib1,1/1\n"
                                      "R2,40,ib1,17,R3,20,ib9,1/1\n")
                                   .list;
        QCOMPARE(list.links[0].a.toolPort, "mlx5_1");
        QCOMPARE(list.links[0].b.device, "ib1");
        QCOMPARE(list.links[0].b.u, 40);
        QCOMPARE(list.links[1].a.toolPort, "");
    }

    void aUnifiedCvtWorkbookPlacesItsDevices() {
        const ImportedPlan plan = planIn(workbook(
            {{"Nodes", "FabricId,Rack,Unit,NodeName,NodeType,ServerProfile\ncompute,R1,3,gpu1,host,big"},
             {"DC Floor Layout", "ScalableUnit,Rack\nSU2,R1"},
             {"Links", "A-Node,A-Port,Z-Node,Z-Port,Protocol\ngpu1,rail1,leaf1,sw1p1,ib"},
             {"Server Profile", "ServerProfile,RDMAName,CustomNICName\nbig,mlx5_4,rail1"}}));
        QVERIFY(plan.remarks.empty());
        QVERIFY(plan.list.links.at(0).a == (ListedEnd{"gpu1", "rail1", "mlx5_4", "host", {}, "R1", 3, 2}));
        QVERIFY(plan.list.links.at(0).protocol == Protocol::InfiniBand);
    }

    void aMergedCellHoldsForEachOfItsRows() {
        QCOMPARE(
            cablesIn(planIn(workbook({{"Cables", "Switch,Port,Host,Port\nleaf,1,a,1\n,2,b,1"}}, "A2:A3"))),
            "leaf|1|a|1 leaf|2|b|1");
    }

    void aPortThatBecameADateIsReportedAndNotGuessed() {
        const QByteArray head = "Host,Port,Switch,Port\ngpu1,1,leaf,1/13\ngpu2,1,leaf,";
        for (const QByteArray& bytes :
             QByteArrayList{head + "2-Jan", head + "1/2/2025", head + "02.01.2025", head + "45659",
                            workbook({{"Row A", head + "@45659"}})}) {
            const ImportedPlan plan = planIn(bytes);
            QCOMPARE(cablesIn(plan), "gpu1|1|leaf|1/13");
            QVERIFY(plan.remarks.at(0).text().startsWith("plan:3:4: "));
            QVERIFY(plan.remarks[0].message.contains("date"));
            QCOMPARE(plan.remarks[0].message.contains("Row A"), bytes.startsWith("PK"));
        }
    }

    void badRowsAreReportedAndPortsUsedTwiceAreKept() {
        const ImportedPlan plan =
            planIn("Host,Port,Switch,Port\na,1,leaf,1\nb,1,leaf,1\nc,1,leaf,\nA,1,LEAF,1\n");
        QCOMPARE(cablesIn(plan), "a|1|leaf|1 b|1|leaf|1");
        QCOMPARE(sizeOf(plan.remarks), 2);
        QCOMPARE(plan.remarks[0].where.line, 4);
    }

    void aLengthIsKeptOnlyWithItsUnit() {
        const auto lengthOf = [](const QByteArray& heading, const QByteArray& cell) {
            return planIn("From;To;" + heading + "\na:1;b:1;" + cell).list.links[0].facts.join(' ');
        };
        QCOMPARE(lengthOf("Length (ft)", "10"), "3.048");
        QCOMPARE(lengthOf("Cable Length", "1,5 m"), "1.5");
        QCOMPARE(lengthOf("Cable Length", "10"), "");
    }

    void eth0IsARailUnlessItsSwitchIsForManagement() {
        const auto railsOf = [](const QByteArray& more) {
            const ImportedPlan plan =
                planIn("From,To\ngpu1:eth0,sw1:swp1\ngpu1:eth1,sw2:swp1\ngpu2:eth0,sw1:swp2\n"
                       "gpu2:eth1,sw2:swp2\nsw2:swp9,spine:swp2\n" +
                       more);
            const EvaluationPtr adopted = evaluated(must(adoptPlan(plan.list, "plan", builtInCatalog())));
            return adopted->fabric[deviceNamed(adopted->fabric, "gpu1")].type->gpus;
        };
        QCOMPARE(railsOf("sw1:swp9,spine:swp1\n"), 2);
        QCOMPARE(railsOf({}), 1);
        QCOMPARE(railsOf("sw1:swp9,spine:swp1\nsw2:eth0,sw1:swp3\n"), 1);
    }

    void aNetBoxBreakoutIsALinkForEachLeg() {
        QCOMPARE(cablesIn(planIn(
                     "side_a_device,side_a_name,side_b_device,side_b_name\nleaf,p1,\"a,b\",\"e0,e1\"\n")),
                 "leaf|p1|a|e0 leaf|p1|b|e1");
    }

    void columnsThatCannotBeGuessedCanBeChosen() {
        QVERIFY(refusalOf("Plan\nOben,Buchse,Unten,Dose\na,1,b,2\n")
                    .contains("plan:2:1: The headings “Oben”, “Buchse”"));
        const QByteArray bare = "switch1,Port 1,switch2,Port 2\nswitch1,Port 3,switch2,Port 4\n";
        QVERIFY(!refusalOf(bare).isEmpty());
        const auto sheets = std::get<std::vector<PlanSheet>>(must(readPlanContent(bare, "plan")));
        QCOMPARE(sizeOf(guessMappings(sheets).at(0).columns), 4);
        using enum ColumnMeaning;
        QCOMPARE(
            sizeOf(must(planFromSheets(sheets, {{-1, {ADevice, APort, BDevice, BPort}}}, "plan")).list.links),
            2);
        QCOMPARE(titleOf(BToolPort), "B tool port");
        QCOMPARE(keyword(Fact), "fact");
        QVERIFY(!titleOf(Fact).isEmpty());
    }

    void brokenFilesAreRefusedWithTheirPlace() {
        QVERIFY(refusalOf("graph {\n a:1 -- b:1\n c:1 -- ]\n}").startsWith("plan:3:"));
        QVERIFY(refusalOf("graph {\n a:1 -- b:1\n").contains("does not close"));
        QVERIFY(refusalOf("graph {\n a -- b\n}").contains("plan:2:1: No cable"));
        QVERIFY(refusalOf(workbook({{"Cables", "From,To"}}).chopped(40)).contains("damaged"));
        QVERIFY(refusalOf(QByteArray(maxPlanBytes + 1, ',')).contains("64 MiB"));
        QVERIFY(refusalOf(QByteArray(maxSheetRows + 1, '\n').insert(2, "graph { a:1 -- b:1 }"))
                    .contains("2,000,000 lines"));
    }
};

RAILYARD_TEST(PlanImportTest);

} // namespace railyard::test

#include "PlanImportTest.moc"
