#include "core/editing/Apply.h"
#include "core/editing/DeviceEdits.h"
#include "core/editing/HandCabling.h"
#include "core/editing/WiringEdits.h"
#include "core/files/importers/PlaceList.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/NamedChanges.h"
#include "tests/support/Schedules.h"
#include "tests/support/Sheets.h"
#include "tests/support/Site.h"

namespace railyard::test {
namespace {

Design withPlaces(const Design& design, const QString& list) {
    return edited(design, placeDevices(must(parsePlaceList(list, "places.csv")).rows));
}

int quantityInBill(const Design& design, const QString& part) {
    int quantity = 0;
    for (const CsvRow& row : parseCsv(exported(evaluated(design), "bom-csv")))
        quantity += row["part"].startsWith(part) ? row["quantity"].toInt() : 0;
    return quantity;
}

} // namespace

class SingleDevicesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aSwitchAndAServerPlacedByHandAreRoutedBilledCheckedAndCaptured() {
        const Design before = designOf("dgx-h100", 8);
        Design design =
            withDeviceByHand(withDeviceByHand(before, "QM9700", "edge", 20), "DGX-H200", "lab", 3);
        design = withCableByHand(design, "edge 1/32/1", "leaf-01-0 1/10/1");
        design = withCableByHand(design, "lab OSFP4P2", "leaf-01-0 1/9/1");
        const ScheduleDifference difference(before, design);
        QCOMPARE(difference.removed + difference.moved + difference.movedDevices, QStringList());
        QCOMPARE(difference.added.size(), 2);
        for (const auto& [part, more] : {std::pair("QM9700", 1), {"DGX-H200", 1}, {"MFP7E10", 2}})
            QCOMPARE(quantityInBill(design, part), quantityInBill(before, part) + more);
        QVERIFY(openRules(*evaluated(design)).contains("port.unconnected")); // Its seven other rails.
        QVERIFY(must(parseDesign(designToYaml(design, {}), "test.yaml")) == design);

        Site site(evaluated(design));
        QCOMPARE(kindsOf(site.check()), QStringList());
        site.unplug(site.port("edge 1/32/1"));
        site.plug(site.port("edge 1/31/1"), site.port("leaf-01-0 1/10/1"));
        QCOMPARE(kindsOf(site.check()).size(), 1);
    }

    static void aSmallSwitchOnALeafsPortForHostsIsNoSpine() {
        const Design placed = withDeviceByHand(wholeDesignOf("dgx-h100", 8), "SWITCH-48X1G", "desk", 20);
        const EvaluationPtr bare = evaluated(placed);
        const Fabric& fabric = bare->fabric;
        const DeviceIndex leaf = fabric[linkAt(fabric, "dgx-001", "BMC")].b.device;
        const End onLeaf{leaf, freePortsOf(fabric, leaf).front()};
        const End onDesk{deviceNamed(fabric, "desk"), PortIndex{0}};
        for (const auto& [from, to] : {std::pair(onLeaf, onDesk), {onDesk, onLeaf}}) {
            const Design design = edited(placed, must(linkByHand(fabric, from, to)));
            QCOMPARE(design.wiring->devices.back().key.role, Role::Leaf);
            QCOMPARE(design.wiring->links.back().a.device, design.wiring->devices.back().key);
        }
    }

    static void oneNodeGetsAnotherTypeAndNothingElseChanges() {
        const Design before = wholeDesignOf("dgx-h100", 8);
        const Design design = edited(before, assignPart({must(parseDeviceKey("su1/node2"))}, {"DGX-H200"}));
        const ScheduleDifference difference(before, design);
        QCOMPARE(difference.added + difference.removed + difference.moved + difference.movedDevices,
                 QStringList());
        QCOMPARE((QList{quantityInBill(design, "DGX-H100"), quantityInBill(design, "DGX-H200")}),
                 (QList{7, 1}));
    }

    static void aNodeWhoseCagesAreInAnotherOrderKeepsEachRailOnItsLeafPort() {
        const auto railsOfCables = [](const Design& design) {
            QMap<QString, QString> rails;
            for (const CsvRow& row : parseCsv(exported(evaluated(design), "schedule-csv")))
                rails[row["cable_id"]] = row["rail"];
            return rails;
        };
        const Design before = designOf("hgx-spectrum-x", 2);
        const DeviceKey first = must(parseDeviceKey("su1/node1"));
        const DeviceKey second = must(parseDeviceKey("su1/node2"));
        QCOMPARE(railsOfCables(edited(before, assignPart({first}, {"DGX-H200"}))), railsOfCables(before));
        QCOMPARE(railsOfCables(edited(before, assignPart({first, second}, {"DGX-H200"}))),
                 railsOfCables(before));
    }

    static void anAssetListMayHoldOtherThingsAndDomains() {
        const Design before = completedSheet(1, 2, 1);
        const QString list = "Host,Rack,U\nnas-1,R1-2,11\ngpu001.corp.example,R1-2,27\n";
        const EvaluationPtr after = evaluated(withPlaces(before, list));
        QCOMPARE(placeText(after->fabric, deviceNamed(after->fabric, "gpu001")), "R1-2 U27");
        QCOMPARE(placeText(after->fabric, deviceNamed(after->fabric, "gpu002")), "R1-2 U11");
        QVERIFY(rowsOfNoDevice(evaluated(before)->fabric, must(parsePlaceList(list, "a.csv")).rows)
                    .contains("“nas-1” in line 2"));
    }

    static void eachNetworkHasItsOwnNames() {
        Design design = wholeDesignOf("hgx-spectrum-x", 8);
        design.rooms.front().name = "DH 2";
        design.compute().naming.switches[Role::Leaf] = must(parseDevicePattern("{room}-be-r{rail}"));
        design.fabrics.back().naming.switches[Role::Leaf] = must(parseDevicePattern("bmc{number:2}"));
        const EvaluationPtr evaluation = evaluated(design);
        const auto nameOfKey = [&](const char* key) {
            return evaluation->fabric[must(evaluation->fabric.findDevice(must(parseDeviceKey(key))))].name;
        };
        // Two rails share each leaf.
        QCOMPARE((QList{nameOfKey("su1/leaf1"), nameOfKey("oob/leaf0"), nameOfKey("inband/su1/leaf0")}),
                 (QStringList{"DH-2-be-r2", "bmc01", "inband-leaf-01-0"}));
    }

    static void listsOfPlacesAsPeopleSaveThemReadTheSame() {
        const Design before = designOf("dgx-h100", 4);
        const QString rack = before.units.front().racks.front().text;
        const Design clean = withPlaces(
            before, QString("old name,host,rack,U\ndgx-001,gpu-a,%1,11\ndgx-002,gpu-b,%1,3\n").arg(rack));
        const EvaluationPtr evaluation = evaluated(clean);
        QCOMPARE(placeText(evaluation->fabric, deviceNamed(evaluation->fabric, "gpu-a")), rack + " U11");
        for (const QString list :
             {"Assets 2026\n\nU;Cabinet;Hostname;Current name;Owner\nU11;%1;gpu-a;DGX-001;x\n\n3.0; %1 "
              ";gpu-b;dgx-002;y\n",
              "Key\tDevice\tRack\tRU\nsu1/node2\tgpu-b\t%1\t10-3\nsu1/node1\tgpu-a\t%1\t11-18\n"})
            QCOMPARE(exported(evaluated(withPlaces(before, list.arg(rack.toLower()))), "schedule-csv"),
                     exported(evaluation, "schedule-csv"));
        const EvaluationPtr oneRenamed = evaluated(withPlaces(
            before, QString("old name,host,rack,U\ndgx-001,gpu-a,%1,11\n,dgx-002,%1,3\n").arg(rack)));
        QCOMPARE(placeText(oneRenamed->fabric, deviceNamed(oneRenamed->fabric, "dgx-002")), rack + " U3");
        const Result<PlaceList> bad = parsePlaceList("host,rack,U\ndgx-001,A01,top\n", "places.csv");
        QVERIFY(!bad && bad.error().text().startsWith("places.csv:2:"));
    }
};

RAILYARD_TEST(SingleDevicesTest);

} // namespace railyard::test

#include "SingleDevicesTest.moc"
