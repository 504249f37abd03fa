#pragma once

#include "core/analysis/capacity/Multipath.h"
#include "core/base/Progress.h"

#include <optional>
#include <vector>

namespace railyard {

// One way, between two sides. Links are full duplex, so the maximum flow is the same in both directions.
struct Throughput {
    Bandwidth most; // The maximum flow over up-then-down paths.
    std::vector<LinkIndex> cut;
    Delivery delivery;
};

// Two leaves, SUs or pods that share no leaf.
struct Span {
    BoundaryIndex a{};
    BoundaryIndex b{};
    std::optional<int> rail; // Only the leaves that serve it.
};

// By the names of leaves, SUs ("SU 2", "su2") or pods ("pod1"). An error names the nearest matches.
Result<Span> findSpan(const Network& network, const QString& a, const QString& b,
                      std::optional<int> rail = {});
QStringList spanNames(const Network& network);
std::vector<int> sharedRails(const Network& network, const Span& span);

// Any node of the first half may send to any of the second, as much as its own links carry.
Throughput acrossHalves(const SurvivingNetwork& remains);
// From leaves to leaves, whatever their nodes could send, and with no other traffic.
Throughput across(const SurvivingNetwork& remains, const Span& span);
Bandwidth mostAcross(const SurvivingNetwork& remains, const Span& span);

// The maximum flow between every two SUs.
struct UnitMatrix {
    std::vector<BoundaryIndex> units;
    std::vector<int> kindOf; // SUs whose leaves have the same working uplinks are of one kind.
    std::vector<std::vector<Bandwidth>> byKinds;

    // Of two different positions in `units`.
    [[nodiscard]] Bandwidth at(int row, int column) const { return byKinds[kindOf[row]][kindOf[column]]; }
};

Result<UnitMatrix> unitMatrix(const SurvivingNetwork& remains, std::optional<int> rail,
                              const Progress& progress = {});

} // namespace railyard
