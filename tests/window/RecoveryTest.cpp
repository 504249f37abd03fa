#include "app/shell/FileNotices.h"
#include "core/files/storage/DesignFile.h"
#include "tests/support/User.h"

#include <QProcess>
#include <QSignalSpy>

#include <cstdio>

namespace railyard::test {

// Not a test: the program that RecoveryTest starts, has edit a design, and kills.
class DoomedWindow : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editAndWait() {
        User user(qEnvironmentVariable("RAILYARD_DESIGN"));
        const QSignalSpy copies(&user.window().findChild<FileNotices*>()->recovery(), &Recovery::copied);
        user.chooseInMenu("Design", "Add an SU");
        user.applyPreview();
        QTRY_VERIFY_WITH_TIMEOUT(
            !copies.isEmpty() && !QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/railyard/railyard/recovery")
                                      .entryList({"*.yaml"})
                                      .isEmpty(),
            60'000);
        std::puts("edited");
        std::fflush(stdout);
        QTest::qWait(60'000);
    }
};

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workIsRecoveredAfterAKill() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pod.yaml");
        must(saveDesign(designOf("dgx-h100", 31), path));
        qputenv("RAILYARD_DESIGN", path.toUtf8());
        QProcess doomed;
        doomed.start(QCoreApplication::applicationFilePath(), {"DoomedWindow"});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(doomed.readAll()).contains("edited"), 90'000);
        {
            User second(path);
            QVERIFY(second.textOf("notice").contains("also open in another"));
        }
        doomed.kill();
        QVERIFY(doomed.waitForFinished());

        User user;
        user.click("Recover");
        QCOMPARE(user.document().snapshot().summary.nodes, 63);
        QCOMPARE(must(loadDesign(path)).installedNodes(), 31);
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(must(loadDesign(path)).installedNodes(), 63);
    }

    void aChangeOnDiskIsNoticedAndCanBeLoaded() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("pod.yaml");
        must(saveDesign(designOf("dgx-h100", 31), path));
        User user(path);
        must(saveDesign(designOf("dgx-h100", 63), path));
        QTRY_VERIFY(user.window().findChild<QWidget*>("changedOnDisk")->isVisible());
        user.settle();
        user.click("Reload");
        QCOMPARE(user.document().snapshot().summary.nodes, 63);
    }

    void savingAsksBeforeItDropsComments() {
        const QTemporaryDir folder;
        const QByteArray commented = contentsOf(":/examples/superpod-with-faults.yaml");
        writeFile(folder.filePath("pod.yaml"), commented);
        User user(folder.filePath("pod.yaml"));
        user.click("Revert");
        user.willClick("Cancel");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(contentsOf(folder.filePath("pod.yaml")), commented);
    }
};

RAILYARD_TEST(DoomedWindow);
RAILYARD_TEST(RecoveryTest);

} // namespace railyard::test

#include "RecoveryTest.moc"
