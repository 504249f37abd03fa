#include "core/planning/generate/Reseating.h"

#include "core/base/Text.h"
#include "core/planning/generate/CoreBalance.h"

namespace railyard {
namespace {

using EndPair = std::pair<End, End>; // The lower end, then the upper.

// The uplinks of one switch.
struct SwitchUplinks {
    DeviceIndex device{};
    std::vector<EndPair> byRule;
    std::vector<EndPair> seated;       // Their upper switch is -1 where it is gone.
    std::map<DeviceIndex, int> wanted; // The links that it still lacks to each upper switch.
    std::vector<PortIndex> loose;      // Ports whose cables go elsewhere now.
    std::vector<EndPair> settled;

    [[nodiscard]] int unsettled() const { return sizeOf(byRule) - sizeOf(settled); }
};

class UplinkSeater {
public:
    UplinkSeater(Draft& draft, const Design& design, const FabricDraft& fabric, const PlaneDevices& plane)
        : m_draft(draft), m_design(design), m_fabric(fabric), m_plane(plane), m_directory(draft.devices),
          m_ports(draft.devices.size()) {}

    Status run(LinkIndex first) {
        notePortsInUse(first);
        collectUplinks(first);
        if (!m_plane.cores.empty())
            chooseCores();
        for (SwitchUplinks& uplinks : m_switches)
            keepSeats(uplinks);
        for (SwitchUplinks& uplinks : m_switches)
            followRules(uplinks);
        for (LinkIndex next = first; SwitchUplinks & uplinks : m_switches) {
            if (Status found = takeFreePorts(uplinks); !found)
                return found;
            Q_ASSERT(uplinks.unsettled() == 0);
            std::ranges::sort(uplinks.settled);
            for (const auto& [lower, upper] : uplinks.settled) {
                Link& link = m_draft.links[std::exchange(next, LinkIndex{number(next) + 1})];
                link.a = link.origin = lower;
                link.b = link.generatedB = upper;
            }
        }
        return Done{};
    }

private:
    enum class PortUse : std::uint8_t { Free, Reserved, Taken };

    // A port that the switch lacks counts as taken.
    PortUse& use(End end) {
        std::vector<PortUse>& ports = m_ports[end.device];
        ports.resize(m_draft.devices[end.device].type->dataPorts());
        m_absent = PortUse::Taken;
        return number(end.port) < sizeOf(ports) ? ports[number(end.port)] : m_absent;
    }

    void notePortsInUse(LinkIndex first) {
        for (const SeatPort& port : m_design.seats.reservedPorts) {
            if (const std::optional<DeviceIndex> device = m_directory.find(port.device))
                use({*device, port.port}) = PortUse::Reserved;
        }
        for (const LinkIndex link : IndexRange<LinkIndex>{0, number(first)})
            use(m_draft.links[link].b) = PortUse::Taken;
        // Empty node positions keep their ports.
        for (int leaf = 0; m_fabric.spec->id == NetworkId::Compute && leaf < sizeOf(m_plane.leaves); ++leaf) {
            const LeafPlan& plan = m_fabric.sizing.leaves[leaf];
            for (const PortIndex port : IndexRange<PortIndex>{0, plan.isCentral ? 0 : plan.downlinks()})
                use({m_plane.leaves[leaf], port}) = PortUse::Taken;
        }
    }

    void collectUplinks(LinkIndex first) {
        for (const LinkIndex index : IndexRange<LinkIndex>{number(first), sizeOf(m_draft.links)}) {
            const Link& link = m_draft.links[index];
            if (m_switches.empty() || m_switches.back().device != link.a.device)
                m_switches.push_back({link.a.device});
            m_switches.back().byRule.emplace_back(link.a, link.b);
            ++m_switches.back().wanted[link.b.device];
        }
        if (!m_fabric.sizing.isSeated)
            return;
        const std::map<SeatPort, SeatPort>& seats = m_design.seats.links;
        for (SwitchUplinks& uplinks : m_switches) {
            const Device& device = m_draft.devices[uplinks.device];
            const auto last = seats.lower_bound({device.key, PortIndex{device.type->dataPorts()}});
            for (auto seat = seats.lower_bound({device.key, {}}); seat != last; ++seat)
                uplinks.seated.emplace_back(
                    End{uplinks.device, seat->first.port},
                    End{m_directory.find(seat->second.device).value_or(DeviceIndex{-1}), seat->second.port});
        }
    }

    // Which core a spine's link goes to follows from its seat. After growth the seats are first evened out.
    void chooseCores() {
        std::map<DeviceIndex, SwitchUplinks*> spines;
        bool hasSeats = false;
        for (SwitchUplinks& uplinks : m_switches) {
            if (m_draft.devices[uplinks.device].role() == Role::Spine) {
                spines[uplinks.device] = &uplinks;
                hasSeats = hasSeats || !uplinks.seated.empty();
            }
        }
        if (!hasSeats)
            return;
        std::vector<GroupAtCores> groups;
        for (std::size_t group = 0; group < m_plane.spines.size(); ++group) {
            groups.push_back({{}, m_fabric.sizing.groups[group].uplinksPerSpine});
            for (const DeviceIndex spine : m_plane.spines[group])
                groups.back().links.push_back(spines.contains(spine)
                                                  ? linksToCores(*spines[spine])
                                                  : std::vector<int>(m_plane.cores.size()));
        }
        if (m_fabric.sizing.hasGrown)
            balanceOverCores(groups, sizeOf(m_plane.cores),
                             m_draft.devices[m_plane.cores.front()].type->radix());
        for (std::size_t group = 0; group < groups.size(); ++group) {
            for (std::size_t member = 0; member < groups[group].links.size(); ++member) {
                const auto spine = spines.find(m_plane.spines[group][member]);
                for (std::size_t core = 0; spine != spines.end() && core < m_plane.cores.size(); ++core)
                    spine->second->wanted[m_plane.cores[core]] = groups[group].links[member][core];
            }
        }
    }

    [[nodiscard]] std::vector<int> linksToCores(const SwitchUplinks& uplinks) const {
        std::vector<int> counts(m_plane.cores.size());
        int left = sizeOf(uplinks.byRule);
        const auto count = [&](End upper) {
            const int core = number(upper.device) - number(m_plane.cores.front());
            if (left > 0 && core >= 0 && core < sizeOf(counts)) {
                ++counts[core];
                --left;
            }
        };
        for (const auto& [lower, upper] : uplinks.seated)
            count(upper);
        if (m_fabric.sizing.hasGrown)
            return counts;
        for (const bool hasSeat : {false, true}) {
            for (const auto& [lower, upper] : uplinks.byRule) {
                if (std::ranges::binary_search(uplinks.seated, lower, {}, &EndPair::first) == hasSeat)
                    count(upper);
            }
        }
        return counts;
    }

    void settle(SwitchUplinks& uplinks, End lower, End upper) {
        use(lower) = PortUse::Taken;
        use(upper) = PortUse::Taken;
        --uplinks.wanted[upper.device];
        uplinks.settled.emplace_back(lower, upper);
    }

    void keepSeats(SwitchUplinks& uplinks) {
        for (const auto& [lower, upper] : uplinks.seated) {
            if (use(lower) == PortUse::Taken)
                continue;
            if (uplinks.wanted[upper.device] > 0 && use(upper) != PortUse::Taken) {
                settle(uplinks, lower, upper);
            } else {
                use(lower) = PortUse::Taken;
                uplinks.loose.push_back(lower.port);
            }
        }
    }

    void followRules(SwitchUplinks& uplinks) {
        for (const auto& [lower, upper] : uplinks.byRule) {
            if (uplinks.unsettled() > sizeOf(uplinks.loose) && uplinks.wanted[upper.device] > 0 &&
                use(lower) == PortUse::Free && use(upper) == PortUse::Free)
                settle(uplinks, lower, upper);
        }
    }

    // The first from `start` on, and then from the switch's first port.
    std::optional<End> freePortOf(End start) {
        const int ports = m_draft.devices[start.device].type->dataPorts();
        for (int step = 0; step < ports; ++step) {
            if (const End end{start.device, PortIndex{(number(start.port) + step) % ports}};
                use(end) == PortUse::Free)
                return end;
        }
        return std::nullopt;
    }

    Status takeFreePorts(SwitchUplinks& uplinks) {
        std::size_t nextLoose = 0;
        for (auto& [device, count] : uplinks.wanted) {
            const auto byRule = std::ranges::find(uplinks.byRule, device,
                                                  [](const EndPair& ends) { return ends.second.device; });
            while (count > 0) {
                const std::optional<End> lower = nextLoose < uplinks.loose.size()
                                                     ? End{uplinks.device, uplinks.loose[nextLoose++]}
                                                     : freePortOf(uplinks.byRule.front().first);
                const std::optional<End> upper =
                    freePortOf(byRule != uplinks.byRule.end() ? byRule->second : End{device});
                if (!lower || !upper)
                    return failure(
                        Text::tr("%1 has no free port for another link. Free one, or re-plan the design.")
                            .arg(m_draft.devices[lower ? device : uplinks.device].name));
                settle(uplinks, *lower, *upper);
            }
        }
        return Done{};
    }

    Draft& m_draft;
    const Design& m_design;
    const FabricDraft& m_fabric;
    const PlaneDevices& m_plane;
    DeviceDirectory m_directory;
    Table<DeviceIndex, std::vector<PortUse>> m_ports;
    PortUse m_absent = PortUse::Taken;
    std::vector<SwitchUplinks> m_switches; // In the order of their links.
};

} // namespace

Status reseatUplinks(Draft& draft, const Design& design, const FabricDraft& fabric, const PlaneDevices& plane,
                     LinkIndex first) {
    if (!fabric.sizing.isSeated && design.seats.reservedPorts.empty())
        return Done{};
    return UplinkSeater(draft, design, fabric, plane).run(first);
}

} // namespace railyard
