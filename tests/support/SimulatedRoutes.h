#pragma once

#include "core/analysis/capacity/Capacity.h"
#include "core/analysis/evaluate/Evaluation.h"

namespace railyard::test {

// What the real OpenSM and ibnetdiscover give on a simulated fabric.
struct SimulatedRoutes {
    QByteArray capture;
    QByteArray fdbs;
    QByteArray lfts; // The same tables in OpenSM's other dump.

    // The hops from one adapter to another, each as "node:port". It reads the two texts by itself, and shares
    // nothing with the product.
    [[nodiscard]] std::function<QStringList(const QString& from, const QString& to)> tracer() const;
};

SimulatedRoutes simulateRoutes(const EvaluationPtr& evaluation, const QString& engine,
                               const Failures& failures = {});

} // namespace railyard::test
