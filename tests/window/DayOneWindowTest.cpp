#include "core/files/storage/DesignFile.h"
#include "core/files/storage/KeptCheck.h"
#include "tests/support/Archive.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"
#include "tests/support/User.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>
#include <QTreeView>

namespace railyard::test {

// Identifying switches and adapters, and finding the check again after a restart.
class DayOneWindowTest : public QObject {
    Q_OBJECT

    static void addCapture(User& user, const QByteArray& text) {
        const QString path = user.file(QString("capture-%1.txt").arg(qHash(text)));
        writeFile(path, text);
        user.willChooseFile(path);
        user.chooseInMenu("Wiring check", "Add captures");
    }

    static void clickRow(User& user, const QString& list, int row) {
        auto& view = user.find<QAbstractItemView>(list);
        user.click(*view.viewport(), view.visualRect(view.model()->index(row, 0)).center());
    }

    static void scan(User& user, const QString& code) {
        user.type(code);
        user.press(Qt::Key_Return);
    }

    static QString savedDesign(const QTemporaryDir& folder) {
        must(saveDesign(designOf("dgx-h100", 64), folder.filePath("pod.yaml")));
        return folder.filePath("pod.yaml");
    }

    static QByteArray takenOn(const QByteArray& minute, const Site& site) {
        return "# Topology file: generated on " + minute + ":00 2026\n" + site.ibnetdiscover();
    }

private Q_SLOTS:
    void anArchiveIsDroppedOnTheWindow() {
        const QTemporaryDir folder;
        User user(savedDesign(folder));
        Site site(user.document().snapshot().evaluation);
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        writeFile(user.file("site.zip"), zipped({{"monday/fabric.txt", site.ibnetdiscover()}}));
        dropOn(user.window(), user.file("site.zip"));
        QTRY_VERIFY(user.document().check());
        QCOMPARE(kindsOf(user.document().check()->verification), QStringList{"crossed-rail twin-port"});
    }

    void switchesAreConfirmedByClickByScanAndAllAtOnce() {
        const QTemporaryDir folder;
        User user(savedDesign(folder));
        Site site(user.document().snapshot().evaluation);
        const DeviceIndex one = deviceNamed(site.fabric(), "leaf-01-0");
        const DeviceIndex other = deviceNamed(site.fabric(), "leaf-01-1");
        site.giveSwitchesFactoryNames();
        site.turnHostsOff();
        site.exchange(one, other);
        addCapture(user, site.ibnetdiscover());
        QVERIFY(user.textOf("wiringResult").startsWith("? No error found"));
        user.click("Confirm which is which…");
        const QAbstractItemModelTester tester(user.find<QTreeView>("identities").model());
        user.screenshot("identify", "identify");

        // The first row is taken for leaf-01-0, but its GUID is on the label of leaf-01-1.
        clickRow(user, "identities", 0);
        QCOMPARE(user.find<QLineEdit>("seenSwitch").text(), toText(site.guidOf({other})));
        user.click(user.canvas(), user.pixelOf(other));
        user.click("Confirm");
        QVERIFY(user.textOf("identifyNews").contains("is leaf-01-1. ⚠ Until now it was taken for leaf-01-0"));

        user.click("seenSwitch");
        scan(user, "leaf-01-0");
        scan(user, "GUID: " + toText(site.guidOf({one})).mid(2));
        QCOMPARE(kindsOf(user.document().check()->verification), QStringList{"wrong-port exchange"});

        user.willChooseFile(user.file("switches.csv"));
        user.click("Export as an inventory…");
        QCOMPARE(parseCsv(contentsOf(user.file("switches.csv"))).size(), 16 + 8);
        user.click("Confirm all");
        QCOMPARE(sizeOf(user.document().design()->field.switches), 16 + 8);
        QCOMPARE(user.document().check()->verification.assumptions, QStringList());
    }

    void learnedAdapterNamesAreOfferedAndTheirLinksListedUntilThen() {
        const QTemporaryDir folder;
        User user(savedDesign(folder));
        Site site(user.document().snapshot().evaluation);
        site.adapterName = [&fabric = site.fabric()](End end) {
            const std::optional<int> rail = fabric.port(end).gpu;
            return rail ? QString("HCA-%1").arg(*rail + 1) : QString();
        };
        addCapture(user, site.ibnetdiscover());
        user.clickTab("Not judged");
        const QAbstractItemModelTester tester(user.find<QTableView>("unjudged").model());
        clickRow(user, "unjudged", 0);
        QVERIFY(user.textOf("unjudgedRemedy").contains("confirm the adapters' names"));
        user.willChooseFile(user.file("open.csv"));
        user.chooseInMenu("Wiring check", "Export the links that were not judged");
        QCOMPARE(parseCsv(contentsOf(user.file("open.csv"))).front()["reason"], "assumed-adapter");

        user.chooseInMenu("Wiring check", "Identify");
        QVERIFY(user.find<QListWidget>("namings").item(0)->text().contains("HCA-1 = OSFP4P2"));
        user.click("Confirm the names");
        QVERIFY(user.textOf("wiringResult").startsWith("✓"));
        user.click("Forget the confirmed names");
        QVERIFY(user.textOf("wiringResult").startsWith("?"));
    }

    void confirmingLetsTheLogVerifyWhatWasAssumed() {
        const QTemporaryDir folder;
        const QString path = savedDesign(folder);
        const Terminal terminal;
        terminal.ok("log issue " + path);
        User user(path);
        Site site(user.document().snapshot().evaluation);
        site.giveSwitchesFactoryNames();
        site.turnHostsOff();
        addCapture(user, site.ibnetdiscover());
        QTRY_VERIFY(user.find("Add to the log").isEnabled());
        user.click("Add to the log");
        const auto verified = [&] {
            return terminal.ok("log status --json " + path).json()["cables"]["verified"].toInt();
        };
        QCOMPARE(verified(), 0);
        user.click("Confirm which is which…");
        user.click("Confirm all");
        user.click("Close");
        QTRY_VERIFY(user.find("Add to the log").isEnabled());
        user.click("Add to the log");
        QTRY_COMPARE(verified(), 16 * 32);
    }

    void capturesAndNumbersAreThereAfterARestart() {
        const QTemporaryDir folder;
        const QString path = savedDesign(folder);
        Site site(evaluated(designOf("dgx-h100", 64)));
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        {
            User monday(path);
            addCapture(monday, site.ibnetdiscover());
            site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
            addCapture(monday, site.ibnetdiscover());
        }
        User tuesday(path);
        QVERIFY(tuesday.textOf("wiringResult").endsWith("2 wrong Since the check before: 1 fixed, 0 new."));
        QVERIFY(tuesday.textOf("wiringTaken").startsWith("Captured"));
        QCOMPARE(tuesday.find<QTreeView>("repairs").model()->index(0, 0).data(), "2");
        QVERIFY(!tuesday.document().isModified());

        tuesday.chooseInMenu("Wiring check", "Forget the captures");
        QTRY_VERIFY(!hasKeptCaptures(path));
        addCapture(tuesday, site.ibnetdiscover());
        QCOMPARE(tuesday.find<QTreeView>("repairs").model()->index(0, 0).data(), "2");
    }

    void oneWrongCaptureCanBeForgotten() {
        const QTemporaryDir folder;
        const QString path = savedDesign(folder);
        Site site(evaluated(designOf("dgx-h100", 64)));
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        {
            User user(path);
            addCapture(user, takenOn("Mon Jun  1 09:30", site));
            site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
            addCapture(user, takenOn("Tue Jun  2 10:45", site));
            QVERIFY(user.textOf("wiringResult").contains("4 wrong"));
            user.clickTab("Captures");
            QAbstractItemModel* model = user.find<QTreeView>("captures").model();
            const QAbstractItemModelTester tester(model);
            QCOMPARE(model->index(1, 0).data(), "2026-06-02 10:45");
            QVERIFY(!user.find("Forget the chosen captures").isEnabled());
            clickRow(user, "captures", 1);
            user.click("Forget the chosen captures");
            QCOMPARE(model->rowCount(), 1);
            QVERIFY(user.textOf("wiringResult").contains("2 wrong Since the check before: 0 fixed, 0 new."));
        }
        User again(path);
        QCOMPARE(again.textOf("wiringTaken"), "Captured 2026-06-01 09:30.");
        again.clickTab("Captures");
        clickRow(again, "captures", 0);
        again.click("Forget the chosen captures");
        QTRY_VERIFY(!hasKeptCaptures(path));
    }

    void aCaptureOfAnotherZoneGetsItsTimeAndKeepsIt() {
        const QTemporaryDir folder;
        const QString path = savedDesign(folder);
        Site site(evaluated(designOf("dgx-h100", 64)));
        {
            User user(path);
            addCapture(user, takenOn("Mon Jun  1 16:00", site));
            site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
            addCapture(user, takenOn("Mon Jun  1 13:00", site));
            QVERIFY(!user.textOf("wiringResult").contains("wrong"));
            user.clickTab("Captures");
            clickRow(user, "captures", 1);
            user.willAnswer([](QWidget& dialog) {
                QTest::keyClicks(dialog.findChild<QLineEdit*>(), "2026-06-01 09:00");
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            user.click("Set their time…");
            QVERIFY(user.textOf("wiringResult").contains("2 wrong"));
        }
        User again(path);
        QCOMPARE(again.textOf("wiringTaken"), "Captured from 2026-06-01 09:00 to 2026-06-01 13:00.");
    }

    void aCaptureThatIsDroppedWhileAnotherIsReadLosesNeither() {
        const QTemporaryDir folder;
        User user(savedDesign(folder));
        const Site site(user.document().snapshot().evaluation);
        for (const char* name : {"a.txt", "b.txt", "c.txt"})
            writeFile(user.file(name), site.ibnetdiscover());
        for (const char* name : {"a.txt", "b.txt", "c.txt"})
            dropOn(user.window(), user.file(name));
        user.settle();
        QCOMPARE(user.document().check()->verification.capture->sources.size(), 3U);
    }

    void damagedKeptCapturesAreReportedAndNotWrittenOver() {
        const QTemporaryDir folder;
        const QString path = savedDesign(folder);
        writeFile(folder.filePath("pod.captures"), "torn");
        User user(path);
        QVERIFY(user.textOf("refusal").contains("pod.captures"));
        QCOMPARE(contentsOf(folder.filePath("pod.captures")), "torn");
        user.chooseInMenu("Wiring check", "Forget the captures");
        QTRY_VERIFY(!hasKeptCaptures(path));
    }
};

RAILYARD_TEST(DayOneWindowTest);

} // namespace railyard::test

#include "DayOneWindowTest.moc"
