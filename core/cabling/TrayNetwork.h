#pragma once

#include "core/design/Design.h"

#include <memory>
#include <span>

namespace railyard {

// Where a rack's cables enter a tray.
struct TrayAccess {
    Length height;
    Length sideways; // From the rack's centre to the tray.
};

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

private:
    struct Graph;
    std::unique_ptr<Graph> m_graph;
};

} // namespace railyard
