#pragma once

#include "core/analysis/evaluate/Evaluation.h"
#include "core/analysis/traffic/Prediction.h"

namespace railyard {

constexpr qint64 trialBytes = qint64{8} << 30; // The largest message of the plan's command lines.
constexpr qint64 minTrialBytes = 1 << 30;      // Smaller messages do not fill the links.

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
    // What the design's routing gives without latency. It is that of the worst hashing or dealing tried.
    std::optional<ByteRate> predicted;
    int percent = 0;
    // One link at half speed, of those that the run uses, need not bring it below the threshold.
    bool missesSlowNodeLink = false;
    bool missesSlowSwitchLink = false;
    QString partner; // The id of the run that goes on at the same time.
    QString preparation;

    // Whether the run is split into one ring for each rail.
    [[nodiscard]] bool isSplit() const;
    [[nodiscard]] int ranks() const { return sizeOf(hosts) * ranksPerHost; }
    // What is left of `rate` when each step of the ring also waits, which long rings and small messages feel.
    [[nodiscard]] ByteRate withLatency(ByteRate rate, qint64 bytes = trialBytes) const;
    [[nodiscard]] std::optional<ByteRate> threshold(qint64 bytes = trialBytes) const;
    [[nodiscard]] QString blindSpotText() const; // Empty when it has none.
};

struct AcceptancePlan {
    std::vector<Trial> trials;
    QStringList omissions;               // What the topology does not allow, and why.
    QStringList crossedRails;            // Which test a crossed rail fails, or that none does.
    Routing routing = Routing::Adaptive; // That the thresholds are for.

    [[nodiscard]] const Trial* find(const QString& id) const;
    // What a reader of results must know: the routing, and what finds a crossed rail.
    [[nodiscard]] QStringList remarks() const;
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
