#include "tests/support/Testing.h"
#include "tests/support/User.h"

#include <QTest>

namespace railyard::test {

class NetworksWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anArchitectLooksAtEachNetworkAndChangesOne() {
        User user;
        user.pick("platform", "DGX H100 SuperPOD");
        user.click("create");
        user.pick("network", "Storage");
        QVERIFY(user.canvasLabels().contains("Central"));
        const DeviceIndex array = deviceNamed(user.fabric(), "array-01");
        user.click(user.canvas(), user.pixelOf(array));
        QCOMPARE(user.textOf("title"), "Storage array array-01");
        user.screenshot("storage");

        user.chooseInMenu("Design", "Networks");
        user.enter("node_target", "120");
        QCOMPARE(openRules(user.document().evaluation()), QStringList{"storage.target"});
        user.pick("storage", "None");
        QCOMPARE(user.document().design()->fabrics.size(), 3U);
        user.pick("storage", "Its own");
        QCOMPARE(openRules(user.document().evaluation()), QStringList());
    }
};

RAILYARD_TEST(NetworksWindowTest);

} // namespace railyard::test

#include "NetworksWindowTest.moc"
