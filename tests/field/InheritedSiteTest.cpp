#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QJsonArray>

namespace railyard::test {

// A sheet and LLDP output that different people made.
class InheritedSiteTest : public QObject {
    Q_OBJECT

    static QByteArray table(const QByteArray& device, const QList<QByteArrayList>& rows) {
        QByteArray text = device + "#show lldp neighbors\n";
        for (const QByteArrayList& row :
             QList<QByteArrayList>{{"Port", "Neighbor Device ID", "Neighbor Port ID", "TTL"}} + rows)
            text += row[0].leftJustified(24) + row[1].leftJustified(24) + row[2].leftJustified(28) +
                    row.value(3, "120") + '\n';
        return text;
    }

    static QJsonDocument verified(const QByteArray& rows, const QByteArrayList& captures) {
        const Terminal terminal;
        writeFile(terminal.path("plan.csv"), "a_device,a_port,b_device,b_port\n" + rows);
        QString files;
        for (int count = 0; const QByteArray& capture : captures) {
            files += QString(" %1.txt").arg(++count);
            writeFile(terminal.path(QString("%1.txt").arg(count)), capture);
        }
        return terminal.run("verify plan.csv --json" + files).json();
    }

    static QStringList kindsIn(const QJsonDocument& result) {
        QStringList kinds;
        for (const QJsonValue fault : result["faults"].toArray())
            kinds += (fault["kind"].toString() + ' ' + fault["cause"].toString()).trimmed();
        return kinds;
    }

    const QByteArray m_hosts = "gpu1,FE,leaf1,Et1\ngpu2,FE,leaf1,Et2\ngpu3,FE,leaf1,Et3\ngpu4,FE,leaf1,Et4\n";

private Q_SLOTS:
    void makersShortFormsAreTheirLongOnes_data() {
        QTest::addColumn<QByteArray>("planned");
        QTest::addColumn<QByteArray>("seen");
        for (const auto& [planned, seen] : {std::pair("HGE1/0/5", "HundredGigE1/0/5"),
                                            {"XGE1/0/5", "Ten-GigabitEthernet1/0/5"},
                                            {"GigabitEthernet0/0/5", "GE0/0/5"},
                                            {"FH0/0/0/1", "FourHundredGigE0/0/0/1"},
                                            {"1/1/5", "ethernet1/1/5"},
                                            {"e1-5", "ethernet-1/5"}})
            QTest::newRow(planned) << QByteArray(planned) << QByteArray(seen);
    }

    void makersShortFormsAreTheirLongOnes() {
        QFETCH(const QByteArray, planned);
        QFETCH(const QByteArray, seen);
        const QJsonDocument result = verified(m_hosts + "leaf1,Et9,spine1," + planned + '\n',
                                              {table("leaf1", {{"Et9", "spine1", seen}})});
        QCOMPARE(result["links"]["matched"].toInt(), 1);
    }

    void aCableThatWasMovedToAnUnlistedPortIsOneRepair() {
        const QJsonDocument result = verified(m_hosts, {table("leaf1", {{"Et1", "gpu1", "eno1"},
                                                                        {"Et3", "gpu3", "eno1"},
                                                                        {"Et4", "gpu4", "eno1"},
                                                                        {"Et11", "gpu2", "eno1"}})});
        QCOMPARE(kindsIn(result), QStringList{"wrong-port moved"});
    }

    void hostsInEachOthersPortsAreWrongWhicheverAdapterItIs() {
        const QJsonDocument result = verified(m_hosts, {table("leaf1", {{"Et1", "gpu2", "b83f.d200.0202"},
                                                                        {"Et2", "gpu1", "b83f.d200.0102"}})});
        QVERIFY(kindsIn(result).contains("wrong-port swap"));
    }

    void aRepairSaysWhenItsPortIsTaken() {
        const QJsonDocument result =
            verified(m_hosts, {table("leaf1", {{"Et1", "localhost", "eno1"}, {"Et2", "gpu1", "FE"}})});
        QVERIFY(result["faults"][0]["message"].toString().contains("leaf1 Et1 is taken"));
    }

    void whatOneEndLacksAndTheOtherHearsIsNotMissing() {
        const QJsonDocument result =
            verified("gpu1,FE,leaf1,Et1\ngpu2,FE,leaf1,Et2\n",
                     {table("gpu1", {{"FE", "leaf1", "Et1"}}), table("leaf1", {{"Et2", "gpu2", "FE"}})});
        QCOMPARE(kindsIn(result), QStringList());
        QCOMPARE(result["links"]["not_observed"].toInt(), 1);
    }

    void aHostThatHearsNothingShowsNothingMissing() {
        const QJsonDocument result =
            verified(m_hosts, {table("gpu1", {{"FE", "leaf1", "Et1"}}), table("gpu2", {})});
        QCOMPARE(kindsIn(result), QStringList());
    }

    void aWrappedRowNamesNoOtherPort() {
        const QJsonDocument result = verified(
            m_hosts + "leaf1,Eth1/31,spine1,Hu0/0/0/0\n",
            {"RP/0/RP0/CPU0:spine1#show lldp neighbors\n"
             "Device ID       Local Intf                      Hold-time  Capability      Port ID\n"
             "leaf1           HundredGigE0/0/0/0              120        B,R             Ethernet1/3\n1\n\n"
             "Total entries displayed: 1\n"});
        QCOMPARE(kindsIn(result), QStringList());
        QCOMPARE(result["captures"][0]["state"].toString(), "truncated");
    }

    void aQuietUplinkIsNoHostsCable() {
        const QJsonDocument result =
            verified(m_hosts + "leaf1,Et9,spine1,Et1\n",
                     {"host,slot,mac\ngpu1,FE,b8:3f:d2:00:01:02\ngpu2,FE,b8:3f:d2:00:02:02\n",
                      "leaf1#show mac address-table\nVlan    Mac Address       Type        Ports      Moves\n"
                      "  10    b83f.d200.0102    DYNAMIC     Et1        1\n"
                      "  10    b83f.d200.0202    DYNAMIC     Et9        1\n"});
        QCOMPARE(kindsIn(result), QStringList());
        QCOMPARE(result["links"]["matched"].toInt(), 1);
    }

    void hostsThatDidNotAnswerAreInTheJson() {
        const QByteArray list = table("gpu1", {{"FE", "leaf1", "Et1"}});
        const QJsonDocument result =
            verified(m_hosts, {"gpu1 | CHANGED | rc=0 >>\n" + list.mid(list.indexOf('\n') + 1) +
                               "gpu2 | UNREACHABLE! => {\n    \"unreachable\": true\n}\n"});
        QCOMPARE(result["captures"][0]["state"].toString(), "hosts-missing");
    }
};

RAILYARD_TEST(InheritedSiteTest);

} // namespace railyard::test

#include "InheritedSiteTest.moc"
