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
    Bandwidth working;   // On those that still reach the rest of it.
    int cutOffGpus = 0;
    std::optional<double> worstLeafRatio; // Of all that its leaves carry, whoever's it is.
    int weakenedLeaves = 0;               // That have lost uplinks.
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
