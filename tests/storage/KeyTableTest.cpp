#include "core/files/storage/ValueKinds.h"
#include "tests/support/Testing.h"

namespace railyard::test {
namespace {

struct PowerFeed {
    QString name;
    int phases = 3;
    std::optional<Length> cord;
};

constexpr unsigned ofFixedFeed = keyGroup(0);
constexpr unsigned ofPluggedFeed = keyGroup(1);

// The text as it is saved again, or the error with its place.
QString resavedFeed(const QString& text, unsigned groups = allKeyGroups) {
    static const KeyTable<PowerFeed> table(
        "feed", {{"name", "Its name", &PowerFeed::name, as::text(), Required},
                 {"phases", "How many", &PowerFeed::phases, as::integer(1, 3), UnlessUsual},
                 {"cord_m", "Its cord", &PowerFeed::cord, as::length(), ofPluggedFeed}});
    const Design design;
    ReadContext context{design};
    const Result<PowerFeed> feed =
        catchingReadErrors([&] { return table.read(YamlValue(*parseYaml(text, "f")), context, groups); });
    return feed ? table.write(*feed, {design}, groups).flow() : feed.error().text();
}

} // namespace

class KeyTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysAreSavedInTheOrderOfTheirRows() {
        QCOMPARE(resavedFeed("{CORD_M: 1.50, phases: 1, name: A}"), "{name: A, phases: 1, cord_m: 1.5}");
    }

    void usualAndUnsetValuesAreNotSaved() {
        QCOMPARE(resavedFeed("{name: A, phases: 3, cord_m: }"), "{name: A}");
    }

    void aRowRefusesAMissingKeyAndAValuePastItsLimits() {
        QCOMPARE(resavedFeed("{phases: 1}"), "f:1:1: The key “name” is missing here. Add it with a value.");
        QCOMPARE(resavedFeed("name: A\nphases: 4"),
                 "f:2:1: “phases” is 4. Write a whole number from 1 to 3.");
    }

    void aVariantKnowsOnlyItsOwnKeysAndTheCommonOnes() {
        QCOMPARE(resavedFeed("{name: A, cord_m: 2}", ofPluggedFeed), "{name: A, cord_m: 2}");
        QVERIFY(
            resavedFeed("{name: A, cord_m: 2}", ofFixedFeed).endsWith("The keys here are: name, phases."));
    }
};

RAILYARD_TEST(KeyTableTest);

} // namespace railyard::test

#include "KeyTableTest.moc"
