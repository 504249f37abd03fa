#pragma once

#include "core/analysis/capacity/Analysis.h"
#include "core/analysis/capacity/Target.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace railyard {

// What the cases of a group have in common.
enum class CaseKind : std::uint8_t { None, Leaf, Spine, Core, HostLink, SwitchLink, Module, Rack, Tray };

template <>
struct Keywords<CaseKind> {
    static constexpr std::array words{"",       "leaf", "spine", "core", "host-link", "switch-link",
                                      "module", "rack", "tray"};
};

// Cases of one kind that were each worked out and gave the same figures.
struct CaseGroup {
    CaseKind kind = CaseKind::None;
    // The kind of the second failure, when pairs are swept.
    CaseKind secondKind = CaseKind::None;
    Outcome outcome;
    std::int64_t count = 0;
    std::vector<std::vector<Target>> cases; // The first few.
};

struct SweepRequest {
    bool takesPairs = false; // Every two switches, instead of every single thing.
    // Narrows a sweep of single failures to this kind.
    std::optional<FailureKind> only;
    bool wantsHalves = true;
    // The most cases that one group lists.
    int maxListed = 64;
};

struct Sweep {
    bool takesPairs = false;
    Outcome before;
    std::int64_t cases = 0;
    // Sorted by the GPUs that are cut off, then by the worst ratio, then by the flow across the halves.
    std::vector<CaseGroup> groups;

    [[nodiscard]] bool isSinglePointOfFailure(const CaseGroup& group) const {
        return !takesPairs && group.outcome.isolatedGpus > before.isolatedGpus;
    }
};

// Each case comes on top of `failures`.
Result<Sweep> sweep(const Network& network, const Failures& failures, const SweepRequest& request,
                    const Progress& progress = {});

// "any of 16 spines", "rack N01 (16 spines)"
QString groupTitle(const Fabric& fabric, const CaseGroup& group);
QStringList targetNames(const Fabric& fabric, std::span<const Target> targets);

} // namespace railyard
