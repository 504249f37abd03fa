#include "core/editing/RackChoice.h"

#include "core/model/design/Floor.h"
#include "core/planning/cabling/TrayNetwork.h"

namespace railyard {
namespace {

// Racks are known here by their positions in the list of free ones.
class RackChooser {
public:
    RackChooser(const Design& design, const std::vector<FreeRack>& racks, const RackDemand& demand)
        : m_design(design), m_racks(racks), m_demand(demand), m_trays(design), m_isTaken(racks.size(), 0),
          m_nodeRacksDue(demand.nodeRacks(false)), m_builtNodeRacksDue(demand.nodeRacks(true)) {
        for (const FreeRack& rack : racks) {
            m_indices.push_back(rack.index);
            countAble(rack, 1);
        }
    }

    std::optional<RackChoice> run() {
        const std::vector<int> outwards = nearestTo(middle());
        RackChoice choice;
        choice.cores = takeForSwitches(outwards, m_demand.coreRacks, true);
        choice.spines = takeForSwitches(outwards, m_demand.spineRacks, true);
        for (const bool isInstalled : {true, false}) {
            for (const UnitDemand& unit : m_demand.units) {
                if ((unit.builtNodeRacks > 0) == isInstalled)
                    choice.units.push_back(takeUnit(outwards, unit));
            }
            if (isInstalled)
                choice.services = takeServiceRacks(outwards);
        }
        if (m_isShort)
            return std::nullopt;
        numberAsWalked(choice);
        return choice;
    }

private:
    void countAble(const FreeRack& rack, int change) {
        m_able += rack.takesNodes ? change : 0;
        m_ableAndBuilt += rack.takesNodes && rack.isBuilt ? change : 0;
    }

    // A rack that no tray leads to comes after all others.
    std::vector<Length> distancesFrom(RackIndex from) {
        const std::vector<std::optional<Length>> along = m_trays.distances(from, m_indices);
        std::vector<Length> lengths;
        lengths.reserve(along.size());
        for (std::size_t i = 0; i < along.size(); ++i)
            lengths.push_back(
                along[i].value_or(metres(1000) + gridDistance(m_design.racks[from].centre,
                                                              m_design.racks[m_indices[i]].centre)));
        return lengths;
    }

    std::vector<int> nearestTo(RackIndex from) {
        const std::vector<Length> lengths = distancesFrom(from);
        std::vector<int> order(m_racks.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int rack) { return lengths[rack]; });
        return order;
    }

    // To the `count` nearest racks that take nodes.
    [[nodiscard]] Length sumOfNearest(std::vector<Length> lengths, int count, bool builtOnly) const {
        for (std::size_t rack = 0; rack < lengths.size(); ++rack) {
            if (!m_racks[rack].takesNodes || (builtOnly && !m_racks[rack].isBuilt))
                lengths[rack] = metres(2000);
        }
        std::ranges::nth_element(lengths, lengths.begin() + count);
        return std::accumulate(lengths.begin(), lengths.begin() + count, Length());
    }

    // The spines' rack, or else the built one that is nearest to the racks which the SUs will need. Where
    // only some are built, those count for the first phase too.
    RackIndex middle() {
        for (const RackIndex rack : m_design.racks.indices()) {
            if (std::ranges::count(m_design.compute().spineRacks, m_design.racks[rack].id) > 0)
                return rack;
        }
        constexpr int maxTried = 200;
        const int inTheEnd = std::min(m_able, m_demand.nodeRacks(false) + m_demand.switchRacks(false));
        const int atFirst =
            m_ableAndBuilt == m_able
                ? 0
                : std::min(m_ableAndBuilt, m_demand.nodeRacks(true) + m_demand.switchRacks(true));
        const auto built = static_cast<int>(std::ranges::count(m_racks, true, &FreeRack::isBuilt));
        std::pair best(metres(1'000'000'000), m_indices.front());
        for (int seen = 0; const FreeRack& rack : m_racks) {
            if (!rack.isBuilt || seen++ % ceilDiv(built, maxTried) != 0)
                continue;
            const std::vector<Length> lengths = distancesFrom(rack.index);
            best =
                std::min(best, {sumOfNearest(lengths, inTheEnd, false) + sumOfNearest(lengths, atFirst, true),
                                rack.index});
        }
        return best.second;
    }

    [[nodiscard]] bool isNeededForNodes(const FreeRack& rack) const {
        return rack.takesNodes &&
               (m_able <= m_nodeRacksDue || (rack.isBuilt && m_ableAndBuilt <= m_builtNodeRacksDue));
    }

    template <typename Suits>
    std::vector<int> firstFree(const std::vector<int>& order, int count, const Suits& suits) const {
        std::vector<int> found;
        for (auto rack = order.begin(); rack != order.end() && sizeOf(found) < count; ++rack) {
            if (m_isTaken[*rack] == 0 && suits(*rack))
                found.push_back(*rack);
        }
        return found;
    }

    template <typename Suits>
    std::vector<RackIndex> take(const std::vector<int>& order, int count, const Suits& suits) {
        std::set<int> taken;
        for (int i = 0; i < count && !m_isShort; ++i) {
            const std::vector<int> next = firstFree(order, 1, suits);
            m_isShort = next.empty();
            for (const int rack : next) {
                m_isTaken[rack] = 1;
                taken.insert(rack);
                countAble(m_racks[rack], -1);
            }
        }
        std::vector<RackIndex> racks;
        std::ranges::transform(taken, std::back_inserter(racks), [&](int rack) { return m_indices[rack]; });
        return racks;
    }

    std::vector<RackIndex> takeForSwitches(const std::vector<int>& order, int count, bool mustBeBuilt) {
        return take(order, count, [&](int rack) {
            return (m_racks[rack].isBuilt || !mustBeBuilt) && !isNeededForNodes(m_racks[rack]);
        });
    }

    // The free racks that the SUs still to come will take, from the middle outwards.
    [[nodiscard]] std::vector<int> floorStillNeeded(const std::vector<int>& outwards) const {
        const int unitsDue = sizeOf(m_demand.units) - m_unitsDone;
        const int builtUnitsDue =
            static_cast<int>(std::ranges::count_if(
                m_demand.units, [](const UnitDemand& unit) { return unit.builtNodeRacks > 0; })) -
            m_unitsDone;
        int built = m_builtNodeRacksDue + (std::max(0, builtUnitsDue) * m_demand.leafRacks);
        int any = m_nodeRacksDue + (unitsDue * m_demand.leafRacks) - built;
        return firstFree(outwards, built + any, [&](int rack) {
            int& due = m_racks[rack].isBuilt && built > 0 ? built : any;
            const bool isNeeded = m_racks[rack].takesNodes && due > 0;
            due -= isNeeded ? 1 : 0;
            return isNeeded;
        });
    }

    // They stand just outside the SUs, so that they lengthen no compute cable.
    std::vector<RackIndex> takeServiceRacks(std::vector<int> order) {
        const std::vector<int> needed = floorStillNeeded(order);
        const std::set<int> inner(needed.begin(), needed.end());
        const auto firstInner =
            std::ranges::stable_partition(order, [&](int rack) { return !inner.contains(rack); });
        std::ranges::reverse(firstInner);
        const std::vector<int> first = firstFree(
            order, 1, [&](int rack) { return m_racks[rack].isBuilt && !isNeededForNodes(m_racks[rack]); });
        return takeForSwitches(first.empty() ? order : nearestTo(m_indices[first.front()]),
                               m_demand.serviceRacks, true);
    }

    // The nearest to the middle that has racks for the whole SU.
    [[nodiscard]] std::optional<RoomIndex> roomFor(const std::vector<int>& outwards,
                                                   const UnitDemand& unit) const {
        std::map<RoomIndex, std::array<int, 4>> counts; // All, those for nodes, and the built ones of each.
        for (const int index : outwards) {
            const FreeRack& rack = m_racks[index];
            const std::array kinds{true, rack.takesNodes, rack.isBuilt, rack.isBuilt && rack.takesNodes};
            for (std::size_t kind = 0; kind < kinds.size(); ++kind)
                counts[rack.room].at(kind) += m_isTaken[index] == 0 && kinds.at(kind) ? 1 : 0;
        }
        const std::array wanted{unit.nodeRacks + m_demand.leafRacks, unit.nodeRacks,
                                unit.builtNodeRacks > 0 ? unit.builtNodeRacks + m_demand.leafRacks : 0,
                                unit.builtNodeRacks};
        const auto found = std::ranges::find_if(outwards, [&](int rack) {
            return std::ranges::equal(counts[m_racks[rack].room], wanted, std::greater_equal());
        });
        return found == outwards.end() ? std::nullopt : std::optional(m_racks[*found].room);
    }

    // SUs are cut from the rim of the floor that is still needed, so that no stray racks are left behind.
    RackChoice::OfUnit takeUnit(const std::vector<int>& outwards, const UnitDemand& unit) {
        const bool isInstalled = unit.builtNodeRacks > 0;
        const std::optional<RoomIndex> room = roomFor(outwards, unit);
        const auto inRoomFirst = [&](std::vector<int> racks) {
            std::ranges::stable_partition(racks, [&](int rack) { return m_racks[rack].room == room; });
            return racks;
        };
        std::vector<int> needed = floorStillNeeded(inRoomFirst(outwards));
        std::erase_if(needed, [&](int rack) { return room && m_racks[rack].room != room; });
        const std::set<int> inner(needed.begin(), needed.end());
        std::erase_if(needed, [&](int rack) { return isInstalled && !m_racks[rack].isBuilt; });
        m_isShort = m_isShort || needed.empty();
        if (m_isShort)
            return {};
        std::vector<int> order = inRoomFirst(nearestTo(m_indices[needed.back()]));
        std::ranges::stable_partition(order, [&](int rack) { return inner.contains(rack); });
        const auto takesNodesNow = [&](int rack) {
            return m_racks[rack].takesNodes && m_racks[rack].isBuilt;
        };
        const auto takesNodes = [&](int rack) { return m_racks[rack].takesNodes; };
        const int count = unit.nodeRacks + m_demand.leafRacks;
        const std::vector<int> group = firstFree(order, count, [&](int rack) {
            return (isInstalled ? takesNodesNow(rack) : takesNodes(rack)) &&
                   (!room || m_racks[rack].room == room);
        });
        // Its nodes have the first claim on the racks of its room.
        int spare = room ? sizeOf(firstFree(
                               order, maxRacks,
                               [&](int rack) { return takesNodes(rack) && m_racks[rack].room == room; })) -
                               unit.nodeRacks
                         : maxRacks;
        int builtSpare = room ? sizeOf(firstFree(order, maxRacks,
                                                 [&](int rack) {
                                                     return takesNodesNow(rack) && m_racks[rack].room == room;
                                                 })) -
                                    unit.builtNodeRacks
                              : maxRacks;
        std::vector<int> forLeaves = inRoomFirst(nearestTo(middleOf(group)));
        std::erase_if(forLeaves, [&](int rack) {
            return m_isTaken[rack] == 0 && takesNodes(rack) && m_racks[rack].room == room &&
                   (m_racks[rack].isBuilt || !isInstalled) &&
                   (spare-- <= 0 || (m_racks[rack].isBuilt && builtSpare-- <= 0));
        });

        RackChoice::OfUnit chosen{.leaves = takeForSwitches(forLeaves, m_demand.leafRacks, isInstalled)};
        chosen.nodes = take(order, unit.builtNodeRacks, takesNodesNow);
        std::ranges::copy(take(order, unit.nodeRacks - unit.builtNodeRacks, takesNodes),
                          std::back_inserter(chosen.nodes));
        m_nodeRacksDue -= unit.nodeRacks;
        m_builtNodeRacksDue -= unit.builtNodeRacks;
        ++m_unitsDone;
        return chosen;
    }

    RackIndex middleOf(const std::vector<int>& group) {
        return m_indices[std::ranges::min(group, {}, [&](int rack) {
            const std::vector<Length> lengths = distancesFrom(m_indices[rack]);
            Length sum;
            for (const int other : group)
                sum += lengths[other];
            return sum;
        })];
    }

    // SUs that need the same can change places.
    void numberAsWalked(RackChoice& choice) const {
        auto first = choice.units.begin();
        for (auto demand = m_demand.units.begin(); demand != m_demand.units.end();) {
            const auto other = std::find_if(demand, m_demand.units.end(),
                                            [&](const UnitDemand& one) { return one != *demand; });
            const auto last = first + (other - demand);
            std::ranges::sort(first, last, {}, [&](const RackChoice::OfUnit& unit) {
                return std::ranges::find(m_indices, unit.nodes.front());
            });
            first = last;
            demand = other;
        }
    }

    const Design& m_design;
    const std::vector<FreeRack>& m_racks;
    const RackDemand& m_demand;
    TrayNetwork m_trays;
    std::vector<RackIndex> m_indices;
    std::vector<char> m_isTaken;
    int m_nodeRacksDue;
    int m_builtNodeRacksDue;
    int m_able = 0; // Free racks that take nodes.
    int m_ableAndBuilt = 0;
    int m_unitsDone = 0;
    bool m_isShort = false;
};

} // namespace

int RackDemand::nodeRacks(bool builtOnly) const {
    int racks = 0;
    for (const UnitDemand& unit : units)
        racks += builtOnly ? unit.builtNodeRacks : unit.nodeRacks;
    return racks;
}

int RackDemand::switchRacks(bool builtOnly) const {
    int racks = spineRacks + coreRacks + serviceRacks;
    for (const UnitDemand& unit : units)
        racks += builtOnly && unit.builtNodeRacks == 0 ? 0 : leafRacks;
    return racks;
}

std::optional<RackChoice> chooseRacks(const Design& design, const std::vector<FreeRack>& racks,
                                      const RackDemand& demand) {
    if (sizeOf(racks) < demand.nodeRacks(false) + demand.switchRacks(false) ||
        std::ranges::count(racks, true, &FreeRack::takesNodes) < demand.nodeRacks(false))
        return std::nullopt;
    return RackChooser(design, racks, demand).run();
}

} // namespace railyard
