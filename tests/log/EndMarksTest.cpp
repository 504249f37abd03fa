#include "core/site/log/EndMarks.h"

#include "core/files/papers/ProgressDrawings.h"
#include "core/files/storage/DesignFile.h"
#include "tests/log/Logs.h"
#include "tests/support/User.h"

#include <QComboBox>

namespace railyard::test {

// Each end of a cable is patched on its own, and the tech mode carries on where it stopped.
class EndMarksTest : public QObject {
    Q_OBJECT

    static constexpr const char* cable = "C-L01-1-01.1";

    static void issuePod(const Terminal& shell) {
        must(saveDesign(compactDesignOf("dgx-h100", 8), shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml A");
    }

    // "pulled a" for a cable of which only end A is patched.
    static QString standing(const Terminal& shell) {
        const LogStatePtr state = must(logAt(logBeside(shell.path("pod.yaml"))).state());
        const std::optional<int> side = onlyPatchedSide(*state, cable);
        return keyword(state->stageOf(cable)) + (side ? QStringList{" a", " b"}.at(*side) : QString());
    }

    static QString after(const Terminal& shell, const QString& mark) {
        shell.ok("log mark pod.yaml " + mark + ' ' + cable);
        return standing(shell);
    }

    static void openTechMode(User& user) {
        user.press(Qt::Key_F9);
        QVERIFY(QTest::qWaitForWindowActive(&user.find("tech")));
        user.settle();
    }

private Q_SLOTS:
    void aDeviceWithoutAPartIsDrawnWithItsOwnPorts() {
        const Terminal shell;
        writeFile(shell.path("list.csv"),
                  "Host,Port,Switch,Port\ngpu1,NIC1,leaf1,swp7\ngpu2,NIC1,leaf1,swp8\n");
        shell.ok("import list.csv --protocol ethernet -o pod.yaml");
        shell.ok("log issue pod.yaml A --force");
        const LogStatePtr state = must(logAt(logBeside(shell.path("pod.yaml"))).state());
        for (const int side : {0, 1}) {
            const RackEnd end{RowIndex{0}, side};
            QCOMPARE(sizeOf(drawIssuedFace(*state, end, {end}, {0, 0, 600, 200}, Theme()).ports), 1);
        }
    }

    void aCableIsPatchedWhenBothEndsAre() {
        const Terminal shell;
        issuePod(shell);
        QCOMPARE(after(shell, "patched --end b"), "pulled b");
        QCOMPARE(after(shell, "patched --end b"), "pulled b");
        QVERIFY(shell.ok("log history pod.yaml").out.contains("Marked patched at one end"));
        QCOMPARE(after(shell, "pulled"), "pulled b");
        QCOMPARE(after(shell, "patched --end A"), "patched");
        QVERIFY(shell.ok(QString("log scan pod.yaml ") + cable).out.contains("Patched, end B"));
        QCOMPARE(after(shell, "pulled"), "pulled");
        QCOMPARE(after(shell, "patched --end a"), "pulled a");
        QCOMPARE(after(shell, "faulty"), "faulty");
        QCOMPARE(after(shell, "patched --end b"), "pulled b");
        QVERIFY(
            shell.run(QString("log mark pod.yaml pulled --end a ") + cable).err.contains("Only patching"));
    }

    void twoTechsWhoAreOfflineEachPatchAnEnd() {
        const Terminal shell;
        issuePod(shell);
        shell.ok("log copy pod.yaml laptop.fieldlog");
        QCOMPARE(after(shell, "patched --end a"), "pulled a");
        QCOMPARE(after(shell, "patched --end b --log laptop.fieldlog"), "pulled a");
        shell.ok("log merge pod.yaml laptop.fieldlog");
        QCOMPARE(standing(shell), "patched");
        shell.ok("log withdraw pod.yaml --action 2");
        QCOMPARE(standing(shell), "pulled b");
    }

    void anEndThatARevisionMovesIsNoLongerPatched() {
        const Terminal shell;
        issuePod(shell);
        QCOMPARE(after(shell, "patched --end b"), "pulled b");
        const Design design = must(loadDesign(shell.path("pod.yaml")));
        must(saveDesign(withYaml(design, "overrides:\n  - {device: su1/node8, name: renamed}\n"),
                        shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml B");
        QCOMPARE(standing(shell), "pulled b");
        must(saveDesign(withYaml(design, "overrides:\n  - {link: \"su1/node1:OSFP3P2\", length_m: 30}\n"),
                        shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml C --force");
        QVERIFY2(!after(shell, "patched --end a").startsWith("patched"), "The new cable has one end in.");
    }

    void theTechModeMarksTheEndAtHandAndResumesAfterARestart() {
        const Terminal shell;
        issuePod(shell);
        QString there;
        {
            User user(shell.path("pod.yaml"));
            openTechMode(user);
            user.enter("scan", cable);
            there = user.textOf("techThere").mid(4);
            user.pick("scanMarks", "A scan marks patched");
            user.enter("scan", cable);
            QCOMPARE(standing(shell), "pulled a");
            QVERIFY(user.textOf("techStage").endsWith("Patched here"));
            user.pick("techRack", "B02");
            user.enter("scan", cable);
            QVERIFY(user.textOf("techNews").contains("no end in B02"));
            user.pick("techRack", there.section(' ', 0, 0));
            user.pick("scanMarks", "A scan only shows");
            user.enter("scan", cable);
            user.pick("scanMarks", "A scan marks labelled");
            user.click("Leave");
        }
        User user(shell.path("pod.yaml"));
        openTechMode(user);
        QCOMPARE(user.textOf("techId"), cable);
        QCOMPARE(user.textOf("techHere"), "Here: " + there);
        QCOMPARE(user.find<QComboBox>("scanMarks").currentText(), "A scan marks labelled");
        QVERIFY(user.textOf("techPart").startsWith("The far end is patched"));
        QVERIFY(user.textOf("techSchematic").startsWith("Schematic"));
        user.press(Qt::Key_F4);
        QCOMPARE(standing(shell), "patched");
    }

    void anotherLogHasAPlaceOfItsOwn() {
        const Terminal shell;
        issuePod(shell);
        User user(shell.path("pod.yaml"));
        openTechMode(user);
        QCOMPARE(user.find<QComboBox>("scanMarks").currentIndex(), 0);
        user.click("bothEnds");
        user.enter("scan", cable);
        user.press(Qt::Key_F4);
        QCOMPARE(standing(shell), "patched");
    }
};

RAILYARD_TEST(EndMarksTest);

} // namespace railyard::test

#include "EndMarksTest.moc"
