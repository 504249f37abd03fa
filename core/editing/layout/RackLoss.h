#pragma once

#include "core/analysis/capacity/Network.h"
#include "core/editing/layout/Distances.h"

namespace railyard::layout {

using Positions = Table<DeviceIndex, Position>;

// A quick reckoning of what the loss of one rack does to one network, so that the search can keep it no worse
// than the worst at the start. The real sweep has the last word.
class RackLossGuard {
public:
    // `network` may be of another phase of `fabric`, whose devices are the ones meant here.
    RackLossGuard(const Fabric& fabric, const Network& network, const Positions& start);

    // `devices` are all that stand in the rack.
    [[nodiscard]] bool allows(RackIndex rack, std::span<const DeviceIndex> devices,
                              const Positions& positions);

private:
    struct Harm {
        double ratio = 0;
        int cutOffBoundaries = 0;
        int isolated = 0; // GPUs or nodes.
        int isolatedDevices = 0;
    };

    // The links between two devices that count on one boundary.
    struct Crossing {
        DeviceIndex far{};
        BoundaryIndex boundary{};
        Bandwidth up;
        Bandwidth down;
    };

    // A GPU or a device, which is isolated without all of its leaves.
    struct Client {
        DeviceIndex device{};
        std::vector<DeviceIndex> leaves;
        bool isNode = false;
    };

    void addCrossings(const Network& network, const Table<DeviceIndex, std::optional<DeviceIndex>>& own);
    void addClients(const Network& network, const Table<DeviceIndex, std::optional<DeviceIndex>>& own);
    Harm harmOf(RackIndex rack, std::span<const DeviceIndex> devices, const Positions& positions);

    Table<BoundaryIndex, BoundaryLoad> m_planned;
    Table<BoundaryIndex, std::optional<DeviceIndex>> m_leafOf; // Of a leaf's own boundary.
    Table<DeviceIndex, std::vector<Crossing>> m_crossings;
    Table<DeviceIndex, std::vector<Client>> m_clients; // By their first leaves.
    Table<DeviceIndex, int> m_ownClients;              // Of a node.
    bool m_isCompute;
    Harm m_worst;

    // Only within harmOf().
    Table<BoundaryIndex, BoundaryLoad> m_lost;
    std::vector<BoundaryIndex> m_touched;
    std::vector<DeviceIndex> m_dead;
};

} // namespace railyard::layout
