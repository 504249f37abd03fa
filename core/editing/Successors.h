#pragma once

#include "core/model/catalog/PortMatching.h"
#include "core/model/fabric/Fabric.h"

namespace railyard {

// Finds the things of one fabric in a later one.
class Successors {
public:
    Successors(const Fabric& before, const Fabric& after) : m_before(before), m_after(after) {
        for (const Device& device : before.devices()) {
            const std::optional<DeviceIndex> now = after.findDevice(device.key);
            m_devices.add(now && !after[*now].isRemoved() ? now : std::nullopt);
        }
        m_links.reserve(after.plannedLinks().size());
        for (const LinkIndex link : after.plannedLinks())
            m_links.emplace_back(after[link].origin, link);
        std::ranges::sort(m_links);
    }

    [[nodiscard]] const Fabric& before() const { return m_before; }
    [[nodiscard]] const Fabric& after() const { return m_after; }

    [[nodiscard]] std::optional<DeviceIndex> of(DeviceIndex device) const { return m_devices[device]; }

    std::optional<End> of(End end) {
        const std::optional<DeviceIndex> device = m_devices[end.device];
        if (!device)
            return std::nullopt;
        const DeviceType* from = m_before[end.device].type;
        const DeviceType* to = m_after[*device].type;
        const bool isSame = from == to || (from->isPlaceholder && to->isPlaceholder);
        if (isSame)
            return End{*device, end.port};
        const std::optional<PortIndex>& port = matching(*from, *to).ports[end.port];
        return port ? std::optional(End{*device, *port}) : std::nullopt;
    }

    std::optional<LinkIndex> indexOf(const Link& link) {
        const std::optional<End> origin = of(link.origin);
        const auto found =
            origin ? std::ranges::lower_bound(m_links, *origin, {}, &std::pair<End, LinkIndex>::first)
                   : m_links.end();
        return found != m_links.end() && found->first == origin ? std::optional(found->second) : std::nullopt;
    }

    const Link* of(const Link& link) {
        const std::optional<LinkIndex> index = indexOf(link);
        return index ? &m_after[*index] : nullptr;
    }

    const PortMatching& matching(const DeviceType& from, const DeviceType& to) {
        auto known = m_matchings.find({&from, &to});
        if (known == m_matchings.end())
            known = m_matchings.emplace(std::pair(&from, &to), matchPorts(from, to)).first;
        return known->second;
    }

private:
    const Fabric& m_before;
    const Fabric& m_after;
    Table<DeviceIndex, std::optional<DeviceIndex>> m_devices;
    std::vector<std::pair<End, LinkIndex>> m_links; // By their keys.
    std::map<std::pair<const DeviceType*, const DeviceType*>, PortMatching> m_matchings;
};

} // namespace railyard
