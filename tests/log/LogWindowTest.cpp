#include "app/log/CanvasMarks.h"
#include "app/widgets/ListingView.h"
#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"
#include "tests/support/Consumers.h"
#include "tests/support/Site.h"
#include "tests/support/User.h"

#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QSlider>

namespace railyard::test {

class LogWindowTest : public QObject {
    Q_OBJECT

    // A saved design whose revision A is issued.
    QString issuedPod(const Design& design = designOf("dgx-h100", 8)) {
        const QString path = m_folder.filePath(QString("pod%1.yaml").arg(++m_pods));
        must(saveDesign(design, path));
        FieldLog log = logAt(logBeside(path));
        issue(log, design, "A");
        return path;
    }

    static Stage stageIn(const QString& design, const QString& cable) {
        return must(logAt(must(logOfDesign(design))).state())->stageOf(cable);
    }

    static QString cellsOf(User& user, const QString& list) {
        QStringList cells;
        for (const QStringList& row : user.find<ListingView>(list).listing().rows)
            cells += row;
        return cells.join(' ');
    }

    static void clickRow(User& user, const QString& list, int row) {
        auto& view = user.find<ListingView>(list);
        user.click(*view.viewport(), view.visualRect(view.model()->index(row, 0)).center());
    }

    static QStringList marksOnCanvas(User& user) {
        QStringList texts;
        for (const Shape& shape : user.find<CanvasMarks>("marks").drawing()) {
            if (const auto* label = std::get_if<Label>(&shape.form))
                texts += label->text;
        }
        return texts;
    }

    static void exportLabels(User& user, const QString& path) {
        user.chooseInMenu("Export", "Other formats");
        user.willChooseFile(path);
        user.chooseInPopup("Labels (CSV)");
    }

    static void openTechMode(User& user) {
        user.press(Qt::Key_F9);
        if (!QTest::qWaitForWindowActive(&user.find("tech")))
            stop("The tech mode did not open.");
        user.settle();
    }

    static void scanLabel(User& user, const QString& label) {
        user.type(label);
        user.press(Qt::Key_Return);
    }

    QTemporaryDir m_folder;
    int m_pods = 0;

    static void confirmFileTimes(User& user) {
        user.click(user.find("previewBox"), {8, user.find("previewBox").height() / 2});
    }

private Q_SLOTS:
    static void anExampleIsSavedAndIssued() {
        User user(":/examples/small-016-gpus.yaml");
        user.willAnswer([&](QWidget& question) {
            QTest::keyClick(&question, Qt::Key_Return);
            user.willChooseFile(user.file("pod.yaml"));
        });
        user.chooseInMenu("Field log", "Issue a revision");
        QVERIFY(!QFile::exists(user.file("pod.fieldlog")));
        user.enter("revisionName", "A@1");
        QVERIFY(user.textOf("problem").contains("no “@”"));
        user.enter("revisionName", "A");
        QVERIFY(user.textOf("logHeadline").startsWith("Revision A: "));
        QCOMPARE(user.document().design()->handover.revision, "A");
        QCOMPARE(must(logAt({user.file("pod.fieldlog")}).state())->revision->name, "A");

        auto labels = [&, count = 0]() mutable {
            const QString path = user.file(QString("labels-%1.csv").arg(++count));
            exportLabels(user, path);
            return contentsOf(path);
        };
        QVERIFY(labels().contains(",Revision A ("));
        user.document().select({DeviceIndex{0}});
        user.settle();
        user.enter("name", "renamed");
        QVERIFY(labels().contains(",Draft after revision A ("));
    }

    static void techModeOpensOnceItsRevisionIsIssued() {
        const QTemporaryDir folder;
        must(saveDesign(designOf("dgx-h100", 2), folder.filePath("pod.yaml")));
        User user(folder.filePath("pod.yaml"));
        user.willClick("Yes");
        user.press(Qt::Key_F9);
        user.enter("revisionName", "A");
        QVERIFY(user.textOf("techHere").startsWith("Here: "));
    }

    void aTechStepsScansAndMarksWithoutTouchingTheDesign() {
        Design design = compactDesignOf("dgx-h100", 8);
        design.handover.software = {{"NIC firmware", {"DGX-H100"}, "28.39"}};
        const QString path = issuedPod(design);
        User user(path);
        user.document().select({deviceNamed(user.fabric(), "dgx-001")});
        openTechMode(user);
        user.find("tech").resize(1280, 760);
        user.enter("techUser", "tech-1");
        const QAbstractItemModelTester tester(user.find<ListingView>("rackCables").model());
        user.pick("techRack", "B01");
        QCOMPARE(user.textOf("techHere"), "Here: B01 U27 dgx-004 OSFP1P1");
        const QString first = user.textOf("techId");
        user.press(Qt::Key_F3);
        QCOMPARE(stageIn(path, first), Stage::Pulled);
        QCOMPARE(user.textOf("techHere"), "Here: B01 U27 dgx-004 OSFP1P2");
        user.press(Qt::Key_Up);
        QVERIFY(user.textOf("techStage").endsWith("Pulled") &&
                cellsOf(user, "cableHistory").contains("tech-1 Pulled"));

        user.click("bothEnds");
        user.pick("scanMarks", "A scan marks patched");
        scanLabel(user, "c-l01-1-03.1");
        QCOMPARE(user.textOf("techThere"), "To: B05 U47 leaf-01-1 1/3/1");
        QVERIFY(user.textOf("techPart").contains("MFP7E10"));
        QCOMPARE(stageIn(path, "C-L01-1-03.1"), Stage::Patched);
        user.click("wholeBundle");
        user.click("planned");
        QVERIFY(user.textOf("techNews").contains("Press again"));
        user.click("pulled");
        QCOMPARE(stageIn(path, "C-L01-1-03.1"), Stage::Patched);
        QCOMPARE(stageIn(path, "C-L01-7-04.2"), Stage::Pulled);
        user.pick("factKind", "NIC firmware");
        user.enter("fact", "28.37");
        QVERIFY(user.textOf("techNews").contains("The matrix asks for 28.39"));
        user.screenshot("tech-mode", "tech");
        user.pick("factKind", "Note on the cable");
        user.enter("fact", QString("The boot was cracked. ").repeated(8));
        const ListingView& history = user.find<ListingView>("cableHistory");
        const auto heightOf = [&](int row) {
            return history.visualRect(history.model()->index(row, 0)).height();
        };
        QTRY_VERIFY(heightOf(0) > heightOf(1));

        scanLabel(user, "C-L01-1-033");
        QVERIFY(user.textOf("techNews").contains("The nearest is"));
        QVERIFY(!user.find("fact").isEnabled()); // Or a serial number would go to the cable before.
        user.press(Qt::Key_F6);
        QCOMPARE(stageIn(path, "C-L01-1-03.1"), Stage::Patched);
        user.press(Qt::Key_Delete);
        user.press(Qt::Key_Escape);
        QTest::keyClick(user.window().windowHandle(), Qt::Key_Delete);
        QVERIFY(!user.document().isModified());
        user.click("Leave");
        QVERIFY(user.window().isEnabled());

        user.clickTab("Field log");
        user.clickTab("To settle (1)");
        clickRow(user, "logFindings", 0);
        QCOMPARE(nameOf(user.fabric(), user.document().selection().at(0)), "dgx-005");
        user.click("Accept…");
        user.enter("deviationReason", "Upgrade in April");
        QVERIFY(cellsOf(user, "logFindings").startsWith("Accepted"));
        const Desk desk;
        user.willChooseFile(desk.path("sign-off.pdf"));
        user.click("Sign-off…");
        QVERIFY(desk.pdfText("sign-off.pdf").contains("Upgrade in April"));
    }

    void entriesOutliveALogThatIsAway() {
        const QString path = issuedPod();
        const QString file = logBeside(path).file;
        const QByteArray whole = contentsOf(file);
        {
            User user(path);
            openTechMode(user);
            writeFile(file, QByteArray(5000, 'x'));
            scanLabel(user, "C-L01-1-01.1");
            user.click("faulty");
            QVERIFY(user.textOf("techProblem").contains("damaged"));
            QVERIFY(user.textOf("techProblem").contains("kept on this computer"));
            QVERIFY(QFile::remove(file));
            user.click("Try again");
            QVERIFY(user.textOf("techProblem").contains("no longer there"));
            QVERIFY(user.textOf("techStage").endsWith("Faulty"));
        }
        writeFile(file, whole);
        const User next(path);
        QCOMPARE(stageIn(path, "C-L01-1-01.1"), Stage::Faulty);
    }

    void movingAnInstalledCableWarnsAndShowsTheWorkOrder() {
        const QString path = issuedPod();
        User user(path);
        user.clickTab("Floor plan");
        user.click(user.canvas(),
                   user.pixelOf(RackIndex(user.fabric()[deviceNamed(user.fabric(), "dgx-005")].rack)));
        user.chooseInMenu("Field log", "Mark the selection");
        user.chooseInPopup("Pulled");
        user.canvas().setFocus();
        user.press(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY2(user.textOf("installedMoved").contains("32 cables"),
                 qPrintable(user.textOf("installedMoved")));
        user.click("Show the changes");
        QCOMPARE(user.textOf("changesHeadline"), "0 added · 0 removed · 0 moved · 32 changed");
        user.press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(marksOnCanvas(user).join(' ').contains("Δ"));
        user.willChooseFile(user.file("order.csv"));
        user.click("Work order…");
        QCOMPARE(parseCsv(contentsOf(user.file("order.csv"))).size(), 32);
        user.click("Undo the edit");
        QCOMPARE(user.textOf("changesHeadline"), "No cable differs");
        QVERIFY(!user.window().findChild<QWidget*>("installedMoved")->isVisible());

        must(saveDesign(designOf("dgx-h100", 4, 8), user.file("smaller.yaml")));
        user.willChooseFile(user.file("smaller.yaml"));
        user.pick("older", "Another file");
        QVERIFY(user.textOf("changesHeadline").startsWith("32 added"));
    }

    void aCaptureIsRecordedAndProgressCanBeWoundBack() {
        const QString path = issuedPod();
        FieldLog log = logAt(logBeside(path));
        mark(log, "C-L01-1-01.1", Stage::Pulled, signedOnDay("tech-1", 2));
        User user(path);
        Site site(user.document().snapshot().evaluation);
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        writeFile(user.file("seen.txt"), site.ibnetdiscover());
        user.willChooseFile(user.file("seen.txt"));
        user.chooseInMenu("Wiring check", "Add captures");
        QVERIFY(user.textOf("previewHeadline").contains("New findings: 1"));
        QVERIFY(must(log.state())->captures.empty());
        user.click("Add to the log");
        user.chooseInMenu("Field log", "Progress");
        QVERIFY(user.textOf("logHeadline").endsWith("2 faulty"));
        QVERIFY(marksOnCanvas(user).join(' ').contains("✖"));
        user.find<QSlider>("moment").setFocus();
        user.press(Qt::Key_Home);
        QVERIFY(user.textOf("when").startsWith("2026-03-0"));
        QVERIFY(!marksOnCanvas(user).join(' ').contains("✖") && marksOnCanvas(user).contains("0%"));
        user.clickTab("Kept captures");
        QVERIFY(cellsOf(user, "captures").contains("seen.txt"));
    }

    void aCaptureIsShownFirstAndCanBeDeclinedOrWithdrawn() {
        const QString path = issuedPod();
        User user(path);
        Site site(user.document().snapshot().evaluation);
        const auto add = [&](const char* name) {
            writeFile(user.file(name), site.ibnetdiscover());
            user.willChooseFile(user.file(name));
            user.chooseInMenu("Wiring check", "Add captures");
        };
        add("glance.txt");
        user.click("Only look at it");
        QCOMPARE(stageIn(path, "C-L01-1-01.1"), Stage::Planned);
        add("sound.txt");
        confirmFileTimes(user);
        user.click("Add to the log");
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        add("crossed.txt");
        QCOMPARE(user.find<ListingView>("previewChanges").listing().rows.size(), 1U);
        user.screenshot("capture-preview", "logPreview");
        user.enter("previewLine", "2020-01-01T08:00");
        QVERIFY(user.textOf("previewHeadline").contains("No stage and no record changes"));
        user.find<QLineEdit>("previewLine").selectAll();
        user.press(Qt::Key_Delete);
        user.click("Add to the log");
        user.clickTab("Field log");
        QVERIFY(user.textOf("logVerdict").startsWith("Not ready"));
        user.clickTab("Kept captures");
        QVERIFY(!cellsOf(user, "captures").contains("glance.txt"));
        clickRow(user, "captures", 1);
        user.click("Withdraw…");
        QVERIFY(user.textOf("previewHeadline").contains("Cleared findings: 1"));
        user.enter("previewLine", "Of the other hall");
        user.click("Withdraw");
        QVERIFY(user.textOf("logVerdict").startsWith("Ready for sign-off"));
        QVERIFY(cellsOf(user, "captures").contains("Withdrawn: crossed.txt"));
    }

    void aTimeThatIsTypedForTheLogHoldsForTheWiringCheck() {
        User user(issuedPod());
        writeFile(user.file("mailed.txt"), Site(user.document().snapshot().evaluation).ibnetdiscover());
        user.willChooseFile(user.file("mailed.txt"));
        user.chooseInMenu("Wiring check", "Add captures");
        user.enter("previewLine", "2020-01-01T08:00");
        user.click("Add to the log");
        QCOMPARE(user.textOf("wiringTaken"), "Captured 2020-01-01 08:00.");
    }

    void outputThatStatesNoTimeClearsAFindingOnceItsTimeIsConfirmed() {
        const QString path = issuedPod();
        User user(path);
        Site site(user.document().snapshot().evaluation);
        for (const char* name : {"crossed.txt", "mended.txt"}) {
            site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
            writeFile(user.file(name), site.ibnetdiscover());
            user.willChooseFile(user.file(name));
            user.chooseInMenu("Wiring check", "Add captures");
            if (user.textOf("previewHeadline").contains("Still open, although")) {
                QVERIFY(user.textOf("previewHeadline").contains("Cleared findings: 0"));
                confirmFileTimes(user);
                QVERIFY(user.textOf("previewHeadline").contains("Cleared findings: 1"));
            } else {
                QCOMPARE(name, "crossed.txt");
            }
            user.click("Add to the log");
        }
        user.clickTab("Field log");
        QVERIFY(user.textOf("logVerdict").startsWith("Ready for sign-off"));
    }

    void aMarkThatDoesNotCountSaysSoAndAMistakenOneIsWithdrawn() {
        const QString path = issuedPod();
        User user(path);
        openTechMode(user);
        scanLabel(user, "C-L01-1-01.1");
        FieldLog log = logAt(logBeside(path));
        mark(log, "C-L01-1-01.1", Stage::Faulty, signedNow("tech-2")); // The window has not seen it yet.
        user.press(Qt::Key_F4);
        QVERIFY2(user.textOf("techNews").contains("does not count"), qPrintable(user.textOf("techNews")));
        QCOMPARE(stageIn(path, "C-L01-1-01.1"), Stage::Faulty);
        user.click("Leave");
        user.chooseInMenu("Field log", "Withdraw");
        clickRow(user, "logHistory", 1);
        user.click("Withdraw…");
        user.click("Withdraw");
        QCOMPARE(stageIn(path, "C-L01-1-01.1"), Stage::Pulled); // With one end patched.
    }

    void anOutOfDateDesignIsIssuedOnlyIfTheUserInsists() {
        const auto sized = [](int length) {
            return withYaml(
                designOf("dgx-h100", 8),
                QString("overrides:\n  - {link: \"su1/node1:OSFP3P2\", length_m: %1}\n").arg(length));
        };
        const QString path = issuedPod(sized(20));
        FieldLog log = logAt(logBeside(path));
        issue(log, sized(30), "B");
        User user(path);
        user.chooseInMenu("Field log", "Issue a revision");
        user.enter("revisionName", "C");
        QVERIFY(user.textOf("problem").contains("out of date"));
        QCOMPARE(must(log.state())->revision->name, "B");
        user.click(user.find("issueAnyway"), {8, user.find("issueAnyway").height() / 2});
        user.click("Issue");
        QCOMPARE(must(log.state())->revision->name, "C");
        exportLabels(user, user.file("labels.csv"));
        const QList<CsvRow> labels = parseCsv(contentsOf(user.file("labels.csv")));
        const auto kept =
            std::ranges::find(labels, "C-L01-1-01.1", [](const CsvRow& row) { return row["cable_id"]; });
        QCOMPARE((*kept)["length_m"], "30");
        user.clickTab("Cable schedule");
        user.enter("scheduleFilter", "part:MFP7E10-N030");
        QVERIFY(user.textOf("scheduleCount").startsWith("1 of "));
    }

    void aMergeShowsItsConflictAndTheLogCanMove() {
        const QString path = issuedPod();
        User user(path);
        user.willChooseFile(user.file("laptop.fieldlog"));
        user.chooseInMenu("Field log", "Copy the log");
        FieldLog own = logAt(logBeside(path));
        FieldLog laptop = logAt({user.file("laptop.fieldlog")});
        mark(laptop, "C-L01-1-01.1", Stage::Faulty, signedOnDay("tech-2", 2));
        mark(own, "C-L01-1-01.1", Stage::Patched, signedOnDay("tech-1", 3));
        user.willChooseFile(user.file("laptop.fieldlog"));
        user.chooseInMenu("Field log", "Merge another");
        QVERIFY(cellsOf(user, "conflicts").contains("tech-2"));
        clickRow(user, "conflicts", 0);
        user.click("Let the other one stand");
        user.click("Close");
        QCOMPARE(stageIn(path, "C-L01-1-01.1"), Stage::Faulty);

        Postgres server;
        const LogAddress crew = server.newLog();
        user.chooseInMenu("Field log", "Where the log is");
        user.enter("logAddress", crew.text());
        QCOMPARE(must(logOfDesign(path)), crew);
        user.clickTab("Field log");
        QVERIFY(user.textOf("logHeadline").endsWith("1 faulty"));
    }

    static void theGrowthPlanCountsWhatEachPhaseMoves() {
        User user(":/examples/two-phase-spectrum-x.yaml");
        user.chooseInMenu("Field log", "Growth plan");
        QCOMPARE(user.find<ListingView>("growth").listing().rows.at(1),
                 (QStringList{"Phase 2", "512", "8,192", "4,096", "0", "0", "0"}));
        clickRow(user, "growth", 1);
        QVERIFY(user.textOf("changesHeadline").startsWith("4,096 added"));
    }
};

RAILYARD_TEST(LogWindowTest);

} // namespace railyard::test

#include "LogWindowTest.moc"
