#include "core/files/storage/KeptCheck.h"
#include "tests/support/Sheets.h"
#include "tests/support/Site.h"
#include "tests/support/Terminal.h"
#include "tests/support/Testing.h"

#include <QRegularExpression>

namespace railyard::test {

// What the list says besides the moves: numbers, what a repair interrupts, and what was not judged.
class RepairListTest : public QObject {
    Q_OBJECT

    static QMap<QString, int> numbersOf(const Verification& result, const Fabric& fabric) {
        QMap<QString, int> numbers;
        for (const Fault& fault : result.faults)
            numbers[fabric[fault.devices.front()].name] = fault.number;
        return numbers;
    }

private Q_SLOTS:
    void aRepairKeepsItsNumberUntilItIsClosed() {
        Site site(evaluated(designOf("dgx-h100", 16)));
        QList<QByteArray> captures;
        RepairRegister repairs;
        const auto capture = [&] {
            Verification result = site.check(captures << site.ibnetdiscover());
            repairs = numberRepairs(site.fabric(), result, repairs);
            return result;
        };
        site.rotate(
            {site.port("dgx-001 OSFP1P1"), site.port("dgx-001 OSFP2P1"), site.port("dgx-001 OSFP3P1")});
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        site.cross("dgx-003 OSFP3P1", "dgx-003 OSFP3P2");
        const QMap<QString, int> first = numbersOf(capture(), site.fabric());
        QCOMPARE(first.values(), (QList{3, 2, 1}));

        // One is half done, one is done, one is switched off, and one is new.
        site.cross("dgx-001 OSFP1P1", "dgx-001 OSFP2P1");
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        site.off.insert(deviceNamed(site.fabric(), "dgx-003"));
        site.cross("dgx-004 OSFP3P1", "dgx-004 OSFP3P2");
        const Verification second = capture();
        QCOMPARE(numbersOf(second, site.fabric()), (QMap<QString, int>{{"dgx-001", 3}, {"dgx-004", 4}}));
        QCOMPARE(second.fixed, QStringList{"No. 2: dgx-002 has rails 1 and 2 crossed."});
        QCOMPARE(second.unconfirmed, QStringList{"No. 1: dgx-003 has rails 1 and 2 crossed."});

        site.off.clear();
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        QCOMPARE(numbersOf(capture(), site.fabric()).values(), (QList{3, 5, 1, 4}));
    }

    void theCommandLineKeepsNumbersOnceItHasWrittenAList() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 16 -o pod.yaml");
        Site site(evaluated(designOf("dgx-h100", 16)));
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        writeFile(terminal.path("a.txt"), site.ibnetdiscover());
        terminal.run("verify pod.yaml a.txt");
        QVERIFY(!hasKeptRepairs(terminal.path("pod.yaml")));
        terminal.run("verify pod.yaml a.txt --repairs a.csv");
        QCOMPARE(parseCsv(contentsOf(terminal.path("a.csv"))).back()["device"], "dgx-001");
        site.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        const Terminal::Outcome later = terminal.run("verify pod.yaml -", site.ibnetdiscover());
        QVERIFY(later.out.contains("\n2. error [crossed-rail]"));
        QVERIFY(later.out.contains("Fixed or accepted: No. 1: dgx-002"));

        writeFile(terminal.path("pod.repairs"), "torn");
        QCOMPARE(terminal.run("verify pod.yaml a.txt").status, 2);
        QCOMPARE(contentsOf(terminal.path("pod.repairs")), "torn");
    }

    void aCaptureFromBeforeAFaultDoesNotCloseItsRepair() {
        Site site(evaluated(designOf("dgx-h100", 16)));
        RepairRegister repairs;
        const auto checkOn = [&](const QByteArray& day, QList<QByteArray> others = {}) {
            Verification result = site.check(others << "# Topology file: generated on " + day +
                                                           " 09:30:00 2026\n" + site.ibnetdiscover());
            repairs = numberRepairs(site.fabric(), result, repairs);
            return result;
        };
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        QCOMPARE(checkOn("Tue Jun  2").faults.size(), 1U);
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        const QStringList repair{"No. 1: dgx-001 has rails 1 and 2 crossed."};
        QCOMPARE(checkOn("Mon Jun  1").unconfirmed, repair);
        const QByteArray laterOfAnotherSubnet =
            "# Topology file: generated on Wed Jun  3 08:00:00 2026\n"
            "Ca 1 \"H-00000000000000a0\" # \"lab-1 mlx5_0\"\n"
            "[1](a0) \"H-00000000000000b0\"[1] (b0) # lid 1 lmc 0 \"lab-2 mlx5_0\" lid 2 4xNDR\n\n"
            "Ca 1 \"H-00000000000000b0\" # \"lab-2 mlx5_0\"\n"
            "[1](b0) \"H-00000000000000a0\"[1] (a0) # lid 2 lmc 0 \"lab-1 mlx5_0\" lid 1 4xNDR\n";
        const Verification beside = checkOn("Mon Jun  1", {laterOfAnotherSubnet});
        QCOMPARE(beside.capture->sources.back().links, 1);
        QCOMPARE(beside.unconfirmed, repair);
        QCOMPARE(checkOn("Wed Jun  3").fixed, repair);
    }

    void theCommandLineTakesTheTimeOfACapture() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 16 -o pod.yaml");
        Site site(evaluated(designOf("dgx-h100", 16)));
        const QByteArray sound = site.ibnetdiscover();
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        writeFile(terminal.path("crossed.txt"), site.ibnetdiscover());
        writeFile(terminal.path("mailed.txt"), sound);
        QCOMPARE(
            terminal.run("verify pod.yaml crossed.txt mailed.txt --taken mailed.txt=2026-03-01T09:00").status,
            1);
        QCOMPARE(terminal.run("verify pod.yaml crossed.txt mailed.txt --taken crossed.txt=2026-03-01T09:00")
                     .status,
                 0);
        QVERIFY(terminal.run("verify pod.yaml crossed.txt --taken mailed.txt=now")
                    .err.contains("names none of the captures"));
    }

    void aDeadSwitchAndAMistakeAtItsReplacementAreTwoRepairs() {
        Site site(evaluated(designOf("dgx-h100", 16)));
        site.off.insert(deviceNamed(site.fabric(), "leaf-01-1"));
        Verification dead = site.check();
        const RepairRegister repairs = numberRepairs(site.fabric(), dead, {});
        site.off.clear();
        site.cross("leaf-01-1 1/1/1", "leaf-01-1 1/2/1");
        Verification replaced = site.check();
        numberRepairs(site.fabric(), replaced, repairs);
        QCOMPARE(replaced.fixed, QStringList{"No. 1: " + dead.faults.at(0).problem});
        QCOMPARE(replaced.faults.size(), 1U);
        QCOMPARE(replaced.faults[0].number, 2);
        QVERIFY(replaced.faults[0].isNew);
    }

    void aDeadSwitchIsNotFixedByACaptureThatDoesNotShowIt() {
        const Site site(evaluated(designOfSheet(
            "a_device,a_port,b_device,b_port\ngpu1,1,Leaf 1,1\ngpu2,1,Leaf 1,2\ngpu3,1,Leaf 1,3\n")));
        Verification silent =
            site.check({"other#show lldp neighbors\nPort    Neighbor Device ID    Neighbor Port ID    "
                        "TTL\nEt1     stranger              Et2                 120\n"});
        QVERIFY(isSwitch(site.fabric()[deviceNamed(site.fabric(), "Leaf 1")].role()));
        numberRepairs(
            site.fabric(), silent,
            {.entries = {{.number = 1, .aspect = "dead", .subjects = {"Leaf 1"}, .problem = "Dead."}},
             .lastNumber = 1});
        QCOMPARE(silent.unconfirmed, QStringList{"No. 1: Dead."});
    }

    void aForgottenCaptureLeavesNoTraceInTheRepairs() {
        Site site(evaluated(designOf("dgx-h100", 16)));
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        Verification right = site.check();
        RepairRegister repairs = numberRepairs(site.fabric(), right, {});
        Site other(evaluated(designOf("dgx-h100", 16)));
        other.cross("dgx-002 OSFP3P1", "dgx-002 OSFP3P2");
        Verification wrong = site.check({site.ibnetdiscover(), other.ibnetdiscover()});
        repairs = numberRepairs(site.fabric(), wrong, repairs);
        QCOMPARE(wrong.fixed.size(), 1);
        Verification again = site.check();
        numberRepairs(site.fabric(), again, inSameRound(repairs, *again.capture));
        QCOMPARE(numbersOf(again, site.fabric()), (QMap<QString, int>{{"dgx-001", 1}}));
        QCOMPARE(again.fixed + again.unconfirmed, QStringList());
    }

    void everyRepairThatUnplugsSaysWhatItInterrupts() {
        Site site(evaluated(designOf("dgx-h100", 16)));
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP3P2");
        site.cross("leaf-01-3 1/17/1", "leaf-01-4 1/17/1");
        site.widths[site.port("dgx-009 OSFP4P2")] = "2xNDR";
        site.exchange(deviceNamed(site.fabric(), "dgx-011"), deviceNamed(site.fabric(), "dgx-012"));
        site.plug(site.port("leaf-01-6 1/15/1"), site.port("leaf-01-7 1/15/1"));
        QStringList texts;
        for (const Fault& fault : site.check().faults) {
            QVERIFY2(!fault.interruption.isEmpty(), qPrintable(fault.problem));
            texts += fault.interruption;
        }
        const QString all = texts.join('\n');
        QVERIFY2(all.contains("GPU 1 of dgx-001, GPU 2 of dgx-001 on Compute"), qPrintable(all));
        QVERIFY2(all.contains("1 of the 32 uplinks of leaf-01-3, 1 of the 32 uplinks of leaf-01-4"),
                 qPrintable(all));
        QVERIFY2(all.contains("GPU 0 of dgx-009"), qPrintable(all));
        QVERIFY2(all.contains(QRegularExpression("Pulling a module also .*dgx-009 OSFP4P1")),
                 qPrintable(all));
        QVERIFY2(all.contains("every link of dgx-011, dgx-012 to Compute"), qPrintable(all));
    }

    void anSUsTallyHasTheSeverityOfItsGravestFault() {
        Site site(evaluated(designOf("dgx-h100", 96)));
        site.cross("leaf-01-0 1/2/1", "leaf-01-0 1/9/2");
        site.widths[site.port("dgx-040 OSFP4P2")] = "2xNDR";
        const Verification result = site.check();
        QCOMPARE(result.byUnit[UnitIndex{0}].gravest, Severity::Note);
        QCOMPARE(result.byUnit[UnitIndex{1}].gravest, Severity::Error);
        QVERIFY(!result.byUnit[UnitIndex{2}].gravest);
    }

    void everyLinkThatIsNotJudgedIsListedWithItsRemedy() {
        const Terminal terminal;
        terminal.ok("new --template dgx-h100 --nodes 16 -o pod.yaml");
        Site site(evaluated(designOf("dgx-h100", 16)));
        site.off.insert(deviceNamed(site.fabric(), "dgx-001"));
        site.unnamed.insert(deviceNamed(site.fabric(), "dgx-002"));
        const QJsonDocument result =
            terminal.run("verify pod.yaml - --json --unjudged open.csv", site.ibnetdiscover()).json();
        const QList<CsvRow> rows = parseCsv(contentsOf(terminal.path("open.csv")));
        QCOMPARE(rows.size(), result["links"]["not_observed"].toInt());
        QMap<QString, int> reasons;
        for (const CsvRow& row : rows) {
            if (row["fabric"] != "compute")
                continue;
            ++reasons[row["reason"] + ' ' + row["a_device"]];
            QVERIFY(row["remedy"].contains(row["a_device"]));
        }
        QCOMPARE(reasons, (QMap<QString, int>{{"device-not-seen dgx-001", 8}, {"unknown-host dgx-002", 8}}));
    }
};

RAILYARD_TEST(RepairListTest);

} // namespace railyard::test

#include "RepairListTest.moc"
