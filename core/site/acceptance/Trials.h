#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard {

using ByteRate = Quantity<struct MegabytesPerSecond>;
QString display(ByteRate rate); // "48.5 GB/s"

// One run of the acceptance plan.
struct Trial {
    TrialKind kind = TrialKind::Node;
    QString id; // Names its host list and its log: "rail-3".
    QString title;
    std::vector<DeviceIndex> hosts; // In the order of the ring.
    int ranksPerHost = 0;
    QStringList environment;
    // PCI addresses. Where these are set, each host looks its adapters' names up by them.
    QStringList adapterAddresses;
    std::optional<ByteRate> ceiling; // Of nccl-tests' bus bandwidth, at line rate.
    int percent = 0;
    QString partner; // The id of the run that goes on at the same time.
    QString preparation;

    // Whether the run is split into one ring for each rail.
    [[nodiscard]] bool isSplit() const;
    [[nodiscard]] int ranks() const { return sizeOf(hosts) * ranksPerHost; }
    [[nodiscard]] std::optional<ByteRate> threshold() const {
        return ceiling ? std::optional(*ceiling * percent / 100) : std::nullopt;
    }
};

struct AcceptancePlan {
    std::vector<Trial> trials;
    QStringList omissions; // What the topology does not allow, and why.

    [[nodiscard]] const Trial* find(const QString& id) const;
};

// Of the nodes at `links`, which are of the compute fabric.
AcceptancePlan acceptancePlan(const Evaluation& evaluation, std::span<const LinkIndex> links);
AcceptancePlan acceptancePlan(const Evaluation& evaluation);

QString display(TrialKind kind);
int passPercent(const AcceptanceSettings& settings, TrialKind kind);
QString commandLine(const Trial& trial, const AcceptanceSettings& settings); // For a POSIX shell.
QString thresholdText(const Trial& trial);
QString shellWord(const QString& text);

} // namespace railyard
