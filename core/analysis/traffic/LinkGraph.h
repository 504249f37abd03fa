#pragma once

#include "core/analysis/capacity/Capacity.h"
#include "core/planning/tenancy/Occupancy.h"

#include <vector>

namespace railyard {

// One direction of a link: twice its index for the way up, and one more for the way down.
enum class Arc : std::int32_t { None = -1 };
// Counts the switches of one LinkGraph.
enum class SwitchIndex : std::int32_t { None = -1 };

constexpr Arc upwards(LinkIndex link) {
    return Arc{2 * number(link)};
}
constexpr Arc reversed(Arc arc) {
    return Arc{number(arc) ^ 1};
}
constexpr Arc downwards(LinkIndex link) {
    return reversed(upwards(link));
}
constexpr LinkIndex linkOf(Arc arc) {
    return LinkIndex{number(arc) / 2};
}
constexpr bool leadsUp(Arc arc) {
    return number(arc) % 2 == 0;
}

// What carries GPUs' traffic in one state of the compute fabric, link by link. It points into the fabric.
class LinkGraph {
public:
    struct Switch {
        DeviceIndex device{};
        // Working arcs to other switches, by those switches and then in the order of the links.
        std::vector<Arc> up;
        std::vector<Arc> across; // Peer links.
        std::vector<Arc> toGpus; // In port order.
        double plannedUp = 0;
        double workingUp = 0;
    };

    LinkGraph(const Fabric& fabric, const Found& found, const Failures& failures);

    [[nodiscard]] const Fabric& fabric() const { return m_fabric; }
    [[nodiscard]] const Table<SwitchIndex, Switch>& switches() const { return m_switches; }
    [[nodiscard]] SwitchIndex switchOf(DeviceIndex device) const { return m_switchOf[device]; }
    [[nodiscard]] int arcCount() const { return sizeOf(m_heads); }
    // In GB/s, or in links where the plan has no speeds. Zero for a link that does not work.
    [[nodiscard]] double capacity(Arc arc) const { return m_capacities[linkOf(arc)]; }
    // These two are None at a node.
    [[nodiscard]] SwitchIndex head(Arc arc) const { return m_heads[arc]; }
    [[nodiscard]] SwitchIndex tail(Arc arc) const { return m_heads[reversed(arc)]; }
    [[nodiscard]] bool joinsSwitches(Arc arc) const {
        return head(arc) != SwitchIndex::None && tail(arc) != SwitchIndex::None;
    }
    [[nodiscard]] End startOf(Arc arc) const { return m_starts[arc]; } // As found.
    // The arc that leaves each port of the GPU, or None where no working link does.
    [[nodiscard]] std::vector<Arc> uplinksOf(Gpu gpu) const;
    // Links of a routed fabric that were found on other ports, whose addresses do not fit them.
    [[nodiscard]] int misaddressedLinks() const { return m_misaddressed; }

private:
    void addSwitches();
    void addWorkingLink(LinkIndex link, bool isPeer, bool climbs);

    const Fabric& m_fabric;
    Table<SwitchIndex, Switch> m_switches;
    Table<DeviceIndex, SwitchIndex> m_switchOf;
    Table<LinkIndex, double> m_capacities;
    Table<Arc, SwitchIndex> m_heads;
    Table<Arc, End> m_starts;
    Table<DeviceIndex, std::vector<Arc>> m_fromNodes;
    int m_misaddressed = 0;
};

} // namespace railyard
