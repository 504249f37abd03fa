#include "core/files/importers/Opening.h"
#include "core/files/plans/Plans.h"
#include "tests/support/Archive.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Sheets are read as a person would read them, however they spread a cable over cells and rows.
class SheetShapesTest : public QObject {
    Q_OBJECT

    static QString endsOf(const ImportedPlan& plan) {
        QStringList cables;
        for (const ListedLink& link : plan.list.links)
            cables += link.a.device + ' ' + link.a.port + '>' + link.b.device + ' ' + link.b.port;
        return cables.join(", ");
    }

    static QString wordsOf(const ImportedPlan& plan) {
        QStringList texts;
        for (const Error& note : plan.notesAndRemarks())
            texts += note.text();
        return texts.join('\n');
    }

    static void addRow(const char* name, const QByteArray& sheet, const QString& cables,
                       const QString& words = {}) {
        QTest::newRow(name) << sheet << cables << words;
    }

    static void addPortsInColumns() {
        addRow("slot, module and port",
               "From,From slot,From module,From port,To,To port\ns,1,2.0,3,t,1\ns,2,,3,t,2\n",
               "s 1/2/3>t 1, s 2/3>t 2");
        addRow("sub-ports",
               "Host,Port,Sub-port,Switch,Port,Sub-port\na,p1,,s,swp1,0\nb,p1,-,s,swp1,s1\nc,p1,,t,et-0/0/"
               "1,2\nd,p1,,u,Ethernet1,5\n",
               "a p1>s swp1s0, b p1>s swp1s1, c p1>t et-0/0/1:2, d p1>u Ethernet1/5");
        addRow("cage and port", "Host,NIC,Switch,Cage,Port\na,mlx5_0,s,7,2\n", "a mlx5_0>s 7/2");
        QByteArray hostsFirst = "From,From cage,From port,To,To cage,To port\n";
        QString hostCables;
        for (int host = 1; host <= 30; ++host) {
            hostsFirst += QString("h%1,,IB1,s,%1,1\n").arg(host).toUtf8();
            hostCables += QString("h%1 IB1>s %1/1, ").arg(host);
        }
        addRow("a cage that only the last rows have", hostsFirst + "s,31,2,t,1,1\n",
               hostCables + "s 31/2>t 1/1");
        addRow("a slot and an adapter", "A device,A slot,A NIC,A port,B device,B port\na,4,1,2,s,1\n",
               "a 4/1/2>s 1");
        addRow("a module that is a transceiver", "From,From port,From module,To,To port\na,1,MMA4Z00,s,1\n",
               "a 1>s 1", "not read: “From module”");
        addRow("a slot that the port repeats", "From,From slot,From port,To,To port\ns,3,Ethernet3/1,t,1\n",
               "s Ethernet3/1>t 1");
        addRow("our own headings", "a_device,a_slot,a_port,b_device,b_port\ns,1,1,t,1\ns,2,1,t,2\n",
               "s 1/1>t 1, s 2/1>t 2");
        addRow("the end in brackets",
               "HOSTNAME (Device A),PORT (Device A),HOSTNAME (Device B),PORT (Device B)\na,1,s,2\n",
               "a 1>s 2");
        addRow("ids as names", "node_id,port,peer_id,peer_port\na,1,s,2\n", "a 1>s 2");
        addRow("ids beside names", "From,From ID,From port,To,To ID,To port\na,77,1,s,78,2\n", "a 1>s 2",
               "not read");
    }

    static void addRanges() {
        const QByteArray head = "From;From port;To;To port\n";
        addRow("ranges", head + "s;et-0/0/8-9;t;swp[01-02]\ns;1 to 2;u;Eth1/3~Eth1/4\n",
               "s et-0/0/8>t swp01, s et-0/0/9>t swp02, s 1>u Eth1/3, s 2>u Eth1/4",
               "a link for each port: 2");
        addRow("lists", head + "s;swp1, 3, 7-8;t;1-4\n", "s swp1>t 1, s swp3>t 2, s swp7>t 3, s swp8>t 4",
               "a link for each port");
        addRow("a range of hosts", head + "gpu09-gpu10;ib0;s;1-2\nn[1-2]-a;ib0;s;3-4\n",
               "gpu09 ib0>s 1, gpu10 ib0>s 2, n1-a ib0>s 3, n2-a ib0>s 4", "a link for each port");
        addRow("hyphens in names", head + "su1-2;1-1;s;1-2\na;1..2;s;5..6\n",
               "su1-2 1-1>s 1-2, a 1>s 5, a 2>s 6", "a link for each port: 1");
        addRow("hyphens in the names of other devices", head + "a;2-1;s;2-1\nt;33-34;u;5-6\n",
               "a 2-1>s 2-1, t 33>u 5, t 34>u 6", "a link for each port: 1");
        addRow("a range or a name", head + "a;2-1;s;2-1\ns;33-34;u;5-6\n", "a 2-1>s 2-1, s 33-34>u 5-6",
               "may be ranges");
    }

    static void addEndsInRows() {
        addRow("rows paired by id", "Cable ID,Device,Port\nC1,a,1\nC2,b,1\nC2,s,2\nC1,s,1\nC3,c,1\n",
               "a 1>s 1, b 1>s 2", "plan:6:1: This cable is left out");
        addRow("an id beside the first end", "Label,Host,Port\nC1,a,1\n,s,1\nC2,b,1\n,s,2\n",
               "a 1>s 1, b 1>s 2", "a row for each end");
        addRow("rows that name their end",
               "Plan 7\nEnd,Device,Port\nA,a,1\nZ,s,1\nA,b,1\nZ,s,2\nA,c,1\nA,d,1\nZ,s,4\n",
               "a 1>s 1, b 1>s 2, d 1>s 4", "plan:7:1: This cable is left out");
        addRow("end B first", "Cable,Side,Device,Port\nC1,B,s,1\nC1,A,a,1\n", "a 1>s 1",
               "a row for each end");
        addRow("a column for each cable", "Source,g1,g2\nSource port,1,1\nTarget,s,s\nTarget port,1,2\n",
               "g1 1>s 1, g2 1>s 2", "first column");
        addRow("blocks of columns", "From,a:1,b:1\nTo,s:1,s:2\n\nFrom,c:1\nTo,s:3\n",
               "a 1>s 1, b 1>s 2, c 1>s 3", "first column");
    }

private Q_SLOTS:
    void cablesAreFound_data() {
        QTest::addColumn<QByteArray>("sheet");
        QTest::addColumn<QString>("cables");
        QTest::addColumn<QString>("words");
        addPortsInColumns();
        addRanges();
        addEndsInRows();
        addRow("totals",
               "From,From port,To,To port\ntotal-sw,1,s,1\nTotal,1,,\n,,Total cables:,1\n合计,,,1\n",
               "total-sw 1>s 1");
        addRow("cancelled rows",
               "From,To,Remarks\na:1,s:1,CANCELLED - do not install\nb:1,s:2,removed the old label\nSpare "
               "1:1,s:3,\n",
               "b 1>s 2", "marked as cancelled, and so left out: 1");
        addRow("a cable beside a total's title", "Label,From,To\nTotal uplinks,g:1,s:1\n", "g 1>s 1");
        addRow("placeholders",
               "From,From port,To,To port\nspare-01,1,s,1\nReserved for UFM,,s,2\nnot connected,—,s,3\n",
               "spare-01 1>s 1", "placeholder: 2");
    }

    void cablesAreFound() {
        QFETCH(const QByteArray, sheet);
        QFETCH(const QString, cables);
        QFETCH(const QString, words);
        for (const QByteArray& bytes :
             {sheet, sheet.contains(';') ? sheet : workbook({{"Cables", sheet.trimmed()}})}) {
            const ImportedPlan plan = must(readPlan(bytes, "plan"));
            QCOMPARE(endsOf(plan), cables);
            QVERIFY2(words.isEmpty() ? wordsOf(plan).isEmpty()
                                     : wordsOf(plan).remove("Sheet “Cables”: ").contains(words),
                     qPrintable(wordsOf(plan)));
        }
    }

    void aRangeOfLabelsGivesEachLinkItsOwn() {
        for (const QByteArray labels : {"R2-101 to R2-102", "R2-101-102", "R2-101..102"}) {
            const ImportedPlan plan = must(readPlan("Label,From,To\n" + labels + ",s:1-2,t:5-6\n", "plan"));
            QCOMPARE(plan.list.links.at(0).cableId + ' ' + plan.list.links.at(1).cableId, "R2-101 R2-102");
        }
    }

    void aHeadingInTheUpperRowAloneIsRead() {
        const ImportedPlan plan = must(readPlan(
            workbook({{"Cables", "From,,To,,Length (m)\nDevice,Port,Device,Port\na,1,s,1,3"}}), "plan"));
        QCOMPARE(plan.list.links.at(0).facts.value(plan.list.factColumns.indexOf("length_m")), "3");
    }

    void portsInTwoVocabulariesAreComparedByTheirNumbersOrNamed() {
        const Terminal shell;
        writeFile(shell.path("a.csv"),
                  "From,To\nleaf1:swp31,spine1:HundredGigE0/0/0/4\nleaf1:swp32,spine2:ethernet-1/4\n"
                  "gpu1:OSFP1P1,leaf1:swp1\n");
        writeFile(shell.path("b.csv"),
                  "From,To\nleaf1:swp31,spine1:Gi0-0-0-9\nleaf1:swp32,spine2:e1-4\ngpu1:mlx5_0,leaf1:swp1\n");
        const QString told = shell.run("import a.csv b.csv -o both.yaml").err;
        QVERIFY2(told.contains("goes to spine1 Gi0-0-0-9 here") && told.contains("1 (gpu1 mlx5_0 = OSFP1P1)"),
                 qPrintable(told));
        QVERIFY(!told.contains("e1-4"));
    }

    void placeholdersCanBeTakenAsNames() {
        const Terminal shell;
        writeFile(shell.path("plan.csv"), "From,To\ngpu1:ib0,leaf:1\nspare:ib0,leaf:2\n");
        QVERIFY(shell.ok("import plan.csv -o one.yaml").err.contains("--placeholders"));
        shell.ok("import plan.csv -o two.yaml --placeholders");
        QCOMPARE(summarise(*evaluated(must(openPlan(shell.path("one.yaml"))).design)).nodes, 1);
        QCOMPARE(summarise(*evaluated(must(openPlan(shell.path("two.yaml"))).design)).nodes, 2);
    }

    void theSharedCasesGiveTheirLinks_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("links");
        QTest::addColumn<QString>("words");
        for (const auto& [file, links, words] :
             std::initializer_list<std::tuple<const char*, int, const char*>>{
                 {"tray-column.csv", 3, ""},
                 {"breakout-label.csv", 2, ""},
                 {"hidden-row.xlsx", 6, "1 (C099)"},
                 {"hidden-sheet.xlsx", 6, "It is hidden"},
                 {"placeholders.csv", 5, "placeholder: 2"},
                 {"free-ports.csv", 1, "1,100"},
                 {"headings-device-a.csv", 2, ""},
                 {"headings-node-id.csv", 2, ""},
                 {"ends-in-rows.csv", 4, ""},
                 {"air-topology.json", 2, "1 (leaf1 swp2)"},
                 {"lab.clab.yaml", 2, ""},
                 {"hedgehog-wiring.yaml", 2, ""}})
            QTest::newRow(file) << file << links << words;
    }

    void theSharedCasesGiveTheirLinks() {
        QFETCH(const QString, file);
        QFETCH(const int, links);
        QFETCH(const QString, words);
        const QString path = sharedFile("cases/sheets/" + file);
        if (path.isEmpty())
            QSKIP("The shared files are not beside the checkout.");
        const OpenedPlan plan = must(openPlan(path));
        const EvaluationPtr evaluation = evaluated(plan.design);
        QCOMPARE(evaluation->fabric.installedLinks().size(), links);
        QVERIFY(!evaluation->hasOpenError());
        QVERIFY(plan.source().remarks.join('\n').contains(words));
        if (file.startsWith("hidden"))
            QVERIFY(exported(evaluated(must(openPlan(path, {}, {}, {.takesHidden = true})).design),
                             "schedule-csv")
                        .contains("C099"));
    }

    void theSharedCasesAreJudgedRightly() {
        const QString folder = QFileInfo(sharedFile("cases/sheets/no-ids.csv")).path() + '/';
        if (sharedFile("cases/sheets/no-ids.csv").isEmpty())
            QSKIP("The shared files are not beside the checkout.");
        const Terminal shell;
        const auto verified = [&](const QString& name) {
            return shell.run(QString("verify \"%1.csv\" \"%1.leaf1.txt\"").arg(folder + name));
        };
        QCOMPARE(verified("ethernet-as-ib").status, 1);
        QCOMPARE(verified("speed-ignored").out.count("[degraded]"), 1);
        QCOMPARE(verified("patch-panels").status, 0);
        const auto scheduleOf = [&](const char* name) {
            return exported(evaluated(must(openPlan(folder + name)).design), "schedule-csv");
        };
        QCOMPARE(scheduleOf("no-ids.csv"), scheduleOf("no-ids-sorted.csv"));
        QVERIFY(shell.ok(QString("import \"%1speed-ignored.csv\" -o plan.yaml").arg(folder))
                    .err.contains("healthy 1:1"));
    }
};

RAILYARD_TEST(SheetShapesTest);

} // namespace railyard::test

#include "SheetShapesTest.moc"
