#pragma once

#include "core/base/Keywords.h"

#include <array>

namespace railyard {

// How a network's switches choose among the shortest paths.
enum class Routing : std::uint8_t {
    Static,  // One path to each destination.
    Ecmp,    // A hash picks one path for each queue pair.
    Adaptive // Packets are spread over all paths.
};
template <>
struct Keywords<Routing> {
    static constexpr std::array words{"static", "ecmp", "adaptive"};
};

// The most that NCCL_IB_QPS_PER_CONNECTION takes.
constexpr int maxQueuePairs = 128;

struct RoutingSettings {
    Routing kind = Routing::Adaptive;
    int queuePairs = 1;  // Of one connection between two NICs. Only ECMP depends on it.
    bool usesPxn = true; // All-to-all first crosses NVLink to the receiver's rail.

    bool operator==(const RoutingSettings&) const = default;
};

} // namespace railyard
