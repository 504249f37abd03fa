#include "core/analysis/evaluate/Summary.h"
#include "core/base/Text.h"
#include "core/editing/layout/LayoutChanges.h"
#include "core/files/storage/BuiltIn.h"
#include "core/files/storage/DesignFile.h"
#include "tests/benchmark/LayoutBounds.h"
#include "tests/benchmark/Timing.h"

namespace railyard {
namespace {

void measureLayoutOf(const QString& name, const Design& design, bool allowsCopper) {
    const EvaluationPtr start = granted(evaluate(design));
    OptimisedLayout made;
    const double took =
        millisecondsOf([&] { made = granted(optimiseLayout(start, {.allowsCopper = allowsCopper})); });
    layout::LayoutChanges basis{.links = layout::pairParallelLinks(start->fabric, {})};
    if (allowsCopper)
        basis.copper = layout::copperThatSuits(granted(layout::withChanges(start, basis, {}, {}))->fabric);
    const EvaluationPtr prepared = granted(layout::withChanges(start, basis, {}, {}));
    const layout::Pins pins = layout::pinsOf(*start, {});
    const layout::Problem problem(*start, *prepared, pins, layout::moversOf(prepared->fabric, pins, false),
                                  nullptr);
    const auto inKm = [](double length) { return QString::number(length / 1e6, 'f', 1); };
    std::printf("%s%s\n", qPrintable(name), allowsCopper ? ", copper allowed" : "");
    report("Modules: before, after, bound",
           QString("%1  %2  %3")
               .arg(grouped(made.was.modules), grouped(made.now.modules),
                    grouped(std::llround(lowerBoundOf(problem, &layout::Cost::modules)))));
    report("Cable in km: before, after, bound", QString("%1  %2  %3")
                                                    .arg(inKm(static_cast<double>(made.was.ordered.amount)),
                                                         inKm(static_cast<double>(made.now.ordered.amount)),
                                                         inKm(lowerBoundOf(problem, &layout::Cost::amount))));
    report("Time", inMs(took));
}

} // namespace

void measureLayouts(const QStringList& designs) {
    for (const auto& [id, nodes] : {std::pair("dgx-h100", 127),
                                    {"dgx-h100", 100},
                                    {"dgx-h100", 511},
                                    {"dgx-h100", 300},
                                    {"hgx-spectrum-x", 256},
                                    {"roce-arista", 100},
                                    {"hgx-spectrum-x", 1100}}) {
        const Design design =
            granted(designFromTemplate(withNetworks(*granted(findTemplate(id)), {}), {nodes, nodes}));
        for (const bool allowsCopper : {false, true})
            measureLayoutOf(QString("%1, %2 nodes, %3 tiers")
                                .arg(id)
                                .arg(nodes)
                                .arg(summarise(*granted(evaluate(design))).tiers()),
                            design, allowsCopper);
    }
    for (const QString& path : QStringList{":/examples/two-rooms.yaml"} + designs) {
        for (const bool allowsCopper : {false, true})
            measureLayoutOf(path, granted(loadDesign(path)), allowsCopper);
    }
}

void measureOptimiser(const Specimen& specimen) {
    if (sizeOf(specimen.evaluation->design().racks) <= maxRacksToOptimise)
        measureProgram("Optimise, with copper", {"optimise", specimen.path, "--copper", "--dry-run"}, 0, {},
                       1);
}

} // namespace railyard
