#pragma once

#include "core/analysis/traffic/Loads.h"
#include "core/analysis/traffic/TableRoutes.h"
#include "core/analysis/traffic/Traffic.h"

namespace railyard {

// One way. In a plan without speeds, 1,000 is the rate of one link.
using ByteRate = Quantity<struct MegabytesPerSecond>;
QString display(ByteRate rate); // "48.5 GB/s"
ByteRate rateOf(double gigabytesASecond);
QString display(Routing routing);

// The bad figure of ECMP is this percentile of the hashings.
constexpr int badPercentile = 5;

struct RailPrediction {
    int rail = 0;
    // What each of its GPUs sends through the network. Unset when that is nothing, or is not known.
    std::optional<ByteRate> rate;
    std::optional<GpuPair> blocked; // Two GPUs that no path joins. The rate is then zero.
    Loads loads;                    // At a rate of 1.
};

struct JobPrediction {
    std::vector<RailPrediction> rails;
    std::optional<ByteRate> slowestRail; // Over hashings it is the mean.
    // These two are set only over hashings: the slowest rail's bad percentile, and its worst.
    std::optional<ByteRate> badRail;
    std::optional<ByteRate> worstRail;
    bool isMisrouted = false; // The forwarding tables lose some of its traffic, so no rate is known.
    // The links that are full and carry a slowest rail, or the dead links of GPUs that are cut off.
    std::vector<LinkIndex> limiting;

    [[nodiscard]] bool isBlocked() const {
        return std::ranges::any_of(rails,
                                   [](const RailPrediction& rail) { return rail.blocked.has_value(); });
    }
    // A collective deals its data evenly to the rails, so all of them wait for the slowest.
    [[nodiscard]] std::optional<ByteRate> ofAllRails(std::optional<ByteRate> rail) const {
        return rail ? std::optional(*rail * sizeOf(rails)) : std::nullopt;
    }
    [[nodiscard]] std::optional<ByteRate> rate() const { return ofAllRails(slowestRail); }
};

// The busier direction of a link.
struct LinkLoad {
    LinkIndex link{};
    End from;
    End to;
    double fill = 0;          // From 0 to 1.
    std::optional<int> flows; // Known where routes are static.
};

// A steady-state flow model of large messages. Over hashings, loads are those of the bad percentile's.
struct Prediction {
    RoutingSettings routing;
    bool usesTables = false;
    int hashings = 0;
    int shownHashing = 0;
    std::vector<JobPrediction> jobs;
    std::vector<LinkLoad> links; // The hottest first.
    std::optional<int> worstLinkFlows;
    std::vector<TableFault> tableFaults;
    int misaddressedLinks = 0;
};

} // namespace railyard
