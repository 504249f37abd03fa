#pragma once

#include "core/analysis/capacity/Analysis.h"
#include "core/analysis/capacity/CutOffCounter.h"
#include "core/analysis/capacity/FlowRepair.h"

#include <optional>
#include <span>
#include <vector>

namespace railyard {

// Gives the outcome of one more failure after another, each in a time that follows the links that it takes.
class Probe {
public:
    Probe(const Network& network, const Failures& failures, bool wantsHalves);
    Probe(const Probe&) = delete;
    Probe& operator=(const Probe&) = delete;
    ~Probe() = default;

    // `halves` spares it the flow where the caller knows that already.
    Outcome without(std::span<const LinkIndex> links, std::optional<Bandwidth> halves = {});
    [[nodiscard]] const SurvivingNetwork& remains() const { return m_remains; }

private:
    void rate(Outcome& outcome);

    SurvivingNetwork m_remains;
    CutOffCounter m_cutOff;
    std::optional<FlowRepair> m_flow;
    std::vector<BoundaryIndex> m_worstFirst;
    std::vector<BoundaryIndex> m_worstLeavesFirst;
    Table<BoundaryIndex, char> m_wasCutOff;
    int m_cutOffBoundaries = 0;
    std::vector<LinkIndex> m_taken;
    Table<BoundaryIndex, std::int64_t> m_touchedIn;
    std::int64_t m_case = 0;
};

} // namespace railyard
