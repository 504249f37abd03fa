#include "core/editing/Apply.h"
#include "core/editing/NetworkEdits.h"
#include "core/editing/NewUnits.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/Schedules.h"
#include "tests/support/Terminal.h"
#include "tests/support/User.h"

#include <QJsonArray>

namespace railyard::test {
namespace {

// For each network, how many links each node has on it, as the exported schedule says.
QMap<QString, QSet<int>> linksPerNode(const Design& design) {
    std::map<std::pair<QString, QString>, int> counts;
    for (const CsvRow& row : parseCsv(exported(evaluated(design), "schedule-csv"))) {
        if (row["a_role"] == "node")
            ++counts[{row["fabric"], row["a_device"]}];
    }
    QMap<QString, QSet<int>> byNetwork;
    for (const auto& [key, count] : counts)
        byNetwork[key.first] += count;
    return byNetwork;
}

Design withTwoStorageNetworks() {
    return edited(wholeDesignOf("dgx-h100", 63), addNetwork("Storage-B", Purpose::Storage));
}

} // namespace

class NetworkListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void idsKeepTheirTextAndSortAfterTheUsualOnes() {
        NetworkId last = NetworkId::Oob;
        for (const QString text : {"a0", "a0-", "san", "storage-b", "zzzzzzzzzzzz"}) {
            const NetworkId id = must(parseNetworkId(text));
            QCOMPARE(keyword(id), text);
            QVERIFY(std::exchange(last, id) < id);
            QCOMPARE(toText(must(parseDeviceKey(text + "/plane1/su2/leaf0"))), text + "/plane1/su2/leaf0");
        }
        for (const QString text : {"", "s", "su1", "plane2", "2nd", "a b", "a/b", "thirteen-long", "ab\n"})
            QVERIFY2(!parseNetworkId(text), qPrintable(text));
    }

    static void twoStorageNetworksTakeOnePortOfEachNode() {
        const Design design = withTwoStorageNetworks();
        QCOMPARE(linksPerNode(design),
                 (QMap<QString, QSet<int>>{
                     {"compute", {8}}, {"storage", {1}}, {"storage-b", {1}}, {"inband", {2}}, {"oob", {1}}}));
        const EvaluationPtr evaluation = evaluated(design);
        QCOMPARE(openRules(*evaluation), QStringList());
        QCOMPARE(summarise(*evaluation).storage.nodePeak, gbps(800));
        QVERIFY(must(parseDesign(designToYaml(design, {}), "test.yaml")) == design);

        const ScheduleDifference added(wholeDesignOf("dgx-h100", 63), design);
        QCOMPARE(added.moved + added.movedDevices + added.removed.filter(QRegularExpression("^(?!S-)|leaf")),
                 QStringList());
        const ScheduleDifference grown(design, edited(design, addUnit()));
        QCOMPARE(grown.removed + grown.movedDevices + grown.moved.filter(" node "), QStringList());
    }

    static void aFurtherNetworkIsKnownByItsIdOnTheCommandLineAndInASchedule() {
        const Terminal shell;
        must(saveDesign(withTwoStorageNetworks(), shell.path("pod.yaml")));
        const QList<CsvRow> own =
            parseCsv(shell.ok("export pod.yaml --format schedule-csv --fabric storage-b -o -").out);
        QVERIFY(own.size() > 63);
        QVERIFY(std::ranges::all_of(
            own, [](const CsvRow& row) { return row["cable_id"].startsWith("STORAGE-B-"); }));
        QCOMPARE(shell.run("export pod.yaml --format schedule-csv --fabric storage-c -o -").status, 2);
        const auto linksByNetwork = [&](const QString& plan) {
            QMap<QString, int> links;
            for (const QJsonValue network : shell.ok("summary --json " + plan).json()["networks"].toArray())
                links[network["fabric"].toString()] = network["links"].toInt();
            return links;
        };
        for (const QString format : {"csv", "xlsx"}) {
            shell.ok(QString("export pod.yaml --format schedule-%1 -o all.%1").arg(format));
            QCOMPARE(linksByNetwork("all." + format), linksByNetwork("pod.yaml"));
        }
        QCOMPARE(linksByNetwork("pod.yaml")["storage-b"], own.size());
    }

    static void twoRoutedNetworksNeverShareAddressesUnnoticed() {
        Design design = edited(wholeDesignOf("dgx-h100", 8), addNetwork("front", Purpose::Inband));
        QVERIFY(!evaluated(design)->hasOpenError());
        design.addresses.networks.clear();
        QVERIFY(openRules(*evaluated(design)).contains("address.overlap"));
    }

    static void aNetworkIsAddedShownAndRemovedInTheWindow() {
        const QTemporaryDir folder;
        must(saveDesign(wholeDesignOf("dgx-h100", 31), folder.filePath("pod.yaml")));
        User user(folder.filePath("pod.yaml"));
        const Design before = *user.document().design();
        user.chooseInMenu("Design", "Networks");
        user.enter("networkId", "storage");
        user.click("Add the network");
        QVERIFY(user.textOf("networksProblem").contains("already"));
        user.enter("networkId", "san-b");
        user.click("Add the network");
        user.applyPreview();
        QVERIFY(user.fabric().findDevice(must(parseDeviceKey("san-b/su1/leaf0"))));

        user.pick("san-b", "None");
        QCOMPARE(sizeOf(user.document().design()->fabrics), 4);
        QCOMPARE(linksPerNode(*user.document().design()), linksPerNode(before));
        QVERIFY(!user.document().evaluation().hasOpenError());
    }
};

RAILYARD_TEST(NetworkListTest);

} // namespace railyard::test

#include "NetworkListTest.moc"
