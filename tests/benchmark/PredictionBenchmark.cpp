#include "core/analysis/traffic/Predictor.h"
#include "core/site/acceptance/Trials.h"
#include "tests/benchmark/Timing.h"

#include <random>

namespace railyard {

// Each time runs from the evaluated design to the finished prediction.
void measurePredictions(const Specimen& specimen) {
    const Fabric& fabric = specimen.evaluation->fabric;
    const Job ring = jobOfAll(fabric);
    Job shuffled = ring;
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): every run measures the same order.
    std::ranges::shuffle(shuffled.hosts, random);
    Job allToAll = ring;
    allToAll.collective = Collective::AllToAll;
    const auto spine =
        std::ranges::find(fabric.devices(), Role::Spine, &Device::role) - fabric.devices().begin();
    const std::array<Failures, 2> states{Failures(), Failures{.devices = {static_cast<DeviceIndex>(spine)}}};
    for (const Routing kind : {Routing::Static, Routing::Ecmp, Routing::Adaptive}) {
        for (const auto& [name, job, usesPxn] :
             {std::tuple("ring in SU order", &ring, true),
              std::tuple("ring in random order", &std::as_const(shuffled), true),
              std::tuple("all-to-all", &std::as_const(allToAll), true),
              std::tuple("all-to-all without PXN", &std::as_const(allToAll), false)}) {
            QStringList times;
            for (const Failures& failures : states) {
                std::vector<double> samples(job->isRing() ? 5 : 1);
                for (double& sample : samples)
                    sample = millisecondsOf([&, own = job, routing = RoutingSettings{kind, 4, usesPxn}] {
                        granted(Predictor(fabric, {}, failures, routing).predict({own, 1}));
                    });
                times += inMs(percentile(samples, 50));
            }
            report(keyword(kind) + ", " + name + ": healthy, a spine down", times.join(", "));
        }
    }
    report("The acceptance plan", inMs(millisecondsOf([&] { acceptancePlan(*specimen.evaluation); })));
    measureProgram("predict", {"predict", specimen.path}, 0, {}, 3);
    measureProgram("predict, all-to-all",
                   {"predict", specimen.path, "--collective", "all-to-all", "--no-pxn"}, 0, {}, 1);
}

} // namespace railyard
