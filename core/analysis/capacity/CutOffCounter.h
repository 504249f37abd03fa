#pragma once

#include "core/analysis/capacity/SurvivingNetwork.h"

#include <span>
#include <vector>

namespace railyard {

// Counts the GPUs that are cut off once some more links are gone, mostly by looking at those links alone.
// Switches are ranked by their distance from a root. If each still has a working link to a lower rank, all
// still reach the root, and only GPUs on the lost links can be cut off. Otherwise it counts afresh.
class CutOffCounter {
public:
    explicit CutOffCounter(const SurvivingNetwork& remains);

    // `links` worked when this was made, and have since been taken from the same SurvivingNetwork.
    int without(std::span<const LinkIndex> links);

private:
    struct Ranking {
        Table<DeviceIndex, int> rank;
        // The working bandwidth from each switch to switches of a lower rank.
        Table<DeviceIndex, Bandwidth> support;
    };

    [[nodiscard]] Ranking rankFrom(const std::vector<DeviceIndex>& roots) const;
    bool holdsTogether(Ranking& ranking, std::span<const LinkIndex> links) const;
    bool keepsItsPieces(std::span<const LinkIndex> links);

    const SurvivingNetwork& m_remains;
    Attachment m_attachment;
    // There are several, since one ranking proves nothing about a failure beside its root.
    std::vector<Ranking> m_rankings;
};

} // namespace railyard
