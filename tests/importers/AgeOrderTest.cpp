#include "core/files/importers/Captures.h"
#include "tests/support/Testing.h"

namespace railyard::test {

// Which of several captures is the newest, when only some state their time and some are copies.
class AgeOrderTest : public QObject {
    Q_OBJECT

    // Both days are of June 2026. It states no time when `statedDay` is 0.
    static CaptureInput file(const QString& name, int statedDay, int fileDay, int fileSeconds = 0) {
        const QString heading = "# Topology file: generated on " +
                                QLocale::c().toString(QDate(2026, 6, statedDay), "ddd MMM d") +
                                " 09:00:00 2026\n";
        return {.name = name,
                .bytes =
                    (statedDay > 0 ? heading.toUtf8() : QByteArray()) +
                    "Ca 1 \"H-00000000000000a0\" # \"lab-1 mlx5_0\"\n"
                    "[1](a0) \"H-00000000000000b0\"[1] (b0) # lid 1 lmc 0 \"lab-2 mlx5_0\" lid 2 4xNDR\n\n"
                    "Ca 1 \"H-00000000000000b0\" # \"lab-2 mlx5_0\"\n"
                    "[1](b0) \"H-00000000000000a0\"[1] (a0) # lid 2 lmc 0 \"lab-1 mlx5_0\" lid 1 4xNDR\n",
                .modified = QDateTime({2026, 6, fileDay}, {9, 0}).addSecs(fileSeconds)};
    }

    // In whichever order they are given. A * marks one with a remark.
    static QSet<QString> ordersOf(std::vector<CaptureInput> inputs) {
        QSet<QString> orders;
        std::ranges::sort(inputs, {}, &CaptureInput::name);
        for (bool hasMore = true; hasMore;
             hasMore = std::ranges::next_permutation(inputs, {}, &CaptureInput::name).found) {
            QStringList names;
            for (const Capture capture = must(readCaptures(inputs));
                 const CaptureSource& source : capture.sources)
                names += source.name + (source.remark.isEmpty() ? "" : "*");
            orders += names.join(' ');
        }
        return orders;
    }

private Q_SLOTS:
    void aMailedCaptureCountsFromTheTimeThatItStates() {
        QCOMPARE(ordersOf({file("mailed", 1, 9), file("undated", 0, 3), file("new", 5, 5)}),
                 QSet<QString>{"mailed undated new"});
        QCOMPARE(ordersOf({file("mailed", 1, 9), file("undated", 0, 3)}), QSet<QString>{"mailed undated"});
    }

    void whatWasCopiedWithItIsAsOldAndSaysSo() {
        QCOMPARE(ordersOf({file("mailed", 1, 9), file("undated", 0, 9, 2), file("new", 5, 5)}),
                 QSet<QString>{"mailed undated* new"});
    }

    void whatIsTakenAfterACopyIsNewer() {
        QCOMPARE(ordersOf({file("mailed", 1, 9), file("undated", 0, 9, 300), file("new", 5, 5)}),
                 QSet<QString>{"mailed new undated"});
    }

    void ofTwoMailsThatAreSavedTogetherEachDatesItsOwnFolder() {
        QCOMPARE(ordersOf({file("b/dated", 2, 9), file("b/lldp/undated", 0, 9, 1), file("a/dated", 1, 9, 3),
                           file("a/undated", 0, 9, 4)}),
                 QSet<QString>{"a/dated a/undated* b/dated b/lldp/undated*"});
    }

    void aClockThatIsAheadOfItsFileIsOfAnotherZone() {
        constexpr int hour = 3600;
        QCOMPARE(ordersOf({file("east", 5, 5, -13 * hour), file("undated", 0, 5, -11 * hour)}),
                 QSet<QString>{"east* undated"});
    }

    void aGivenTimeHoldsAlsoWhenTheFileIsAddedAgain() {
        CaptureInput corrected = file("wrong", 5, 5);
        corrected.givenTime = QDateTime({2026, 6, 1}, {9, 0});
        const Capture capture = must(readCaptures({corrected, file("undated", 0, 3), file("wrong", 5, 5)}));
        QCOMPARE(capture.sources.back().name, "undated");
    }

    void statedTimesCountWhereAnArchiveHasResetThoseOfTheFiles() {
        QCOMPARE(ordersOf({file("first", 13, 2), file("second", 14, 1)}), QSet<QString>{"first second"});
    }
};

RAILYARD_TEST(AgeOrderTest);

} // namespace railyard::test

#include "AgeOrderTest.moc"
