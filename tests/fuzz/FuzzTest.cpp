#include "tests/fuzz/Seeds.h"
#include "tests/fuzz/Targets.h"
#include "tests/support/Testing.h"

namespace railyard::test {

class FuzzTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // A seed that is refused would leave the code behind its reader unfuzzed. A finding only has to return.
    void seedsAreTakenAndFindingsStayMended() {
        for (const FuzzTarget& target : fuzzTargets()) {
            const std::map<QString, QByteArray> seeds = fuzzSeeds(target.name);
            QVERIFY2(!seeds.empty(), target.name);
            for (const auto& [name, bytes] : seeds)
                QVERIFY2(target.takes(bytes) || name.startsWith("found"),
                         qPrintable(target.name + ('/' + name)));
        }
    }

    void theScriptRunsEveryTarget() {
        const QByteArray script = contentsOf(SOURCE_DIR "/tests/fuzz.sh");
        for (const FuzzTarget& target : fuzzTargets())
            QVERIFY2(script.contains('[' + QByteArray(target.name) + "]="), target.name);
    }
};

RAILYARD_TEST(FuzzTest);

} // namespace railyard::test

#include "FuzzTest.moc"
