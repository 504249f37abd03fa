#include "tests/support/User.h"

#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace railyard::test {

// The import dialog's picture of a plan, and the corrections to it.
class ImportWindowTest : public QObject {
    Q_OBJECT

    static QString pictureOf(User& user) { return user.find("networksPicture").accessibleDescription(); }

    static bool mayImport(User& user) { return user.find<QPushButton>("Import").isEnabled(); }

private Q_SLOTS:
    void theGuessesAboutAGraphAreShownAndCorrected() {
        User user;
        writeFile(user.file("plan.dot"),
                  "graph { n1:p1 -- sw1:31; n1:p2 -- sw2:31; md1:p1 -- sw1:32; md1:p2 -- sw2:32 }");
        user.willChooseFile(user.file("plan.dot"));
        user.click("Import a cable plan…");
        const QString guessed = "Compute · Protocol not known · 4 links · 2 rails · 2 leaves · 2 nodes";
        QTRY_COMPARE(pictureOf(user), guessed);

        user.wheel(user.find("purpose1"), {8, 8}, -1);
        QVERIFY(!user.find<QPushButton>("Undo all corrections").isEnabled());
        user.pick("purpose1", "Storage");
        user.pick("purpose2", "Storage");
        QTRY_VERIFY(user.textOf("cableCount").contains("No network is left for compute"));
        QVERIFY(!mayImport(user));
        user.click("Undo all corrections");
        QTRY_VERIFY(mayImport(user));
        QCOMPARE(pictureOf(user), guessed);

        user.pick("purpose2", "In-band");
        QTRY_VERIFY(mayImport(user));
        user.pick("protocol1", "InfiniBand");
        QTRY_VERIFY(mayImport(user));
        QCOMPARE(user.find<QTableWidget>("deviceGroups").item(0, 0)->text(), "md1");
        user.pick("role1", "Other servers");
        QTRY_COMPARE(pictureOf(user),
                     "Compute · InfiniBand · 2 links · 1 rail · 1 leaf · 1 node · 1 other device\n"
                     "In-band · Ethernet · 2 links · 1 leaf · 1 node · 1 other device");
        user.click("Import");
        QCOMPARE(user.fabric()[deviceNamed(user.fabric(), "md1")].role(), Role::Server);
        QCOMPARE(user.fabric()[linkAt(user.fabric(), "n1", "p2")].fabric, NetworkId::Inband);
        QVERIFY(user.document().isModified());
    }

    // Nothing in this sheet says that each GPU has two ports, or that its names count down.
    void planesAndRailsAreCorrected() {
        User user;
        QByteArray sheet = "From,To\nla:swp9,sa:swp1\nlb:swp9,sb:swp1\n";
        for (const QByteArray node : {"1", "2"})
            sheet += QByteArray("n#:ens1,la:swp#\nn#:ens2,lb:swp#\nn#:ens3,la:swp1#\nn#:ens4,lb:swp1#\n")
                         .replace('#', node);
        writeFile(user.file("plan.csv"), sheet);
        user.willChooseFile(user.file("plan.csv"));
        user.click("Import a cable plan…");
        const auto shows = [&](const char* text) {
            return mayImport(user) && pictureOf(user).contains(text);
        };
        QTRY_VERIFY(shows("4 rails · 2 spines"));
        user.clickTab("Planes and rails");
        QCOMPARE(user.find<QTableWidget>("portGroups").item(1, 0)->text(), "ens2 on n*");
        QCOMPARE(user.find<QTableWidget>("portGroups").item(1, 2)->text(), "lb");
        user.pick("rail1", "1");
        QTRY_VERIFY(shows("3 rails"));
        user.click("Undo all corrections");
        QTRY_VERIFY(shows("4 rails · 2 spines"));

        user.pick("plane2", "1");
        QTRY_VERIFY(shows("2 rails · 2 planes"));
        QCOMPARE(user.find<QComboBox>("plane4").currentText(), "1");
        for (const auto& [box, rail] :
             {std::pair("rail1", "1"), {"rail2", "1"}, {"rail3", "0"}, {"rail4", "0"}}) {
            user.pick(box, rail);
            QTRY_VERIFY(mayImport(user));
        }
        user.click("Import");
        const Fabric& fabric = user.fabric();
        const Port& port = fabric.port(fabric[linkAt(fabric, "n2", "ens4")].origin);
        QCOMPARE(port.gpu, 0);
        QCOMPARE(port.plane, 1);
    }

    void severalChosenFilesBecomeOnePlan() {
        User user;
        writeFile(user.file("hosts.csv"), "From,To\nn1:ens1,leaf1:swp1\nn1:bmc,oob1:swp1\n");
        writeFile(user.file("odd.csv"), "who,whom\nleaf1:swp9,spine1:swp1\nn2:ens1,leaf1:swp1\n");
        user.willChooseFile('"' + user.file("hosts.csv") + "\" \"" + user.file("odd.csv") + '"');
        user.click("Import a cable plan…");
        QTRY_COMPARE(user.textOf("cableCount"), "No cable yet.");
        user.pick("column1", titleOf(ColumnMeaning::ADeviceAndPort));
        user.pick("column2", titleOf(ColumnMeaning::BDeviceAndPort));
        QTRY_VERIFY(user.textOf("cableCount").startsWith("3 cables"));
        QVERIFY(user.find<QPlainTextEdit>("remarks").toPlainText().contains(
            "odd.csv:3:1: leaf1 swp1 goes to n2"));
        user.clickTab("Networks and roles");
        QCOMPARE(user.find<QTableWidget>("switchGroups").item(0, 0)->text(), "leaf1, spine1");
        user.click("Import");
        QCOMPARE(user.fabric().installedLinks().size(), 3);
    }

    void aPlanAndACaptureAreDroppedTogether() {
        User user;
        writeFile(user.file("hosts.csv"), "From,To\nn1:ens1,leaf1:Ethernet1\n");
        writeFile(user.file("leaf1.txt"), "leaf1#show lldp neighbors\n"
                                          "Port    Neighbor Device ID    Neighbor Port ID    TTL\n"
                                          "Et1     n1                    ens1                120\n"
                                          "Et9     spine1                Ethernet1           120\n");
        dropAllOn(user.window(), {user.file("leaf1.txt"), user.file("hosts.csv")});
        user.settle();
        QTRY_COMPARE(pictureOf(user), "Compute · Ethernet · 2 links · 1 rail · 1 spine · 1 leaf · 1 node");
        user.click("Import");
        QCOMPARE(user.fabric().design().name, "hosts");
    }
};

RAILYARD_TEST(ImportWindowTest);

} // namespace railyard::test

#include "ImportWindowTest.moc"
