// What libFuzzer calls. RAILYARD_FUZZ_TARGET names the target, whose seeds go into the folder
// RAILYARD_FUZZ_SEEDS.

#include "core/base/Files.h"
#include "core/base/Language.h"
#include "tests/fuzz/Seeds.h"
#include "tests/fuzz/Targets.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cctype>

namespace railyard::test {
namespace {

const FuzzTarget& chosenTarget() {
    static const auto found =
        std::ranges::find(fuzzTargets(), qgetenv("RAILYARD_FUZZ_TARGET"),
                          [](const FuzzTarget& target) { return QByteArray(target.name); });
    if (found == fuzzTargets().end())
        qFatal("RAILYARD_FUZZ_TARGET names no target. See tests/fuzz.sh.");
    return *found;
}

// Most changes of single bytes only break a text's syntax. These keep it: a number at a boundary, one word
// for another, a line lost or doubled.
QByteArray withOtherWords(QByteArray text, QRandomGenerator& random) {
    static const QByteArrayList numbers =
        QByteArray("0 1 2 3 -1 7 16 63 64 65 255 256 1024 4096 65535 100000 2147483647 4294967296 "
                   "999999999999999 9223372036854775807 0.001 1e308 nan")
            .split(' ');
    const auto runAt = [&](qsizetype at, const auto& belongs) {
        const auto isIn = [&](qsizetype i) { return belongs(static_cast<unsigned char>(text[i])); };
        while (at < text.size() && !isIn(at))
            ++at;
        qsizetype end = at;
        while (end < text.size() && isIn(end))
            ++end;
        while (at > 0 && isIn(at - 1))
            --at;
        return std::pair(at, end - at);
    };
    const auto anyRun = [&](const auto& belongs) { return runAt(random.bounded(text.size() + 1), belongs); };
    const auto isWord = [](int letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    };
    const int kind = random.bounded(5);
    if (kind < 2) {
        const auto [at, length] = anyRun([](int letter) { return std::isdigit(letter) != 0; });
        return text.replace(at, length, numbers[random.bounded(numbers.size())]);
    }
    if (kind == 2) {
        const auto [from, count] = anyRun(isWord);
        const auto [at, length] = anyRun(isWord);
        return text.replace(at, length, text.mid(from, count));
    }
    const auto [at, length] = anyRun([](int letter) { return letter != '\n'; });
    return kind == 3 ? text.remove(at, length + 1) : text.insert(at, text.mid(at, length + 1));
}

} // namespace
} // namespace railyard::test

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {

// Weak, since the tests are linked without libFuzzer.
[[gnu::weak]] std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    using namespace railyard;
    [[maybe_unused]] static const auto* const application = new QCoreApplication(*argc, *argv);
    installLanguage();
    const QString folder = qEnvironmentVariable("RAILYARD_FUZZ_SEEDS");
    for (const auto& [name, bytes] : test::fuzzSeeds(test::chosenTarget().name)) {
        if (!folder.isEmpty() && !writeAtomically(folder + '/' + name, bytes))
            qFatal("Cannot write to %s.", qPrintable(folder));
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    railyard::test::chosenTarget().takes({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned int seed) {
    QRandomGenerator random(seed);
    if (random.bounded(3) == 0)
        return LLVMFuzzerMutate(data, size, most);
    const QByteArray text = railyard::test::withOtherWords(
                                {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)}, random)
                                .left(static_cast<qsizetype>(most));
    std::ranges::copy(text, data);
    return text.size();
}
}
// NOLINTEND(readability-identifier-naming)
