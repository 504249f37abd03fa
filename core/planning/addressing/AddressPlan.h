#pragma once

#include "core/model/fabric/ObjectRef.h"
#include "core/planning/addressing/HostScheme.h"

namespace railyard {

enum class PoolKind : std::uint8_t { Hosts, Links, Loopbacks, Asns };

template <>
struct Keywords<PoolKind> {
    static constexpr std::array words{"hosts", "links", "loopbacks", "asns"};
};

QString display(PoolKind kind);

struct Pool {
    NetworkId network = NetworkId::Compute;
    PoolKind kind = PoolKind::Links;
    std::variant<Prefix, AsnRange> range;
    int served = 0; // Links or switches of the complete design.
    std::vector<ObjectRef> unserved;

    [[nodiscard]] QString rangeText() const;
    [[nodiscard]] bool overlaps(const Pool& other) const;
};

struct Router {
    std::optional<Ipv4> loopback; // Also its router id and, on a leaf, its VXLAN source.
    std::optional<Asn> asn;
};

// Of the complete design, so that installing more of it renumbers nothing.
struct AddressPlan {
    std::vector<Pool> pools;
    std::optional<HostScheme> hosts;
    Table<LinkIndex, std::optional<Ipv4>> links; // Of end A; end B has the other address of the /31.
    Table<DeviceIndex, Router> routers;

    [[nodiscard]] const Pool* findPool(NetworkId network, PoolKind kind) const;
    [[nodiscard]] bool routes(NetworkId network) const {
        return findPool(network, PoolKind::Links) != nullptr;
    }
    [[nodiscard]] std::optional<Ipv4> addressAt(const Fabric& fabric, LinkIndex link, End end) const;
};

// An Ethernet network with switches of its own.
bool canBeRouted(const FabricSpec& spec);

AddressPlan planAddresses(const Fabric& fabric);

} // namespace railyard
