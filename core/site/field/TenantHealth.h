#pragma once

#include "core/site/field/Outage.h"

namespace railyard {

// What a GPU network has, and what a failure state and a capture leave of it.
struct GpuNetworkState {
    const Holding* holding = nullptr;
    int nodes = 0;
    int units = 0;
    std::set<DeviceIndex> leaves;
    Bandwidth injection; // One way, on its GPUs' links.
    // The same, counting only the links that still reach the rest of the GPU network.
    Bandwidth working;
    int cutOffGpus = 0;
    // This counts all the traffic of its leaves, including that of other tenants.
    std::optional<double> worstLeafRatio;
    // How many of its leaves have lost uplinks.
    int weakenedLeaves = 0;
    int faultyLinks = 0;
    int unobservedLinks = 0;
    int breaches = 0;
    bool sharesId = false; // Its VRF, VNI or key is another network's too.

    [[nodiscard]] std::optional<Severity> severity() const; // Unset when nothing is amiss.
};

// In the order of the evaluation's holdings. `outage` and `verification` are of it, or null.
std::vector<GpuNetworkState> gpuNetworkStates(const Evaluation& evaluation, const Outage* outage,
                                              const Verification* verification);

int freeGpus(const Evaluation& evaluation);
Status checkHasGpuNetworks(const Evaluation& evaluation);

// A table of the states, and one line on all of them. Plain text.
QStringList gpuNetworkColumns(const Design& design);
QStringList gpuNetworkRow(const Fabric& fabric, const GpuNetworkState& state);
QString healthWithoutCaptureText();
QString shutPortsText(const Tenancy& tenancy); // Empty unless they are shut without a GPU network.
QString tenancyHeadline(const Evaluation& evaluation);

} // namespace railyard
