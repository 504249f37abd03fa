#include "tests/support/Monkey.h"

#include "core/files/storage/DesignFile.h"
#include "tests/support/Site.h"
#include "tests/support/Testing.h"

#include <QApplication>

namespace railyard::test {

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomWorkBreaksNothing() {
        const int steps = qEnvironmentVariable("RAILYARD_MONKEY_STEPS", "3000").toInt();
        const quint32 seed = qEnvironmentVariable("RAILYARD_MONKEY_SEED", "1").toUInt();
        const QTemporaryDir folder;
        QDir::setCurrent(folder.path());
        QApplication::setQuitOnLastWindowClosed(false);
        const EvaluationPtr cluster = evaluated(designOf("dgx-h100", 4, 8));
        must(saveDesign(cluster->design(), "infiniband.yaml"));
        must(saveDesign(wholeDesignOf("hgx-spectrum-x", 2), "ethernet.yaml"));
        Site site(cluster);
        site.cross("dgx-001 OSFP3P1", "dgx-001 OSFP4P1");
        writeFile("capture.txt", site.ibnetdiscover());
        writeFile("schedule.csv", exported(cluster, "schedule-csv"));
        writeFile("plan.dot", exported(cluster, "ptm-dot"));
        writeFile("racks.csv", "name,x (m),y (m)\nZ1,2,9\nZ2,2.6,9\n");
        writeFile("prices.txt", "part,price\nQM9700,20000\n");
        writeFile("broken.xlsx", "PK\x03\x04");

        Monkey monkey(seed, folder.path(), {"infiniband.yaml", "ethernet.yaml"},
                      {"capture.txt", "capture.txt", "racks.csv", "racks.csv", "schedule.csv", "plan.dot",
                       "prices.txt", "broken.xlsx"});
        const Monkey::Tally tally = monkey.run(steps);
        qInfo("Seed %u: %d steps, %d changes, %d undos, %d imports, %d saves, %d closes during a recompute",
              seed, tally.steps, tally.changes, tally.undos, tally.imports, tally.saves, tally.busyCloses);
        QVERIFY2(tally.failures.isEmpty(), qPrintable(tally.failures.value(0)));
        // A monkey that is stuck in a corner would pass without having tried anything.
        QVERIFY(tally.changes > steps / 20);
        QVERIFY(tally.undos > 0 && tally.imports > 0 && tally.saves > 0 && tally.busyCloses > 0);
    }
};

RAILYARD_TEST(MonkeyTest);

} // namespace railyard::test

#include "MonkeyTest.moc"
