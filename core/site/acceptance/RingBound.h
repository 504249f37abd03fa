#pragma once

#include "core/analysis/capacity/SurvivingNetwork.h"
#include "core/analysis/traffic/Prediction.h"

namespace railyard {

// The most that each GPU can send to the next of its ring, all at once, with any routing. It points into the
// network.
class RingBound {
public:
    RingBound(const Network& network, const Failures& failures);

    // Of one rail, while all rails of all the jobs run. Zero where the fabric does not join the GPUs.
    [[nodiscard]] ByteRate of(std::span<const Job> jobs) const;
    // The first spine of those above the GPU's leaves.
    [[nodiscard]] std::optional<DeviceIndex> spineAbove(Gpu gpu) const;

private:
    struct Path {
        Bandwidth own;
        std::array<std::set<BoundaryIndex>, 2> within; // Leaves, and spine groups: one for each plane.
    };

    // A NIC that serves several of `running` gives each its share.
    [[nodiscard]] Path pathOf(Gpu gpu, const std::set<Gpu>& running) const;

    const Network& m_network;
    SurvivingNetwork m_remains;
    std::map<int, BoundaryIndex> m_groups;
};

} // namespace railyard
