#include "core/files/adopt/Adopt.h"
#include "core/files/adopt/Structure.h"
#include "core/files/plans/PlanSheets.h"
#include "core/files/plans/Plans.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "core/model/design/Design.h"
#include "tests/support/Archive.h"
#include "tests/support/Site.h"
#include "tests/support/StoredList.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Nothing in a plan from elsewhere is dropped or assumed without a word.
class PlanOmissionsTest : public QObject {
    Q_OBJECT

    static ImportedPlan read(const QByteArray& bytes, const ImportOptions& options = {}) {
        return must(readPlan(bytes, "plan", {}, {}, options));
    }

    static Design adopted(const QByteArray& bytes, const ImportOptions& options = {}) {
        return must(adoptPlan(must(stateStructure(read(bytes, options).list, options)).list, "plan",
                              builtInCatalog()));
    }

    static QString notesOf(const ImportedPlan& plan) {
        QStringList texts;
        for (const Error& note : plan.notes)
            texts += note.text();
        return texts.join('\n');
    }

    static QString endsOf(const ImportedPlan& plan) {
        QStringList cables;
        for (const ListedLink& link : plan.list.links)
            cables += QStringList{link.a.device, link.a.port, link.b.device, link.b.port}.join(':');
        return cables.join(' ');
    }

    static QByteArray neighboursOfLeaf(const QByteArray& rows) {
        return "leaf1#show lldp neighbors\nPort    Neighbor Device ID    Neighbor Port ID    TTL\n" + rows;
    }

private Q_SLOTS:
    void aCheckAgainstAPlanWithUnreadRowsIsNotComplete() {
        const Terminal shell;
        const QByteArray sheet = "From device,From port,To device,To port\nnode1,eth1,leaf1,Ethernet1\n";
        writeFile(shell.path("leaf1.txt"),
                  neighboursOfLeaf("Et1     node1                 eth1                120\n"));
        for (const QByteArray row : {"", "node2,eth1,leaf1,\n", "node2,eth1,leaf1,03-Jan\n"}) {
            writeFile(shell.path("plan.csv"), sheet + row);
            QCOMPARE(shell.run("verify plan.csv leaf1.txt").status, row.isEmpty() ? 0 : 3);
        }
    }

    void aPlanOpensAgainAsItWasSavedWhicheverRowWasTakenForItsHeadings() {
        const PlanContent content =
            must(readPlanContent(exported(evaluated(designOf("dgx-h100", 1)), "schedule-csv"), "plan.csv"));
        const auto& sheets = std::get<std::vector<PlanSheet>>(content);
        std::vector<SheetMapping> mappings = guessMappings(sheets);
        for (const int row : {-1, 0, 1, 2}) {
            mappings.front().headerRow = row;
            const ImportedPlan plan = must(planFromSheets(sheets, mappings, "plan.csv", {}, {}));
            const QString saved = designToYaml(must(adoptPlan(plan.list, "plan", builtInCatalog())), {});
            QCOMPARE(designToYaml(must(parseDesign(saved, "saved.yaml")), {}), saved);
        }
    }

    void anUnknownProtocolStaysUnknownAndTheCaptureDecides() {
        const QByteArray sheet = "From,To\nnode1:mlx5_0,leaf1:1\nnode2:mlx5_0,leaf1:2\n";
        const Design design = must(parseDesign(designToYaml(adopted(sheet), {}), "saved.yaml"));
        QCOMPARE(knownProtocol(design, NetworkId::Compute), std::nullopt);
        QVERIFY(!exported(evaluated(design), "topology-svg").contains("InfiniBand"));
        Site site(evaluated(design));
        site.cross("leaf1 1", "leaf1 2");
        QCOMPARE(site.check().faults.at(0).severity, Severity::Note);
        const QByteArray swapped =
            neighboursOfLeaf("Et1     node2                 mlx5_0              120\n"
                             "Et2     node1                 mlx5_0              120\n");
        QCOMPARE(outcomeOf(site.check({swapped})), CheckOutcome::HasErrors);
        // A plan that is wrong about it earns no leniency either.
        QCOMPARE(outcomeOf(Site(evaluated(adopted(sheet, {Protocol::InfiniBand}))).check({swapped})),
                 CheckOutcome::HasErrors);

        QCOMPARE(knownProtocol(adopted(sheet, {Protocol::Ethernet}), NetworkId::Compute), Protocol::Ethernet);
        QCOMPARE(knownProtocol(adopted("From,To\nnode1:be0,leaf1:E1/1/1\n"), NetworkId::Compute),
                 Protocol::Ethernet);
    }

    void speedAndLengthAreReadBesideOurOwnHeadings() {
        const ImportedPlan plan =
            read("a_device,a_port,b_device,b_port,speed,Length (m),owner\nn1,ens1,leaf1,swp1,400G,3,ops\n"
                 "leaf1,swp9,spine1,swp1,800000,20,ops\n");
        QCOMPARE(plan.list.links.at(0).speed, gbps(400));
        QCOMPARE(plan.list.links.at(1).speed, gbps(800));
        QCOMPARE(plan.list.links.at(1).facts.value(plan.list.factColumns.indexOf("length_m")), "20");
        QCOMPARE(notesOf(plan), "plan:1:1: Columns that are kept as text, and not checked: “owner”.");
    }

    void everyColumnAndValueThatIsNotReadIsNamed() {
        const QByteArray sheet =
            "From,To,Status,Blank,Length,Network,Protocol\na:1,b:1,retired,,10,blue,OPA,x\n";
        const QString notes = notesOf(read(sheet));
        QVERIFY2(notes.contains("not read: “Status”, Column 8."), qPrintable(notes));
        for (const char* value : {"no unit: 1 (10)", "1 (blue)", "1 (OPA)"})
            QVERIFY2(notes.contains(value), value);
        QCOMPARE(read(sheet, {.lengthUnit = "ft"}).list.links.at(0).facts, QStringList{"3.048"});
    }

    void whatIsHiddenOrStruckOutIsLeftOutUntilItIsAskedFor() {
        ArchiveParts parts =
            workbookParts({{"Now", "From,To\na:1,s:1\nb:1,s:2\nc:1,s:3"}, {"Old", "From,To\nd:1,s:4"}});
        parts["xl/workbook.xml"].replace("name='Old'", "name='Old' state='veryHidden'");
        parts["xl/st.xml"]
            .replace("<cellXfs>",
                     "<fonts><font><strike val='0'/></font><font><strike/></font></fonts><cellXfs>")
            .replace("</cellXfs>", "<xf fontId='1'/></cellXfs>");
        parts["xl/0.xml"]
            .replace("<row><c t='s'><v>4<", "<row hidden='1'><c t='s'><v>4<")
            .replace("<c t='s'><v>6<", "<c t='s' s='2'><v>6<");
        const ImportedPlan plan = read(zipped(parts));
        QCOMPARE(endsOf(plan), "a:1:s:1");
        QVERIFY(notesOf(plan).contains("left out: 2 (b 1; c 1)") &&
                notesOf(plan).contains("“Old”: It is hidden"));
        QCOMPARE(endsOf(read(zipped(parts), {.takesHidden = true})), "a:1:s:1 b:1:s:2 c:1:s:3 d:1:s:4");
    }

    void hurriedCellsAreReadAsAPersonWould() {
        const ImportedPlan plan = read(
            "Host,Port,Switch,Port\ngpu1,1,leaf,1\n〃,2,same,2\nditto,3,leaf,swp4?\ngpu2,1,leaf,3 (was 9)\n");
        QCOMPARE(endsOf(plan), "gpu1:1:leaf:1 gpu1:2:leaf:2");
        QCOMPARE(sizeOf(plan.remarks), 2);
        ArchiveParts parts = workbookParts({{"Now", "Host,Port,Switch,Port\na,x,s,y\nb,u,s,v"}});
        parts["xl/st.xml"]
            .replace("<cellXfs>", "<fonts><font/><font><strike/></font></fonts><cellXfs>")
            .replace("</cellXfs>", "<xf fontId='1'/></cellXfs>");
        QByteArray& cells = parts["xl/0.xml"];
        cells.insert(cells.lastIndexOf("<c ") + 3, "s='2' ");
        QCOMPARE(endsOf(read(zipped(parts))), "a:x:s:y");
    }

    void placeholdersAreNoHostsAndFreePortsAreCountedOnce() {
        QByteArray sheet = "Host,Port,Switch,Port\ngpu1,1,leaf,1\nSPARE,SPARE,leaf,2\ngpu2,TBD,leaf,3\n";
        for (int port = 0; port < 1100; ++port)
            sheet += ",,other," + QByteArray::number(port) + '\n';
        const ImportedPlan plan = read(sheet);
        QCOMPARE(endsOf(plan), "gpu1:1:leaf:1");
        QCOMPARE(plan.notesAndRemarks().size(), 2);
        QVERIFY(notesOf(plan).contains("placeholder: 2 ") && notesOf(plan).contains("left out: 1,100 "));
    }

    void aRangeIsALinkForEachPortUnlessPortsAreNamedWithHyphens() {
        const QByteArray sheet = "Label,From,From port,To,To port\nU,leaf,33-34,spine,swp1-swp2\n";
        const ImportedPlan plan = read(sheet);
        QCOMPARE(endsOf(plan), "leaf:33:spine:swp1 leaf:34:spine:swp2");
        QCOMPARE(plan.list.links.at(1).cableId, "U.2");
        QCOMPARE(read(sheet + "V,leaf,2-1,spine,swp9\n").list.links.size(), 2);
    }

    void aTrayIsPartOfItsPortsName() {
        QCOMPARE(endsOf(read("Host,Tray,Port,Switch,Port\nbox,1,1,leaf,1\nbox,2,1,leaf,2\n")),
                 "box:1/1:leaf:1 box:2/1:leaf:2");
    }

    void aPatchedLinkIsCheckedFromDeviceToDevice() {
        const ImportedPlan plan =
            read("side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name\n"
                 "leaf1,dcim.interface,Et1,x,dcim.frontport,Front 1\n"
                 "x,dcim.rearport,Rear 1,y,dcim.rearport,1\n"
                 "spine1,dcim.interface,Et7,y,dcim.frontport,1\n"
                 "leaf1,dcim.interface,Et2,x,dcim.frontport,Front 2\n");
        QCOMPARE(endsOf(plan), "leaf1:Et1:spine1:Et7 leaf1:Et2:x:Front 2");
        QVERIFY(notesOf(plan).contains("cannot be checked: 1 (leaf1 Et2)"));
        const Site site(evaluated(must(adoptPlan(plan.list, "plan", builtInCatalog()))));
        const Verification result =
            site.check({neighboursOfLeaf("Et1     spine1                Et7                 120\n"
                                         "Et2     spine1                Et8                 120\n")});
        QCOMPARE(kindsOf(result), QStringList());
        QCOMPARE(result.tally.of(LinkState::Matched), 1);
        QCOMPARE(result.unidentified, 1);
        QCOMPARE(endsOf(read("From,To\npatch01:ens1,leaf1:1\n")), "patch01:ens1:leaf1:1");
    }

    void aStoredListIsReadAsItWasWritten() {
        const CableList list{{{.a = {"TBD", "1-4"}, .b = {"panel", "33-36"}, .facts = {"400G"}},
                              {.a = {"n1", "1"}, .b = {"panel", "33-36"}, .facts = {"1G"}}},
                             {"speed"}};
        const ImportedPlan plan = read(writeCableList(list));
        QVERIFY(plan.list == list && plan.notesAndRemarks().empty());
    }
};

RAILYARD_TEST(PlanOmissionsTest);

} // namespace railyard::test

#include "PlanOmissionsTest.moc"
