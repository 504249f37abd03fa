#include "tests/addresses/Tenants.h"
#include "tests/support/Terminal.h"
#include "tests/support/User.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpression>
#include <QTreeWidget>

namespace railyard::test {

class TenantsWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileOf(const Design& design) {
        QFile::remove(m_folder.filePath("design.yaml.ids"));
        must(saveDesign(design, m_folder.filePath("design.yaml")));
        return m_folder.filePath("design.yaml");
    }

    // Types into the dialog's fields, and presses Return.
    static void willFill(User& user, const QList<std::pair<QString, QString>>& fields) {
        user.willAnswer([fields](QWidget& dialog) {
            for (const auto& [name, text] : fields) {
                QTest::keyClick(dialog.findChild<QWidget*>(name), Qt::Key_A, Qt::ControlModifier);
                QTest::keyClicks(dialog.findChild<QWidget*>(name), text);
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
            if (dialog.isVisible())
                QTest::keyClick(&dialog, Qt::Key_Escape);
        });
    }

    static QStringList rowsOf(User& user) {
        QStringList rows;
        for (QTreeWidgetItemIterator item(&user.find<QTreeWidget>("tenants")); *item != nullptr; ++item) {
            QStringList cells;
            for (int column = 0; column < (*item)->columnCount(); ++column)
                cells += (*item)->text(column);
            rows += cells.join(' ').simplified();
        }
        return rows;
    }

private Q_SLOTS:
    static void anIdThatWasSavedOrExportedIsNotGivenAgainAfterAnUndo() {
        for (const bool isExported : {false, true}) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("pod.yaml");
            must(saveDesign(designOf("hgx-spectrum-x", 4), path));
            User user(path);
            user.document().submit(createInTenancy({"blue", "a"}));
            user.settle();
            if (isExported) {
                user.chooseInMenu("Export", "Other formats");
                user.willClick("Cancel");
                user.chooseInPopup("Tenants' GPUs");
                QVERIFY(must(loadDesign(path)).tenancy.tenants.empty());
                user.chooseInMenu("Export", "Other formats");
                user.willAnswer([&](QWidget& dialog) {
                    QTest::mouseClick(dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Save),
                                      Qt::LeftButton);
                    user.willChooseFile(user.file("tenants.csv"));
                });
                user.chooseInPopup("Tenants' GPUs");
                QVERIFY(QFile::exists(user.file("tenants.csv")));
                // So it is also on record if the window is closed without another save.
                QCOMPARE(must(loadDesign(path)).tenancy.lastId, 1);
            } else {
                user.press(Qt::Key_S, Qt::ControlModifier);
            }
            user.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(user.document().design()->tenancy.tenants.empty() && user.document().isModified());
            user.press(Qt::Key_S, Qt::ControlModifier);
            QVERIFY(!user.document().isModified());
            const Design later = withGpuNetwork(must(loadDesign(path)), "red/a", "8");
            QCOMPARE(later.tenancy.tenants.at(0).networks.at(0).vrf, "gpunet2");

            user.chooseInMenu("Tenants", "Tenants and GPU networks");
            QVERIFY(user.textOf("tenantsNote").contains("stay shut"));
            user.click("Open the ports");
            QVERIFY(!user.document().design()->tenancy.isolatesGpus());
        }
    }

    void savingOverAColleaguesTenantGivesItsIdsToNobodyElse() {
        const QString path = fileOf(designOf("hgx-spectrum-x", 4));
        User user(path);
        user.document().submit(createInTenancy({"green", "a"}));
        must(saveDesign(withGpuNetwork(must(loadDesign(path)), "blue/a", "8"), path));
        user.willClick("Yes");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(user.textOf("qt_msgbox_label").contains("of green/a to another tenant"));
        user.click("OK");
        QCOMPARE(must(loadDesign(path)).tenancy.tenants.at(0).name, "blue");

        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.document().submit(createInTenancy({"green", "a"}));
        user.willClick("Yes");
        user.press(Qt::Key_S, Qt::ControlModifier);
        const Tenant saved = must(loadDesign(path)).tenancy.tenants.at(0);
        QCOMPARE(saved.name + ' ' + saved.networks.at(0).vrf, "green gpunet2");
    }

    void aBackupThatIsPutBackGivesNoSavedIdAgain() {
        const QString path = fileOf(designOf("hgx-spectrum-x", 4));
        const auto createAndSave = [](User& user, const QString& tenant) {
            user.document().submit(createInTenancy({tenant, "a"}));
            user.settle();
            user.press(Qt::Key_S, Qt::ControlModifier);
        };
        {
            User user(path);
            createAndSave(user, "blue");
        }
        writeFile(path, contentsOf(path + ".bak"));
        User user(path);
        QVERIFY(!user.document().isModified());
        createAndSave(user, "green");
        QCOMPARE(must(loadDesign(path)).tenancy.tenants.at(0).networks.at(0).vrf, "gpunet2");
    }

    static void anOlderFileIsAnErrorUntilItsTenantsAreKept() {
        const Terminal shell;
        shell.ok("new --template hgx-spectrum-x --nodes 4 --networks compute -o pod.yaml");
        shell.ok("tenant create pod.yaml blue/a");
        shell.ok("tenant attach pod.yaml blue/a hgx-001");
        shell.ok("export pod.yaml --format nvue -o switches");
        writeFile(shell.path("pod.yaml"), contentsOf(shell.path("pod.yaml.bak")));
        User user(shell.path("pod.yaml"));
        QVERIFY(user.document().evaluation().hasOpenError());
        user.clickTab("Findings");
        user.click("Keep these tenants");
        user.press(Qt::Key_S, Qt::ControlModifier);
        shell.ok("check pod.yaml");
    }

    static void whatAColleagueGaveInTheMeantimeIsNeitherGivenAgainNorUndone() {
        const Terminal shell;
        shell.ok("new --template hgx-spectrum-x --nodes 4 -o pod.yaml");
        User user(shell.path("pod.yaml"));
        shell.ok("tenant create pod.yaml blue/a");
        user.document().submit(createInTenancy({"green", "a"}));
        user.settle();
        QCOMPARE(user.document().design()->tenancy.tenants.at(0).networks.at(0).vrf, "gpunet2");
        user.chooseInMenu("Export", "Other formats");
        user.chooseInPopup("Tenants' GPUs");
        QVERIFY(user.textOf("qt_msgbox_label").contains("has changed the tenants"));
        user.click("OK");
    }

    void gpusAreLetBySelectionAndByNumberAndAllIsUndone() {
        User user(fileOf(designOf("hgx-spectrum-x", 64)));
        const auto clickNode = [&](const QString& name, Qt::MouseButton button,
                                   Qt::KeyboardModifiers modifiers = {}) {
            user.click(user.canvas(), user.pixelOf(deviceNamed(user.fabric(), name)), button, modifiers);
        };
        clickNode("hgx-002", Qt::LeftButton);
        clickNode("hgx-035", Qt::LeftButton, Qt::ControlModifier);
        willFill(user, {{"tenantName", "alpha"}, {"projectName", "vision"}, {"networkName", "training"}});
        user.chooseInMenu("Tenants", "New GPU network");
        QCOMPARE(rowsOf(user), (QStringList{"1 alpha vision",
                                            "training healthy vision gpunet1 100001 16 2 2 8 6.4 Tb/s 1:1"}));
        willFill(user, {{"tenantName", "beta"}, {"networkName", "serving"}, {"gpuCount", "100"}});
        user.click("Create…");
        QCOMPARE(rowsOf(user).back(), "serving healthy gpunet2 100002 100 13 1 4 40 Tb/s 1:1");
        willFill(user, {{"gpuNames", "hgx-060..hgx-064"}});
        user.click("Attach…");
        QVERIFY(user.textOf("tenantsNote").endsWith("Free GPUs: 356"));
        QVERIFY(user.textOf("tenantsNote").contains("wiring was not judged"));
        QVERIFY(user.canvasLabels().count("2") >= 18);

        clickNode("hgx-035", Qt::LeftButton);
        QVERIFY(user.textOf("inspectorPanel").contains("172.22.1.4/31 · alpha/training"));
        user.document().setFailed({deviceNamed(user.fabric(), "spine-02")}, true);
        user.settle();
        user.screenshot("tenants");
        QVERIFY(rowsOf(user)[1].contains("uplinks lost on 8 leaves"));
        clickNode("hgx-035", Qt::RightButton);
        user.chooseInPopup("Detach from");
        QVERIFY(rowsOf(user)[1].contains(" 8 1 1 4 3.2 Tb/s"));
        willFill(user, {{"vni", "5000"}, {"name", "chat"}});
        user.click("Edit…");
        QVERIFY(rowsOf(user).back().contains(QRegularExpression("^chat .* gpunet2 5000 ")));
        user.click("Delete");
        QCOMPARE(rowsOf(user).back(), "2 beta");
        for (int step = 0; step < 6; ++step)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(rowsOf(user), QStringList());
        QVERIFY(!user.document().isModified());
    }

    void aPoolIsChangedAndTheInspectorFollows() {
        User user(fileOf(wholeDesignOf("hgx-spectrum-x", 64)));
        user.document().select({deviceNamed(user.fabric(), "leaf-02-0")});
        user.chooseInMenu("Tenants", "Addresses");
        QVERIFY(user.textOf("inspectorPanel").contains("192.168.0.5 ASN 4200000005"));
        user.enter("loopbacks", "10.9.0.7/16");
        QVERIFY(user.textOf("planProblem").contains("Did you mean 10.9.0.0/16?"));
        user.enter("loopbacks", "172.20.0.0/16");
        QVERIFY(user.textOf("planProblem").contains("overlap"));
        QVERIFY(user.textOf("inspectorPanel").contains("172.20.0.5"));
        user.enter("loopbacks", "");
        QCOMPARE(user.find<QLineEdit>("loopbacks").text(), "192.168.0.0/16");
        QCOMPARE(user.textOf("planProblem"), "");
    }

    void aCloudNetworkIsPlannedAgainstItsQuotas() {
        User user(fileOf(designOf("hgx-spectrum-x", 1)));
        user.chooseInMenu("Tenants", "Cloud cluster network");
        user.click("Plan one");
        user.pick("subnets", "16");
        user.enter("instances", "3");
        QVERIFY(user.textOf("planProblem")
                    .contains("GPUs: 24 of 16; vCPUs: 480 of 200; Instance storage, GB: 184,320 of 18,000."));
        user.enter("quota_gpus", "24");
        user.enter("quota_vcpus", "480");
        user.enter("quota_storage_gb", "200000");
        QCOMPARE(user.textOf("planProblem"), "");
        user.click("Terraform…");
        user.willChooseFile(user.file("main.tf"));
        user.click("Export…");
        QVERIFY(contentsOf(user.file("main.tf")).contains("cluster-subnet-16"));
    }
};

RAILYARD_TEST(TenantsWindowTest);

} // namespace railyard::test

#include "TenantsWindowTest.moc"
