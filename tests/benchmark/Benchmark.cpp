// Prints the figures of docs/performance.md. Nothing here passes or fails on time.

#include "app/shell/Style.h"
#include "core/analysis/evaluate/Summary.h"
#include "core/base/Files.h"
#include "core/base/Language.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "tests/benchmark/Timing.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace railyard {
namespace {

struct BenchmarkSize {
    const char* name;
    const char* templateId;
    int nodes;
    bool isLargest = false; // With the compute fabric only.
};

constexpr auto benchmarkSizes = std::to_array<BenchmarkSize>({{"1k", "dgx-h100", 128},
                                                              {"16k", "dgx-h100", 2048},
                                                              {"16k-ethernet", "hgx-spectrum-x", 2048},
                                                              {"131k", "hgx-spectrum-x", 16'384},
                                                              {"524k", "hgx-spectrum-x", 65'536, true}});

Specimen specimenOf(const BenchmarkSize& size, const QDir& folder) {
    const Template& source = *granted(findTemplate(size.templateId));
    const Design design = granted(
        designFromTemplate(size.isLargest ? withNetworks(source, {}) : source, {size.nodes, size.nodes}));
    Specimen specimen{
        granted(evaluate(design)), folder, folder.filePath("design.yaml"), {}, {}, size.isLargest};
    granted(saveDesign(design, specimen.path));
    for (QStringList* paths : {&specimen.captures, &specimen.wrongCaptures}) {
        const bool hasFaults = paths == &specimen.wrongCaptures;
        for (const QByteArray& text : capturesOf(specimen.evaluation->fabric, hasFaults)) {
            *paths +=
                folder.filePath(QString(hasFaults ? "wrong-%1.txt" : "capture-%1.txt").arg(paths->size()));
            granted(writeAtomically(paths->back(), text));
        }
    }
    return specimen;
}

int run(int argc, char** argv) {
    QTemporaryDir folder;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, folder.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QLoggingCategory::setFilterRules("default.warning=false");
    installLanguage();
    applyStyle(Theme());
    const QStringList words = QApplication::arguments().mid(1);
    folder.setAutoRemove(!words.contains("--keep"));
    if (!folder.autoRemove())
        report("The files stay in", folder.path());
    const bool isAnyPart = words.filter(QRegularExpression("^[a-z]+$")).isEmpty();
    const bool isAnySize = words.filter(QRegularExpression("^[0-9]")).isEmpty();
    const auto wants = [&](const char* part) { return isAnyPart || words.contains(part); };
    const std::array parts{
        std::pair("commands", &measureCommands),  std::pair("failures", &measureFailures),
        std::pair("window", &measureWindow),      std::pair("frames", &measureFrames),
        std::pair("actions", &measureActions),    std::pair("papers", &measurePapers),
        std::pair("optimise", &measureOptimiser), std::pair("predict", &measurePredictions)};
    for (const BenchmarkSize& size : benchmarkSizes) {
        if ((!isAnySize && !words.contains(size.name)) ||
            std::ranges::none_of(parts, wants, [](const auto& part) { return part.first; }))
            continue;
        QDir(folder.path()).mkdir(size.name);
        const Specimen specimen = specimenOf(size, folder.filePath(size.name));
        std::printf("%s: %s\n", size.templateId, qPrintable(headline(summarise(*specimen.evaluation))));
        for (const auto& [name, measure] : parts) {
            if (wants(name))
                measure(specimen);
        }
    }
    if (wants("tenants") && isAnySize)
        measureTenants(folder.path());
    if (wants("layouts") && isAnySize)
        measureLayouts(words.filter(".yaml"));
    if (wants("log") && isAnySize)
        measureLog(words.filter("://").value(0));
    return 0;
}

} // namespace
} // namespace railyard

int main(int argc, char** argv) {
    try {
        return railyard::run(argc, argv);
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
}
