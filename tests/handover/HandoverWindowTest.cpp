#include "app/canvas/Picture.h"
#include "tests/support/Consumers.h"
#include "tests/support/HostOutput.h"
#include "tests/support/Testing.h"
#include "tests/support/User.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QRegularExpression>
#include <QTableWidget>
#include <QTest>

namespace railyard::test {

class HandoverWindowTest : public QObject {
    Q_OBJECT

    static void clickRow(User& user, const QString& list, const QString& text, int x = 60) {
        auto& view = user.find<QListWidget>(list);
        QListWidgetItem* item = view.findItems(text, Qt::MatchContains).at(0);
        view.scrollToItem(item);
        user.click(*view.viewport(), {x, view.visualItemRect(item).center().y()});
    }

    static QString cellOf(User& user, const QString& table, int row, int column) {
        return user.find<QTableWidget>(table).model()->index(row, column).data().toString();
    }

private Q_SLOTS:
    void aScheduleIsNarrowedPreviewedAndExported() {
        User user(":/examples/dgx-h100-superpod.yaml");
        user.press(Qt::Key_E, Qt::ControlModifier);
        clickRow(user, "formats", "Cable schedule (XLSX)");
        user.click("The main ones");
        clickRow(user, "columns", "fabric", 10);
        clickRow(user, "columns", "rail");
        user.click("Move up");
        user.click("Move up");
        user.pick("schedule_unit", "Feet");
        const QString rack = user.fabric().rackName(deviceNamed(user.fabric(), "dgx-005"));
        user.enter("exportRacks", rack);
        QCOMPARE(user.find<QTableWidget>("previewTable").rowCount(), 32);
        QCOMPARE(cellOf(user, "previewTable", 0, 5), "dgx-005");
        QCOMPARE(user.document().design()->handover.schedule.columns.mid(0, 3).join(' '),
                 "rail cable_id speed_gbps");
        user.willChooseFile(user.file("rack.xlsx"));
        user.click("Export…");
        QVERIFY(user.textOf("exportNote").startsWith("Exported"));
        const QJsonArray rows = Desk().workbook(user.file("rack.xlsx")).first().toObject()["rows"].toArray();
        QCOMPARE(rows.size(), 33);
        QVERIFY(rows.first().toArray().contains("length_ft"));

        user.enter("exportRacks", "nowhere");
        QVERIFY(user.textOf("previewMessage").contains("There is no rack “nowhere”"));
        QVERIFY(!user.find("Export…").isEnabled());
    }

    void everyFormatHasAPreviewOrSaysWhyNot() {
        User user(":/examples/dgx-h100-superpod.yaml");
        user.press(Qt::Key_E, Qt::ControlModifier);
        user.enter("exportUnits", "1");
        for (const Exporter& exporter : exporters()) {
            clickRow(user, "formats", exporter.title);
            const auto* message = user.window().findChild<QLabel*>("previewMessage");
            QVERIFY2(message->isVisible() ? message->text().contains(
                                                QRegularExpression("Ethernet|has no (GPU|cloud)|no GUIDs"))
                                          : user.find("Export…").isEnabled(),
                     qPrintable(exporter.id + message->text()));
        }
    }

    void theLabelsOfASelectionAreReprinted() {
        User user(":/examples/dgx-h100-superpod.yaml");
        user.document().select({deviceNamed(user.fabric(), "dgx-007")});
        user.press(Qt::Key_E, Qt::ControlModifier);
        clickRow(user, "formats", "Labels (PDF)");
        user.click("Take the selection");
        user.screenshot("export", "export");
        user.pick("label_stock", "24 mm tape");
        user.willChooseFile(user.file("again.pdf"));
        user.click("Export…");
        const QString text = Desk().pdfText(user.file("again.pdf"));
        QCOMPARE(text.count('\f'), 16);
        QCOMPARE(text.count("dgx-007"), 16);
    }

    void aLogIsJudgedAndPlottedAndTheThresholdChanged() {
        User user(":/examples/dgx-h100-superpod.yaml");
        writeFile(user.file("tuesday.log"), ncclLog(127, 46.2).toUtf8());
        user.chooseInMenu("Export", "Acceptance tests");
        QVERIFY(user.textOf("trialDetail").contains("mpirun --hostfile hosts/node.txt"));
        user.willChooseFile(user.file("tuesday.log"));
        user.click("Add logs…");
        QCOMPARE(cellOf(user, "trials", 0, 0), "? Not judged");
        user.pick("logTest", "rail-3");
        QVERIFY(user.textOf("acceptanceNote")
                    .startsWith("? No run failed, but not every test was run. Passed: 1 · Failed: 0"));
        QVERIFY(user.find<Picture>("trialPlot").drawing().size() > 20);
        user.screenshot("acceptance", "acceptance");
        user.enter("pass_rail", "95");
        user.enter("throughputOfOne", "10");
        user.enter("throughputOfAll", "1200");
        QVERIFY(user.textOf("acceptanceNote").startsWith("✗ Not every run passed. Passed: 1 · Failed: 1"));
        user.willChooseFile(user.file("results.pdf"));
        user.click("Save the results…");
        QVERIFY(Desk().pdfText(user.file("results.pdf")).contains("94.4 % scaling efficiency"));
        user.willChooseFile(user.file("tuesday.log"));
        user.click("Add logs…");
        user.pick("logTest", "rail-3");
        user.click("Remove the log");
        QVERIFY(user.textOf("acceptanceNote")
                    .startsWith("? No run failed, but not every test was run. Passed: 1 · Failed: 0"));
    }

    void aPastedMatrixFillsInTheNodeTypeAndFirmwareIsTyped() {
        User user(":/examples/dgx-h100-superpod.yaml");
        user.willAnswer([&](QWidget& dialog) {
            QApplication::clipboard()->setText(gpuMatrix({0, 4, 3, 5, 6, 9, 10, 11}));
            QTest::keyClick(&user.find("hostOutput"), Qt::Key_V, Qt::ControlModifier);
            QCOMPARE(cellOf(user, "nicFacts", 0, 5), "✗ Differs");
            user.click("Fill in the type");
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        user.chooseInMenu("Export", "GPU-to-NIC map");
        QCOMPARE(user.fabric().port(user.fabric()[linkAt(user.fabric(), "dgx-001", "OSFP3P2")].a).toolName,
                 "mlx5_4");

        user.willAnswer([&](QWidget& /*dialog*/) {
            user.click("Add the design's parts");
            auto& table = user.find<QTableWidget>("software");
            user.click(*table.viewport(), table.visualRect(table.model()->index(0, 2)).center());
            user.type("28.39");
            user.click("monitoring");
            user.type("UFM");
            user.click("OK");
        });
        user.chooseInMenu("Export", "Firmware");
        QCOMPARE(user.document().design()->handover.software.front().version, "28.39");
        QCOMPARE(user.document().design()->handover.monitoring, "UFM");
    }
};

RAILYARD_TEST(HandoverWindowTest);

} // namespace railyard::test

#include "HandoverWindowTest.moc"
