#pragma once

#include "core/model/fabric/Fabric.h"

namespace railyard {

// The addresses of the GPUs' links. Each follows from its plane, rail, SU and node position alone.
class HostScheme {
public:
    HostScheme(const Fabric& fabric, const AddressLayout& layout);

    [[nodiscard]] Prefix pool() const { return m_pool; }
    [[nodiscard]] HostLayout layout() const { return m_layout; } // Never Auto.
    [[nodiscard]] std::optional<Ipv4> addressOf(const Device& node, PortIndex port) const;

    // What a host routes through the port that has `address`: its own rail, and all rails of its plane.
    [[nodiscard]] Prefix railOf(Ipv4 address) const { return Prefix::around(address, m_railLength); }
    [[nodiscard]] Prefix planeOf(Ipv4 address) const { return Prefix::around(address, m_planeLength); }

private:
    void layOutByRail(const Fabric& fabric, const AddressLayout& layout, int planes);
    void layOutPacked(const Fabric& fabric, const AddressLayout& layout, int planes);
    [[nodiscard]] bool holdsAll(const Fabric& fabric) const;

    Prefix m_pool;
    HostLayout m_layout = HostLayout::Rail;
    int m_railLength = 0;
    int m_planeLength = 0;
    int m_positionBits = 0;
    std::map<const DeviceType*, std::map<PortIndex, int>> m_lanes; // Which rail prefix, across all planes.
    std::map<UnitNumber, std::int64_t> m_blocks;                   // Which run of positions in that prefix.
};

} // namespace railyard
