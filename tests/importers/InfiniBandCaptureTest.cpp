#include "tests/support/Captured.h"
#include "tests/support/Testing.h"

#include <QDir>
#include <QFile>

#include <cmath>

namespace railyard::test {
namespace {

// Fixtures write ' for ", to stay readable.
QByteArray withQuotes(QByteArray text) {
    return text.replace('\'', '"');
}

QByteArray twoHosts() {
    return withQuotes("sysimgguid=0xa0\n"
                      "Switch\t8 'S-00000000000000a0'\t# 'leaf' base port 0 lid 1 lmc 0\n"
                      "[1](1/1/1)\t'H-000000000000b000'[1](b001)\t# 'gpu1 mlx5_0' lid 2 4xNDR\n"
                      "[2](1/1/2)\t'H-000000000000c000'[1](c001)\t# 'gpu2 mlx5_0' lid 3 4xNDR\n\n"
                      "Ca\t2 'H-000000000000b000'\t# 'gpu1 mlx5_0'\n"
                      "[1](b001)\t'S-00000000000000a0'[1]\t# lid 2 lmc 0 'leaf' lid 1 4xNDR\n\n"
                      "Ca\t2 'H-000000000000c000'\t# 'gpu2 mlx5_0'\n"
                      "[1](c001)\t'S-00000000000000a0'[2]\t# lid 3 lmc 0 'leaf' lid 1 2xNDR\n");
}

QStringList twoHostCables() {
    return {"gpu1 mlx5_0:1 leaf:1", "gpu2 mlx5_0:1 leaf:2"};
}

QByteArray linkRow(const QByteArray& near, const QByteArray& far, const QByteArray& tail = "( )") {
    return withQuotes(near + "[  ] ==( 4X  106.25 Gbps Active/  LinkUp)==>  " + far + ' ' + tail + '\n');
}

QByteArray database(const QByteArray& moreTables) {
    return withQuotes(
        "START_NODES\nNodeDesc,NumPorts,NodeType,NodeGUID\n'leaf, left',8,2,0xa0\n'gpu1',1,1,0xb0\n"
        "END_NODES\n\nSTART_LINKS\nNodeGuid1,PortNum1,NodeGuid2,PortNum2\n0xa0,3,0xb0,1\nEND_LINKS\n" +
        moreTables);
}

} // namespace

class InfiniBandCaptureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLinkRunsAtTheLowerSpeedOfItsEnds() {
        const Capture capture = captured({twoHosts()});
        QCOMPARE(cablesOf(capture), twoHostCables());
        QCOMPARE(capture.links[0].speed, gbps(400));
        QCOMPARE(capture.links[0].a.label, "1/1/1");
        QCOMPARE(capture.links[0].b.guid, Guid{0xb001});
        QCOMPARE(capture.links[1].speed, gbps(200));
        QCOMPARE(capture.links[1].lanes, 2);
        QCOMPARE(seenNode(capture, "leaf").system, Guid{0xa0});
    }

    void speedsAreNominal() {
        for (const auto& [text, speed] : {std::pair("4xSDR", 10),
                                          {"4xQDR", 40},
                                          {"4xFDR10", 40},
                                          {"4xFDR", 56},
                                          {"4xEDR", 100},
                                          {"2xHDR", 100},
                                          {"1xXDR", 200},
                                          {"4x???", 0}})
            QCOMPARE(captured({twoHosts().replace("4xNDR", text)}).links[0].speed, gbps(speed));
    }

    void readsChassisGroupsAndTheirExternalPorts() {
        const Capture capture =
            captured({"Chassis 1 (guid 0xa0)\n\n# Line Nodes\n" + twoHosts().replace("(1/1/2)", "[ext 6]")});
        QCOMPARE(capture.sources[0].unreadCount, 0);
        QCOMPARE(capture.links[1].a.label, "ext 6");
    }

    void namesMayHoldQuotesAndAccents() {
        QCOMPARE(captured({twoHosts().replace("leaf", "\"Köln\" 1")}).nodes.front().description,
                 "\"Köln\" 1");
    }

    void readsTheSimulatorFileThatRailyardExports() {
        const EvaluationPtr evaluation = evaluated(designOf("dgx-h100", 31));
        const Capture capture = captured({exported(evaluation, "ibsim")});
        QCOMPARE(capture.sources[0].format, "ibsim");
        QCOMPARE(capture.sources[0].state, CaptureState::Whole);
        QCOMPARE(sizeOf(capture.links), evaluation->fabric.installedLinks().size());
    }

    void readsOneLineLinkInfoAndWhatALinkCouldBe() {
        const Capture capture = captured(
            {linkRow("0xa0 '      leaf'  1  7", "0xb001  2  1[  ] 'gpu1 mlx5_0'", "( Could be 212.5 Gbps)") +
             linkRow("0xb001 'gpu1 mlx5_0'  2  1", "0xa0  1  7[  ] 'leaf'")});
        QCOMPARE(cablesOf(capture), QStringList{"gpu1 mlx5_0:1 leaf:7"});
        QCOMPARE(capture.links[0].couldBe, gbps(800));
        QCOMPARE(seenNode(capture, "leaf").kind, SeenKind::Switch);
        QCOMPARE(seenNode(capture, "gpu1 mlx5_0").kind, SeenKind::Adapter);
    }

    void adaptersWithoutALidAreToldApartByTheirSwitchPort() {
        const QByteArray host = "CA: localhost HCA-1:\n";
        const Capture capture =
            captured({host + linkRow("0xb001 65535 B94D0F1/1/1", "1 1/1/2[  ] 'leaf'") + host +
                      linkRow("0xc001 65535 B94D0F1/1/1", "1 1/1/1[  ] 'leaf'") + "Switch 0xa0 leaf:\n" +
                      linkRow("1 1/1/1", "65535 B94D0F1/1/1[  ] 'localhost HCA-1'") +
                      linkRow("1 1/1/2", "65535 B94D0F1/1/1[  ] 'localhost HCA-1'")});
        QCOMPARE(sizeOf(capture.links), 2);
        QCOMPARE(capture.links[0].a.guid, Guid{0xb001});
        QCOMPARE(capture.links[0].b.number, 2);
    }

    void aFourChipSwitchStaysFourNodes() {
        QByteArray dump;
        for (const QByteArray& chip : QByteArrayList{"1", "2", "3", "4"})
            dump += "'MF0;xdr:Q3400_RA/U" + chip + "', Mellanox, 0xa" + chip + ", LID " + chip +
                    "\n sw1p1 : 1 : ACT : LINK UP : 5 : 1x : 200 : RS : NO-RTR : 0xb0 : B3D0F0/0/0/1 : 9 : "
                    "'gpu1 mlx5_0'\n";
        const Capture capture = captured({withQuotes(dump)});
        QCOMPARE(countOfKind(capture, SeenKind::Switch), 4);
        QCOMPARE(sizeOf(capture.links), 4);
        QCOMPARE(capture.links[0].speed, gbps(200));
    }

    void readsErrorRatesFromTheExtendedDump() {
        const Capture capture = captured({withQuotes(
            "Ty : # : #IB : GUID : LID : Sta : LWA : LSA : Conn LID (#) : Raw BER : Symbol Err : Node Desc\n"
            "CA : B3D0F0/0/0/1 : 1 : 0xb0 : 2 (0x2) : ACT : 4x : 100 : 1 (1/2/1) : 2e-07 : 5 : 'gpu1'\n"
            "SW : 1/2/1 : 3 : 0xa0 : 1 (0x1) : ACT : 4x : 100 : 2 (B3D0F0/0/0/1) : N/A : : "
            "'MF0;leaf:X/U1'\n")});
        QCOMPARE(cablesOf(capture), QStringList{"MF0;leaf:X/U1:3 gpu1:1"});
        QCOMPARE(sizeOf(capture.readings), 1);
        QCOMPARE(must(capture.readings[0].rawBer), 2e-7);
        QCOMPARE(must(capture.readings[0].symbolErrors), 5);
    }

    void readsCountersErrorRatesAndLightFromTheDatabase() {
        const Capture capture = captured({database(
            "START_PM_INFO\nNodeGUID,PortNumber,LinkDownedCounter,LinkDownedCounterExt,PortRcvErrors\n"
            "0xa0,3,255,700,N/A\nEND_PM_INFO\n"
            "START_PHY_DB16\nNodeGuid,PortNum,field12,field13,field14,field15\n0xa0,3,3,8,0,0\nEND_PHY_DB16\n"
            "START_CABLE_INFO\nNodeGuid,PortNum,RX1Power,RX2Power,RX3Power\n0xa0,3,'-6.5','2 mW',-999.999\n"
            "0xb0,1,0,0,0\nEND_CABLE_INFO\n")});
        QCOMPARE(cablesOf(capture), QStringList{"gpu1:1 leaf, left:3"});
        QCOMPARE(sizeOf(capture.readings), 1);
        const PortReading& reading = capture.readings[0];
        QCOMPARE(must(reading.linkDowns), 700);
        QVERIFY(!reading.receiveErrors && !reading.effectiveBer);
        QCOMPARE(must(reading.rawBer), 3e-8);
        QCOMPARE(must(reading.weakestRxDbm), -6.5);
        QCOMPARE(must(reading.strongestRxDbm), 10 * std::log10(2));
    }

    void aDatabaseWithoutLinksSaysSo() {
        const Capture capture = captured({database({}).replace("_LINKS", "_OTHER")});
        QVERIFY(capture.sources[0].remark.contains("LINKS"));
        QVERIFY(!capture.nodes.front().listsAllPorts);
    }

    void aNameMapAndAnInventoryNameTheDevices() {
        const QByteArray map = withQuotes("# Row 1\n0x00000000000000a0 'leaf-01'\n");
        const QByteArray inventory =
            "Adapters\nHostname;HCA;Port GUID\ngpu9;mlx5_4;0000:0000:0000:b001\ngpu9;x;1E+15\n";
        const Capture capture = captured({map, twoHosts(), inventory});
        QCOMPARE(seenNode(capture, "leaf-01").description, "leaf");
        QCOMPARE(capture.inventory.at(Guid{0xb001}).host, "gpu9");
        QCOMPARE(capture.inventory.at(Guid{0xb001}).slot, "mlx5_4");
        QCOMPARE(capture.sources[2].unreadCount, 1);
        QVERIFY(!isCapture(map) && !isCapture(inventory));
        QCOMPARE(captured({"server,rail1 MAC\ngpu9,02:00:00:00:00:01\n"}).inventory.begin()->second.slot,
                 "rail1");
    }

    void aTruncatedCaptureIsReportedAsSuch() {
        const QByteArray text = twoHosts();
        for (const qsizetype end :
             {text.indexOf("[2]"), text.lastIndexOf("Ca"), text.lastIndexOf("[1]"), text.size() - 9}) {
            const Capture capture = captured({text.left(end)});
            QCOMPARE(capture.sources[0].state, CaptureState::Truncated);
            QVERIFY(!capture.nodes.back().listsAllPorts);
            QCOMPARE(seenNode(capture, "leaf").listsAllPorts, end > text.indexOf("[2]"));
        }
        QCOMPARE(captured({text.chopped(1)}).sources[0].state, CaptureState::Whole);
        QCOMPARE(captured({database({}).chopped(10)}).sources[0].state, CaptureState::Truncated);
    }

    void aRunThatPrintedOnlyErrorsIsNotAnEmptyFabric() {
        const QByteArray errors = "ibwarn: [7] mad_rpc_open_port: cannot open UMAD port ((null):0)\n";
        const Capture capture = captured({"[me@ufm ~]$ ibnetdiscover\n" + errors});
        QCOMPARE(capture.sources[0].state, CaptureState::ErrorsOnly);
        QVERIFY(capture.sources[0].remark.contains("UMAD"));
        QCOMPARE(captured({errors + twoHosts()}).sources[0].state, CaptureState::Whole);
    }

    void linesThatWereNotUnderstoodAreCountedAndShown() {
        const CaptureSource source =
            captured({"root@ufm:~# ibnetdiscover\n" + twoHosts() + "see you\nufm# "}).sources[0];
        QCOMPARE(source.unreadCount, 1);
        QCOMPARE(source.unread[0].text, "see you");
        QCOMPARE(source.unread[0].line, 12);
    }

    void aRecheckOfOneSwitchReplacesItsPorts() {
        const Capture capture =
            captured({twoHosts(), "Switch: 0xa0 leaf:\n" + linkRow("1 1", "3 1[  ] 'gpu2 mlx5_0'") +
                                      withQuotes("1 2[  ] ==( Down/ Polling)==> [  ] '' ( )\n")});
        QCOMPARE(cablesOf(capture), QStringList{"gpu2 mlx5_0:1 leaf:1"});
        QCOMPARE(sizeOf(capture.nodes), 2);
        QCOMPARE(capture.nodes[capture.links[0].b.node].guid, Guid{0xc000});
        QCOMPARE(capture.links[0].at.source, 1);
        QCOMPARE(sizeOf(capture.downPorts), 1);
    }

    void portGuidsUniteWithTheirNodeAndLabelsAreKept() {
        const Capture capture = captured(
            {twoHosts(),
             "CA 2 1 0x000000000000b001 4x HDR - SW 1 1 0x00000000000000a0 ( 'gpu1 mlx5_0' - 'leaf' )\n",
             linkRow("0xc001 'gpu2 mlx5_0'  3  1", "0xa0  1  2[  ] 'leaf'")});
        QCOMPARE(cablesOf(capture), twoHostCables());
        QCOMPARE(sizeOf(capture.nodes), 3);
        QCOMPARE(capture.links[0].speed, gbps(200));
        QCOMPARE(capture.links[0].b.label, "1/1/1");
    }

    void aPortAbsentFromTheNewerCaptureHasNoLink() {
        QByteArray fewer = twoHosts().left(twoHosts().lastIndexOf("Ca"));
        fewer.remove(fewer.indexOf("[2]"), fewer.indexOf("\n\n") - fewer.indexOf("[2]"));
        const QDateTime now = QDateTime::currentDateTime();
        QCOMPARE(
            sizeOf(must(readCaptures({{"new", fewer, now}, {"old", twoHosts(), now.addSecs(-5)}})).links), 1);
        QCOMPARE(sizeOf(must(readCaptures({{"first", fewer, now}, {"second", twoHosts(), now}})).links), 2);
    }

    void anAdaptersOtherPortMayBeInAnotherSubnet() {
        const QByteArray storage = twoHosts()
                                       .replace("a0", "d0")
                                       .replace("[1](b001)", "[2](b002)")
                                       .replace("[1](c001)", "[2](c002)");
        QCOMPARE(sizeOf(captured({twoHosts(), storage}).links), 4);
    }

    void aFolderMayHoldOtherFilesButANamedFileMustBeACapture() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("ibdiagnet2.log"),
                  "-I- Discovering\n-W- One link is slow\n-E- So is another\n");
        QVERIFY(!readCaptures(must(loadCaptureFiles({folder.path()}))));
        writeFile(folder.filePath("run.txt"), twoHosts());
        const Capture capture = capturedFiles({folder.path()});
        QCOMPARE(sizeOf(capture.links), 2);
        QVERIFY(capture.sources[0].format.isEmpty() && !capture.sources[0].remark.isEmpty());
        const Result<Capture> named =
            readCaptures(must(loadCaptureFiles({folder.filePath("ibdiagnet2.log")})));
        QVERIFY(!named && named.error().text().contains("ibdiagnet2.log:1"));
    }

    void aHugeFileIsRefusedByItsSize() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("huge"), {});
        QVERIFY(QFile::resize(folder.filePath("huge"), maxCaptureBytes + 1));
        const auto inputs = loadCaptureFiles({folder.filePath("huge")});
        QVERIFY(!inputs && inputs.error().message.contains("256 MiB"));
    }

    void readingCanBeCancelled() {
        std::stop_source source;
        const Progress progress{source.get_token(), [&](int percent) {
                                    if (percent > 0)
                                        source.request_stop();
                                }};
        const Result<Capture> capture = readCaptures({{"long", twoHosts().repeated(5000)}}, progress);
        QVERIFY(!capture && capture.error().message == cancelled().message);
    }
};

RAILYARD_TEST(InfiniBandCaptureTest);

} // namespace railyard::test

#include "InfiniBandCaptureTest.moc"
