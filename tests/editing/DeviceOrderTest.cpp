#include "core/base/Files.h"
#include "core/editing/Apply.h"
#include "core/editing/NewUnits.h"
#include "core/editing/Replan.h"
#include "core/editing/UnitEdits.h"
#include "core/files/papers/WorkOrder.h"
#include "core/files/storage/DesignFile.h"
#include "core/site/revisions/Changes.h"
#include "tests/support/NamedChanges.h"
#include "tests/support/Sheets.h"
#include "tests/support/Terminal.h"

#include <QRandomGenerator>

namespace railyard::test {
namespace {

// Such as "buy 4 DGX-H100".
QStringList linesOf(const Changes& changes, Category category) {
    QStringList lines;
    for (const auto& [word, quantities] : {std::pair("buy", changes.toBuy), {"spare", changes.leftOver}}) {
        for (const auto& [key, count] : quantities) {
            if (key.category == category)
                lines += QString("%1 %2 %3").arg(word).arg(count).arg(key.part);
        }
    }
    return lines;
}

QStringList serversToOrder(const Design& before, const Design& after) {
    return linesOf(orderBetween(before, after), Category::Node);
}

// Keeps count of the machines by hand, beside a design that gets the same edits.
class CountedHall {
public:
    explicit CountedHall(Design built) : m_design(std::move(built)) {
        for (const Unit& unit : m_design.units)
            m_slots[number(unit.number)].assign(unit.nodes, Slot::Old);
    }

    [[nodiscard]] const Design& design() const { return m_design; }

    void change(QRandomGenerator& dice) {
        auto& [unit, places] = *std::next(m_slots.begin(), dice.bounded(sizeOf(m_slots)));
        const int position = dice.bounded(sizeOf(places));
        const int kind = dice.bounded(5);
        if (kind == 0 && places[position] != Slot::Empty &&
            std::ranges::count(places, Slot::Empty) + 1 < sizeOf(places)) {
            m_design = afterDeleting(m_design, QString("su%1/node%2").arg(unit).arg(position + 1));
            places[position] = Slot::Empty;
        } else if (const auto gap = std::ranges::find(places, Slot::Empty);
                   kind == 1 && gap != places.end()) {
            m_design = edited(m_design, addNode(UnitNumber{unit}));
            *gap = Slot::New;
        } else if (kind == 2 && m_slots.size() > 1) {
            m_design = afterDeleting(m_design, QString("su%1").arg(unit));
            m_slots.erase(int{unit});
        } else if (kind == 3 && m_slots.size() < 3) {
            m_design = edited(m_design, addUnit());
            m_slots[number(m_design.units.back().number)].assign(m_design.units.back().nodes, Slot::New);
        } else if (kind == 4) {
            closeGaps();
        }
    }

    [[nodiscard]] QStringList order(int builtNodes) const {
        int kept = 0;
        int bought = 0;
        for (const auto& [unit, places] : m_slots) {
            kept += static_cast<int>(std::ranges::count(places, Slot::Old));
            bought += static_cast<int>(std::ranges::count(places, Slot::New));
        }
        QStringList lines{QString("buy %1 DGX-H100").arg(bought),
                          QString("spare %1 DGX-H100").arg(builtNodes - kept)};
        lines.removeIf([](const QString& line) { return line.contains(" 0 "); });
        return lines;
    }

private:
    enum class Slot : std::uint8_t { Empty, Old, New };

    void closeGaps() {
        m_design = edited(m_design, replan());
        for (auto& [unit, places] : std::exchange(m_slots, {})) {
            std::erase(places, Slot::Empty);
            m_slots.emplace(sizeOf(m_slots) + 1, places);
        }
    }

    Design m_design;
    std::map<int, std::vector<Slot>> m_slots; // By SU.
};

} // namespace

// Which devices a work order buys, and which it leaves over.
class DeviceOrderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aReturnedServerIsNotCountedOnForANewSu() {
        const Design imported = completedSheet(2, 4, 2);
        QCOMPARE(serversToOrder(imported, edited(afterDeleting(imported, "gpu008"), addUnit())),
                 (QStringList{"buy 4 DGX-H100", "spare 1 DGX-H100"}));
        const Design built = designOf("dgx-h100", 63);
        const Design grown = edited(afterDeleting(built, "dgx-008"), addUnit());
        const QStringList expected{"buy 32 DGX-H100", "spare 1 DGX-H100"};
        QCOMPARE(serversToOrder(built, grown), expected);
        QCOMPARE(serversToOrder(built, edited(grown, replan())), expected);
    }

    static void aServerThatWasSwappedOutIsNotCountedOnEither() {
        const Design built = designOf("dgx-h100", 63);
        QCOMPARE(serversToOrder(built, edited(afterAssigning(built, "dgx-008=DGX-H200"), addUnit())),
                 (QStringList{"buy 32 DGX-H100", "buy 1 DGX-H200", "spare 1 DGX-H100"}));
    }

    static void aServerInTheSlotOfADeletedOneIsANewOne_data() {
        QTest::addColumn<QString>("server");
        QTest::newRow("imported") << "gpu003";
        QTest::newRow("generated") << "dgx-003";
    }

    static void aServerInTheSlotOfADeletedOneIsANewOne() {
        const QFETCH(QString, server);
        const Design built = server.startsWith("gpu") ? completedSheet(2, 4, 2) : designOf("dgx-h100", 63);
        const Design refilled = edited(afterDeleting(built, server), addNode(UnitNumber{1}));
        const Changes changes = orderBetween(built, refilled);
        QCOMPARE(linesOf(changes, Category::Node), (QStringList{"buy 1 DGX-H100", "spare 1 DGX-H100"}));
        // Neither it nor its cables inherit what the log knows of the old ones.
        QVERIFY(changes.renamed.empty());
        QCOMPARE(std::ranges::count(changes.cables, Task::Relabel, &CableChange::task), 0);
        QCOMPARE(changes.replaced.contains(server), server.startsWith("dgx"));
        QCOMPARE(serversToOrder(refilled, edited(refilled, addUnit())).filter("spare"), QStringList());
        // The hall has as many cables as before, so each that is bought leaves one over.
        QCOMPARE(changes.toBuy, changes.leftOver);
    }

    static void aCancelledSusSwitchesAreNotCountedOn() {
        const Design built = completedSheet(2, 4, 2);
        const Changes changes = orderBetween(built, edited(afterDeleting(built, "su1"), addUnit()));
        QCOMPARE(linesOf(changes, Category::Switch), (QStringList{"buy 8 QM9700", "spare 8 QM9700"}));
    }

    static void replanningBuysNoServer() {
        const Design built = designOf("dgx-h100", 80);
        for (const QString gone : {"dgx-005", "su1"}) {
            const Design gapped = afterDeleting(built, gone);
            QCOMPARE(serversToOrder(gapped, edited(gapped, replan())), QStringList());
        }
        QVERIFY(edited(built, replan()) == built);
    }

    static void replanningHidesNoNewServer() {
        const Design built = designOf("dgx-h100", 80);
        for (const auto& [gone, spare] : {std::pair("su1", 32), {"su2", 32}, {"su3", 16}}) {
            const QStringList expected{"buy 32 DGX-H100", QString("spare %1 DGX-H100").arg(spare)};
            const Design gapped = afterDeleting(built, gone);
            QCOMPARE(serversToOrder(built, edited(edited(gapped, addUnit()), replan())), expected);
            QCOMPARE(serversToOrder(built, edited(edited(gapped, replan()), addUnit())), expected);
        }
        const Design refilled = edited(afterDeleting(built, "dgx-005"), addNode(UnitNumber{1}));
        QCOMPARE(serversToOrder(built, edited(refilled, replan())),
                 (QStringList{"buy 1 DGX-H100", "spare 1 DGX-H100"}));
        const Design again = edited(afterDeleting(refilled, "dgx-005"), addNode(UnitNumber{1}));
        QCOMPARE(serversToOrder(refilled, again), (QStringList{"buy 1 DGX-H100", "spare 1 DGX-H100"}));
    }

    static void anyRunOfChangesBuysWhatACountGives() {
        constexpr int nodes = 40;
        const Design built = designOf("dgx-h100", nodes);
        for (int seed = 1; seed <= qEnvironmentVariable("RAILYARD_CASES", "6").toInt(); ++seed) {
            QRandomGenerator dice(seed);
            CountedHall hall(built);
            for (int step = 0; step < 12; ++step) {
                hall.change(dice);
                const QString when = QString(", seed %1, step %2").arg(seed).arg(step);
                QCOMPARE(serversToOrder(built, hall.design()).join(", ") + when,
                         hall.order(nodes).join(", ") + when);
            }
        }
    }

    static void serversAreFollowedThroughTwoReplans() {
        const Design built = designOf("dgx-h100", 80);
        const Design once = edited(afterDeleting(afterDeleting(built, "su1"), "dgx-035"), replan());
        const Changes changes = orderBetween(built, edited(afterDeleting(once, "dgx-001"), replan()));
        // Of the second SU, the first and the third server are gone.
        QCOMPARE(changes.renamed.at("dgx-034"), "dgx-001");
        QCOMPARE(changes.renamed.at("dgx-036"), "dgx-002");
        QCOMPARE(changes.renamed.at("dgx-065"), "dgx-033");
        QVERIFY(!changes.renamed.contains("dgx-033") && !changes.renamed.contains("dgx-035"));
        QCOMPARE(linesOf(changes, Category::Node), QStringList{"spare 34 DGX-H100"});
    }

    static void aNetworkOfAnotherShapeKeepsItsSwitches() {
        const Design built = designOf("dgx-h100", 127);
        Design shared = built;
        shared.compute().railGroups.resize(4);
        for (int group = 0; group < 4; ++group)
            shared.compute().railGroups[group].rails = {2 * group, (2 * group) + 1};
        const Changes changes = orderBetween(built, shared);
        QVERIFY(!changes.cables.empty());
        QVERIFY(linesOf(changes, Category::Switch).filter("QM9700").size() < 2);
    }

    static void whatIsBoughtIsWhatIsMounted() {
        const Design built = designOf("dgx-h100", 127);
        Design shared = built;
        const PartId leaf = built.compute().railGroups.front().leaf;
        shared.compute().railGroups = {{{0, 1, 2, 3}, leaf}, {{4, 5, 6, 7}, leaf}};
        Design rival = designOf("dgx-h100", 63);
        rival.name = "Rival";
        const Design shrunk = edited(afterDeleting(afterDeleting(built, "su1"), "su2"), replan());
        for (const Design& later : {shared, rival, shrunk, edited(edited(shrunk, addUnit()), replan())}) {
            const Changes changes = orderBetween(built, later);
            const auto devicesIn = [](const Quantities& quantities) {
                int total = 0;
                for (const auto& [key, count] : quantities) {
                    const std::array kinds{Category::Node, Category::Switch, Category::Appliance};
                    total += std::ranges::count(kinds, key.category) > 0 ? count : 0;
                }
                return total;
            };
            const auto tasksWithParts = [&](DeviceTask task) {
                return std::ranges::count_if(changes.devices, [&](const DeviceChange& change) {
                    return change.task == task &&
                           (change.after != nullptr ? changes.after->partOf(*change.after)
                                                    : changes.before->partOf(*change.before));
                });
            };
            QCOMPARE(devicesIn(changes.toBuy), tasksWithParts(DeviceTask::Mount));
            QCOMPARE(devicesIn(changes.leftOver), tasksWithParts(DeviceTask::Remove));
        }
    }

    static void namesThatPassToOtherHostsAskForLabelsOnly() {
        for (const Design& built :
             {designOf("dgx-h100", 63), completedSheet(2, 4, 2), designOfSheet(fourColumnSheet(2, 4, 2))}) {
            const QString host = built.compute().hasRules() ? "dgx-00" : "gpu00";
            Design shifted = built;
            for (const QString renaming : {"%13=old", "%12=%13", "%11=%12"})
                shifted = afterRenaming(shifted, QString(renaming).replace("%1", host));
            const Changes changes = orderBetween(built, shifted);
            QVERIFY((changes.renamed == std::map<QString, QString>{{host + '1', host + '2'},
                                                                   {host + '2', host + '3'},
                                                                   {host + '3', "old"}}));
            QVERIFY(changes.toBuy.empty() && changes.leftOver.empty());
            QCOMPARE(std::ranges::count(changes.cables, Task::None, &CableChange::task),
                     sizeOf(changes.cables));
        }
    }

    static void aReplacementThatKeepsTheHostNameIsBoughtAndReplugged() {
        const Design built = completedSheet(2, 4, 2);
        const Changes changes =
            orderBetween(built, afterRenaming(edited(afterDeleting(built, "gpu003"), addNode(UnitNumber{1})),
                                              "gpu009=gpu003"));
        QCOMPARE(linesOf(changes, Category::Node), (QStringList{"buy 1 DGX-H100", "spare 1 DGX-H100"}));
        QCOMPARE(std::ranges::count(changes.cables, Task::Replug, &CableChange::task), 8);
    }

    static void aSerialNumberStaysWithItsServer() {
        const Terminal shell;
        must(saveDesign(designOf("dgx-h100", 80), shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml A");
        for (const QString host : {"003", "004", "033", "065"})
            shell.ok("log serial pod.yaml dgx-" + host + " SN-" + host);
        shell.ok("edit pod.yaml -o pod.yaml --delete dgx-003 --delete su2 --replan");
        shell.ok("log issue pod.yaml B");
        for (const auto& [host, serial] :
             {std::pair("dgx-003", "SN-004"), {"dgx-004", ""}, {"dgx-033", "SN-065"}}) {
            const QString scan = shell.run(QString("log scan pod.yaml ") + host).out;
            QCOMPARE(scan.section("Serial number: ", 1).section('\n', 0, 0), serial);
        }
    }

    static void aSerialNumberLeavesWithItsServer() {
        const Terminal shell;
        must(saveDesign(designOf("dgx-h100", 8), shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml A");
        shell.ok("log serial pod.yaml dgx-005 DEAD");
        shell.ok("edit pod.yaml -o pod.yaml --delete dgx-005");
        shell.ok("log issue pod.yaml B");
        shell.ok("edit pod.yaml -o pod.yaml --rename dgx-004=dgx-005");
        shell.ok("log issue pod.yaml C");
        QVERIFY(!shell.ok("log scan pod.yaml dgx-005").out.contains("DEAD"));
        QVERIFY(shell.ok("log scan pod.yaml dgx-005 --all").out.endsWith("Serial number: withdrawn\n"));
    }

    static void theOrderSaysWhichServersMove() {
        const Design built = designOf("dgx-h100", 6);
        const Changes changes = orderBetween(built, edited(afterDeleting(built, "dgx-004"), replan()));
        // Four servers of 8 U stand in a rack, from U3.
        const std::vector<QStringList> expected{{"Take out", "DGX-H100", "B01 U27 dgx-004", ""},
                                                {"Move", "DGX-H100", "B02 U3 dgx-005", "B01 U27 dgx-004"},
                                                {"Move", "DGX-H100", "B02 U11 dgx-006", "B02 U3 dgx-005"}};
        QCOMPARE(workOrderListings(changes).back().rows, expected);
    }

    static void aResentSheetWhoseHostsSwappedNamesMovesNothing() {
        const auto swapped = [](QByteArray text) {
            return text.replace("gpu002", "#").replace("gpu007", "gpu002").replace('#', "gpu007");
        };
        const Terminal shell;
        for (const QString name : {"old", "new"}) {
            const auto write = [&](const QString& file, const QByteArray& text) {
                must(writeAtomically(shell.path(file), name == "new" ? swapped(text) : text));
            };
            write("sheet.csv", fourColumnSheet(2, 4, 2));
            write("places.csv", placesOfSheet(2, 4, 2));
            write("racks.csv", racksOfSheet(2, 4));
            shell.ok("import sheet.csv -o " + name + ".yaml");
            shell.ok(QString("edit %1.yaml -o %1.yaml --part gpu*=DGX-H100 --part ib*=QM9700 --racks "
                             "racks.csv --places places.csv --lay-trays")
                         .arg(name));
        }
        const Changes changes =
            orderBetween(must(loadDesign(shell.path("old.yaml"))), must(loadDesign(shell.path("new.yaml"))));
        QVERIFY((changes.renamed == std::map<QString, QString>{{"gpu002", "gpu007"}, {"gpu007", "gpu002"}}));
        QVERIFY(changes.toBuy.empty() && changes.leftOver.empty());
        QCOMPARE(std::ranges::count(changes.cables, Task::None, &CableChange::task), sizeOf(changes.cables));
    }

    static void whatWasAddedAndIssuedCanBeTakenBack_data() {
        QTest::addColumn<QStringList>("edits");
        QTest::newRow("a server") << QStringList{"--add-nodes su2=1", "--delete dgx-041"};
        QTest::newRow("a replacement")
            << QStringList{"--delete dgx-005", "--add-nodes su1=1", "--delete dgx-005"};
        QTest::newRow("an SU") << QStringList{"--add-sus 1", "--delete su3"};
        QTest::newRow("an SU's number") << QStringList{"--delete su1", "--add-sus 1", "--replan"};
    }

    static void whatWasAddedAndIssuedCanBeTakenBack() {
        const QFETCH(QStringList, edits);
        const Terminal shell;
        must(saveDesign(designOf("dgx-h100", 40), shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml A");
        for (char revision = 'B'; const QString& edit : edits) {
            must(saveDesign(must(loadDesign(shell.path("pod.yaml"))), shell.path("old.yaml")));
            shell.ok("edit pod.yaml -o pod.yaml " + edit);
            shell.ok(QString("log issue pod.yaml ") + revision++);
            QVERIFY2(shell.run("log issue old.yaml Z --log pod.fieldlog").err.contains("out of date"),
                     qPrintable(edit));
        }
    }

    static void theNewestRevisionsOwnDesignMayTakeItsChangeBack() {
        const Terminal shell;
        const Design built = designOf("dgx-h100", 40);
        must(saveDesign(built, shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml A");
        shell.ok("edit pod.yaml -o pod.yaml --delete spine1");
        shell.ok("log issue pod.yaml B");
        shell.ok("log export pod.yaml --format design -o newest");
        Design restored = built;
        must(saveDesign(restored, shell.path("pod.yaml")));
        QVERIFY(shell.run("log issue pod.yaml C").err.contains("back to revision A"));
        restored.handover = must(loadDesign(shell.path("newest/design.yaml"))).handover;
        must(saveDesign(restored, shell.path("pod.yaml")));
        shell.ok("log issue pod.yaml C");
    }

    static void aReturnedServersReplacementCanBeIssued() {
        for (const char* hall : {"dgx-h100", "hgx-spectrum-x"}) {
            for (const QString edit : {"--add-nodes su1=1", "--replan"}) {
                const Terminal shell;
                must(saveDesign(designOf(hall, 24), shell.path("pod.yaml")));
                must(saveDesign(designOf(hall, 24), shell.path("old.yaml")));
                shell.ok("log issue pod.yaml A");
                shell.ok("edit pod.yaml -o pod.yaml --delete su1/node5");
                shell.ok("log issue pod.yaml B");
                QVERIFY(shell.run("log issue old.yaml C --log pod.fieldlog").err.contains("out of date"));
                shell.ok("edit pod.yaml -o pod.yaml " + edit);
                shell.ok("log issue pod.yaml C");
            }
        }
    }
};

RAILYARD_TEST(DeviceOrderTest);

} // namespace railyard::test

#include "DeviceOrderTest.moc"
