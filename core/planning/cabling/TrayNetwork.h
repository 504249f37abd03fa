#pragma once

#include "core/model/design/Design.h"

#include <memory>
#include <span>

namespace railyard {

// Where a rack's cables enter a tray.
struct TrayAccess {
    Length height;
    Length sideways; // From the rack's centre to the tray.
};

struct TrayGeometry;

// The trays as a graph. Trays join wherever they cross or touch, with a climb if their heights differ.
class TrayNetwork {
public:
    explicit TrayNetwork(const Design& design);
    ~TrayNetwork();
    TrayNetwork(const TrayNetwork&) = delete;
    TrayNetwork& operator=(const TrayNetwork&) = delete;

    // Unset when no tray is within the design's tray reach.
    [[nodiscard]] std::optional<TrayAccess> access(RackIndex rack) const;

    // The shortest way along the trays to each target; unset where there is none. Stops once all are reached.
    std::vector<std::optional<Length>> distances(RackIndex from, std::span<const RackIndex> targets);

    // The vertices of geometry() along that way, from each target back to `from`; empty where there is none.
    std::vector<std::vector<std::size_t>> paths(RackIndex from, std::span<const RackIndex> targets);

    // To every vertex of geometry().
    std::vector<std::optional<Length>> distancesToAll(RackIndex from);

    // For every vertex, the one before it on its shortest way from the rack; itself where there is none.
    std::vector<std::size_t> treeFrom(RackIndex from);

    [[nodiscard]] const TrayGeometry& geometry() const;

private:
    struct Graph;
    std::unique_ptr<Graph> m_graph;
};

} // namespace railyard
