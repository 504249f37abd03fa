#pragma once

#include "core/analysis/evaluate/Evaluation.h"

namespace railyard {

struct RouterPort {
    const Port* port = nullptr;
    std::optional<Ipv4> address;      // Unset where a pool ran out.
    const Holding* holding = nullptr; // Whose VRF it is in; null for the default VRF.
    bool facesSwitch = false;
    bool hasPeer = false; // BGP runs to the other address of its /31.
    // A free GPU's or an unused port, among tenants. In the default VRF it could send VXLAN packets into any
    // of theirs, and left as it was it could still be in one.
    bool isShut = false;

    [[nodiscard]] bool isAnnounced() const {
        return address && !facesSwitch && !isShut && holding == nullptr;
    }
};

// What one switch is to do, in no one's syntax.
struct RouterConfig {
    const Device* device = nullptr;
    Ipv4 loopback{};
    Asn asn{};
    std::vector<RouterPort> ports;
    std::vector<const Holding*> vrfs;
    bool hasOverlay = false; // EVPN runs on every switch of a fabric that isolates its GPUs.
    bool isLossless = false;
    Routing routing = Routing::Adaptive; // Of the compute fabric.

    [[nodiscard]] bool isLeaf() const { return device->role() == Role::Leaf; }
    [[nodiscard]] int peers() const {
        return static_cast<int>(std::ranges::count(ports, true, &RouterPort::hasPeer));
    }
    [[nodiscard]] int maxPaths() const { return peers() > 64 ? 128 : 64; }
    [[nodiscard]] QStringList omissions() const; // Sentences that hold in any syntax.
};

Result<RouterConfig> routerConfigOf(const Evaluation& evaluation, DeviceIndex device);

} // namespace railyard
