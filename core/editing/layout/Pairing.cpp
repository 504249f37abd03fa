#include "core/editing/layout/Pairing.h"

#include "core/planning/cabling/CageGroups.h"

namespace railyard::layout {
namespace {

// Only the links that the rules deal out have seats. A chassis keeps its links spread over its cards.
bool mayChangePorts(const Fabric& fabric, const Pins& pins, LinkIndex index) {
    const Link& link = fabric[index];
    const Device& lower = fabric[link.a.device];
    const Device& upper = fabric[link.b.device];
    return joinsSwitches(fabric, index) && link.given == nullptr && link.overriddenBy == nullptr &&
           !link.isDiverted && lower.role() < upper.role() && lower.key.fabric == upper.key.fabric &&
           !lower.type->lineCard && !upper.type->lineCard && fabric.cage(link.a).plug.ports > 1 &&
           fabric.cage(link.a).plug.ports == fabric.cage(link.b).plug.ports &&
           !pins.isInstalled(fabric, index);
}

class PortDealer {
public:
    // Takes the ports of the links that may change, and do not yet fill a cage with their like.
    PortDealer(const Fabric& fabric, const Pins& pins) : m_fabric(fabric) {
        const CageGroups groups = groupByCages(fabric);
        for (int index = 0; index < groups.size(); ++index) {
            const std::span<const LinkIndex> group = groups[index];
            const auto isStraight = [&](LinkIndex link) {
                const Link& first = fabric[group.front()];
                return cageOf(fabric[link].a) == cageOf(first.a) &&
                       cageOf(fabric[link].b) == cageOf(first.b) &&
                       fabric.port(fabric[link].a).lane == fabric.port(fabric[link].b).lane;
            };
            if (sizeOf(group) > 1 && std::ranges::all_of(group, isStraight))
                continue;
            std::ranges::copy_if(group, std::back_inserter(m_loose),
                                 [&](LinkIndex link) { return mayChangePorts(fabric, pins, link); });
        }
        std::ranges::sort(m_loose);
        for (const LinkIndex link : m_loose) {
            for (const auto side : sides)
                m_pools[poolOf(link, side)].insert((fabric[link].*side).port);
        }
    }

    void giveWholeCages(const SwitchPairs* only) {
        std::map<std::pair<Pool, Pool>, std::vector<LinkIndex>> parallel;
        for (const LinkIndex link : m_loose) {
            if (only == nullptr || only->contains({m_fabric[m_fabric[link].a.device].key,
                                                   m_fabric[m_fabric[link].b.device].key}))
                parallel[{poolOf(link, &Link::a), poolOf(link, &Link::b)}].push_back(link);
        }
        for (const auto& [pools, links] : parallel) {
            const std::size_t lanes = m_fabric.cage(m_fabric[links.front()].a).plug.ports;
            for (std::size_t first = 0; first + lanes <= links.size(); first += lanes) {
                const std::span<const LinkIndex> bundle = std::span(links).subspan(first, lanes);
                const std::array cages{wholeCage(bundle, &Link::a), wholeCage(bundle, &Link::b)};
                if (cages[0].empty() || cages[1].empty())
                    break;
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    give(bundle[lane], 0, cages[0][lane]);
                    give(bundle[lane], 1, cages[1][lane]);
                }
            }
        }
    }

    void keepPortsThatAreLeft() {
        for (const LinkIndex link : m_loose) {
            for (const std::size_t side : {0, 1}) {
                const PortIndex port = (m_fabric[link].*sides.at(side)).port;
                if (!m_given.contains({link, side}) && m_pools[poolOf(link, sides.at(side))].contains(port))
                    give(link, side, port);
            }
        }
    }

    void sortByRoute(const Cables& cables) {
        std::ranges::stable_sort(
            m_loose, {}, [&](LinkIndex link) { return cables[link].route.value_or(Route()).total(); });
    }

    // Each link that has no port yet takes the first that is left.
    LinkSeats finish() {
        LinkSeats seats;
        for (const LinkIndex index : m_loose) {
            for (const std::size_t side : {0, 1}) {
                if (!m_given.contains({index, side}))
                    give(index, side, *m_pools[poolOf(index, sides.at(side))].begin());
            }
            const Link& link = m_fabric[index];
            const std::pair ports(m_given[{index, 0}], m_given[{index, 1}]);
            if (ports != std::pair(link.a.port, link.b.port))
                seats[{m_fabric[link.a.device].key, ports.first}] = {m_fabric[link.b.device].key,
                                                                     ports.second};
        }
        return seats;
    }

private:
    static constexpr std::array sides{&Link::a, &Link::b};

    // Ports that can stand in for one another: of one switch, facing one way, and alike.
    using Pool = std::tuple<DeviceIndex, bool, int, Bandwidth>;

    [[nodiscard]] std::pair<DeviceIndex, int> cageOf(End end) const {
        return {end.device, m_fabric.port(end).cage};
    }

    [[nodiscard]] Pool poolOf(LinkIndex link, End Link::* side) const {
        const End end = m_fabric[link].*side;
        return {end.device, side == &Link::a, m_fabric.cage(end).plug.ports, m_fabric.port(end).speed};
    }

    // The ports of a free cage, by lane: one that the links have a port in, if they can. Empty when there is
    // none.
    std::vector<PortIndex> wholeCage(std::span<const LinkIndex> bundle, End Link::* side) {
        const DeviceIndex device = (m_fabric[bundle.front()].*side).device;
        std::map<int, std::vector<PortIndex>> cages;
        for (const PortIndex port : m_pools[poolOf(bundle.front(), side)])
            cages[m_fabric.port({device, port}).cage].push_back(port);
        std::erase_if(cages, [&](const auto& cage) { return cage.second.size() < bundle.size(); });
        for (const LinkIndex link : bundle) {
            if (const auto own = cages.find(m_fabric.port(m_fabric[link].*side).cage); own != cages.end())
                return own->second;
        }
        return cages.empty() ? std::vector<PortIndex>() : cages.begin()->second;
    }

    void give(LinkIndex link, std::size_t side, PortIndex port) {
        m_pools[poolOf(link, sides.at(side))].erase(port);
        m_given[{link, side}] = port;
    }

    const Fabric& m_fabric;
    std::vector<LinkIndex> m_loose;
    std::map<Pool, std::set<PortIndex>> m_pools;
    std::map<std::pair<LinkIndex, std::size_t>, PortIndex> m_given;
};

} // namespace

LinkSeats pairParallelLinks(const Fabric& fabric, const Pins& pins, const SwitchPairs* only) {
    PortDealer dealer(fabric, pins);
    dealer.giveWholeCages(only);
    dealer.keepPortsThatAreLeft();
    return dealer.finish();
}

LinkSeats pairLinksOfLikeLength(const Evaluation& evaluation, const Pins& pins) {
    PortDealer dealer(evaluation.fabric, pins);
    dealer.sortByRoute(evaluation.cables);
    return dealer.finish();
}

} // namespace railyard::layout
